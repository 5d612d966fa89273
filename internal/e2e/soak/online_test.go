package soak

import (
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/e2e/rig"
)

// clickIfOffered reports whether there was such a control.
func (m *monkey) clickIfOffered(id string) bool {
	c, offered := m.now.Control(id)
	if offered {
		m.click(c.Centre(), id)
	}
	return offered
}

// linger gives the network a second to bring something about.
func (m *monkey) linger(holds func() bool) {
	for patience := 20; patience > 0 && !holds(); patience-- {
		time.Sleep(50 * time.Millisecond)
		m.look()
	}
}

// hostGame hosts a game for the friend to join, and plays it for a while.
func (m *monkey) hostGame() {
	for tries := 3; tries > 0 && m.now.Dialog != ""; tries-- {
		m.key("Escape")
	}
	m.clickIfOffered("new")
	m.clickIfOffered("mode-online")
	if m.IntN(3) == 0 {
		m.clickIfOffered("more")
		m.clickIfOffered(pick(m, "variant-standard", "variant-league"))
	}
	if m.clickIfOffered("host") {
		m.linger(func() bool { return m.now.Link == "connected" && m.now.Dialog == "" })
		m.playOnline(pick(m, 4, 10, 20))
	}
}

// playOnline mixes moves with what passes between friends.
func (m *monkey) playOnline(steps int) {
	social := func(c rig.Control) bool {
		return slices.ContainsFunc([]string{"takeback", "-draw", "emotes", "say-", "rematch"}, func(part string) bool { return strings.Contains(c.ID, part) })
	}
	for ; steps > 0 && m.now.Link == "connected"; steps-- {
		controls := slices.DeleteFunc(slices.Clone(m.now.Controls), func(c rig.Control) bool { return !social(c) })
		if len(controls) > 0 && m.IntN(3) == 0 {
			m.clickIfOffered(pick(m, controls...).ID)
			continue
		}
		m.linger(func() bool { return m.now.Phase != "thinking" })
		m.playOn(1)
	}
}

// pasteInvitation offers to join one of the monkey's own games, which it can then most often only watch.
func (m *monkey) pasteInvitation() {
	invitations := hostedGames(m.DataDir)
	if len(invitations) == 0 {
		return
	}
	m.paste(pick(m, invitations...))
	for _, id := range []string{"join", "watch"} {
		m.linger(func() bool {
			_, offered := m.now.Control(id)
			return offered
		})
		m.clickIfOffered(id)
	}
}

func TestTheFriendJoinsAndMoves(t *testing.T) {
	t.Parallel()
	if !rig.HasPrivateNetwork() {
		t.Skip("this system allows no private network, so the game can host nothing")
	}
	s := start(t, rig.Options{Neighbour: true}, "--quality", "fast", "--mute", "--reduced-motion", "--mode", "hotseat")
	s.press("new")
	s.press("mode-online")
	s.press("host")
	s.until("the friend", func() bool { return s.now.Link == "connected" && s.now.Phase == "player" && s.now.Dialog == "" })
	s.write("/e4", "Return")
	s.until("the friend's move", func() bool { return len(s.now.Moves) == 2 })
	s.failOn(t, s.quit())
}

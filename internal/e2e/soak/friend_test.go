package soak

import (
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/variant"
)

// friendPrefix begins each line in which the second player says what it does.
const friendPrefix = "friend: "

// hostedGames returns the invitations to the games that have been hosted on loopback from a data folder, the oldest first.
func hostedGames(dataDir string) (invitations []string) {
	folder := filepath.Join(dataDir, "games", ".tickets")
	files, err := os.ReadDir(folder)
	if err != nil {
		return nil // none has been hosted yet
	}
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(folder, file.Name()))
		var ticket online.Ticket
		if err == nil {
			err = ticket.UnmarshalText(text)
		}
		if err == nil && ticket.Hosted && strings.HasPrefix(ticket.Address, "127.0.0.1:") {
			invitations = append(invitations, ticket.Invitation().String())
		}
	}
	return invitations
}

// A friend is the second player online. It runs in the game's own network, joins each game that the
// monkey hosts, and plays the latest as carelessly as the monkey does.
type friend struct {
	*rand.Rand
	tried  []string
	ticket online.Ticket
	link   *online.Link // nil until it has joined a game
}

// beFriend never returns. The friend ends with the game.
func beFriend(dataDir string) {
	f := friend{Rand: rand.New(rand.NewPCG(1, 4))}
	for range time.Tick(150 * time.Millisecond) {
		f.join(hostedGames(dataDir))
		if f.link != nil {
			f.act()
		}
	}
}

func (f *friend) join(invitations []string) {
	for _, invitation := range invitations {
		if slices.Contains(f.tried, invitation) {
			continue
		}
		f.tried = append(f.tried, invitation)
		name := oneOf(f, "", "Bo", `Zoë "Z" \] {%s}`, strings.Repeat("W", online.LongestName))
		ticket, err := online.Join(context.Background(), invitation, name)
		if err == nil { // a rematch is full, and the monkey may have called a game off
			fmt.Println(friendPrefix + "join")
			f.sit(ticket)
		}
	}
}

func oneOf[T any](f *friend, from ...T) T { return from[f.IntN(len(from))] }

func (f *friend) sit(ticket online.Ticket) {
	if f.link != nil {
		f.link.Close()
	}
	f.ticket = ticket
	f.link = online.Dial(ticket, nil)
}

func (f *friend) act() {
	now := f.link.Snapshot()
	if now.Status != online.Connected || now.Pending > 0 {
		return
	}
	next, agreed := f.ticket.Next(now.State)
	switch {
	case agreed:
		f.sit(next)
	case f.IntN(200) == 0:
		fmt.Println(friendPrefix + "reconnect")
		f.sit(f.ticket)
	default:
		f.send(now.State, f.choose(now.State))
	}
}

func (f *friend) send(state *online.State, action variant.Action) {
	if action == "" {
		return
	}
	request := online.Request{Ply: new(len(state.Actions)), Action: action, Takebacks: state.Takebacks}
	f.link.Send(request)
	switch {
	case request.OnBoard():
		fmt.Println(friendPrefix + "move")
	case online.IsEmote(action):
		fmt.Println(friendPrefix + "emote")
	default:
		fmt.Println(friendPrefix + action)
	}
}

// choose returns "" to wait. The friend ends no game in its first plies, and leaves its own requests
// standing for a while, so that the monkey can answer.
func (f *friend) choose(state *online.State) variant.Action {
	own := f.ticket.Color
	other := online.ColorOf(own.Side().Other())
	begun := len(state.Actions) > 2
	switch n := f.IntN(100); {
	case n < 3:
		return oneOf(f, online.SayGoodLuck, online.SayWellPlayed, online.SayOops, online.SayThanks, online.SayGoodGame)
	case state.Outcome().Over() && n < 8:
		return oneOf(f, online.Rematch, online.Rematch, online.DeclineRematch)
	case state.Outcome().Over():
		return ""
	case state.TakebackOffer == other:
		return oneOf(f, online.AcceptTakeback, online.AcceptTakeback, online.DeclineTakeback)
	case state.DrawOffer == other && n < 50:
		return oneOf(f, online.AcceptDraw, online.DeclineDraw)
	case begun && n < 8:
		return oneOf(f, online.OfferTakeback, online.OfferTakeback, online.OfferDraw)
	case begun && n == 8 && f.IntN(4) == 0:
		return online.Resign
	case state.Actor == own && (state.TakebackOffer == "" || n < 15):
		return oneOf(f, position(state).Actions()...)
	}
	return ""
}

// position replays a state, which the link has found legal.
func position(state *online.State) variant.Position {
	p, err := state.Variant.Start(state.Seed)
	if err != nil {
		panic(err)
	}
	for _, action := range state.Actions {
		step, err := p.Play(action)
		if err != nil {
			panic(err)
		}
		p = step.After
	}
	return p
}

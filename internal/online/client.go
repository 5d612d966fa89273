package online

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"net/http"
	"sync"
	"time"
)

// Create starts a game on a server. Like Join, Delete and SendFeedback it blocks, so call it on a
// goroutine; it makes up to three tries, and its errors are words for the player.
func Create(ctx context.Context, address string, o Options) (Ticket, error) {
	address, err := ParseAddress(address)
	if err != nil {
		return Ticket{}, err
	}
	o.Name, err = nameFor(ctx, address, o.Name)
	if err != nil {
		return Ticket{}, err
	}
	c, err := post(call{address: address, path: "/api/games", key: rand.Text()}, o)
	if err != nil {
		return Ticket{}, err
	}
	return claim(ctx, c, "")
}

// nameFor returns the name to create a game under, which is none on a server that would refuse one.
func nameFor(ctx context.Context, address, name string) (string, error) {
	name = CleanName(name)
	if name == "" {
		return "", nil
	}
	features, err := ServerFeatures(ctx, address)
	if !features.Has(Names) {
		return "", err
	}
	return name, nil
}

// ErrFull is Join's error for a game that can only be watched.
var ErrFull = errors.New("the game has both its players")

var joinSecret = sync.OnceValue(rand.Text)

// Join takes the free seat of the game that a pasted invitation names. Within one run of the
// program, joining the same game again returns the same seat, so a lost reply loses nothing.
func Join(ctx context.Context, invitation, name string) (Ticket, error) {
	i, err := ParseInvitation(invitation)
	if err != nil {
		return Ticket{}, err
	}
	key := sha256.Sum256([]byte(joinSecret() + i.String())) // so that no server learns another's key
	c := call{address: i.Address, path: gamePath(i.Code) + "/join", key: hex.EncodeToString(key[:])}
	c, err = post(c, Joiner{Name: CleanName(name)}) // the first release's server does not read it
	if err != nil {
		return Ticket{}, err
	}
	ticket, err := claim(ctx, c, i.Code)
	if refusedWith(err, http.StatusConflict) && isFull(ctx, i) {
		return Ticket{}, ErrFull
	}
	return ticket, err
}

func isFull(ctx context.Context, i Invitation) bool {
	state, err := i.WatcherTicket().state(ctx)
	return err == nil && state.Joined()
}

func (t Ticket) state(ctx context.Context) (*State, error) {
	var state State
	err := ask(ctx, t.call(http.MethodGet, ""), &state)
	return &state, err
}

// claim asks for a seat. Unless id is empty, the seat must be in that game.
func claim(ctx context.Context, c call, id string) (Ticket, error) {
	var g Grant
	if err := ask(ctx, c, &g); err != nil {
		return Ticket{}, err
	}
	t := Ticket{Address: c.address, ID: g.ID, Token: g.Token, Color: g.Color}
	if !t.valid() || id != "" && t.ID != id {
		return Ticket{}, c.unexpectedReply()
	}
	return t, nil
}

// Delete removes a game that is over, or in which nothing has been played. One that is already
// gone is no error. Leave a game that had a rematch: the friend learns of the next one from it.
func Delete(ctx context.Context, t Ticket) error {
	if !t.valid() {
		return errTicket
	}
	err := ask[Problem](ctx, t.call(http.MethodDelete, ""), nil)
	if refusedWith(err, http.StatusNotFound) {
		return nil
	}
	return err
}

// Abandon resigns a game, or deletes one that nobody has joined. It fails only if another try could help.
func Abandon(ctx context.Context, t Ticket) error {
	err := abandon(ctx, t)
	refusal, refused := errors.AsType[*Refusal](err)
	if refused && refusal.final() {
		return nil
	}
	return err
}

func abandon(ctx context.Context, t Ticket) error {
	state, err := t.state(ctx)
	if err != nil {
		return err
	}
	if !state.Joined() {
		return Delete(ctx, t)
	}
	c, err := post(t.call(http.MethodPost, "/actions"), Request{Action: Resign})
	if err != nil {
		return err
	}
	return ask(ctx, c, state)
}

// AbandonPatiently repeats Abandon, at last once a minute, and reports whether it got through before ctx ended.
func AbandonPatiently(ctx context.Context, t Ticket) bool {
	for wait := time.Second; Abandon(ctx, t) != nil; wait = min(2*wait, time.Minute) {
		if !sleep(ctx, wait) {
			return false
		}
	}
	return true
}

func gamePath(id string) string { return "/api/games/" + id }

func (t Ticket) call(method, route string) call {
	return call{address: t.Address, method: method, path: gamePath(t.ID) + route, token: t.Token}
}

// ask makes a call on a connection of its own, and repeats it if no reply came.
func ask[T reply](ctx context.Context, c call, into *T) error {
	client := newClient()
	defer client.CloseIdleConnections()
	for try := 1; ; try++ {
		err := fetch(ctx, client, c, into)
		lost, isLost := errors.AsType[*lostError](err)
		if !isLost || try == 3 || lost.timedOut() && try == 2 {
			return err
		}
		if !sleep(ctx, time.Duration(try)*200*time.Millisecond) {
			return ctx.Err()
		}
	}
}

// sleep reports whether the whole time passed.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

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
	c, err := post(call{address: address, path: "/api/games", key: rand.Text()}, o)
	if err != nil {
		return Ticket{}, err
	}
	return claim(ctx, c, "")
}

var joinSecret = sync.OnceValue(rand.Text)

// Join takes the free seat of the game that a pasted invitation names. Within one run of the
// program, joining the same game again returns the same seat, so a lost reply loses nothing.
func Join(ctx context.Context, invitation string) (Ticket, error) {
	i, err := ParseInvitation(invitation)
	if err != nil {
		return Ticket{}, err
	}
	key := sha256.Sum256([]byte(joinSecret() + i.String())) // so that no server learns another's key
	return claim(ctx, call{address: i.Address, method: http.MethodPost, path: gamePath(i.Code) + "/join", key: hex.EncodeToString(key[:])}, i.Code)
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
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Status == http.StatusNotFound {
		return nil
	}
	return err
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

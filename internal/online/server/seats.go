package server

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	mathrand "math/rand/v2"
	"net/http"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func hash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:])
}

// newToken returns 128 bits. With a retry key they follow from it, so the same request can be given
// the same token again although only its hash is kept.
func newToken(r *http.Request, purpose string) (string, error) {
	key := cmp.Or(r.Header.Get(online.RetryKey), rand.Text())
	if len(key) < 22 {
		return "", refuse(http.StatusBadRequest, "the %s is short enough to guess; give at least 22 random characters", online.RetryKey)
	}
	return hash(purpose + " " + key)[:32], nil
}

func terms(o online.Options) (r record, side rules.Color, err error) {
	switch o.Color {
	case "", online.White, online.Black:
		side = o.Color.Side()
	case online.Random:
		side = mathrand.N[rules.Color](2)
	default:
		return r, side, refuse(http.StatusBadRequest, "there is no color %.40q; give white, black or random", string(o.Color))
	}
	control, err := timecontrol.Parse(o.Clock)
	if err == nil {
		r, err = newRecord(cmp.Or(o.Variant, variant.Standard), control.For(side))
	}
	if err != nil {
		return r, side, refuse(http.StatusBadRequest, "%v", err)
	}
	return r, side, nil
}

func checkName(name string) (string, error) {
	name, err := online.CheckName(name)
	if err != nil {
		return "", refuse(http.StatusBadRequest, "%v", err)
	}
	return name, nil
}

func (s *Server) create(w http.ResponseWriter, r *http.Request) error {
	options, err := readJSON[online.Options](r)
	if err != nil {
		return err
	}
	first, side, err := terms(options)
	if err != nil {
		return err
	}
	first.names[side], err = checkName(options.Name)
	if err != nil {
		return err
	}
	token, err := newToken(r, "create")
	if err != nil {
		return err
	}
	first.creator = hash(token)
	first.tokens[side] = hash(token)
	first.features[side] = featuresOf(r)
	for {
		if g := s.games.locked(s.games.byCreator, first.creator); g != nil {
			side, _ = g.seatOf(first.creator)
			first.id = g.id
			g.mu.Unlock()
			break
		}
		if err := s.throttle.creations.take(s.throttle.caller(r)); err != nil {
			return err
		}
		err := s.games.add(&first, func() error { return s.store.commit(change{save: []*record{&first}}) })
		if err == nil {
			break
		}
		if !errors.Is(err, errCreated) { // by a repeat that ran at the same time
			return err
		}
	}
	w.Header().Set("Location", "games/"+first.id)
	return writeJSON(w, http.StatusCreated, &online.Grant{ID: first.id, Token: token, Color: online.ColorOf(side)})
}

func (s *Server) join(w http.ResponseWriter, r *http.Request) error {
	name, err := readJoinerName(r)
	if err != nil {
		return err
	}
	var grant online.Grant
	err = s.withGame(r, anyone, func(g *game, _ online.Color) (err error) {
		grant.Token, err = newToken(r, "join "+g.id)
		if err != nil {
			return err
		}
		side, repeat := g.seatOf(hash(grant.Token))
		if !repeat {
			if g.joined() {
				return s.throttle.countGuess(r, refuse(http.StatusConflict, "the game has both its players; ask for a new invitation"))
			}
			if !g.control().Plain() && !featuresOf(r).Has(online.Clocks) {
				return refuse(http.StatusConflict, "this game's clock needs a newer version; update the game, or ask your friend for a simple clock")
			}
			next := g.record
			side, _ = g.seatOf("")
			next.tokens[side] = hash(grant.Token)
			next.names[side] = name
			next.features[side] = featuresOf(r)
			err = g.save(next)
		}
		grant.ID = g.id
		grant.Color = online.ColorOf(side)
		return err
	})
	if err != nil {
		return err
	}
	return writeJSON(w, http.StatusOK, &grant)
}

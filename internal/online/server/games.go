package server

import (
	"cmp"
	"errors"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"grandmastergrid/internal/online"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/rules"
)

// games holds every stored game. A record is small; only a game in play keeps its positions.
type games struct {
	config  Config
	store   *store
	last    atomic.Int64
	stopped atomic.Bool
	runTime runTime

	mu        sync.Mutex // never held while a game's is being taken
	byID      map[string]*game
	byCreator map[string]*game
}

func loadGames(s *store, c Config) (*games, error) {
	records, err := readRecords(s.db)
	if err != nil {
		return nil, damaged("the table of games", err)
	}
	all := &games{config: c, store: s, byID: map[string]*game{}, byCreator: map[string]*game{}}
	all.runTime.lastLook = time.Now()
	for _, r := range records {
		all.last.Store(max(all.last.Load(), r.updated))
	}
	for _, r := range records {
		if _, err := timecontrol.Parse(r.clock); err != nil {
			return nil, damaged("game "+r.id, err)
		}
		if r.actor > rules.Black || r.ply() != len(r.list()) {
			return nil, damaged("game "+r.id, errors.New("its fields disagree"))
		}
		r.rematchOffer = "" // it lapses with its maker's stream, and so needs no write to end it
		all.index(&game{record: r, all: all, revision: all.stamp(), absent: [2]bool{r.tokens[0] != "", r.tokens[1] != ""}})
	}
	return all, nil
}

// stamp returns the time in microseconds, but always more than before, so that revisions grow
// across restarts and restored backups.
func (all *games) stamp() int64 {
	for {
		last := all.last.Load()
		if next := max(last+1, time.Now().UnixMicro()); all.last.CompareAndSwap(last, next) {
			return next
		}
	}
}

func (all *games) index(g *game) {
	all.byID[g.id] = g
	if g.creator != "" {
		all.byCreator[g.creator] = g
	}
}

// locked returns the game under a key of one of the maps, with its lock held, or nil.
func (all *games) locked(index map[string]*game, key string) *game {
	all.mu.Lock()
	g := index[key]
	all.mu.Unlock()
	if g == nil {
		return nil
	}
	g.mu.Lock()
	if g.removed {
		g.mu.Unlock()
		return nil
	}
	return g
}

var errCreated = errors.New("the game has been created already")

// add gives a record its id, and keeps it if write succeeds.
func (all *games) add(r *record, write func() error) error {
	g := &game{all: all}
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := all.reserve(g, r); err != nil {
		return err
	}
	err := write()
	if err != nil {
		g.drop()
	}
	return err
}

func (all *games) reserve(g *game, r *record) error {
	all.mu.Lock()
	defer all.mu.Unlock()
	switch {
	case all.byCreator[r.creator] != nil:
		return errCreated
	case len(all.byID) >= all.config.Games:
		return refuse(http.StatusInsufficientStorage, "the server holds as many games as it may; delete a finished one, or try later")
	}
	for r.id == "" || all.byID[r.id] != nil {
		r.id = online.NewCode()
	}
	r.updated = all.stamp()
	g.record = *r
	g.revision = r.updated
	all.index(g)
	return nil
}

func (g *game) remove() error {
	err := g.all.store.commit(change{remove: g.id})
	if err == nil {
		g.drop()
	}
	return err
}

func (g *game) drop() {
	g.removed = true
	g.restartClock()
	g.publish()
	g.all.mu.Lock()
	defer g.all.mu.Unlock()
	delete(g.all.byID, g.id)
	delete(g.all.byCreator, g.creator)
}

func (all *games) list() []*game {
	all.mu.Lock()
	defer all.mu.Unlock()
	return slices.Collect(maps.Values(all.byID))
}

// expire removes the games that nobody has come back to, and frees the positions of resting ones.
func (all *games) expire(now time.Time) (err error) {
	for _, g := range all.list() {
		g.mu.Lock()
		idle := now.Sub(time.UnixMicro(max(g.updated, g.visited)))
		keep := all.config.KeepGames
		if !g.joined() {
			keep = min(keep, all.config.KeepUnjoined)
		}
		switch {
		case g.removed || g.clockRuns() || g.seat(rules.White).Connected || g.seat(rules.Black).Connected:
		case idle > keep && err == nil && !all.stopped.Load():
			err = g.remove()
		case idle > time.Minute:
			g.position = nil
		}
		g.mu.Unlock()
	}
	return err
}

// stopClocks stores the running clocks as they stand, and lets none start again.
func (all *games) stopClocks() error {
	now := all.runTime.now()
	games := all.list()
	all.stopped.Store(true)
	errs := make([]error, len(games))
	var work sync.WaitGroup // so that they share commits
	for i, g := range games {
		work.Go(func() {
			defer crash.Guard()
			g.mu.Lock()
			defer g.mu.Unlock()
			if g.clockRuns() {
				errs[i] = g.save(g.charged(now))
			}
		})
	}
	work.Wait()
	return cmp.Or(errs...)
}

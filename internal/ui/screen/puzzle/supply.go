package puzzle

import (
	"context"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/store/puzzlestore"
	"grandmastergrid/internal/task"
	"grandmastergrid/internal/train/practice"
	puzzles "grandmastergrid/internal/train/puzzle"
	"grandmastergrid/internal/ui"
)

// supply finds puzzles in the background. It looks for the next as soon as the first try at this one
// has been judged, so that it is there when it is wanted.
type supply struct {
	env     *ui.Env
	trainer *practice.Trainer

	wanted   bool               // the next puzzle is to be shown as soon as it is found
	imported *puzzlestore.Store // or nil
	opening  task.Task[openedStore]
	finding  task.Task[foundPuzzle]
}

type openedStore struct {
	store *puzzlestore.Store
	err   error
}

type foundPuzzle struct {
	kept progress.KeptPuzzle
	err  error
}

// open reads both collections.
func (s *supply) open(imports *session.Puzzles, builtIn func() puzzles.Set) {
	s.opening.Start(s.env.Host.Wake, func(context.Context) openedStore {
		builtIn()
		store, err := imports.Imported()
		return openedStore{store, err}
	})
}

func (s *supply) setImported(store *puzzlestore.Store) {
	s.opening.Stop()
	s.imported = store
	if store != nil {
		s.trainer.SetImported(store)
	}
}

func (s *supply) update() {
	if opened, done := s.opening.Poll(); done {
		s.setImported(opened.store)
		if opened.err != nil {
			s.env.Notices.Notify("Could not open the imported puzzles: " + opened.err.Error())
		}
	}
	// Which mistake is due depends on the moment, and takes no time to find.
	ahead := s.trainer.Judged && s.trainer.Mode != practice.Mistakes
	if (s.wanted || ahead) && !s.opening.Running() && !s.finding.Running() {
		search := s.trainer.Next(s.env.Now)
		s.finding.Start(s.env.Host.Wake, func(context.Context) foundPuzzle {
			kept, err := search()
			return foundPuzzle{kept, err}
		})
	}
}

// serve gives the trainer its next puzzle, if that is wanted and has been found.
func (s *supply) serve() (served bool, err error) {
	if !s.wanted {
		return false, nil
	}
	found, done := s.finding.Poll()
	if !done {
		return false, nil
	}
	s.wanted = false
	err = found.err
	if err == nil {
		err = s.trainer.Serve(found.kept)
	}
	if err != nil {
		s.trainer.Enter(s.trainer.Mode, s.trainer.Theme, s.env.Now)
	}
	return err == nil, err
}

// forget drops a puzzle that was found for another mode or collection.
func (s *supply) forget() { s.finding.Stop() }

func (s *supply) stop() {
	s.opening.Stop()
	s.finding.Stop()
}

// checker searches the errors from the player's games, one at a time, for those that make a puzzle.
type checker struct {
	env      *ui.Env
	progress *progress.Store
	coach    *coach.Coach
	work     task.Task[func(now time.Time)]
}

func (c *checker) update() {
	if settle, done := c.work.Poll(); done {
		settle(c.env.Now)
	}
	profile := c.progress.Profile()
	if c.work.Running() || len(profile.Puzzles.Candidates) == 0 {
		return
	}
	id, candidate := profile.ID, profile.Puzzles.Candidates[0]
	c.work.Start(c.env.Host.Wake, func(ctx context.Context) func(time.Time) {
		checked, isClear := practice.Check(ctx, c.coach, candidate)
		return func(now time.Time) {
			c.progress.ChangeProfile(id, func(p *progress.Profile) { practice.Settle(&p.Puzzles, checked, isClear, now) })
		}
	})
}

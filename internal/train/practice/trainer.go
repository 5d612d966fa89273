package practice

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
)

// Mode is where the puzzles come from.
type Mode uint8

// The modes.
const (
	Rated    Mode = iota // near the player's rating, and of one theme if that is given
	Daily                // the one of the date
	Timed                // a Run
	Mistakes             // those that have come back
)

// ErrNoneDue is the answer to a search for a mistake when none has come back yet.
var ErrNoneDue = errors.New("no mistake is due")

// importedPlace begins the names under which imported puzzles are kept open.
const importedPlace = "imported/"

// Trainer serves one profile its puzzles, and stores the outcome of each first try as soon as it is known.
type Trainer struct {
	Mode    Mode
	Theme   string   // of Rated, or ""
	Run     *Run     // of Timed
	Attempt *Attempt // nil until a puzzle is served
	Kept    progress.KeptPuzzle
	// Early makes Mistakes go once through those that are not due yet. A clean answer does not move them on.
	Early bool

	// Counts is whether the attempt changes the rating, and Change by how much it has once it is Judged.
	Counts, Judged bool
	Change         int

	store    *progress.Store
	builtIn  func() puzzle.Set
	imported puzzle.Collection
	dice     *rand.Rand
	served   []string  // the IDs since the mode was entered
	day      time.Time // of the daily puzzle
}

// New returns a trainer with no puzzle yet. It asks for the built-in set only away from the main thread.
func New(store *progress.Store, builtIn func() puzzle.Set, seed uint64) *Trainer {
	return &Trainer{store: store, builtIn: builtIn, dice: rand.New(rand.NewPCG(seed, 0))}
}

// Progress returns the player's, to be read at once and not kept.
func (t *Trainer) Progress() *progress.Puzzles { return &t.store.Profile().Puzzles }

func (t *Trainer) change(edit func(*progress.Puzzles)) {
	t.store.Change(func(p *progress.Profile) { edit(&p.Puzzles) })
}

// SetImported gives the trainer the imported puzzles.
func (t *Trainer) SetImported(imported puzzle.Collection) { t.imported = imported }

// OnImported reports whether rated puzzles come from the imported ones.
func (t *Trainer) OnImported() bool { return t.imported != nil && t.Progress().Imported }

// UseImported chooses between the imported and the built-in puzzles.
func (t *Trainer) UseImported(imported bool) {
	t.change(func(p *progress.Puzzles) { p.Imported = imported })
}

// ForgetImported drops the open puzzles of a collection that another has replaced.
func (t *Trainer) ForgetImported() {
	t.change(func(p *progress.Puzzles) {
		for place := range p.Open {
			if strings.HasPrefix(place, importedPlace) {
				delete(p.Open, place)
			}
		}
	})
}

// Collection returns the one that rated puzzles come from.
func (t *Trainer) Collection() puzzle.Collection {
	if t.OnImported() {
		return t.imported
	}
	return t.builtIn()
}

// Enter changes the mode, and leaves the trainer without a puzzle.
func (t *Trainer) Enter(mode Mode, theme string, now time.Time) {
	*t = Trainer{Mode: mode, Theme: theme, store: t.store, builtIn: t.builtIn, imported: t.imported, dice: t.dice, day: now}
	if mode == Timed {
		t.Run = &Run{Best: t.Progress().BestRun, side: rules.Color(t.dice.IntN(2)), left: RunTime}
	}
}

// place names where a puzzle waits for its first try, so that leaving and coming back does not change it.
func (t *Trainer) place() string {
	switch {
	case t.Mode == Daily:
		return "daily"
	case t.OnImported():
		return importedPlace + t.Theme
	}
	return "built-in/" + t.Theme
}

// Search finds a puzzle. It may wait for the disk, and any goroutine may call it.
type Search func() (progress.KeptPuzzle, error)

// Next returns the search for the next puzzle, by the progress as it is now.
func (t *Trainer) Next(now time.Time) Search {
	switch t.Mode {
	case Daily:
		builtIn, day := t.builtIn, t.day
		return keeping(func() (puzzle.Puzzle, error) { return daily(builtIn(), day) })
	case Timed:
		builtIn, side, served := t.builtIn, t.Run.side, slices.Clone(t.served)
		query, last := puzzle.Query{Rating: runRating(len(served)), Seed: t.dice.Uint64()}, t.Kept
		return keeping(func() (puzzle.Puzzle, error) { return varied(solvedBy(builtIn(), side), query, served, last) })
	case Mistakes:
		repeat, found := t.latestDue(now)
		if !found {
			return func() (progress.KeptPuzzle, error) { return progress.KeptPuzzle{}, ErrNoneDue }
		}
		return func() (progress.KeptPuzzle, error) { return repeat.KeptPuzzle, nil }
	}
	return t.nextRated()
}

// latestDue returns the repeat that came back last, which is the freshest in the player's mind.
func (t *Trainer) latestDue(now time.Time) (latest progress.Repeat, found bool) {
	for _, r := range t.Progress().Repeats {
		offered := !r.Due.After(now) || t.Early && !slices.Contains(t.served, r.ID)
		if offered && (!found || r.Due.After(latest.Due)) {
			latest = r
			found = true
		}
	}
	return latest, found
}

func (t *Trainer) nextRated() Search {
	p := t.Progress()
	if open, waits := p.Open[t.place()]; waits {
		return func() (progress.KeptPuzzle, error) { return open.KeptPuzzle, nil }
	}
	query := puzzle.Query{Rating: p.Rating().Points() - easing, Theme: t.Theme, Seed: t.dice.Uint64()}
	seen, last := slices.Clone(p.Seen), t.Kept
	builtIn, imported, onImported := t.builtIn, t.imported, t.OnImported()
	return keeping(func() (puzzle.Puzzle, error) {
		if onImported {
			return varied(imported, query, seen, last)
		}
		return varied(builtIn(), query, seen, last)
	})
}

func keeping(find func() (puzzle.Puzzle, error)) Search {
	return func() (progress.KeptPuzzle, error) {
		p, err := find()
		return keep(p), err
	}
}

// Serve begins an attempt at a puzzle that a Search has found. One that cannot be played is forgotten.
func (t *Trainer) Serve(kept progress.KeptPuzzle) error {
	attempt, err := attemptAt(kept)
	if err != nil {
		t.change(func(p *progress.Puzzles) {
			p.See(kept.ID)
			p.Drop(kept.ID)
		})
		return err
	}
	t.Attempt = attempt
	t.Kept = kept
	t.Judged = false
	t.Change = 0
	t.Counts = (t.Mode == Rated || t.Mode == Daily) && !t.Progress().HasSeen(kept.ID)
	t.served = append(t.served, kept.ID)
	for _, open := range t.Progress().Open {
		attempt.Hinted = attempt.Hinted || t.Counts && open.ID == kept.ID && open.Hinted
	}
	t.keepOpen()
	return nil
}

func (t *Trainer) keepOpen() {
	place := t.place()
	open := progress.OpenPuzzle{KeptPuzzle: t.Kept, Hinted: t.Attempt.Hinted}
	if t.Counts && !t.Judged && t.Progress().Open[place] != open {
		t.change(func(p *progress.Puzzles) { p.Offer(place, open) })
	}
}

// Again starts a puzzle that is done from its beginning. That changes no progress.
func (t *Trainer) Again() error {
	attempt, err := NewAttempt(t.Attempt.Puzzle)
	if err == nil {
		t.Attempt = attempt
	}
	return err
}

// Try is Attempt.Try. It starts the clock of a run.
func (t *Trainer) Try(m rules.Move, now time.Time) (right bool) {
	if t.Mode == Timed {
		t.Run.start(now)
	}
	right = t.Attempt.Try(m)
	t.judge(now)
	if t.Mode == Daily && right && t.Attempt.Done() {
		day := t.day
		t.change(func(p *progress.Puzzles) { p.SolveDaily(day) })
	}
	return right
}

// AskHint is Attempt.AskHint.
func (t *Trainer) AskHint(now time.Time) {
	t.Attempt.AskHint()
	t.judge(now)
	t.keepOpen()
}

// Reveal is Attempt.Reveal.
func (t *Trainer) Reveal(now time.Time) {
	t.Attempt.Reveal()
	t.judge(now)
}

// Concede counts the attempt as missed, as when the player goes to look the answer up.
func (t *Trainer) Concede(now time.Time) {
	t.Attempt.Missed = true
	t.judge(now)
}

// judge stores the outcome of the first try, once there is one.
func (t *Trainer) judge(now time.Time) {
	if t.Judged || !t.Attempt.Done() && !t.Attempt.Missed {
		return
	}
	t.Judged = true
	if t.Mode == Timed {
		t.judgeInRun(now)
		return
	}
	kept, clean, missed := t.Kept, t.Attempt.Clean(), t.Attempt.Missed
	counts := t.Counts && (clean || missed) // the idea costs the gain, and no more
	rating, themes := t.Attempt.Puzzle.Rating, ThemesOf(t.Attempt.Puzzle)
	repeating := t.Mode == Mistakes
	before := t.Progress().Rating().Points()
	t.change(func(p *progress.Puzzles) {
		if counts && !p.HasSeen(kept.ID) { // another window may have had the first try
			p.Rate(rating, themes, clean)
		}
		p.See(kept.ID)
		switch {
		case clean:
			p.Pass(kept.ID, now)
		case missed || repeating:
			p.Miss(kept, now)
		}
	})
	t.Change = t.Progress().Rating().Points() - before
}

// judgeInRun makes a miss due at once, so that it can be gone over when the run ends.
func (t *Trainer) judgeInRun(now time.Time) {
	run := t.Run
	if t.Attempt.Missed {
		run.Missed++
		run.left -= RunPenalty
		kept := t.Kept
		t.change(func(p *progress.Puzzles) {
			p.See(kept.ID)
			p.Schedule(kept, now)
		})
		return
	}
	run.Solved++
	if solved := run.Solved; solved > t.Progress().BestRun {
		t.change(func(p *progress.Puzzles) { p.BestRun = max(p.BestRun, solved) })
	}
}

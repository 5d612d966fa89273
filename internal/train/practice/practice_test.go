package practice

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

var noon = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func move(text string) rules.Move { return must(puzzle.ParseMoves(text))[0] }

// forks returns copies of one knight fork, rated from 400 upwards.
func forks(count int) puzzle.Set {
	var set puzzle.Set
	for i := range count {
		set = append(set, puzzle.Puzzle{
			ID: fmt.Sprint("p", i), FEN: "r3k3/7p/8/3N4/8/8/6PP/4K3 b - - 0 1", Moves: must(puzzle.ParseMoves("h7h6 d5c7 e8d7 c7a8")),
			Rating: 400 + 2000*i/count, Themes: []string{"fork", "short"},
		})
	}
	return set
}

// sit begins a sitting, as after a restart, and serves its first puzzle.
func sit(store *progress.Store, set puzzle.Set, mode Mode, now time.Time) *Trainer {
	t := New(store, func() puzzle.Set { return set }, uint64(store.Revision()))
	t.Enter(mode, "", now)
	serve(t, now)
	return t
}

func serve(t *Trainer, now time.Time) {
	if err := t.Serve(must(t.Next(now)())); err != nil {
		panic(err)
	}
}

func solve(t *Trainer, now time.Time) {
	for !t.Attempt.Done() {
		t.Try(t.Attempt.Answer(), now)
	}
}

func miss(t *Trainer, now time.Time) { t.Try(move("g2g3"), now) }

func want[T comparable](t *testing.T, what string, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Fatalf("%s: got %v, want %v", what, got, wanted)
	}
}

func TestAnyMateInOneIsAccepted(t *testing.T) {
	a := must(NewAttempt(puzzle.Puzzle{FEN: "7k/5ppp/8/8/8/8/8/RR2K3 b - - 0 1", Moves: must(puzzle.ParseMoves("h8g8 a1a8"))}))
	want(t, "accepted", a.Try(move("b1b8")), true)
	want(t, "done and clean", a.Done() && a.Clean(), true)
	want(t, "sentence", must(a.Advice()).Sentence, "Rb8# mates on the back rank.")
}

func TestOnlyTheFirstTryIsRated(t *testing.T) {
	trainer := sit(progress.Open(progress.Config{}), forks(100), Rated, noon)
	miss(trainer, noon)
	after := trainer.Progress().Rating()
	want(t, "change", trainer.Change, after.Points()-800)
	want(t, "fell", trainer.Change < 0, true)
	miss(trainer, noon)
	solve(trainer, noon)
	want(t, "again", trainer.Again(), nil)
	solve(trainer, noon)
	want(t, "rating", trainer.Progress().Rating(), after)
	want(t, "forks", trainer.Progress().Themes["fork"], progress.Tally{Tried: 1})
}

func TestQuittingDodgesNothing(t *testing.T) {
	store := progress.Open(progress.Config{})
	set := forks(400)
	first := sit(store, set, Rated, noon)
	first.AskHint(noon)
	first.Try(first.Attempt.Answer(), noon)

	second := sit(store, set, Rated, noon)
	want(t, "puzzle", second.Kept, first.Kept)
	solve(second, noon)
	want(t, "gain after a hint in an earlier sitting", second.Change, 0)
	want(t, "another puzzle follows", sit(store, set, Rated, noon).Kept.ID != first.Kept.ID, true)
}

func TestAMissComesBackAtGrowingIntervals(t *testing.T) {
	store := progress.Open(progress.Config{})
	set := forks(10)
	trainer := sit(store, set, Rated, noon)
	trainer.Reveal(noon)
	id, rating := trainer.Kept.ID, trainer.Progress().Rating()

	now := noon
	var waits []time.Duration
	for _, answer := range []func(*Trainer, time.Time){solve, miss, solve, solve, solve} {
		trainer.Enter(Mistakes, "", now)
		_, err := trainer.Next(now)()
		want(t, "before its time", err, ErrNoneDue)
		_, next := trainer.Progress().Due(now)
		waits = append(waits, next.Sub(now))
		now = next
		trainer = sit(store, nil, Mistakes, now)
		want(t, "puzzle", trainer.Kept.ID, id)
		answer(trainer, now)
	}
	want(t, "waits", fmt.Sprint(waits), "[10m0s 20h0m0s 10m0s 20h0m0s 96h0m0s]")
	want(t, "left", len(trainer.Progress().Repeats), 0)
	want(t, "rating", trainer.Progress().Rating(), rating)
}

func TestTheRatingFindsThePlayer(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{600, 1800} {
		trainer := sit(progress.Open(progress.Config{}), forks(600), Rated, noon)
		for range 60 {
			want(t, "a new puzzle", trainer.Counts, true)
			if dice.Float64() < 1/(1+math.Pow(10, (float64(trainer.Kept.Rating)-strength)/400)) {
				solve(trainer, noon)
			} else {
				miss(trainer, noon)
			}
			serve(trainer, noon)
		}
		if got := trainer.Progress().Rating().Value; math.Abs(got-strength) > 150 {
			t.Errorf("a player of %v is rated %.0f", strength, got)
		}
	}
}

func TestOneIdeaSeldomComesTwiceInARow(t *testing.T) {
	set := forks(2000)
	for i := 0; i < len(set); i += 2 {
		set[i].Themes = []string{"pin"}
	}
	trainer := sit(progress.Open(progress.Config{}), set, Rated, noon)
	repeats := 0
	for range 40 {
		last := trainer.Kept.Themes
		trainer.AskHint(noon)
		solve(trainer, noon)
		serve(trainer, noon)
		if trainer.Kept.Themes == last {
			repeats++
		}
	}
	want(t, "far fewer than the 20 of chance", repeats < 8, true)
}

func TestPuzzlesGoOnUnratedOnceAllHaveBeenSeen(t *testing.T) {
	trainer := sit(progress.Open(progress.Config{}), forks(3), Rated, noon)
	for i := range 8 {
		want(t, "rated", trainer.Counts, i < 3)
		solve(trainer, noon)
		serve(trainer, noon)
	}
	want(t, "tally", trainer.Progress().Total, progress.Tally{Tried: 3, Solved: 3})
}

func TestTheDailyPuzzleIsEverybodys(t *testing.T) {
	set := forks(100)
	store := progress.Open(progress.Config{})
	var ids []string
	for day := range 20 {
		morning := time.Date(2026, 3, 14+day, 0, 5, 0, 0, time.FixedZone("east", 12*60*60))
		evening := time.Date(2026, 3, 14+day, 23, 55, 0, 0, time.FixedZone("west", -8*60*60))
		trainer := sit(store, set, Daily, morning)
		want(t, "a stranger's puzzle", sit(progress.Open(progress.Config{}), set, Daily, evening).Kept, trainer.Kept)
		want(t, "repeated", slices.Contains(ids, trainer.Kept.ID), false)
		ids = append(ids, trainer.Kept.ID)
		if day != 16 {
			solve(trainer, morning)
		}
	}
	want(t, "streak", store.Profile().Puzzles.Streak, 3)
}

func TestARunRisesAndKeepsItsBest(t *testing.T) {
	trainer := sit(progress.Open(progress.Config{}), forks(400), Timed, noon)
	run := trainer.Run
	now := noon.Add(time.Hour)
	want(t, "time before the first move", run.Left(now), RunTime)
	want(t, "tick before the first move", run.NextTick(now).IsZero(), true)
	first := trainer.Kept.Rating
	for range 10 {
		solve(trainer, now)
		now = now.Add(2500 * time.Millisecond)
		serve(trainer, now)
	}
	want(t, "harder", trainer.Kept.Rating > first+300, true)
	want(t, "best before the run ends", trainer.Progress().BestRun, 10)
	miss(trainer, now)
	want(t, "time", run.Left(now), RunTime-25*time.Second-RunPenalty)
	want(t, "tick", run.NextTick(now.Add(300*time.Millisecond)), now.Add(time.Second))

	run.Hold(true, now)
	run.Hold(false, now.Add(time.Hour))
	want(t, "time after a pause", run.Left(now.Add(time.Hour)), 145*time.Second)
	due, _ := trainer.Progress().Due(now)
	want(t, "misses due", due, 1)
	want(t, "rated puzzles", trainer.Progress().Total.Tried, 0)
}

func TestThemesAreSortedIntoWeakAndStrong(t *testing.T) {
	p := &progress.Puzzles{Total: progress.Tally{Tried: 30, Solved: 18}, Themes: map[string]progress.Tally{
		"fork": {Tried: 10, Solved: 9}, "pin": {Tried: 10, Solved: 2}, "skewer": {Tried: 2}, "endgame": {Tried: 10, Solved: 6},
	}}
	s := StandingsOf(p, puzzle.Set{{Themes: []string{"fork", "pin", "skewer", "endgame", "mateIn1"}}})
	ids := func(standings []Standing) (ids []string) {
		for _, standing := range standings {
			ids = append(ids, standing.ID)
		}
		return ids
	}
	want(t, "standings", fmt.Sprint(ids(s.Weak), ids(s.Strong), ids(s.Others)), "[pin] [fork] [skewer mateIn1 endgame]")
}

func TestAnErrorWithOneClearAnswerComesBack(t *testing.T) {
	g := &pgn.Game{}
	g.Tags.Set("Black", "Pip")
	position := rules.Start()
	// White overlooks mate on f7, and later blunders where many moves would have done.
	for name := range strings.FieldsSeq("e4 e5 Bc4 Nc6 Qh5 Nf6 Qd1 Bc5 Ba6 bxa6") {
		m := must(pgn.NewMove(position, must(position.ParseMove(name))))
		g.Moves = append(g.Moves, m)
		position = m.Position
	}
	teacher := coach.New(coach.Config{Percent: 5})
	candidates := Candidates(g, rules.White, must(teacher.Review(t.Context(), g, nil)))
	want(t, "candidates", len(candidates) >= 2, true)

	p := &progress.Puzzles{}
	for range 2 { // as if the game were reviewed again
		for _, candidate := range candidates {
			p.Propose(candidate)
		}
		for len(p.Candidates) > 0 {
			checked, isClear := Check(t.Context(), teacher, p.Candidates[0])
			Settle(p, checked, isClear, noon)
		}
	}
	want(t, "repeats", len(p.Repeats), 1)
	r := p.Repeats[0]
	want(t, "puzzle", fmt.Sprintln(r.Moves, r.Played, r.Against, r.Due.Equal(noon)), "g8f6 h5f7 h5d1 Pip true\n")
}

func TestADamagedPuzzleIsForgotten(t *testing.T) {
	store := progress.Open(progress.Config{})
	store.Change(func(p *progress.Profile) {
		p.Puzzles.Schedule(progress.KeptPuzzle{ID: "x", FEN: rules.Start().FEN(), Moves: "e2e5 e7e5"}, noon)
	})
	trainer := New(store, nil, 1)
	trainer.Enter(Mistakes, "", noon)
	want(t, "refused", trainer.Serve(must(trainer.Next(noon)())) != nil, true)
	_, err := trainer.Next(noon)()
	want(t, "gone", errors.Is(err, ErrNoneDue), true)
}

package lesson

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func allSteps() []*Step { return slices.Concat(Chess().Steps, League().Steps) }

func stepNamed(t *testing.T, id string) *Step {
	t.Helper()
	for _, step := range allSteps() {
		if step.ID == id {
			return step
		}
	}
	t.Fatalf("there is no step %s", id)
	return nil
}

// played returns an attempt at a step after some of the player's actions.
func played(t *testing.T, step *Step, actions ...variant.Action) *Attempt {
	t.Helper()
	a, err := Begin(step)
	if err != nil {
		t.Fatalf("%s: %v", step.ID, err)
	}
	for _, action := range actions {
		if err := a.Play(action); err != nil {
			t.Fatalf("%s, %v: %v", step.ID, actions, err)
		}
	}
	return a
}

// eachTry makes every legal action of every task, by every accepted way of reaching that task. In a
// gathering it follows only the shortest way. It visits the attempt before and after the action.
func eachTry(t *testing.T, step *Step, visit func(before, after *Attempt, action variant.Action)) {
	var walk func(path []variant.Action)
	walk = func(path []variant.Action) {
		before := played(t, step, path...)
		answer := before.Answer()
		for _, action := range before.Latest.After.Actions() {
			longer := append(slices.Clone(path), action)
			after := played(t, step, longer...)
			if after.State == Asking && (!step.Goal.gathers() || action == answer) {
				walk(longer)
			}
			visit(before, after, action)
		}
	}
	walk(nil)
}

func TestTheCoursesAreWhole(t *testing.T) {
	if len(Chess().Steps) < 60 || len(League().Chapters) != 10 {
		t.Errorf("there are %d steps of chess, and %d lessons of League", len(Chess().Steps), len(League().Chapters))
	}
	seen := map[string]bool{}
	for _, step := range allSteps() {
		if seen[step.ID] || step.Title == "" || step.Done == "" || step.Chapter.Part == "" {
			t.Errorf("%s is there twice, or lacks a text", step.ID)
		}
		seen[step.ID] = true
		texts := []string{step.Done}
		for _, task := range append([]Task{step.Task}, step.Then...) {
			texts = append(texts, task.Say, task.Hint)
			if _, known := events[task.Event]; known != (task.Goal == Cause || task.Goal == Avoid) {
				t.Errorf("%s: the goal %q does not go with the event %q", step.ID, task.Goal, task.Event)
			}
		}
		for _, text := range texts {
			if text == "" || len(text) > 135 {
				t.Errorf("%s: %q should be a sentence or two", step.ID, text)
			}
		}
	}
}

func TestTheAnswersSolveEveryStepAtPar(t *testing.T) {
	for _, step := range allSteps() {
		a := played(t, step)
		if slices.Contains(a.Marks(), rules.Move{}) {
			t.Errorf("%s has an arrow that cannot be read", step.ID)
		}
		for a.State == Asking {
			if a.Latest.After.Actor() != rules.White {
				t.Fatalf("%s asks for a move of Black's", step.ID)
			}
			if err := a.Play(a.Answer()); err != nil {
				t.Fatalf("%s: %v", step.ID, err)
			}
		}
		if a.State != Solved || a.Score() != MostStars {
			t.Errorf("%s: its own answer earns %d stars: %s", step.ID, a.Score(), a.Reason)
		}
		if step.Goal.gathers() && a.Moves != step.Par {
			t.Errorf("%s has a par of %d, and takes %d moves", step.ID, step.Par, a.Moves)
		}
	}
}

// A lead arms pawns on the board, which would puzzle a player in any lesson but the one about it.
func TestOnlyThePawnsLessonHasALeadAndItIsTheOneNamed(t *testing.T) {
	for _, step := range League().Steps {
		eachTry(t, step, func(before, after *Attempt, action variant.Action) {
			if after.State == Failed {
				return
			}
			for _, a := range []*Attempt{before, after} {
				s := variant.LeagueOf(a.Latest.After).State()
				lead := max(s.Lead(rules.White), s.Lead(rules.Black))
				if lead > 2 || (lead == 2) != (step.Chapter.ID == "league-pawn") {
					t.Errorf("%s has a lead of %d around %s", step.ID, lead, action)
				}
			}
		})
	}
}

func TestEveryWrongMoveGetsATrueReason(t *testing.T) {
	wrong := 0
	for _, step := range allSteps() {
		used := map[string]bool{}
		eachTry(t, step, func(before, after *Attempt, action variant.Action) {
			if after.State != Failed {
				return
			}
			wrong++
			used[after.Reason] = true
			if flaw := flawIn(after); flaw != "" {
				t.Errorf("%s, %s: %s: %q", step.ID, action, flaw, after.Reason)
			}
			t.Logf("%s\t%s\t%s", step.ID, after.Reason, action)
			after.Retry()
			if after.State != Asking || after.Latest.After.FEN() != before.Latest.After.FEN() {
				t.Errorf("%s, %s: trying again does not take the move back", step.ID, action)
			}
		})
		for move, reason := range step.Reasons {
			if !used[reason] {
				t.Errorf("%s never gives its reason for %s", step.ID, move)
			}
		}
	}
	t.Logf("%d wrong moves", wrong)
}

// flawIn checks what a failed attempt says against what stands on its board.
func flawIn(a *Attempt) string {
	tried := a.asked.Child(a.Latest.Line()[a.asked.Ply()].Action)
	answered := a.Latest != tried
	says := func(phrase string) bool { return strings.Contains(a.Reason, phrase) }
	switch {
	case a.Reason == "":
		return "there is no reason"
	case tried.After.Outcome().Reason == rules.Checkmate:
		return "a mate is refused"
	case (says("takes your") || says("takes back")) && (!answered || len(a.Latest.Taken()) == 0):
		return "the capture is not shown"
	case says("takes your") && !says("takes your "+a.Latest.Taken()[0].Kind.String()):
		return "another piece is taken"
	case says("takes nothing") && len(tried.Taken()) > 0:
		return "it does take something"
	case says("Check, but not mate") && (!tried.After.InCheck() || !answered):
		return "the way out of check is not shown"
	case says("not check") && tried.After.InCheck():
		return "it is check"
	case says("checkmate you") && a.Latest.After.Outcome().Reason != rules.Checkmate:
		return "the mate is not shown"
	case says("Stalemate") != (a.Latest.After.Outcome().Reason == rules.Stalemate):
		return "it is wrong about stalemate"
	}
	return ""
}

func TestEveryIllegalTryGetsAReason(t *testing.T) {
	for _, step := range Chess().Steps {
		position := played(t, step).Latest.After
		board := position.Board()
		actions := position.Actions()
		for _, from := range piecesOf(&board, rules.White) {
			canMove := false
			for to := range rules.Square(64) {
				legal := len(variant.Ways(actions, rules.Move{From: from, To: to})) > 0
				canMove = canMove || legal
				if why := Refuse(position, from, to).Text; legal != (why == "") {
					t.Errorf("%s: %v to %v is legal: %v, and gets %q", step.ID, from, to, legal, why)
				}
			}
			if why := Stuck(position, from).Text; canMove != (why == "") {
				t.Errorf("%s: %v can move: %v, and gets %q", step.ID, from, canMove, why)
			}
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	for _, c := range []struct{ step, move, want string }{
		{"rook/first", "c2d3", "only in straight lines"},
		{"rook/take", "e1e7", "The pawn on e4 is in the way"},
		{"king/danger", "e3e4", "The bishop on b7 guards"},
		{"pawn/blocked", "e4e5", "straight ahead"},
		{"pawn/forward", "e3e5", "two from where it starts"},
		{"escape/choose", "a2a3", "still be in check from the bishop on b4"},
		{"castling/room", "e1g1", "the knight on g1 stands between"},
		{"castling/through", "e1g1", "through check: the bishop attacks f1"},
		{"powers/at-once", "c5b6", "just made its double step"},
		{"opening/threat", "f2f3", "uncover your king to the queen on h4"},
	} {
		m := variant.Action(c.move).Move()
		got := Refuse(played(t, stepNamed(t, c.step)).Latest.After, m.From, m.To).Text
		if !strings.Contains(got, c.want) {
			t.Errorf("%s, %s: got %q, want %q", c.step, c.move, got, c.want)
		}
	}
}

func TestSlipsCostStars(t *testing.T) {
	if a := played(t, stepNamed(t, "rook/first"), "c2c3", "c3c6"); a.State != Solved || a.Score() != 2 {
		t.Errorf("going over par earns %d stars", a.Score())
	}
	a := played(t, stepNamed(t, "mate/back-rank"))
	for _, c := range []struct {
		action variant.Action
		stars  int
	}{{"d1d2", 2}, {"d1d3", 1}, {"d1d4", 1}, {"d1d8", 1}} {
		a.Retry()
		if err := a.Play(c.action); err != nil || a.Score() != c.stars {
			t.Errorf("%s: %d stars, want %d: %v", c.action, a.Score(), c.stars, err)
		}
	}
	if err := a.Play("g1f1"); err == nil {
		t.Error("a solved step takes another move")
	}
}

func TestTheSandboxReadsTypedMoves(t *testing.T) {
	position := played(t, stepNamed(t, "rook/take")).Latest.After
	for _, text := range []string{"e1e4", "Rxe4", "re4"} {
		if action, err := position.Parse(text); action != "e1e4" {
			t.Errorf("%s is read as %q: %v", text, action, err)
		}
	}
	for text, want := range map[string]string{"Re7": "in the way", "e1f2": "straight lines", "hello": "type the piece's square"} {
		if _, err := position.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAFaultInAFileIsReported(t *testing.T) {
	misspelt := fstest.MapFS{"chess/a.toml": {Data: []byte("[[step]]\nsya = 'x'")}}
	if _, err := load(misspelt, variant.Standard, "chess"); err == nil || !strings.Contains(err.Error(), "a.toml") {
		t.Errorf("a misspelt field gives %v", err)
	}
	for _, fen := range []string{"", "8/8", "9/8/8/8/8/8/8/8", "8/8/8/8/8/8/8/7X", "8/8/8/8/8/8/8/8/R7"} {
		if _, err := Begin(&Step{FEN: fen, Task: Task{Goal: Stars}}); err == nil {
			t.Errorf("%q is taken for a position", fen)
		}
	}
}

// BenchmarkWandering makes random moves among the stars. After each, the judge searches for a way on.
func BenchmarkWandering(b *testing.B) {
	for _, step := range Chess().Steps {
		if !step.Goal.gathers() {
			continue
		}
		b.Run(step.ID, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			a := &Attempt{State: Solved}
			for b.Loop() {
				var err error
				if a.State != Asking || a.Moves > 20 {
					a, err = Begin(step)
				}
				if err == nil {
					actions := a.Latest.After.Actions()
					err = a.Play(actions[random.IntN(len(actions))])
				}
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

package shell

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

func pick[T any](random *rand.Rand, from ...T) T { return from[random.IntN(len(from))] }

// act does one random thing without waiting for anything, and says what it was.
func act(r *rig, random *rand.Rand) string {
	square := func() draw.Point { return r.u.board.Scene().Locate(rules.Square(random.IntN(64))) }
	switch n := random.IntN(20); {
	case n < 5 && len(r.u.env.Widgets.Controls) > 0:
		c := pick(random, r.u.env.Widgets.Controls...)
		if c.ID == "way-join" { // or what it types could become an address
			return "nothing"
		}
		r.tapAt(c.Visible.Center())
		return "click " + c.ID
	case n < 7:
		r.tapAt(square())
		return "tap"
	case n < 8:
		from := square()
		to := square()
		secondary := random.IntN(3) == 0
		r.send(event.Event{Kind: event.Press, At: from, Secondary: secondary}, event.Event{Kind: event.Drag, From: from, At: to, Delta: to.Sub(from)})
		what := act(r, random)
		r.send(event.Event{Kind: pick(random, event.DragEnd, event.Cancel), From: from, At: to, Secondary: secondary})
		return "drag around " + what
	case n < 11 && len(r.shown().After.Actions()) > 0 && r.dialog() == "":
		m := string(pick(random, r.shown().After.Actions()...))
		r.write(m)
		r.send(event.Event{Kind: event.KeyDown, Key: event.Enter})
		return "type " + m
	case n < 11:
		r.send(event.Event{Kind: event.KeyDown, Key: event.Escape})
		return "Esc"
	case n < 14:
		key := event.Key(-1 - random.IntN(int(-event.F11)))
		if random.IntN(4) == 0 {
			key = pick[event.Key](random, 'a', 'c', 'e', 'g', 'o', 's', 'y', 'z')
		}
		r.send(event.Event{Kind: event.KeyDown, Key: key, Ctrl: key > 0, Shift: random.IntN(8) == 0})
		return fmt.Sprint("key ", key)
	case n < 16:
		letter := string(pick(random, []rune("nNfhhorsuyvp?+-e4étimlx")...))
		r.write(letter)
		return "letter " + letter
	case n < 17:
		text := pick(random, annotatedGame, annotatedGame+annotatedGame, promotionFEN, "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "1. f3 e5 2. g4", "junk", "league 1 7\ne2e4 e7e5 f1c4 d8h4 c4f7*e7")
		r.clipboard = text
		if !r.u.env.Widgets.Typing() { // the slashes of a FEN would make a path
			r.send(event.Event{Kind: event.KeyDown, Key: 'v', Ctrl: true})
		}
		return "paste " + text[:4]
	case n < 18:
		r.resize(pick(random, draw.Point{1, 1}, draw.Point{400, 720}, draw.Point{720, 400}, draw.Point{1280, 720}, draw.Point{1280, 720}), 1)
		return fmt.Sprint("resize ", r.pixels)
	case n < 19:
		r.send(event.Event{Kind: event.Wheel, At: square(), Delta: draw.Point{0, float32(random.IntN(7) - 3)}})
		return "wheel"
	}
	r.seat.prompt()
	r.pass(pick(random, 200*time.Millisecond, 3*time.Second, 40*time.Second))
	return "wait"
}

func brokenInvariant(r *rig) string {
	stack := r.u.env.Stack
	top := stack.Top().Traits()
	board := r.u.board
	table := r.u.session.Table() // nil in a replay
	goesOn := table != nil && !table.Game().Remote() && (table.ClockRuns() || table.Phase() == play.Thinking)
	model := board.State().Layout.Board
	if stack.HasBoard(stack.Bottom().Traits().Name) && screenOf(r) != home.Name {
		model = r.shown().After.Board()
	}
	switch {
	case stack.Dialogs() == 0 && isHeld(r):
		return "the game is held with no dialog open"
	case stack.Dialogs() > 0 && !top.Gentle && goesOn:
		return "the game goes on behind a dialog"
	case (board.Pending() != rules.Move{}) != (r.dialog() == boardview.PromotionName || board.State().Asking && board.Marks().Ghost == rules.Piece{}):
		return "the promotion and its question disagree"
	case board.Scene().Layout().Board != model:
		return "the scene shows another position"
	case board.Selected() != rules.NoSquare && model[board.Selected()].Kind == rules.NoKind:
		return "an empty square is selected"
	case board.Showcased() != stack.HasBoard(home.Name), screenOf(r) == home.Name && table != nil:
		return "the home screen and a game are mixed up"
	case stack.Dialogs() > 0 && r.u.screens.analysing() && analysisOf(r).Searching():
		return "the engine searches behind a dialog"
	case !r.has("close") && !r.has("pause") && (screenOf(r) != home.Name || !r.has("new")):
		return "there is no way on"
	case r.pixels[0] > 1 && !top.Moving && (!board.Promoting() || !board.Moving()):
		faults := slices.DeleteFunc(controlFaults(r), func(fault string) bool { return strings.HasSuffix(fault, "is cut") })
		return strings.Join(faults, "; ")
	}
	return ""
}

func TestMonkey(t *testing.T) {
	for seed := range uint64(15) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			r := launch(t, t.TempDir(), clocked, newcomer, func(s *store.Settings) {
				s.Premoves = true
				s.Mode = store.Modes[seed%2]
				s.Variant = variant.Names[seed/4%2]
			}).asLeft()
			switch {
			case seed == 14:
				openSquares(r)
			case seed == 13:
				showDrill(r.u.screens, drill.ByID("queen")) // input begins while its tables are solved
			case seed >= 11:
				atStep(r, []string{"queen/tour", "league-shop/earn"}[seed-11])
			case seed >= 9:
				openPuzzles(r)
			case seed >= 6:
				analyse(r, annotatedGame)
			}
			random := rand.New(rand.NewPCG(seed, 0))
			var done []string
			for range 600 {
				done = append(done, act(r, random))
				r.pass(time.Duration(random.IntN(300)) * time.Millisecond)
				if broken := brokenInvariant(r); broken != "" {
					t.Fatalf("%s, in %+v after %q", broken, r.u.Summary(), done[max(0, len(done)-10):])
				}
				r.u.settings.Server = ""
				if r.has("join") || r.dialog() == "open" || r.dialog() == "save-as" { // no wandering out of the test's folder, or onto the network
					r.send(event.Event{Kind: event.KeyDown, Key: event.Escape})
				}
			}
		})
	}
}

package scene

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// endings has a move and what follows it, for every kind of ending. Those with no outcome are ended by the rules.
var endings = []struct {
	name, fen, move string
	outcome         rules.Outcome
	kind            draw.Ending
	tries           int // how many escapes the king tries
}{
	{name: "back rank", fen: "6k1/5ppp/8/8/8/8/8/3R2K1 w - -", move: "Rd8#", tries: 5},
	{name: "smothered", fen: "6rk/6pp/8/6N1/8/8/8/6K1 w - -", move: "Nf7#", kind: draw.Defeat, tries: 3},
	{name: "in the open", fen: "8/3R4/Q7/4k3/8/2N1K3/1B6/5R2 w - -", move: "Na4#", tries: 8},
	{name: "hemmed in", fen: "1N6/8/3ppp2/3pkp2/3ppp2/8/8/K7 w - -", move: "Nd7#", tries: 8},
	{name: "stalemate", fen: "7k/p4K2/P7/8/8/8/8/1Q6 w - -", move: "Qg6", kind: draw.Truce, tries: 3},
	{name: "resignation", fen: crowded, move: "a3", outcome: rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation}},
	{name: "flag", fen: crowded, move: "a3", outcome: rules.Outcome{Result: rules.BlackWins, Reason: rules.Timeout}, kind: draw.FlagFall},
	{name: "agreement", fen: crowded, move: "a3", outcome: rules.Outcome{Result: rules.Draw, Reason: rules.Agreement}, kind: draw.Truce},
}

// beginEnding starts the nth of endings.
func beginEnding(t *testing.T, n int, style models.Style) *rig {
	t.Helper()
	e := endings[n]
	s := newRig(t, e.fen, style)
	s.playSAN(t, e.move, false)
	s.rest()
	s.heard = nil
	outcome := cmp.Or(e.outcome, s.position.Outcome())
	if !outcome.Over() {
		t.Fatalf("%s is no ending", e.name)
	}
	s.End(variant.Ended(s.Layout(), variant.ChessPosition{Position: s.position}, outcome), e.kind)
	return s
}

func countCues(heard []cue.Kind, kind cue.Kind) int {
	return len(slices.DeleteFunc(slices.Clone(heard), func(k cue.Kind) bool { return k != kind }))
}

func TestEveryEndingKeepsToItsTimeAndEndsAtRest(t *testing.T) {
	for n, e := range endings {
		s := beginEnding(t, n, models.Classic)
		mate := strings.HasSuffix(e.move, "#")
		if s.board.Script.Length > 4 {
			t.Errorf("%s takes %v s", e.name, s.board.Script.Length)
		}
		for s.Suspense() {
			if slices.Contains(s.heard, cue.Checkmate) {
				t.Fatalf("%s is given away", e.name)
			}
			s.pass(.01)
		}
		if slices.Contains(s.heard, cue.Checkmate) != mate || countCues(s.heard, cue.Barred) != e.tries {
			t.Errorf("%s has sounded %v by its climax", e.name, s.heard)
		}
		s.assertLands(t, e.name)

		s = beginEnding(t, n, models.Classic)
		s.Finish()
		s.pass(0)
		if s.Suspense() || len(s.heard) != countCues(s.heard, cue.Checkmate) || (len(s.heard) == 1) != mate {
			t.Errorf("%s, skipped, sounds %v", e.name, s.heard)
		}
	}
}

func TestAKingFallsWhereThereIsRoom(t *testing.T) {
	for _, style := range styles {
		for n, e := range endings {
			s := beginEnding(t, n, style)
			for ; s.Busy(); s.pass(.04) {
				if s.piecesOverlap() {
					t.Errorf("%s in style %d at %.2f s", e.name, style, s.board.Script.Elapsed)
					break
				}
			}
			for side, fallen := range s.Layout().Fallen {
				lean := s.board.Resting(s.Layout().Board.King(rules.Color(side))).Lean.Len()
				if fallen != (lean > 1.4) {
					t.Errorf("%s leaves a king leaning by %v", e.name, lean)
				}
			}
		}
	}
}

func TestTheReasonStaysOnTheBoardUntilTheLayoutChanges(t *testing.T) {
	for n, e := range endings {
		s := beginEnding(t, n, models.Classic)
		s.rest()
		marked := len(s.picture().Marks)
		layout := s.Layout()
		layout.Trapped = [2]bool{}
		s.Show(layout)
		s.rest()
		extra := marked - len(s.picture().Marks)
		if extra < e.tries || e.tries == 0 && extra != 0 {
			t.Errorf("%s leaves %d marks", e.name, extra)
		}
	}
}

package scene

import (
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func starsDrawn(s *rig) (n int) {
	var w draw.World
	s.Draw(&w)
	for _, in := range w.Instances {
		if in.Mesh == models.Star() {
			n++
		}
	}
	return n
}

func TestStarsAreCollectedToARisingNote(t *testing.T) {
	s := newRig(t, "7k/8/8/8/8/8/1R6/7K w - - 0 1", models.Classic)
	way := []rules.Square{square("b2"), square("b5"), square("e5"), square("e3")}
	layout := s.Layout()
	for _, sq := range way[1:] {
		layout.Stars.Add(sq)
	}
	s.Show(layout)
	s.rest()

	note := float32(-1)
	for i, to := range way[1:] {
		if got := starsDrawn(s); got != 3-i {
			t.Fatalf("%d stars are drawn, want %d", got, 3-i)
		}
		m := rules.Move{From: way[i], To: to}
		effects := variant.ChessEffects(layout.Board, m)
		layout.Board[m.From], layout.Board[m.To] = rules.Piece{}, layout.Board[m.From]
		layout.Stars &^= 1 << to
		s.Act(variant.Step{Effects: effects}, layout, false)
		if got := starsDrawn(s); got != 3-i {
			t.Errorf("%d stars are drawn as the rook sets out, want %d", got, 3-i)
		}

		s.Finish() // a hurried player hears it too
		before := note
		for _, c := range s.Advance(s.clock) {
			if c.Kind == cue.Star {
				note = c.Weight
			}
		}
		if note <= before {
			t.Errorf("star %d sounds at %v, after %v", i+1, note, before)
		}
	}
}

func TestATapOnAStarsTipMeansItsSquare(t *testing.T) {
	s := newRig(t, "7k/8/8/8/8/8/1R6/7K w - - 0 1", models.Classic)
	sq := square("e4")
	layout := s.Layout()
	behind := s.Locate(square("e5"))
	tip := behind.Add(s.Locate(sq).Sub(behind).Mul(.42))
	if got := s.Pick(tip); got == sq {
		t.Fatal("the point is on the square itself")
	}
	layout.Stars.Add(sq)
	s.Show(layout)
	s.rest()
	if got := s.Pick(tip); got != sq {
		t.Errorf("the tap means %v", got)
	}
}

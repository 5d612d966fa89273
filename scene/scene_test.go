package scene

import (
	"math/rand/v2"
	"testing"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

const crowded = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// rig is a scene with a game on it and a clock of its own.
type rig struct {
	*Scene
	position *rules.Position
	earlier  draw.Layout // before the last move
	clock    time.Time
	heard    []cue.Kind
}

func newRig(t testing.TB, fen string, style models.Style) *rig {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	s := &rig{Scene: New(Look{Theme: theme.All[0], Style: style, Coordinates: true, Dots: true}, 50), position: p, clock: time.Unix(1, 0)}
	s.resize(1280, 720)
	s.Show(draw.Layout{Board: p.Board()})
	s.rest()
	return s
}

// removePlace leaves the bare board, which is far cheaper to draw, for a test that looks only at pieces.
func (s *rig) removePlace() {
	look := s.look
	look.Theme.Place = theme.Plain
	s.SetLook(look)
}

func (s *rig) resize(w, h float32) {
	s.Resize(draw.Point{w, h}, draw.Rect{X: 8, Y: 8, W: w - 16, H: h - 16})
}

func (s *rig) pass(seconds float32) {
	s.clock = s.clock.Add(time.Duration(seconds * float32(time.Second)))
	for _, c := range s.Advance(s.clock) {
		s.heard = append(s.heard, c.Kind)
	}
}

func (s *rig) rest() {
	s.pass(.1)
	for s.Moving() {
		s.pass(.1)
	}
}

func (s *rig) play(m rules.Move, cinematic bool) {
	after := draw.Layout{Taken: s.Layout().Taken}
	sq := s.position.Captured(m)
	if sq != rules.NoSquare {
		victim := s.position.Board()[sq]
		after.Taken[victim.Color][victim.Kind]++
	}
	next, err := s.position.Play(m)
	if err != nil {
		panic(err)
	}
	s.position = next
	after.Board = s.position.Board()
	s.earlier = s.Layout()
	s.Play(m, after, cinematic)
}

func (s *rig) playSAN(t *testing.T, san string, cinematic bool) {
	t.Helper()
	m, err := s.position.ParseMove(san)
	if err != nil {
		t.Fatal(err)
	}
	s.play(m, cinematic)
}

// randomMove picks a move, a capture where there is one half of the time. It is false at the game's end.
func (s *rig) randomMove(random *rand.Rand) (rules.Move, bool) {
	moves := s.position.Moves()
	if len(moves) == 0 {
		return rules.Move{}, false
	}
	var captures []rules.Move
	for _, m := range moves {
		if s.position.Captured(m) != rules.NoSquare {
			captures = append(captures, m)
		}
	}
	if len(captures) > 0 && random.IntN(2) == 0 {
		moves = captures
	}
	return moves[random.IntN(len(moves))], true
}

func (s *rig) choose(from rules.Square) draw.Highlights {
	marks := draw.NoHighlights()
	marks.Selected = from
	for _, m := range s.position.Moves() {
		marks.Selectable.Add(m.From)
		if m.From == from {
			marks.Targets.Add(m.To)
		}
	}
	s.Highlight(marks)
	s.rest()
	return marks
}

func (s *rig) picture() *draw.World {
	var w draw.World
	s.Draw(&w)
	return &w
}

func square(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

func TestADiagramDrawsNoCapturedPieces(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	s.Face(rules.White, 90)
	s.rest()
	var without, with draw.World
	s.Draw(&without)
	layout := s.Layout()
	layout.Taken[rules.Black][rules.Pawn] = 3
	s.Show(layout)
	s.rest()
	s.Draw(&with)
	if len(with.Instances) != len(without.Instances) {
		t.Errorf("%d models are drawn with captured pieces, and %d without", len(with.Instances), len(without.Instances))
	}
}

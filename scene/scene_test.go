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

// stage is a scene with a game on it and a clock of its own.
type stage struct {
	*Scene
	position *rules.Position
	clock    time.Time
	heard    []cue.Kind
}

func newStage(t *testing.T, fen string, style models.Style) *stage {
	t.Helper()
	p, err := rules.ParseFEN(fen)
	if err != nil {
		t.Fatal(err)
	}
	s := &stage{Scene: New(Look{Theme: theme.All[0], Style: style, Coordinates: true, Dots: true}, 50), position: p, clock: time.Unix(1, 0)}
	s.resize(1280, 720)
	s.Show(draw.Layout{Board: p.Board()})
	s.rest()
	return s
}

func (s *stage) resize(w, h float32) {
	s.Resize(draw.Point{w, h}, draw.Rect{X: 8, Y: 8, W: w - 16, H: h - 16})
}

func (s *stage) pass(seconds float32) {
	s.clock = s.clock.Add(time.Duration(seconds * float32(time.Second)))
	for _, c := range s.Advance(s.clock) {
		s.heard = append(s.heard, c.Kind)
	}
}

func (s *stage) rest() {
	for s.pass(.1); s.Moving(); {
		s.pass(.1)
	}
}

func (s *stage) play(m rules.Move, cinematic bool) {
	after := draw.Layout{Taken: s.layout.Taken}
	if sq := s.position.Captured(m); sq != rules.NoSquare {
		victim := s.position.Board()[sq]
		after.Taken[victim.Color][victim.Kind]++
	}
	s.position, _ = s.position.Play(m)
	after.Board = s.position.Board()
	s.Play(m, after, cinematic)
}

// lively picks a move, a capture where there is one half of the time. It is false at the game's end.
func (s *stage) lively(random *rand.Rand) (rules.Move, bool) {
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

func (s *stage) choose(from rules.Square) draw.Highlights {
	marks := draw.NoHighlights()
	marks.Selected = from
	for _, m := range s.position.Moves() {
		if marks.Selectable.Add(m.From); m.From == from {
			marks.Targets.Add(m.To)
		}
	}
	s.Highlight(marks)
	s.rest()
	return marks
}

func (s *stage) picture() *draw.World {
	var w draw.World
	s.Draw(&w)
	return &w
}

func square(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

func TestADiagramDrawsNoCapturedPieces(t *testing.T) {
	s := newStage(t, crowded, models.Classic)
	s.Face(rules.White, 90)
	s.rest()
	var without, with draw.World
	s.Draw(&without)
	layout := s.layout
	layout.Taken[rules.Black][rules.Pawn] = 3
	s.Show(layout)
	s.rest()
	if s.Draw(&with); len(with.Instances) != len(without.Instances) {
		t.Errorf("%d models are drawn with captured pieces, and %d without", len(with.Instances), len(without.Instances))
	}
}

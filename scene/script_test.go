package scene

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// However a scene is interrupted, it ends in the picture of a board that was simply set up that way.
func TestAnyInterruptionLeavesTheRightPicture(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 3))
		s := newRig(t, crowded, models.Style(seed%3))
		side := rules.White
		for range 40 {
			before := s.Layout()
			position := s.position
			m, ok := s.randomMove(random)
			if !ok {
				break
			}
			s.play(m, random.IntN(2) == 0)
			side = side.Other()
			s.Swing(side)
			s.pass(random.Float32() * 2)
			assertFinite(t, s.picture())
			switch random.IntN(7) {
			case 0:
				s.Finish()
				if s.Busy() {
					t.Fatal("busy after Finish")
				}
			case 1:
				s.resize(1+random.Float32()*2000, 1+random.Float32()*2000)
			case 2:
				s.position = position
				s.Show(before)
			case 3:
				s.Arrive(s.Layout())
			case 4:
				ended := s.Layout()
				ending := draw.Ending(random.IntN(4))
				ended.Fallen[side] = ending != draw.Truce
				s.End(ended, ending)
			}
			s.pass(random.Float32())
			assertFinite(t, s.picture())
			s.rest()

			plain := New(Look{Theme: s.look.Theme, Style: s.look.Style, Coordinates: true, ReducedMotion: true}, 50)
			plain.Resize(s.camera.Window, s.camera.Stage)
			plain.Face(side, 50)
			plain.Show(s.Layout())
			var want draw.World
			plain.Draw(&want)
			if s.Layout().Board != s.position.Board() || !s.picture().Equal(&want) {
				t.Fatalf("seed %d: wrong picture of %s after %s", seed, s.position.FEN(), m)
			}
		}
	}
}

func assertFinite(t *testing.T, w *draw.World) {
	t.Helper()
	numbers := w.ViewProjection[:]
	for _, in := range w.Instances {
		numbers = append(numbers, in.Model[:]...)
	}
	if slices.ContainsFunc(numbers, func(v float32) bool { return math.IsNaN(float64(v)) || math.IsInf(float64(v), 0) }) {
		t.Fatal("the picture holds a number that is not finite")
	}
}

func TestScenesKeepToTheirTimeAndGiveTheirSounds(t *testing.T) {
	for _, c := range []struct {
		fen, move string
		cinematic bool
		longest   float32
		want      []cue.Kind
	}{
		{crowded, "Qf4", true, .4 + anim.SettleTime, []cue.Kind{cue.Move}},
		{crowded, "O-O", true, .5 + anim.SettleTime, []cue.Kind{cue.Castle}},
		{crowded, "dxe6", false, .45, []cue.Kind{cue.Capture, cue.Rest}},
		{crowded, "dxe6", true, 2, []cue.Kind{cue.Ready, cue.Flinch, cue.Swing, cue.Swing, cue.Thrust, cue.Topple, cue.Move, cue.Rest}},
		{crowded, "Nxg6", true, 2, []cue.Kind{cue.Ready, cue.Flinch, cue.Swing, cue.Charge, cue.Swing, cue.Move, cue.Rest}},
		{crowded, "Bxa6", true, 2, []cue.Kind{cue.Ready, cue.Ward, cue.Swing, cue.Ward, cue.Swing, cue.Zap, cue.Ward, cue.Move, cue.Rest}},
		{"r3k3/8/8/8/8/8/8/R3K3 w - -", "Rxa8+", true, 2, []cue.Kind{
			cue.Ready, cue.Brace, cue.Swing, cue.Brace, cue.Swing, cue.Crush, cue.Crumble, cue.Move, cue.Check, cue.Rest,
		}},
		{"4k3/8/8/8/8/8/3p4/4K3 w - -", "Kxd2", true, 2, []cue.Kind{cue.Ready, cue.Flinch, cue.Swing, cue.Cleave, cue.Topple, cue.Move, cue.Rest}},
		{"n3k3/1P6/8/8/8/8/8/4K3 w - -", "bxa8=Q+", true, 2, []cue.Kind{
			cue.Ready, cue.Rear, cue.Swing, cue.Swing, cue.Thrust, cue.Rear, cue.Move, cue.Promote, cue.Check, cue.Rest,
		}},
		{"4k3/1P6/8/8/8/8/8/4K3 w - -", "b8=Q+", true, 1.8, []cue.Kind{cue.Move, cue.Promote, cue.Rest, cue.Check}},
		{"4k3/1P6/8/8/8/8/8/4K3 w - -", "b8=N", false, .7, []cue.Kind{cue.Move, cue.Promote}},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", true, 2, []cue.Kind{cue.Ready, cue.Flinch, cue.Swing, cue.Swing, cue.Thrust, cue.Topple, cue.Move, cue.Rest}},
	} {
		s := newRig(t, c.fen, models.Classic)
		m, err := s.position.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		s.play(m, c.cinematic)
		if s.board.Script.Length > c.longest+1e-4 {
			t.Errorf("%s takes %v s", c.move, s.board.Script.Length)
		}
		for s.Busy() {
			s.pass(.01)
		}
		if !slices.Equal(s.heard, c.want) {
			t.Errorf("%s sounds %v, want %v", c.move, s.heard, c.want)
		}

		s = newRig(t, c.fen, models.Classic)
		s.look.ReducedMotion = true
		s.play(m, c.cinematic)
		if s.Moving() {
			t.Errorf("%s moves though motion is reduced", c.move)
		}
		s.pass(0)
		if !slices.Equal(s.heard, slices.DeleteFunc(c.want, cue.Kind.Staging)) {
			t.Errorf("with reduced motion %s sounds %v", c.move, s.heard)
		}
	}
}

func TestTheCheckPulseAgreesWithTheRules(t *testing.T) {
	for seed := range uint64(10) {
		s := newRig(t, crowded, models.Classic)
		random := rand.New(rand.NewPCG(seed, 4))
		for range 80 {
			if m, ok := s.randomMove(random); ok {
				s.play(m, false)
				if s.board.Script.Awaits(cue.Check) != s.position.InCheck() {
					t.Fatalf("after %s in %s", m, s.position.FEN())
				}
			}
		}
	}
}

// core is a row of balls that lie inside a piece.
type core [8]struct {
	center geom.Vec
	radius float32
}

func coreOf(shape *geom.Shape, in draw.Instance) core {
	var c core
	scale := min(in.Model.Col(0).Len(), in.Model.Col(1).Len())
	for i := range c {
		share := .08 + .11*float32(i)
		c[i].center = in.Point(geom.Up.Mul(share * shape.Height))
		c[i].radius = scale * min(.75*shape.Girth(share), ease.Mix(.24, .1, share), (1-share)*shape.Height)
	}
	return c
}

func (c *core) holds(p geom.Vec) bool {
	return c.overlaps(&core{{center: p, radius: 1e-6}})
}

func (c *core) overlaps(other *core) bool {
	for _, a := range c {
		for _, b := range other {
			if a.radius > 0 && b.radius > 0 && a.center.Sub(b.center).Len() < a.radius+b.radius {
				return true
			}
		}
	}
	return false
}

// piecesOverlap reports whether any piece on or over the board is inside another.
func (s *rig) piecesOverlap() bool {
	var cores []core
	for _, in := range s.picture().Instances {
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			shape := s.board.Shape(kind)
			if in.Mesh == shape.Mesh && in.Model[13] >= -.05 {
				cores = append(cores, coreOf(shape, in))
			}
		}
	}
	for i := range cores {
		for j := range i {
			if cores[i][0].center.Sub(cores[j][0].center).Len() < 2 && cores[i].overlaps(&cores[j]) {
				return true
			}
		}
	}
	return false
}

func TestNoPiecePassesThroughAnother(t *testing.T) {
	for seed := range uint64(12) {
		s := newRig(t, []string{crowded, rules.Start().FEN()}[seed%2], styles[seed%3])
		random := rand.New(rand.NewPCG(seed, 5))
		cinematic := seed >= 4
		s.removePlace()
		watch := func(what string) {
			for ; s.Busy(); s.pass(.02) {
				if s.piecesOverlap() {
					t.Errorf("%s (style %d, cinematic %v) at %.2f s", what, seed%3, cinematic, s.board.Script.Elapsed)
					s.Finish()
				}
			}
		}
		history := []draw.Layout{s.Layout()}
		for ply := range 40 {
			m, ok := s.randomMove(random)
			if seed < 4 && seed%2 == 0 && ply == 0 {
				m = rules.Move{From: square("e1"), To: square([]string{"g1", "c1"}[seed/2])}
			}
			if !ok {
				break
			}
			what := fmt.Sprintf("%s in %s", m, s.position.FEN())
			s.play(m, cinematic)
			watch(what)
			now := s.Layout()
			s.Show(history[max(0, len(history)-1-random.IntN(4))])
			watch("going back from " + what)
			s.Show(now)
			watch("going forward to " + what)
			history = append(history, now)
		}
	}
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	w := &draw.World{}
	s.play(rules.Move{From: square("d5"), To: square("e6")}, false)
	marks := s.choose(square("e7"))
	n := testing.AllocsPerRun(20, func() {
		s.Orbit(draw.Point{3, 0})
		s.Highlight(marks)
		s.Advance(s.clock)
		s.Draw(w)
	})
	if n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

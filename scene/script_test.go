package scene

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// However a scene is interrupted, it ends in the picture of a board that was simply set up that way.
func TestAnyInterruptionLeavesTheRightPicture(t *testing.T) {
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 3))
		s, side := newStage(t, crowded, models.Style(seed%3)), rules.White
		for range 40 {
			before, position := s.layout, s.position
			m, ok := s.lively(random)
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
				if s.Finish(); s.Busy() {
					t.Fatal("busy after Finish")
				}
			case 1:
				s.resize(1+random.Float32()*2000, 1+random.Float32()*2000)
			case 2:
				s.position = position
				s.Show(before)
			case 3:
				s.Arrive(s.layout)
			case 4:
				ended, ending := s.layout, draw.Ending(random.IntN(4))
				ended.Fallen[side] = ending != draw.Truce
				s.End(ended, ending)
			}
			s.pass(random.Float32())
			assertFinite(t, s.picture())
			s.rest()

			plain := New(Look{Theme: s.look.Theme, Style: s.look.Style, Coordinates: true, ReducedMotion: true}, 50)
			plain.Resize(s.window, s.stage)
			plain.Face(side, 50)
			plain.Show(s.layout)
			var want draw.World
			if plain.Draw(&want); s.layout.Board != s.position.Board() || !s.picture().Equal(&want) {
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
		{crowded, "Qf4", true, .4 + settleTime, []cue.Kind{cue.Move}},
		{crowded, "O-O", true, .5 + settleTime, []cue.Kind{cue.Castle}},
		{crowded, "dxe6", false, .45, []cue.Kind{cue.Capture}},
		{crowded, "dxe6", true, 1.8, []cue.Kind{cue.Swing, cue.Thrust, cue.Topple, cue.Move}},
		{crowded, "Nxg6", true, 1.8, []cue.Kind{cue.Swing, cue.Charge, cue.Topple, cue.Move}},
		{crowded, "Bxa6", true, 1.8, []cue.Kind{cue.Swing, cue.Zap, cue.Shatter, cue.Move}},
		{crowded, "Qxf6", true, 1.8, []cue.Kind{cue.Swing, cue.Slash, cue.Shatter, cue.Move}},
		{"n3k3/8/8/8/8/8/8/R3K3 w - -", "Rxa8+", true, 1.8, []cue.Kind{cue.Swing, cue.Crush, cue.Shatter, cue.Move, cue.Check}},
		{"4k3/8/8/8/8/8/3p4/4K3 w - -", "Kxd2", true, 1.8, []cue.Kind{cue.Swing, cue.Cleave, cue.Topple, cue.Move}},
		{"n3k3/1P6/8/8/8/8/8/4K3 w - -", "bxa8=Q+", true, 1.8, []cue.Kind{cue.Swing, cue.Thrust, cue.Topple, cue.Move, cue.Promote, cue.Check}},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6", true, 1.8, []cue.Kind{cue.Swing, cue.Thrust, cue.Topple, cue.Move}},
	} {
		s := newStage(t, c.fen, models.Classic)
		m, err := s.position.ParseMove(c.move)
		if err != nil {
			t.Fatal(err)
		}
		if s.play(m, c.cinematic); s.script.length > c.longest+1e-4 {
			t.Errorf("%s takes %v s", c.move, s.script.length)
		}
		for s.Busy() {
			s.pass(.01)
		}
		if !slices.Equal(s.heard, c.want) {
			t.Errorf("%s sounds %v, want %v", c.move, s.heard, c.want)
		}

		s = newStage(t, c.fen, models.Classic)
		s.look.ReducedMotion = true
		if s.play(m, c.cinematic); s.Moving() {
			t.Errorf("%s moves though motion is reduced", c.move)
		}
		if s.pass(0); !slices.Equal(s.heard, slices.DeleteFunc(c.want, cue.Kind.Staging)) {
			t.Errorf("with reduced motion %s sounds %v", c.move, s.heard)
		}
	}
}

func TestTheCheckPulseAgreesWithTheRules(t *testing.T) {
	for seed := range uint64(10) {
		s, random := newStage(t, crowded, models.Classic), rand.New(rand.NewPCG(seed, 4))
		for range 80 {
			if m, ok := s.lively(random); ok {
				if s.play(m, false); s.script.awaits(cue.Check) != s.position.InCheck() {
					t.Fatalf("after %s in %s", m, s.position.FEN())
				}
			}
		}
	}
}

// gap returns how near a placed mesh's vertices and edge midpoints come to another's.
func gap(a, b draw.Instance) float32 {
	points := func(in draw.Instance) (all []vec) {
		for _, v := range in.Mesh.Vertices {
			all = append(all, mgl32.TransformCoordinate(v.Position, in.Model))
		}
		for t := range slices.Chunk(in.Mesh.Indices, 3) {
			all = append(all, between(all[t[0]], all[t[1]], .5))
		}
		return all
	}
	least, others := float32(miss), points(b)
	for _, p := range points(a) {
		for _, q := range others {
			least = min(least, p.Sub(q).LenSqr())
		}
	}
	return sqrt(least)
}

func TestEveryWeaponMeetsEveryDefenderOnTheSound(t *testing.T) {
	from := map[rules.Kind]string{rules.Pawn: "d4", rules.Knight: "f3", rules.Bishop: "b2", rules.Rook: "e2", rules.Queen: "a5", rules.King: "e4"}
	for attacker, origin := range from {
		for defender := rules.Pawn; defender <= rules.Queen; defender++ {
			s, m := newStage(t, crowded, models.Style(defender%3)), rules.Move{From: square(origin), To: square("e5")}
			var before, after draw.Layout
			before.Board[m.From], before.Board[m.To] = rules.Piece{Kind: attacker}, rules.Piece{Color: rules.Black, Kind: defender}
			after.Board[m.To], after.Taken[rules.Black][defender] = before.Board[m.From], 1
			s.Show(before)
			s.rest()
			s.Play(m, after, true)
			for !slices.Contains(s.heard, strikes[attacker].sound) {
				s.pass(.004)
			}
			instances := s.picture().Instances
			weapon := slices.IndexFunc(instances, func(in draw.Instance) bool { return in.Mesh == models.Weapon(attacker) })
			victim := slices.IndexFunc(instances, func(in draw.Instance) bool { return in.Color == s.look.Theme.Pieces[rules.Black] })
			if d := gap(instances[weapon], instances[victim]); d > .1 {
				t.Errorf("the %s's weapon misses the %s by %v", attacker, defender, d)
			}
		}
	}
}

// core is a row of balls that lie inside any piece.
func core(s *shape, in draw.Instance) (centres [4]vec, radii [4]float32) {
	scale := min(in.Model.Col(0).Len(), in.Model.Col(1).Len())
	for i, share := range [...]float32{.1, .3, .55, .8} {
		centres[i], radii[i] = mgl32.TransformCoordinate(up.Mul(share*s.height), in.Model), scale*[...]float32{.22, .12, .1, .1}[i]
	}
	return centres, radii
}

func TestNoPiecePassesThroughAnother(t *testing.T) {
	for seed := range uint64(8) {
		s, random := newStage(t, []string{crowded, rules.Start().FEN()}[seed%2], models.Classic), rand.New(rand.NewPCG(seed, 5))
		byMesh := map[*models.Mesh]*shape{}
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			byMesh[s.shape(kind).mesh] = s.shape(kind)
		}
		for ply := range 40 {
			m, ok := s.lively(random)
			if seed < 4 && seed%2 == 0 && ply == 0 {
				m = rules.Move{From: square("e1"), To: square([]string{"g1", "c1"}[seed/2])}
			}
			if !ok {
				break
			}
			fen, cinematic := s.position.FEN(), seed >= 4
			for s.play(m, cinematic); s.Busy(); s.pass(.02) {
				pieces := slices.DeleteFunc(s.picture().Instances, func(in draw.Instance) bool { return byMesh[in.Mesh] == nil || in.Model[13] < -.05 })
				for i, a := range pieces {
					for j, b := range pieces {
						if a.Moving && i != j && overlap(byMesh, a, b) {
							t.Fatalf("%s in %s (cinematic %v) at %.2f s", m, fen, cinematic, s.script.elapsed)
						}
					}
				}
			}
		}
	}
}

func overlap(byMesh map[*models.Mesh]*shape, a, b draw.Instance) bool {
	p, r := core(byMesh[a.Mesh], a)
	q, s := core(byMesh[b.Mesh], b)
	for i := range p {
		for j := range q {
			if p[i].Sub(q[j]).Len() < r[i]+s[j] {
				return true
			}
		}
	}
	return false
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	s, w := newStage(t, crowded, models.Classic), &draw.World{}
	s.play(rules.Move{From: square("d5"), To: square("e6")}, false)
	marks := s.choose(square("e7"))
	if n := testing.AllocsPerRun(20, func() {
		s.Orbit(draw.Point{3, 0})
		s.Highlight(marks)
		s.Advance(s.clock)
		s.Draw(w)
	}); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

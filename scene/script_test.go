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

// gap returns how near a placed mesh's vertices and edge midpoints come to another's.
func gap(a, b draw.Instance) float32 {
	points := func(in draw.Instance) (all []geom.Vec) {
		for _, v := range in.Mesh.Vertices {
			all = append(all, mgl32.TransformCoordinate(v.Position, in.Model))
		}
		for t := range slices.Chunk(in.Mesh.Indices, 3) {
			all = append(all, geom.Between(all[t[0]], all[t[1]], .5))
		}
		return all
	}
	least := float32(geom.Miss)
	others := points(b)
	for _, p := range points(a) {
		for _, q := range others {
			least = min(least, p.Sub(q).LenSqr())
		}
	}
	return geom.Sqrt(least)
}

func TestEveryWeaponMeetsEveryDefenderOnTheSound(t *testing.T) {
	from := map[rules.Kind]string{rules.Pawn: "d4", rules.Knight: "f3", rules.Bishop: "b2", rules.Rook: "e2", rules.Queen: "a5", rules.King: "e4"}
	for attacker, origin := range from {
		for defender := rules.Pawn; defender <= rules.Queen; defender++ {
			s := newRig(t, crowded, models.Style(defender%3))
			m := rules.Move{From: square(origin), To: square("e5")}
			var before, after draw.Layout
			before.Board[m.From] = rules.Piece{Kind: attacker}
			before.Board[m.To] = rules.Piece{Color: rules.Black, Kind: defender}
			after.Board[m.To] = before.Board[m.From]
			after.Taken[rules.Black][defender] = 1
			s.Show(before)
			s.rest()
			s.Play(m, after, true)
			for !slices.Contains(s.heard, cue.Thrust+cue.Kind(attacker-rules.Pawn)) {
				s.pass(.004)
			}
			instances := s.picture().Instances
			weapon := slices.IndexFunc(instances, func(in draw.Instance) bool { return in.Mesh == models.Weapon(attacker) })
			victim := slices.IndexFunc(instances, func(in draw.Instance) bool { return in.Color == s.look.Theme.Pieces[rules.Black] })
			d := gap(instances[weapon], instances[victim])
			if d > .1 {
				t.Errorf("the %s's weapon misses the %s by %v", attacker, defender, d)
			}
		}
	}
}

// core is a row of balls that lie inside any piece.
func core(s *geom.Shape, in draw.Instance) (centres [4]geom.Vec, radii [4]float32) {
	scale := min(in.Model.Col(0).Len(), in.Model.Col(1).Len())
	for i, share := range [...]float32{.1, .3, .55, .8} {
		centres[i] = mgl32.TransformCoordinate(geom.Up.Mul(share*s.Height), in.Model)
		radii[i] = scale * [...]float32{.22, .12, .1, .1}[i]
	}
	return centres, radii
}

func TestNoPiecePassesThroughAnother(t *testing.T) {
	for seed := range uint64(8) {
		s := newRig(t, []string{crowded, rules.Start().FEN()}[seed%2], models.Classic)
		random := rand.New(rand.NewPCG(seed, 5))
		byMesh := map[*models.Mesh]*geom.Shape{}
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			byMesh[s.board.Shape(kind).Mesh] = s.board.Shape(kind)
		}
		for ply := range 40 {
			m, ok := s.randomMove(random)
			if seed < 4 && seed%2 == 0 && ply == 0 {
				m = rules.Move{From: square("e1"), To: square([]string{"g1", "c1"}[seed/2])}
			}
			if !ok {
				break
			}
			fen := s.position.FEN()
			cinematic := seed >= 4
			for s.play(m, cinematic); s.Busy(); s.pass(.02) {
				pieces := slices.DeleteFunc(s.picture().Instances, func(in draw.Instance) bool { return byMesh[in.Mesh] == nil || in.Model[13] < -.05 })
				for i, a := range pieces {
					for j, b := range pieces {
						if a.Moving && i != j && overlap(byMesh, a, b) {
							t.Fatalf("%s in %s (cinematic %v) at %.2f s", m, fen, cinematic, s.board.Script.Elapsed)
						}
					}
				}
			}
		}
	}
}

func overlap(byMesh map[*models.Mesh]*geom.Shape, a, b draw.Instance) bool {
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

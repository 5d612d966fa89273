package scene

import (
	"slices"
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
)

var slayings = []struct {
	name   string
	state  league.State
	action string
	slain  league.MonsterKind
	owners []string
}{
	{"over a queen", leagueState(17, "Rg1 qh4 kb8 Kb1", monster(league.Dragon, 1, 15)), "g1g4", league.Dragon, []string{"b1"}},
	{"by a capture", leagueState(17, "Rb1 qb4", monster(league.Herald, 1, 15)), "b1b4", league.Herald, []string{"b4"}},
	{"from its square", leagueState(41, "Ra1 Pd2 Pf3", monster(league.Baron, 1, 39)), "a1a5", league.Baron, []string{"d2", "f3"}},
	{
		"with a bite and a spawn",
		leagueState(20, "Kc1 Pg4 rg8 pa4", monster(league.Dragon, 1, 18), monster(league.Herald, 5, 0), status("a4", league.Status{Exposed: true})),
		"g8g4", league.Dragon, []string{"h8"},
	},
	{
		"with lightning too, which is the longest",
		leagueState(20, "Kb1 Nf4 bd8 pa4", monster(league.Dragon, 1, 18), monster(league.Herald, 5, 0),
			status("a4", league.Status{Exposed: true}), status("d8", league.Status{Energy: 100})),
		"d8g5*f4", league.Dragon, []string{"h8"},
	},
}

func TestASlayingIsGrandAndLeavesTheCameraAsItWas(t *testing.T) {
	for _, c := range slayings {
		s := newLeague(t, c.state)
		s.Orbit(draw.Point{37, -11})
		s.Zoom(1.1)
		s.rest()
		view := s.camera.View
		s.perform(t, c.action, true)
		length := s.board.Script.Length
		t.Logf("%s takes %.2f s", c.name, length)
		var lowest, deepest, answer float32 = 90, 0, 0
		reached := map[string]bool{}
		for s.Busy() {
			w := s.picture()
			lowest = min(lowest, s.camera.Shown.Pitch)
			answer = max(answer, s.board.Script.Celebration())
			for _, body := range instancesOf(w, models.Monster(c.slain).Parts[0].Mesh) {
				deepest = min(deepest, body.Model.At(1, 3))
			}
			for _, owner := range c.owners {
				reached[owner] = reached[owner] || wornOn(w, leaguemodels.Gem(), owner) > 0 && !s.board.Script.Awaits(cue.Prize)
			}
			s.pass(.03)
		}
		if length < 3 || length > 4 || lowest > 20 || deepest > -2 || answer < .9 {
			t.Errorf("%s takes %v s, with the camera down to %v, a fall to %v and an answer of %v", c.name, length, lowest, deepest, answer)
		}
		for _, owner := range c.owners {
			if !reached[owner] {
				t.Errorf("%s: the prize does not reach %s", c.name, owner)
			}
		}
		beats := []cue.Kind{cue.Roar, cue.Cleave, cue.Slay, cue.Prize}
		heard := slices.DeleteFunc(s.heard, func(kind cue.Kind) bool { return !slices.Contains(beats, kind) })
		if !slices.Equal(heard, beats) || s.camera.Shown != view {
			t.Errorf("%s sounds %v, and leaves the view %v for %v", c.name, heard, s.camera.Shown, view)
		}
	}
}

func TestASlayingLandsSkipsAndAllocatesNothing(t *testing.T) {
	for _, c := range slayings {
		s := newLeague(t, c.state)
		s.removePlace()
		s.perform(t, c.action, true)
		w := &draw.World{}
		n := testing.AllocsPerRun(2, func() {
			for s.board.Script.Elapsed = 0; s.board.Script.Left() > 0; s.board.Script.Elapsed += .05 {
				s.Draw(w)
			}
		})
		if n > 0 {
			t.Errorf("%s makes %v allocations", c.name, n)
		}
		s.board.Script.Elapsed = 0
		s.assertLands(t, c.name)

		for _, reduced := range []bool{false, true} {
			s := newLeague(t, c.state)
			s.look.ReducedMotion = reduced
			s.perform(t, c.action, true)
			if !reduced {
				s.pass(.5)
				s.Finish()
			}
			busy := s.Busy()
			s.rest()
			if busy || !slices.Contains(s.heard, cue.Slay) || slices.Contains(s.heard, cue.Cleave) || !s.picture().Equal(s.settled()) {
				t.Errorf("%s (reduced motion %v) goes on, sounds %v, or leaves the wrong picture", c.name, reduced, s.heard)
			}
		}
	}
}

func TestASlayerLeapsClearOfItsNeighbours(t *testing.T) {
	for style := range models.Minimalist + 1 {
		for _, to := range []string{"g1g3", "g1g4", "g1g5"} {
			s := newLeague(t, leagueState(41, "Kb1 kb8 Rg1 Qh3 Qh4 Qh5 Qf4", monster(league.Dragon, 1, 39)))
			s.SetLook(Look{Theme: s.look.Theme, Style: style})
			s.perform(t, to, true)
			queen := s.board.Shape(rules.Queen)
			rook := s.board.Shape(rules.Rook)
			for ; s.Busy(); s.pass(.01) {
				at := instancesOf(s.picture(), rook.Mesh)[0].Model.Col(3).Vec3()
				for _, sq := range []string{"h3", "h4", "h5", "f4"} {
					apart := geom.Level(at.Sub(geom.Center(square(sq)))).Len()
					if at[1] < queen.Height && apart < rook.Radius+queen.Girth(max(at[1], 0)/queen.Height) {
						t.Fatalf("style %d, %s: at %v s the rook at %v is in the queen on %s", style, to, s.board.Script.Elapsed, at, sq)
					}
				}
			}
		}
	}
}

package scene

import (
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/geom"
)

// fullZones fills both zones, apart from the lairs.
const fullZones = "Ke1 Qb4 Ra4 Bg3 Rh3 Pg4 Pd4 ke8 qg5 rh5 ba6 nb6 pb5 nd6"

// inEveryView runs a check from both sides, at the three pitches of the settings.
func (s *rig) inEveryView(check func(pitch float32)) {
	for side := range rules.Color(2) {
		for _, pitch := range []float32{30, 50, 90} {
			s.Face(side, pitch)
			s.rest()
			check(pitch)
		}
	}
}

func TestEverySquareIsPickedAndAMonsterPicksItsOwn(t *testing.T) {
	for _, rival := range []league.MonsterKind{league.Herald, league.Baron} {
		for _, pieces := range []string{"Pe2", "Ra5 nh4", fullZones, fullZones + " Pa5 ph4"} {
			s := newLeague(t, leagueState(41, pieces, monster(league.Dragon, 5, 0), monster(rival, 5, 0), swordOn("d5")))
			s.inEveryView(func(pitch float32) {
				for sq := range rules.Square(64) {
					got := s.Pick(s.Aim(sq))
					if got != sq && (pitch > 30 || s.board.Occupied(sq)) {
						t.Errorf("%s at pitch %v: aiming at %v picks %v", pieces, pitch, sq, got)
					}
				}
				for _, kind := range []league.MonsterKind{league.Dragon, rival} {
					body := instancesOf(s.picture(), models.Monster(kind).Mesh)[0]
					got := s.Pick(s.camera.Lens.Project(body.Point(geom.Vec{0, .5, 0})))
					if got != kind.Lair() {
						t.Errorf("%s at pitch %v: the %v picks %v", pieces, pitch, kind, got)
					}
				}
			})
		}
	}
}

// instancesOf returns the instances of a mesh.
func instancesOf(w *draw.World, mesh *models.Mesh) []draw.Instance {
	return slices.DeleteFunc(slices.Clone(w.Instances), func(in draw.Instance) bool { return in.Mesh != mesh })
}

func TestLeagueScenesAllocateNothingWhileTheyPlay(t *testing.T) {
	for _, act := range leagueActions {
		s := playUpTo(t, act.state, act.actions, func(*rig) {})
		w := &draw.World{}
		n := testing.AllocsPerRun(2, func() {
			for s.board.Script.Elapsed = 0; s.board.Script.Left() > 0; s.board.Script.Elapsed += .05 {
				s.Draw(w)
			}
		})
		if n > 0 {
			t.Errorf("%s makes %v allocations", act.name, n)
		}
	}
}

func TestAKingMatedByAMonsterFallsToItsRoar(t *testing.T) {
	for _, ending := range []draw.Ending{draw.Victory, draw.Defeat, draw.Truce, draw.FlagFall} {
		s := playUpTo(t, leagueState(10, "Pa2 kh4 pe7"), "e7e6 h1g1", func(*rig) {})
		s.rest()
		if s.Layout().League.Outcome().Reason != rules.Checkmate {
			t.Fatal("the Dragon has not mated")
		}
		ended := s.Layout()
		ended.Fallen[rules.Black] = ending != draw.Truce
		s.End(ended, ending)
		s.pass(s.board.Script.Climax + .2)
		jaw := models.Monster(league.Dragon).Parts[1].Mesh
		roars := slices.ContainsFunc(s.picture().Instances, func(in draw.Instance) bool { return in.Mesh == jaw })
		if roars != ended.Fallen[rules.Black] {
			t.Errorf("ending %d: the Dragon roars: %v", ending, roars)
		}
		s.assertLands(t, "the ending")
		lean := s.board.Resting(square("h4")).Lean
		if (lean.Len() > 1) != ended.Fallen[rules.Black] || geom.Abs(lean[0]) > .1 {
			t.Errorf("ending %d: the king leans by %v", ending, lean)
		}
	}
}

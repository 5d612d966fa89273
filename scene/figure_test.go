package scene

import (
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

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

func TestMonstersAndTheSwordArePickedAndHideNoSquare(t *testing.T) {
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
				for _, home := range []rules.Square{league.Dragon.Lair(), rival.Lair(), square("d5")} {
					at := s.camera.Lens.Project(s.league.FigureMiddle(&s.board.Painter, home))
					got := s.Pick(at)
					if got != home && len(pieces) < len(fullZones) {
						t.Errorf("%s at pitch %v: the figure of %v picks %v", pieces, pitch, home, got)
					}
					r := s.camera.Lens.Ray(s.Aim(home))
					if s.Layout().Board[home].Kind != rules.NoKind && s.resting.hitPiece(r, home) == geom.Miss {
						t.Errorf("%s at pitch %v: the aim for %v misses the piece that shares it", pieces, pitch, home)
					}
				}
			})
		}
	}
}

func TestAMonsterStandsClearOfAPieceOnItsSquare(t *testing.T) {
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		s := newLeague(t, leagueState(41, "Q"+kind.Lair().String(), monster(kind, 5, 0)))
		instances := s.picture().Instances
		model := instances[slices.IndexFunc(instances, func(in draw.Instance) bool { return in.Mesh == models.Monster(kind).Mesh })].Model
		queen := s.board.Shape(rules.Queen)
		for _, v := range models.Monster(kind).Mesh.Vertices {
			p := mgl32.TransformCoordinate(v.Position, model).Sub(geom.Center(kind.Lair()))
			if geom.Level(p).Len() < queen.Radius*.8 {
				t.Fatalf("the %v reaches into the queen at %v", kind, p)
			}
		}
	}
}

func count(badges []draw.Mark, shape draw.Shape) (n int) {
	for _, b := range badges {
		if b.Shape == shape {
			n++
		}
	}
	return n
}

// Each sign has a shape of its own, and so does not rest on colour.
func TestEverySignIsDrawn(t *testing.T) {
	s := newLeague(t, leagueState(41, "Ke1 Bc1 Rg3 Nd4 Pd5 Pa2 nf6", monster(league.Dragon, 3, 40), whiteHas(league.Side{Charges: 2}),
		status("c1", league.Status{Energy: 100}), status("g3", league.Status{Exposed: true}),
		status("d4", league.Status{HeraldUntil: 44, Stunned: true}), status("f6", league.Status{Marks: 2})))
	plain := len(s.picture().Instances)
	marks := draw.NoHighlights()
	marks.Choices.Add(square("f6"))
	marks.Doomed.Add(square("f6"))
	marks.Targets = 1<<square("g4") | 1<<square("b3")
	marks.Danger = 1 << square("g4")
	marks.Ghost = rules.Piece{Kind: rules.Rook}
	marks.Cursor = square("b3")
	s.Highlight(marks)
	s.inEveryView(func(float32) {
		w := s.picture()
		for shape, want := range map[draw.Shape]int{
			draw.Bolt: 1, draw.Warning: 1, draw.Eye: 1, draw.Chevrons: 1, draw.Star: 3, draw.Diamond: 2, draw.Shield: 2, draw.Coin: 2,
			draw.Pointer: 1, draw.Cross: 1, draw.Skull: 1,
		} {
			got := count(w.Badges, shape)
			if got != want {
				t.Errorf("%d badges of shape %v, want %d", got, shape, want)
			}
		}
		if len(w.Instances) != plain+1 {
			t.Errorf("%d meshes with a ghost, and %d without", len(w.Instances), plain)
		}
	})
	w := s.picture()
	n := testing.AllocsPerRun(20, func() { s.Orbit(draw.Point{3, 0}); s.Advance(s.clock); s.Draw(w) })
	if n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
	s.Face(rules.White, 50)
	s.Show(draw.Layout{Board: s.Layout().Board})
	s.rest()
	if len(s.picture().Badges) > 0 || !s.picture().Equal(s.settled()) {
		t.Error("standard chess shows something of League")
	}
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

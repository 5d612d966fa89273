package scene

import (
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
)

// tenants has all that a lair can hold, at its largest.
var tenants = map[string]league.State{
	"whole":   leagueState(41, "Pe2", monster(league.Dragon, 5, 0), monster(league.Baron, 10, 0)),
	"wounded": leagueState(41, "Pe2", monster(league.Dragon, 1, 40), monster(league.Baron, 1, 40)),
	"herald":  leagueState(35, "Pe2", monster(league.Herald, 1, 34)),
	"omens":   leagueState(10, "Pe2"),
}

// inLairs returns the lit meshes that stand beside the board. No piece has been captured in these tests.
func inLairs(w *draw.World) []draw.Instance {
	return slices.DeleteFunc(slices.Clone(w.Instances), func(in draw.Instance) bool {
		return in.Material != draw.Lit || geom.Abs(in.Model.At(0, 3)) < 4.1
	})
}

// hidden counts the squares and the coordinates behind any vertex of some meshes, or the middle of any edge.
func hidden(w *draw.World, meshes []draw.Instance) (squares, coordinates int) {
	coveredSquares := map[rules.Square]bool{}
	coveredLabels := map[int]bool{}
	cover := func(point geom.Vec) {
		behind, ok := geom.Ray{From: w.Eye, Along: point.Sub(w.Eye)}.AtHeight(0)
		if !ok || point[1] < 0 {
			return
		}
		coveredSquares[geom.SquareUnder(behind)] = true
		for i, label := range w.Labels {
			if geom.Abs(behind[0]-label.Center[0]) < label.U.Len() && geom.Abs(behind[2]-label.Center[2]) < label.V.Len() {
				coveredLabels[i] = true
			}
		}
	}
	for _, in := range meshes {
		for _, triangle := range geom.PlaceMesh(in) {
			for i, corner := range triangle {
				cover(corner)
				cover(geom.Between(corner, triangle[(i+1)%3], .5))
			}
		}
	}
	delete(coveredSquares, rules.NoSquare)
	return len(coveredSquares), len(coveredLabels)
}

func TestWhatIsInALairHidesNoSquareAndNoCoordinate(t *testing.T) {
	for name, state := range tenants {
		s := newLeague(t, state)
		s.SetAmbient(true)
		for _, colors := range theme.All {
			s.SetLook(Look{Theme: colors, Coordinates: true})
			for _, size := range []draw.Point{{1280, 720}, {720, 1280}} {
				s.resize(size[0], size[1])
				s.inEveryView(func(pitch float32) { // Time passes between the views, so each has another moment of the stirring.
					w := s.picture()
					meshes := inLairs(w)
					squares, coordinates := hidden(w, meshes)
					faded := slices.ContainsFunc(meshes, func(in draw.Instance) bool { return in.Color.A < 1 })
					if squares+coordinates > 0 || faded || len(meshes) < 4 || len(w.Labels) != 16 {
						t.Errorf("%s in %s, %v at pitch %v: %d meshes hide %d squares and %d of %d coordinates (faded: %v)",
							name, colors.ID, size, pitch, len(meshes), squares, coordinates, len(w.Labels), faded)
					}
				})
			}
		}
	}
}

func TestAMonsterThatComesBetweenTheCameraAndTheSquaresFades(t *testing.T) {
	s := newLeague(t, tenants["whole"])
	s.Face(rules.White, 20)
	s.rest()
	inTheWay := 0
	for range 36 {
		s.Orbit(draw.Point{100. / 3, 0})
		w := s.picture()
		for _, kind := range []league.MonsterKind{league.Dragon, league.Baron} {
			body := instancesOf(w, models.Monster(kind).Mesh)
			squares, _ := hidden(w, body)
			inTheWay += squares
			if squares > 0 && body[0].Color.A > .5 {
				t.Errorf("at yaw %v the %v hides %d squares, with an alpha of %v", s.camera.Yaw, kind, squares, body[0].Color.A)
			}
		}
	}
	if inTheWay == 0 {
		t.Error("no monster was ever in the way")
	}
}

func TestBothLairsAreOnTheStage(t *testing.T) {
	s := newLeague(t, tenants["whole"])
	for _, colors := range theme.All {
		s.SetLook(Look{Theme: colors})
		s.resize(720, 1280)
		s.inEveryView(func(pitch float32) {
			for _, crystal := range instancesOf(s.picture(), leaguemodels.Crystal()) {
				if !s.camera.Stage.Contains(s.camera.Lens.Project(crystal.Point(geom.Up))) {
					t.Errorf("%s at pitch %v: a hit point is out of sight", colors.ID, pitch)
				}
			}
		})
	}
}

func TestAMonsterShowsItsHitPointsAndItsWounds(t *testing.T) {
	for hp := 1; hp <= 10; hp++ {
		w := newLeague(t, leagueState(41, "Pe2", monster(league.Baron, hp, 40*min(10-hp, 1)))).picture()
		whole := slices.DeleteFunc(instancesOf(w, leaguemodels.Crystal()), func(in draw.Instance) bool { return in.Glow.A == 0 })
		javelins := instancesOf(w, leaguemodels.Javelin())
		if len(whole) != hp || len(javelins) != 10-hp {
			t.Errorf("%d hit points show as %d crystals and %d javelins", hp, len(whole), len(javelins))
		}
	}
}

func TestAMonsterIsForetoldInItsLastFourTurns(t *testing.T) {
	for _, c := range []struct {
		omen *models.Mesh
		due  int
	}{{leaguemodels.EggCap(), 20}, {models.Monster(league.Herald).Mesh, 20}, {leaguemodels.Spine(), 35}} {
		var top float32
		for turn := c.due - 5; turn <= c.due; turn++ {
			shown := instancesOf(newLeague(t, leagueState(turn, "Pe2")).picture(), c.omen)
			if (len(shown) > 0) != (turn > c.due-4) {
				t.Fatalf("on turn %d, %d meshes foretell turn %d", turn, len(shown), c.due)
			}
			if len(shown) == 0 {
				continue
			}
			now := shown[0].Point(geom.Up)[1]
			if now <= top {
				t.Errorf("on turn %d the omen of turn %d has not grown", turn, c.due)
			}
			top = now
		}
	}
}

func TestMonstersStirOnlyWhileAmbientMotionMay(t *testing.T) {
	s := newLeague(t, tenants["whole"])
	s.removePlace()
	atRest := s.picture()
	stirs := func() bool {
		for range 20 {
			s.pass(.1)
		}
		return !s.picture().Equal(atRest)
	}
	if stirs() || s.Stirring() {
		t.Error("they stir unasked")
	}
	s.SetAmbient(true)
	if !stirs() || s.Moving() {
		t.Error("they keep still, or their stirring counts as a move")
	}
	w := s.picture()
	n := testing.AllocsPerRun(20, func() { s.pass(.04); s.Draw(w) })
	if n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
	s.SetAmbient(false)
	if stirs() || s.Stirring() {
		t.Error("they do not come back to rest")
	}
	s.look.ReducedMotion = true
	s.SetAmbient(true)
	if stirs() {
		t.Error("they stir though motion is reduced")
	}
}

func TestACapturedPieceFliesRoundAMonsterToItsCourt(t *testing.T) {
	for _, rank := range []string{"1", "2", "3", "4"} {
		s := newLeague(t, leagueState(41, "Ka1 ka8 Rf"+rank+" nh"+rank, monster(league.Dragon, 5, 0)))
		crowdedCourt := s.Layout()
		crowdedCourt.Taken[rules.Black][rules.Rook] = 9 // The knight's seat is then the one beside the lair.
		s.Show(crowdedCourt)
		s.rest()
		dragon := instancesOf(s.picture(), models.Monster(league.Dragon).Mesh)[0]
		s.perform(t, "f"+rank+"h"+rank, false)
		nearest := float32(geom.Miss)
		for ; s.Busy(); s.pass(.005) {
			knight := instancesOf(s.picture(), models.Piece(models.Classic, rules.Knight))[0]
			middle := knight.Point(geom.Up.Mul(.45))
			for _, v := range dragon.Mesh.Vertices {
				nearest = min(nearest, dragon.Point(v.Position).Sub(middle).Len())
			}
		}
		if nearest < .2 {
			t.Errorf("from h%s the knight's middle comes within %v of the Dragon", rank, nearest)
		}
	}
}

func TestAZoneStandsOutOnABoardOfAnyColour(t *testing.T) {
	check := func(colors theme.Theme, leastDegrees float32) {
		for kind := league.Dragon; kind <= league.Baron; kind++ {
			s := newLeague(t, leagueState(41, "Pe2", monster(kind, 1, 40)))
			s.SetLook(Look{Theme: colors})
			s.picture()
			zone, _, _ := s.squareColor(kind.Lair()).HSV() // Both lairs are on dark squares.
			plain, _, _ := colors.Dark.HSV()
			gap := geom.Abs(geom.Wrap(360*(zone-plain), 360))
			if gap < leastDegrees {
				t.Errorf("%s with squares of %v: the %v's zone differs by %.0f degrees of hue", colors.ID, colors.Dark, kind, gap)
			}
		}
	}
	for _, colors := range theme.All {
		check(colors, 36)
	}
	for hue := range 24 { // A player may choose the squares' colour.
		own := theme.All[0]
		own.Dark = draw.HSV(float32(hue)/24, .6, .7)
		check(own, 12)
	}
}

func TestTheTopDownViewShowsAllOfWhatIsInALair(t *testing.T) {
	for name, state := range tenants {
		s := newLeague(t, state)
		for _, size := range []draw.Point{{720, 1280}, {400, 680}, {1280, 720}} {
			s.resize(size[0], size[1])
			for side := range rules.Color(2) {
				s.Face(side, 90)
				s.rest()
				var beyond float32
				for _, in := range inLairs(s.picture()) {
					for _, v := range in.Mesh.Vertices {
						x := s.camera.Lens.Project(in.Point(v.Position))[0]
						beyond = max(beyond, s.camera.Stage.X-x, x-s.camera.Stage.Right())
					}
				}
				if beyond > 0 {
					t.Errorf("%s in %v for %v: %.1f pixels are beyond the stage", name, size, side, beyond)
				}
			}
		}
	}
}

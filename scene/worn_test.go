package scene

import (
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leaguemodels"
)

// wornOn counts the instances of a mesh on a square.
func wornOn(w *draw.World, mesh *models.Mesh, sq string) (n int) {
	for _, in := range instancesOf(w, mesh) {
		if geom.Level(in.Model.Col(3).Vec3().Sub(geom.Center(square(sq)))).Len() < .72 {
			n++
		}
	}
	return n
}

// Each state has a mesh of its own on its piece, and so does not rest on colour.
func TestPiecesWearTheirStates(t *testing.T) {
	s := newLeague(t, leagueState(41, "Ke1 Bc1 Rg3 Nd4 Pd5 Pa2 nf6 bb7 ph7 kd8", monster(league.Dragon, 3, 40),
		whiteHas(league.Side{Charges: 2, Stacks: 3}), func(s *league.State) { s.Sides[rules.Black] = league.Side{Stacks: 4, ElderUntil: 44, BaronUntil: 44} },
		status("c1", league.Status{Energy: 100}), status("b7", league.Status{Energy: 30, Marks: 1}), status("g3", league.Status{Exposed: true}),
		status("d4", league.Status{HeraldUntil: 44, Stunned: true}), status("f6", league.Status{Marks: 2})))
	sword := models.Sword().Parts[1].Mesh
	for style := range models.Minimalist + 1 {
		s.SetLook(Look{Theme: s.look.Theme, Style: style})
		s.inEveryView(func(pitch float32) {
			w := s.picture()
			for _, c := range []struct {
				state, square string
				mesh          *models.Mesh
				want          int
			}{
				{"full energy", "c1", leaguemodels.Ring(), 4}, {"full energy", "c1", leaguemodels.Lightning(), 1},
				{"energy", "b7", leaguemodels.Ring(), 2}, {"energy", "b7", leaguemodels.Lightning(), 0},
				{"a mark", "b7", leaguemodels.Gem(), 1}, {"marks", "f6", leaguemodels.Gem(), 2},
				{"exposure", "g3", leaguemodels.Fangs(), 1}, {"a stun", "d4", models.Star(), 3},
				{"the Herald buff", "d4", leaguemodels.Horns(), 1}, {"help", "d5", leaguemodels.Spear(), 1},
				{"help", "d5", leaguemodels.Shield(), 0}, {"no help", "a2", leaguemodels.Spear(), 0},
				{"the Baron buff", "h7", leaguemodels.Spear(), 1}, {"the Baron buff", "h7", leaguemodels.Shield(), 1},
				{"charges", "e1", sword, 2}, {"stacks", "e1", leaguemodels.Gem(), 3},
				{"Elder", "f6", leaguemodels.Wings(), 1}, {"no Elder", "g3", leaguemodels.Wings(), 0},
			} {
				got := wornOn(w, c.mesh, c.square)
				if got != c.want {
					t.Errorf("style %d at pitch %v: %s on %s shows %d meshes, want %d", style, pitch, c.state, c.square, got, c.want)
				}
			}
		})
	}
}

func TestALeadArmsThePawns(t *testing.T) {
	for pieces, want := range map[string][2]int{"Pa2 pa7": {0, 0}, "Pa2 Qd1 pa7": {1, 0}, "Pa2 Qd1 Qc1 pa7": {1, 1}} {
		w := newLeague(t, leagueState(1, pieces)).picture()
		got := [2]int{len(instancesOf(w, leaguemodels.Spear())), len(instancesOf(w, leaguemodels.Shield()))}
		if got != want {
			t.Errorf("%s: spears and shields are %v, want %v", pieces, got, want)
		}
	}
}

func TestAShieldedKingIsInAShell(t *testing.T) {
	s := playUpTo(t, leagueState(2, "Pg2 Ph2 re3", whiteHas(league.Side{Charges: 1})), "e3e1", func(*rig) {})
	s.rest()
	if wornOn(s.picture(), leaguemodels.Shell(), "h1") != 1 || wornOn(s.picture(), models.Sword().Parts[1].Mesh, "h1") != 0 {
		t.Error("the king's sword has not become his shell")
	}
}

func TestLeaguesHighlightsAreDrawnAndChessHasNone(t *testing.T) {
	s := newLeague(t, leagueState(41, "Ke1 Rg3 nf6", monster(league.Dragon, 3, 40), whiteHas(league.Side{Gold: 2})))
	plain := s.picture()
	marks := draw.NoHighlights()
	marks.Doomed.Add(square("f6"))
	s.Highlight(marks)
	if len(s.picture().Marks) <= len(plain.Marks) {
		t.Error("a doomed piece has no crack")
	}
	marks.Choices.Add(square("f6"))
	marks.Targets = 1<<square("g4") | 1<<square("b3")
	marks.Danger = 1 << square("g4")
	marks.Ghost = rules.Piece{Kind: rules.Queen}
	marks.Cursor = square("b3")
	s.Highlight(marks)
	s.inEveryView(func(pitch float32) {
		w := s.picture()
		got := [...]int{
			len(instancesOf(w, leaguemodels.Gem())), wornOn(w, leaguemodels.Fangs(), "g4"),
			wornOn(w, models.Piece(models.Classic, rules.Queen), "b3"), len(instancesOf(w, leaguemodels.Coin())),
		}
		if got != [...]int{1, 1, 1, 4} {
			t.Errorf("at pitch %v the choice, the danger, the purchase and the one open shop show as %v", pitch, got)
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
	if len(instancesOf(s.picture(), leaguemodels.ShopInlay())) > 0 || !s.picture().Equal(s.settled()) {
		t.Error("standard chess shows something of League")
	}
}

package render

import (
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// crowdedWorld has every piece solid and faded, every weapon, and a badge.
func crowdedWorld() draw.World {
	w := emptyWorld(blue)
	w.Mirror = draw.Mirror{Half: mgl32.Vec2{4, 4}, Strength: .01}
	w.Badges = []draw.Mark{{U: mgl32.Vec3{.01, 0, 0}, V: mgl32.Vec3{0, .01, 0}}}
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		x := .7*float32(kind-rules.Pawn) - 1.75
		piece := models.Piece(models.Classic, kind)
		w.Instances = append(w.Instances,
			draw.Instance{Mesh: piece, Model: mgl32.Translate3D(x, 0, 0), Color: red, Bend: mgl32.Vec2{0, .1}},
			draw.Instance{Mesh: piece, Model: mgl32.Translate3D(x, 0, -2.6), Color: green.Fade(.5)},
			draw.Instance{Mesh: models.Weapon(kind), Model: mgl32.Translate3D(x, 0, 2.2), Color: white},
		)
	}
	return w
}

func TestManyMeshesShareTheirCallsAndLookTheSame(t *testing.T) {
	r := openRenderer(t)
	crowd := crowdedWorld()
	for tier, allowed := range map[Tier]int{Fast: litCalls, Full: litCalls + reflectionCalls} {
		single := crowd
		single.Badges = nil
		single.Instances = []draw.Instance{king(red)}
		single.Instances[0].Shadowless = tier == Full
		single.Outline = 1 // It is then a hull, and takes no call of its own.
		others := r.Draw(&draw.Frame{World: single}, windowSize, tier) - 1
		if tier == Full {
			others += 2 // The shadows are cast and blurred.
		}
		if calls := r.Draw(&draw.Frame{World: crowd}, windowSize, tier); calls > others+allowed {
			t.Errorf("tier %d takes %d calls, of which %d are not for Lit meshes", tier, calls, others)
		}
	}
	for i, in := range crowd.Instances {
		alone := crowd
		alone.Instances = crowd.Instances[i : i+1]
		point := in.Point(mgl32.Vec3{0, .15, 0})
		crowd.Wind.Time++ // so that a kept world cannot stand in
		if got, want := colorAt(r, crowd, Fast, point), colorAt(r, alone, Fast, point); got != want {
			t.Errorf("instance %d is %v in the crowd, and %v alone", i, got, want)
		}
	}
}

func TestPrepareLeavesNoProgramForABattleToLink(t *testing.T) {
	r := openRenderer(t)
	w := crowdedWorld()
	w.CloseUp = true
	w.Outline = .015
	r.Prepare(w.Setting, windowSize, Fast)
	linked := len(r.programs.ids)
	r.Draw(&draw.Frame{World: w}, windowSize, Fast)
	if len(r.programs.ids) != linked {
		t.Errorf("%d programs were linked, and a battle needs %v", linked, r.programs.ids)
	}
}

package reel

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/theme"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene"
)

// randomGame ends in resignation, unless the rules end it first.
func randomGame(t *testing.T, name variant.Name, seed uint64, plies int) gameview.Game {
	start, err := name.Start(seed)
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(seed, 1))
	tree := game.New(start)
	for end := tree.End(); end.Ply() < plies && !end.After.Outcome().Over(); end = tree.End() {
		actions := end.After.Actions()
		if _, err := tree.Add(end.Path(), actions[random.IntN(len(actions))]); err != nil {
			t.Fatal(err)
		}
	}
	outcome := tree.End().After.Outcome()
	if !outcome.Over() {
		outcome = rules.Outcome{Result: rules.WhiteWins, Reason: rules.Resignation}
	}
	return gameview.Game{Setup: &play.Setup{Mode: play.Replay}, Rules: ruleset.Chess(), Tree: tree, Latest: tree.End(), Outcome: outcome}
}

func TestNoFilmIsLongerThanFifteenSeconds(t *testing.T) {
	if mostFrames*frameTime > 15*time.Second {
		t.Fatalf("a film may take %v", mostFrames*frameTime)
	}
	atlas := glyph.NewAtlas()
	for _, name := range variant.Names {
		for seed, plies := range []int{1, 2, 30, 61, 90, 150} {
			g := randomGame(t, name, uint64(seed), plies)
			f := newFilm(g, scene.Look{Theme: theme.All[0], ReducedMotion: true}, rules.Color(seed%2), atlas)
			frames := 0
			var progress float32
			for frame, cut := f.next(); frame != nil; frame, cut = f.next() {
				frames++
				if cut {
					frames += dissolveFrames // those of the first cut end the loop
				}
				if f.progress() < progress {
					t.Fatalf("%s, %d plies: the progress falls to %g", name, plies, f.progress())
				}
				progress = f.progress()
			}
			if frames > mostFrames || frames < titleFrames+endingFrames/4 || progress != 1 || !f.captions.shown.isTitle {
				t.Errorf("%s, %d plies: %d frames, to %g and %+v", name, plies, frames, progress, f.captions.shown)
			}
		}
	}
}

func TestTheCameraKeepsStillWithinAShot(t *testing.T) {
	f := newFilm(randomGame(t, variant.Standard, 3, 80), scene.Look{Theme: theme.All[0]}, rules.White, glyph.NewAtlas())
	frame, _ := f.next()
	shots := 1
	for camera := frame.World.ViewProjection; ; camera = frame.World.ViewProjection {
		var cut bool
		frame, cut = f.next()
		if frame == nil {
			break
		}
		if cut {
			shots++
		} else if !frame.World.ViewProjection.ApproxEqual(camera) {
			t.Fatalf("the camera moves in frame %d of beat %d", f.beatFrame, f.beat)
		}
	}
	if shots != mostMoments+2 {
		t.Errorf("%d shots", shots)
	}
}

func gameWithASlaying(t *testing.T) gameview.Game {
	g := randomGame(t, variant.League, 1, 0)
	// White takes two pawns, and then five moves end in the Dragon's zone.
	for action := range strings.FieldsSeq("e2e4 d6d5 e4d5 e7e6 d5e6 c7c6 a2a3 c6c5 b2b3 b7b6 g2g3 h7h5 g3g4 g7g5 h2h3 a7a6 b3b4 b8c6") {
		if _, err := g.Tree.Add(g.Tree.End().Path(), variant.Action(action)); err != nil {
			t.Fatal(action, err)
		}
	}
	g.Latest = g.Tree.End()
	return g
}

func TestTheFilmLeavesALairOnceItsMonsterHasFallen(t *testing.T) {
	g := gameWithASlaying(t)
	slaying := slices.IndexFunc(momentsOf(g), func(m gameview.Moment) bool { return m.Why == "Monster slain" })
	f := newFilm(g, scene.Look{Theme: theme.All[0]}, rules.White, glyph.NewAtlas())
	for f.beat <= 2*slaying {
		f.next()
	}
	dragon := models.Monster(league.Dragon)
	isDragon := func(in draw.Instance) bool { return in.Mesh == dragon.Mesh || in.Mesh == dragon.Parts[0].Mesh }
	cuts, wide := 0, 0
	for frame, cut := f.next(); f.beat == 2*slaying+1; frame, cut = f.next() {
		if cut {
			cuts++
		}
		_, shown, _ := f.scene.Camera()
		if shown == pitch {
			wide++
		} else if !slices.ContainsFunc(frame.World.Instances, isDragon) {
			t.Fatalf("frame %d is a close-up of an empty lair", f.beatFrame)
		}
	}
	if cuts != 1 || wide < int(time.Second/frameTime) {
		t.Errorf("%d cuts, and %d frames of the whole board for the prize", cuts, wide)
	}
}

func TestASlayingIsInTheFilmWhole(t *testing.T) {
	g := gameWithASlaying(t)
	moments := momentsOf(g)
	slaying := slices.IndexFunc(moments, func(m gameview.Moment) bool { return m.Why == "Monster slain" })
	if slaying < 0 || len(moments) != mostMoments-1 {
		t.Fatalf("the moments are %v", moments)
	}
	f := newFilm(g, scene.Look{Theme: theme.All[0]}, rules.White, glyph.NewAtlas())
	for f.beat <= 2*slaying+1 {
		frames := f.beatFrame
		f.next()
		if f.beat == 2*slaying+2 || f.beat == 2*slaying+3 {
			if frames < 3*int(time.Second/frameTime) || frames >= slayingFrames {
				t.Errorf("the slaying is shown for %d frames, of at most %d", frames, slayingFrames)
			}
		}
	}
}

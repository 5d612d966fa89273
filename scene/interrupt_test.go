package scene

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
)

// everyScene returns, by name, a way to start each fight, ending and other scene of chess.
func everyScene(t *testing.T) map[string]func() *rig {
	scenes := map[string]func() *rig{}
	for i, d := range duels(models.Classic) {
		d.style = styles[i%len(styles)]
		scenes[d.String()] = func() *rig { return d.begin(t) }
	}
	for n, e := range endings {
		scenes[e.name] = func() *rig { return beginEnding(t, n, styles[n%len(styles)]) }
	}
	const promoting = "n3k3/1P6/8/8/8/8/8/4K3 w - -"
	for _, c := range [][2]string{{promoting, "b8=N"}, {promoting, "bxa8=Q+"}, {crowded, "Nxd7"}, {crowded, "O-O-O"}, {"4k3/8/8/3pP3/8/8/8/4K3 w - d6", "exd6"}} {
		for _, cinematic := range []bool{false, true} {
			scenes[fmt.Sprint(c[1], " cinematic ", cinematic)] = func() *rig {
				s := newRig(t, c[0], models.Classic)
				s.playSAN(t, c[1], cinematic)
				return s
			}
		}
	}
	return scenes
}

func TestEverySceneCanBeSkippedResizedOrUndoneAtEveryFrame(t *testing.T) {
	const frame = 1.0 / 30
	random := rand.New(rand.NewPCG(3, 3))
	scenes := everyScene(t)
	for _, name := range slices.Sorted(maps.Keys(scenes)) {
		s := scenes[name]()
		// A script is plain data, so one copy of the scene can be put back for every interruption.
		begun := *s.Scene
		league := *s.league
		ending := *s.ending
		for at := float32(0); at < begun.board.Script.Length; at += frame {
			for interruption := range 3 {
				*s.Scene = begun
				*s.league = league
				*s.ending = ending
				s.now = s.clock
				s.pass(at)
				switch interruption {
				case 0:
					s.Finish()
					if s.Busy() {
						t.Fatalf("%s goes on after Finish", name)
					}
				case 1:
					s.resize(1+random.Float32()*2000, 1+random.Float32()*2000)
				case 2:
					s.Show(s.earlier)
				}
				assertFinite(t, s.picture())
				s.pass(5)
				if s.Moving() || !s.picture().Equal(s.settled()) {
					t.Fatalf("%s, interrupted in way %d at %.2f s, leaves the wrong picture", name, interruption, at)
				}
			}
		}
	}
}

func TestNoSceneAllocatesWhileItPlays(t *testing.T) {
	for name, begin := range everyScene(t) {
		s := begin()
		w := &draw.World{}
		script := &s.board.Script
		allocations := testing.AllocsPerRun(1, func() {
			for script.Elapsed = 0; script.Left() > 0; script.Elapsed += .05 {
				s.refresh()
				s.Draw(w)
			}
		})
		if allocations > 0 {
			t.Errorf("%s makes %v allocations", name, allocations)
		}
	}
}

package scene

import (
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

var windows = []draw.Point{{1280, 720}, {720, 1280}, {400, 360}, {3840, 2160}}

func (s *rig) place(v camera.View) {
	s.camera.Orbit = camera.Orbit{View: v}
	s.refresh()
}

func TestEveryEmptySquareIsPickedFromAnyCamera(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	random := rand.New(rand.NewPCG(1, 1))
	s.Show(draw.Layout{})
	s.rest()
	for i := range 200 {
		s.resize(windows[i%4][0], windows[i%4][1])
		s.place(camera.View{Yaw: random.Float32() * 360, Pitch: camera.LowestPitch + random.Float32()*(camera.HighestPitch-camera.LowestPitch), Zoom: camera.NearestZoom + random.Float32()})
		for sq := range rules.Square(64) {
			inside := geom.Center(sq).Add(geom.Vec{random.Float32()*.96 - .48, 0, random.Float32()*.96 - .48})
			got := s.Pick(s.camera.Lens.Project(inside))
			if got != sq {
				t.Fatalf("from %v, %s picks %s", s.camera.View, sq, got)
			}
		}
		got := s.Pick(s.camera.Lens.Project(geom.Vec{4.2, 0, 0}))
		if got != rules.NoSquare {
			t.Fatalf("the frame picks %s", got)
		}
	}
}

func TestEverySquareOfAFullBoardCanBeAimedAt(t *testing.T) {
	for i, fen := range []string{rules.Start().FEN(), crowded, crowded} {
		s := newRig(t, fen, models.Style(i))
		for j, pitch := range []float32{30, 40, 50, 65, 79, 90} {
			for yaw := float32(0); yaw < 360; yaw += 45 {
				s.resize(windows[j%4][0], windows[j%4][1])
				s.place(camera.View{Yaw: yaw, Pitch: pitch, Zoom: 1})
				for sq := range rules.Square(64) {
					got := s.Pick(s.Aim(sq))
					if got != sq {
						t.Errorf("style %d from %v: aiming at %s picks %s", i, s.camera.View, sq, got)
					}
				}
			}
		}
	}
}

func TestPickingFollowsThePiecesRealShape(t *testing.T) {
	s := newRig(t, "4k3/8/8/8/8/8/8/4K3 w - - 0 1", models.Classic)
	cross := geom.Center(square("e1")).Add(geom.Up.Mul(1.1))
	got := s.Pick(s.camera.Lens.Project(cross))
	if got != square("e1") {
		t.Errorf("the king's cross picks %s", got)
	}
	got = s.Pick(s.camera.Lens.Project(cross.Add(geom.Vec{.3, 0, 0})))
	if got != square("e2") {
		t.Errorf("beside the cross, above the base, picks %s, not the square behind", got)
	}
}

func TestTargetsStayReachableBehindPieces(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	for _, v := range []camera.View{{Pitch: 15, Zoom: 1}, {Yaw: 180, Pitch: 30, Zoom: 1}, {Yaw: 90, Pitch: 30, Zoom: 1}, {Pitch: 50, Zoom: 1}} {
		s.place(v)
		for _, m := range s.position.Moves() {
			s.choose(m.From)
			if s.Pick(s.Locate(m.To)) != m.To {
				t.Errorf("from %v, the middle of %s picks %s", v, m, s.Pick(s.Locate(m.To)))
			}
		}
	}
}

func TestANearMissCountsOutTo44AndTheNearestWins(t *testing.T) {
	s := newRig(t, "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", models.Classic)
	s.resize(260, 240) // squares are far smaller than a finger
	s.choose(square("a2"))
	a3 := s.Locate(square("a3"))
	a4 := s.Locate(square("a4"))
	for _, c := range []struct {
		at   draw.Point
		want string
	}{
		{a4.Add(draw.Point{21, 0}), "a4"}, {a4.Add(draw.Point{0, -21}), "a4"}, {a4.Add(draw.Point{23, -3}), "b4"},
		{a3.Mul(.8).Add(a4.Mul(.2)).Add(draw.Point{18, 0}), "a3"},
	} {
		got := s.Pick(c.at)
		if got.String() != c.want {
			t.Errorf("%v picks %s, want %s", c.at, got, c.want)
		}
	}
}

func TestAPieceThatHidesATargetOrTheHoverTurnsTranslucent(t *testing.T) {
	s := newRig(t, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", models.Classic)
	s.place(camera.View{Pitch: 35, Zoom: 1}) // From the default view no piece hides the middle of a square.
	translucent := func() (n int) {
		for _, in := range s.picture().Instances {
			if in.Color.A < 1 {
				n++
			}
		}
		return n
	}
	for hover, want := range map[string]int{"e2": 1, "e1": 0, "b2": 0} {
		marks := draw.NoHighlights()
		marks.Hover = square(hover)
		s.Highlight(marks)
		s.rest()
		if translucent() != want {
			t.Errorf("hovering %s fades %d pieces, want %d", hover, translucent(), want)
		}
	}
	s.choose(square("d1"))
	if s.board.Marks.Wanted.Fade[square("e1")] != 1 {
		t.Error("the king hides the queen's target e2 and stays solid")
	}
}

func TestTheCameraCoastsAndKeepsToItsLimits(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	s.Orbit(draw.Point{-100, 5000})
	yaw, pitch, _ := s.Camera()
	if geom.Abs(yaw-30) > .01 || pitch != camera.HighestPitch {
		t.Errorf("after a drag: yaw %v, pitch %v", yaw, pitch)
	}
	s.Fling(draw.Point{-600, 0})
	s.rest()
	if s.camera.Yaw < 50 || s.camera.Yaw > 65 {
		t.Errorf("a fling of 180 degrees a second ends at yaw %v", s.camera.Yaw)
	}
	s.Orbit(draw.Point{0, -5000})
	s.Zoom(100)
	s.rest()
	if s.camera.Pitch != camera.LowestPitch || s.camera.Zoom != camera.NearestZoom {
		t.Errorf("past the limits: %v", s.camera.View)
	}
	s.Face(rules.Black, 50)
	s.rest()
	if s.camera.View != (camera.View{Yaw: 180, Pitch: 50, Zoom: 1}) {
		t.Errorf("facing Black: %v", s.camera.View)
	}
}

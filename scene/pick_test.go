package scene

import (
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

var windows = []draw.Point{{1280, 720}, {720, 1280}, {400, 360}, {3840, 2160}}

func (s *stage) place(v view) {
	s.camera = camera{view: v}
	s.refresh()
}

func TestEveryEmptySquareIsPickedFromAnyCamera(t *testing.T) {
	s, random := newStage(t, crowded, models.Classic), rand.New(rand.NewPCG(1, 1))
	s.Show(draw.Layout{})
	s.rest()
	for i := range 200 {
		s.resize(windows[i%4][0], windows[i%4][1])
		s.place(view{random.Float32() * 360, lowestPitch + random.Float32()*(highestPitch-lowestPitch), nearestZoom + random.Float32()})
		for sq := range rules.Square(64) {
			inside := center(sq).Add(vec{random.Float32()*.96 - .48, 0, random.Float32()*.96 - .48})
			if got := s.Pick(s.lens.project(inside)); got != sq {
				t.Fatalf("from %v, %s picks %s", s.camera.view, sq, got)
			}
		}
		if got := s.Pick(s.lens.project(vec{4.2, 0, 0})); got != rules.NoSquare {
			t.Fatalf("the frame picks %s", got)
		}
	}
}

func TestEverySquareOfAFullBoardCanBeAimedAt(t *testing.T) {
	for i, fen := range []string{rules.Start().FEN(), crowded, crowded} {
		s := newStage(t, fen, models.Style(i))
		for j, pitch := range []float32{30, 40, 50, 65, 79, 90} {
			for yaw := float32(0); yaw < 360; yaw += 45 {
				s.resize(windows[j%4][0], windows[j%4][1])
				s.place(view{yaw, pitch, 1})
				for sq := range rules.Square(64) {
					if got := s.Pick(s.Aim(sq)); got != sq {
						t.Errorf("style %d from %v: aiming at %s picks %s", i, s.camera.view, sq, got)
					}
				}
			}
		}
	}
}

func TestPickingFollowsThePiecesRealShape(t *testing.T) {
	s := newStage(t, "4k3/8/8/8/8/8/8/4K3 w - - 0 1", models.Classic)
	cross := center(square("e1")).Add(up.Mul(1.35))
	if got := s.Pick(s.lens.project(cross)); got != square("e1") {
		t.Errorf("the king's cross picks %s", got)
	}
	if got := s.Pick(s.lens.project(cross.Add(vec{.3, 0, 0}))); got != square("e2") {
		t.Errorf("beside the cross, above the base, picks %s, not the square behind", got)
	}
}

func TestTargetsStayReachableBehindPieces(t *testing.T) {
	s := newStage(t, crowded, models.Classic)
	for _, v := range []view{{0, 15, 1}, {180, 30, 1}, {90, 30, 1}, {0, 50, 1}} {
		s.place(v)
		for _, m := range s.position.Moves() {
			if s.choose(m.From); s.Pick(s.Locate(m.To)) != m.To {
				t.Errorf("from %v, the middle of %s picks %s", v, m, s.Pick(s.Locate(m.To)))
			}
		}
	}
}

func TestANearMissCountsOutTo44AndTheNearestWins(t *testing.T) {
	s := newStage(t, "4k3/8/8/8/8/8/P7/4K3 w - - 0 1", models.Classic)
	s.resize(260, 240) // squares are far smaller than a finger
	s.choose(square("a2"))
	a3, a4 := s.Locate(square("a3")), s.Locate(square("a4"))
	for _, c := range []struct {
		at   draw.Point
		want string
	}{
		{a4.Add(draw.Point{21, 0}), "a4"}, {a4.Add(draw.Point{0, -21}), "a4"}, {a4.Add(draw.Point{23, -3}), "b4"},
		{a3.Mul(.8).Add(a4.Mul(.2)).Add(draw.Point{18, 0}), "a3"},
	} {
		if got := s.Pick(c.at); got.String() != c.want {
			t.Errorf("%v picks %s, want %s", c.at, got, c.want)
		}
	}
}

func TestAPieceThatHidesATargetOrTheHoverTurnsTranslucent(t *testing.T) {
	s := newStage(t, "4k3/8/8/8/8/8/8/3QK3 w - - 0 1", models.Classic)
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
		if s.rest(); translucent() != want {
			t.Errorf("hovering %s fades %d pieces, want %d", hover, translucent(), want)
		}
	}
	if s.choose(square("d1")); s.wanted.fade[square("e1")] != 1 {
		t.Error("the king hides the queen's target e2 and stays solid")
	}
}

func TestTheBoardFillsItsStage(t *testing.T) {
	s, random := newStage(t, crowded, models.Classic), rand.New(rand.NewPCG(2, 2))
	for range 300 {
		s.resize(100+random.Float32()*3000, 100+random.Float32()*3000)
		s.place(view{random.Float32() * 360, lowestPitch + random.Float32()*(highestPitch-lowestPitch), 1})
		box := s.lens.extent(s.camera.view)
		if !s.stage.Inset(-.5, -.5).Holds(box) || box.W < s.stage.W-1 && box.H < s.stage.H-1 {
			t.Fatalf("from %v the board takes %v of %v", s.camera.view, box, s.stage)
		}
		for sq := range rules.Square(64) {
			if !s.stage.Contains(s.Locate(sq)) {
				t.Fatalf("%s is off the stage", sq)
			}
		}
	}
}

func TestTheCameraCoastsAndKeepsToItsLimits(t *testing.T) {
	s := newStage(t, crowded, models.Classic)
	s.Orbit(draw.Point{-100, 5000})
	if yaw, pitch, _ := s.Camera(); abs(yaw-30) > .01 || pitch != highestPitch {
		t.Errorf("after a drag: yaw %v, pitch %v", yaw, pitch)
	}
	s.Fling(draw.Point{-600, 0})
	if s.rest(); s.camera.yaw < 50 || s.camera.yaw > 65 {
		t.Errorf("a fling of 180 degrees a second ends at yaw %v", s.camera.yaw)
	}
	s.Orbit(draw.Point{0, -5000})
	s.Zoom(100)
	if s.rest(); s.camera.pitch != lowestPitch || s.camera.zoom != nearestZoom {
		t.Errorf("past the limits: %v", s.camera.view)
	}
	s.Face(rules.Black, 50)
	if s.rest(); s.camera.view != (view{180, 50, 1}) {
		t.Errorf("facing Black: %v", s.camera.view)
	}
}

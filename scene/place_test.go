package scene

import (
	"image"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// eachIsland runs check on the crowded position in each place that has scenery, from the default view.
func eachIsland(t *testing.T, check func(t *testing.T, s *rig)) {
	t.Helper()
	for _, colors := range theme.All {
		if !colors.Place.Island() {
			continue
		}
		t.Run(colors.Place.Title(), func(t *testing.T) {
			s := newRig(t, crowded, models.Classic)
			s.SetLook(Look{Theme: colors})
			s.Resize(draw.Point{windowWidth, windowHeight}, landscapeStage)
			s.Face(rules.White, playingPitch)
			s.rest()
			check(t, s)
		})
	}
}

func scenery(w *draw.World) []draw.Instance {
	return slices.DeleteFunc(slices.Clone(w.Instances), func(in draw.Instance) bool { return in.Material != draw.Baked })
}

func fades(w *draw.World) bool { return scenery(w)[0].Faded != draw.Faded{} }

func TestTheBoardKeepsMostOfItsReleasedWidth(t *testing.T) {
	// The widths of the nearest rank's edge in release f4138ec, in its player, low and top views.
	released := map[draw.Point][3]float32{
		{928, 704}: {784, 800, 626}, {1568, 1064}: {1280, 1354, 947}, {704, 577}: {592, 603, 513}, {704, 900}: {585, 594, 626},
		{400, 330}: {336, 343, 294}, {2200, 700}: {842, 1217, 623}, {800, 640}: {674, 687, 569},
	}
	for _, colors := range theme.All {
		least := float32(1)
		for stage, widths := range released {
			for view, pitch := range []float32{playingPitch, 30, 90} {
				s := New(Look{Theme: colors}, pitch)
				s.Resize(stage, draw.Rect{W: stage[0], H: stage[1]})
				lens := &s.camera.Lens
				share := lens.Project(geom.Vec{4, 0, 4}).Sub(lens.Project(geom.Vec{-4, 0, 4})).Len() / widths[view]
				if share < .85 {
					t.Errorf("%s at pitch %v on a stage of %v: %.1f%%", colors.Place, pitch, stage, 100*share)
				}
				least = min(least, share)
			}
		}
		t.Logf("%s: at least %.1f%%", colors.Place, 100*least)
	}
}

// hidesASquare reports whether any part of a triangle is between an eye and the squares. It clips the
// triangle to the pyramid that they span.
func hidesASquare(eye geom.Vec, triangle []geom.Vec) bool {
	corners := [...]geom.Vec{{4, 0, 4}, {4, 0, -4}, {-4, 0, -4}, {-4, 0, 4}}
	polygon := clip(triangle, geom.Up.Mul(.001), geom.Up)
	for i, corner := range corners {
		inward := eye.Sub(corner).Cross(corners[(i+1)%4].Sub(corner))
		polygon = clip(polygon, corner, inward)
	}
	return len(polygon) > 0
}

// clip keeps the part of a polygon that is on the normal's side of a plane.
func clip(polygon []geom.Vec, onPlane, normal geom.Vec) []geom.Vec {
	var kept []geom.Vec
	for i, a := range polygon {
		b := polygon[(i+1)%len(polygon)]
		heightA := a.Sub(onPlane).Dot(normal)
		heightB := b.Sub(onPlane).Dot(normal)
		if heightA > 0 {
			kept = append(kept, a)
		}
		if (heightA > 0) != (heightB > 0) {
			kept = append(kept, geom.Between(a, b, heightA/(heightA-heightB)))
		}
	}
	return kept
}

// hiddenBy returns a corner of scenery that is drawn between the eye and a square, if there is one.
func hiddenBy(w *draw.World) (geom.Vec, bool) {
	for _, in := range scenery(w) {
		for corners := range slices.Chunk(in.Mesh.Indices, 3) {
			v := in.Mesh.Vertices
			a, b, c := v[corners[0]].Position, v[corners[1]].Position, v[corners[2]].Position
			gone := in.Faded[in.Mesh.Group[corners[0]]] == 1
			if !gone && max(a[1], b[1], c[1]) > 0 && hidesASquare(w.Eye, []geom.Vec{a, b, c}) {
				return a, true
			}
		}
	}
	return geom.Vec{}, false
}

func TestNoSceneryHidesASquareFromAnyCamera(t *testing.T) {
	t.Run("chess", func(t *testing.T) { checkSceneryFromAnyCamera(t, false) })
	t.Run("lairs", func(t *testing.T) { checkSceneryFromAnyCamera(t, true) })
}

func checkSceneryFromAnyCamera(t *testing.T, lairs bool) {
	eachIsland(t, func(t *testing.T, s *rig) {
		s.camera.Lairs = lairs
		faded := 0
		for yaw := float32(0); yaw < 360; yaw += 7 {
			for _, pitch := range []float32{camera.LowestPitch, 21, 30, 42, playingPitch, 72, camera.HighestPitch} {
				for _, zoom := range []float32{camera.NearestZoom, camera.FarthestZoom} {
					s.camera.View = camera.View{Yaw: yaw, Pitch: pitch, Zoom: zoom}
					s.refresh()
					w := s.picture()
					at, hidden := hiddenBy(w)
					if hidden {
						t.Fatalf("from %v the scenery at %v hides a square", s.camera.View, at)
					}
					if fades(w) {
						faded++
					}
				}
			}
		}
		if faded == 0 {
			t.Error("no prop ever faded")
		}
	})
}

func TestNoPropFadesInThePresetViewsOrAtHome(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		for _, side := range []rules.Color{rules.White, rules.Black} {
			for _, pitch := range []float32{30, playingPitch, 90} {
				s.Face(side, pitch)
				s.rest()
				if fades(s.picture()) {
					t.Errorf("for %v at pitch %v the props are %v faded", side, pitch, s.fader.Faded())
				}
			}
		}
		s.Showcase(true)
		s.rest()
		for s.ambience.time = 0; s.ambience.time < 60; s.ambience.time += 5 {
			s.refresh()
			if fades(s.picture()) {
				t.Errorf("at home after %v s the props are %v faded", s.ambience.time, s.fader.Faded())
			}
		}
	})
}

func TestPropsDoNotBlinkAsTheCameraSwings(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		s.Swing(rules.Black)
		last := s.fader.Faded()
		for s.Moving() {
			s.pass(1.0 / 60)
			now := s.fader.Faded()
			for i := range now {
				if geom.Abs(now[i]-last[i]) > .35 {
					t.Errorf("at %v prop %d went from %v to %v faded in one frame", s.camera.View, i, last[i], now[i])
				}
			}
			last = now
		}
		if fades(s.picture()) {
			t.Errorf("after the swing the props are %v faded", last)
		}
	})
}

func TestResizingAndZoomingFadeNoProp(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		s.resize(500, 900)
		s.Zoom(1.3)
		for range 20 {
			s.pass(1.0 / 60)
			if fades(s.picture()) {
				t.Fatalf("the props are %v faded", s.fader.Faded())
			}
		}
	})
}

func TestATapGoesThroughTheScenery(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		s.Show(draw.Layout{})
		for yaw := float32(0); yaw < 360; yaw += 45 {
			s.camera.View = camera.View{Yaw: yaw, Pitch: camera.LowestPitch, Zoom: 1}
			s.refresh()
			for sq := range rules.Square(64) {
				got := s.Pick(s.Locate(sq))
				if got != sq {
					t.Fatalf("from yaw %v a tap on %s picks %s", yaw, sq, got)
				}
			}
		}
	})
}

func TestAmbientMotionAloneChangesThePictureAtMostThirtyTimesASecond(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	s.rest()
	s.SetAmbient(true)
	changes := 0
	for range 200 {
		before := s.picture()
		s.pass(.005)
		if !before.Equal(s.picture()) {
			changes++
		}
	}
	if changes < 25 || changes > 30 {
		t.Errorf("it changed %d times in a second", changes)
	}
}

func TestAmbientMotionRunsOnlyWhileAllowedAndDiesAway(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		changes := func() bool {
			before := s.picture()
			s.pass(.1)
			return !before.Equal(s.picture())
		}
		if changes() || s.Stirring() {
			t.Fatal("the place stirs before it is allowed to")
		}
		s.SetAmbient(true)
		if !changes() || !s.Stirring() || s.Moving() {
			t.Fatalf("when allowed: stirring %v, moving %v", s.Stirring(), s.Moving())
		}
		for range 20 {
			s.pass(.1)
		}
		s.SetAmbient(false)
		if !changes() {
			t.Fatal("it stopped dead")
		}
		for range 20 {
			s.pass(.1)
		}
		if changes() || s.Stirring() {
			t.Fatal("it never died away")
		}
		s.SetAmbient(true)
		s.SetLook(Look{Theme: s.look.Theme, ReducedMotion: true})
		if changes() || s.Stirring() {
			t.Fatal("it stirs though motion is reduced")
		}
	})
}

// boardCorners is where the board's corners are drawn, from -1 to 1 across the window.
func boardCorners(w *draw.World) (corners [4]draw.Point) {
	for i, at := range [...]geom.Vec{{4, 0, 4}, {4, 0, -4}, {-4, 0, -4}, {-4, 0, 4}} {
		corners[i] = mgl32.TransformCoordinate(at, w.ViewProjection).Vec2()
	}
	return corners
}

func TestTheCameraFliesHomeAndBackWithNoCut(t *testing.T) {
	window := draw.Point{windowWidth, windowHeight}
	homeStage := draw.Rect{X: 420, W: 860, H: 720}
	for _, pitch := range []float32{playingPitch, 90} {
		s := newRig(t, crowded, models.Classic)
		s.Resize(window, landscapeStage)
		s.Face(rules.Black, pitch)
		s.rest()
		playing := s.picture()
		last := boardCorners(playing)
		fly := func(stage draw.Rect, home bool, frames int) {
			s.Resize(window, stage)
			s.Showcase(home)
			for range frames {
				s.pass(1.0 / 60)
				now := boardCorners(s.picture())
				for i := range now {
					step := now[i].Sub(last[i]).Len()
					if step > .1 {
						t.Fatalf("at pitch %v a corner jumped by %.0f%% of the window", pitch, 50*step)
					}
				}
				last = now
			}
		}
		fly(homeStage, true, 90)
		_, low, _ := s.Camera()
		if low > 30 || s.camera.Flat() != 0 || s.Moving() {
			t.Errorf("at home the pitch is %v, the pieces are %v flat, and moving is %v", low, s.camera.Flat(), s.Moving())
		}
		fly(landscapeStage, false, 30)
		fly(homeStage, true, 10)
		fly(landscapeStage, false, 90)
		if !s.picture().Equal(playing) {
			t.Errorf("at pitch %v the player's view was not restored", pitch)
		}
	}
}

func TestTheSkyAndTheVeilDoNotJumpAsAFlightStarts(t *testing.T) {
	window := draw.Point{windowWidth, windowHeight}
	s := newRig(t, crowded, models.Classic)
	s.Resize(window, draw.Rect{X: 420, W: 860, H: 720})
	s.Showcase(true)
	last := s.picture()
	s.Resize(window, landscapeStage)
	s.Showcase(false)
	for s.Moving() {
		s.pass(1.0 / 60)
		now := s.picture()
		if now.Sky.Center.Sub(last.Sky.Center).Len() > .01 || now.Veil.Most-last.Veil.Most > .1 {
			t.Fatalf("the sky went from %v to %v, and the veil from %v to %v", last.Sky.Center, now.Sky.Center, last.Veil, now.Veil)
		}
		last = now
	}
}

func TestTheVeilCoversThePanelAndNotTheFrame(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		w := s.picture()
		panel := 2*(landscapeStage.Right()+16)/windowWidth - 1
		frame := mgl32.TransformCoordinate(geom.Vec{4.53, 0, 4.53}, w.ViewProjection).X()
		if w.Veil.Most < .8 || w.Veil.To > panel || w.Veil.From < frame {
			t.Errorf("the veil is %v, the frame ends at %v, and the panel starts at %v", w.Veil, frame, panel)
		}
		s.resize(540, 960)
		if s.picture().Veil.Most != 0 {
			t.Error("there is a veil with no panel beside the stage")
		}
	})
}

func TestEveryPieceStandsUprightInThePlayingView(t *testing.T) {
	eachIsland(t, func(t *testing.T, s *rig) {
		for _, side := range []rules.Color{rules.White, rules.Black} {
			s.Face(side, playingPitch)
			s.rest()
			for _, in := range s.picture().Instances {
				if in.Material != draw.Lit {
					continue
				}
				foot := in.Point(geom.Vec{})
				axis := s.camera.Lens.Project(in.Point(geom.Up)).Sub(s.camera.Lens.Project(foot))
				if geom.Abs(axis[0]/axis[1]) > .07 { // 4 degrees
					t.Errorf("for %v the piece at %v runs along %v", side, foot, axis)
				}
			}
		}
	})
}

func TestAFlightCanBeSkippedAndTheFirstFrameHasNone(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	s.Showcase(true)
	if s.Moving() {
		t.Error("the camera flies from a view that was never drawn")
	}
	s.picture()
	s.Showcase(false)
	if !s.Moving() || s.Busy() {
		t.Errorf("in flight: moving %v, busy %v", s.Moving(), s.Busy())
	}
	s.Finish()
	if s.Moving() {
		t.Error("the flight goes on after Finish")
	}
}

func TestSmallPicturesHoldTheirPiecesWhole(t *testing.T) {
	for _, colors := range theme.All {
		for style := models.Classic; style <= models.Minimalist; style++ {
			for _, size := range []image.Point{{160, 100}, {64, 64}, {90, 140}} {
				look := Look{Theme: colors, Style: style}
				pieces := map[*draw.Picture]int{PlacePicture(look, size): 32, StylePicture(look, size): 3}
				for kind := rules.Pawn; kind <= rules.King; kind++ {
					pieces[PiecePicture(look, rules.Piece{Kind: kind}, size)] = 1
				}
				for p, want := range pieces {
					got := wholePieces(&p.World)
					if got != want || p.Size != size {
						t.Errorf("%s, style %d, %v: %d whole pieces, want %d", colors.Place, style, size, got, want)
					}
				}
			}
		}
	}
}

func wholePieces(w *draw.World) int {
	count := 0
	for _, in := range w.Instances {
		cropped := func(v models.Vertex) bool {
			at := mgl32.TransformCoordinate(in.Point(v.Position), w.ViewProjection)
			return max(geom.Abs(at[0]), geom.Abs(at[1])) > 1
		}
		if in.Material == draw.Lit && !slices.ContainsFunc(in.Mesh.Vertices, cropped) {
			count++
		}
	}
	return count
}

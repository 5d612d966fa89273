package places

import (
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/theme"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// playing is a moment seen from White's side.
var playing = Moment{Eye: vec{0, 20, 14.5}, Right: vec{1, 0, 0}, Up: vec{0, 0.59, -0.81}}

func picture(name theme.Place, m Moment) *draw.World {
	w := &draw.World{}
	w.Light = Of(name).Light
	Of(name).Draw(w, m)
	return w
}

func TestEveryIslandIsBuiltAndPlainIsNot(t *testing.T) {
	for _, colors := range theme.All {
		built := Of(colors.Place) != nil
		if built != colors.Place.Island() {
			t.Errorf("%s: built is %v", colors.Place, built)
		}
	}
}

func TestMeshesAreSoundAndKeepToTheirBudget(t *testing.T) {
	const budget = 6000
	for name := range designs {
		triangles := 0
		for _, mesh := range []*models.Mesh{Of(name).frame, Of(name).whole} {
			triangles += len(mesh.Indices) / 3
			n := len(mesh.Vertices)
			if len(mesh.Paint) != n || len(mesh.Accent) != n || len(mesh.Sway) != n || len(mesh.Haze) != n {
				t.Fatalf("%s: a list does not match the %d vertices", name, n)
			}
			for i, paint := range mesh.Paint {
				values := []float32{paint[0], paint[1], paint[2], mesh.Accent[i], mesh.Haze[i]}
				// Written so that NaN fails.
				if slices.ContainsFunc(values, func(v float32) bool { return !(v >= 0 && v <= 1) }) || paint == (vec{}) {
					t.Fatalf("%s: paint, accent and haze at %v are %v", name, mesh.Vertices[i].Position, values)
				}
			}
		}
		if triangles > budget {
			t.Errorf("%s has %d triangles, and may have %d", name, triangles, budget)
		}
		t.Logf("%s: %d triangles", name, triangles)
	}
}

func TestCoordinatesStandOutOnTheFrame(t *testing.T) {
	const least = 4.5 // WCAG's ratio for text, at level AA
	for name := range designs {
		p := Of(name)
		for i, v := range p.frame.Vertices {
			// The labels lie on the kerb's top, which ends at its bevel, and never in a corner.
			x, z := max(v.Position.X(), -v.Position.X()), max(v.Position.Z(), -v.Position.Z())
			if v.Normal.Y() < 0.99 || max(x, z) < 4.4 || min(x, z) > 4 {
				continue
			}
			paint := p.frame.Paint[i]
			ratio := p.Label.Contrast(draw.Color{R: paint[0], G: paint[1], B: paint[2]})
			if ratio < least {
				t.Errorf("%s: the contrast at %v is %.1f", name, v.Position, ratio)
			}
		}
	}
}

func TestAMomentAlwaysGivesTheSamePicture(t *testing.T) {
	for name := range designs {
		m := playing
		m.Time = 12.5
		first := picture(name, m)
		if first.Equal(picture(name, playing)) || !first.Equal(picture(name, m)) {
			t.Errorf("%s is not a function of time", name)
		}
	}
}

func TestAPlaceAnswersCheckmateAndSettles(t *testing.T) {
	for name := range designs {
		calm := picture(name, playing)
		m := playing
		m.Answer = 0.45
		more := len(picture(name, m).Marks) - len(calm.Marks)
		if more < 40 {
			t.Errorf("%s answers with only %d marks", name, more)
		}
		m.Answer = 1
		if !picture(name, m).Equal(calm) {
			t.Errorf("%s has not settled when its answer ends", name)
		}
	}
}

func TestAmbientMotionKeepsOffTheSquares(t *testing.T) {
	for name := range designs {
		for _, eye := range []vec{playing.Eye, {-16, 8, -12}, {16, 8, 12}} {
			for m := (Moment{Eye: eye, Right: playing.Right, Up: playing.Up}); m.Time < 30; m.Time += 0.7 {
				for _, mark := range picture(name, m).Marks {
					if mark.Center.Y() > 0 && sightDistance(eye, mark.Center) < 4 {
						t.Fatalf("%s: from %v, a mark at %v is over the squares", name, eye, mark.Center)
					}
				}
			}
		}
	}
}

func TestSeatsAreInTheirCourtAndApart(t *testing.T) {
	const apart = 0.33 // the width of a captured piece's foot
	for count := 1; count <= 30; count++ {
		for nth := range count {
			seat := Seat(rules.Black, nth, count)
			if seat.X() < courtInner || seat.X() > courtOuter || seat.Z() < courtFar || seat.Z() > courtNear {
				t.Fatalf("seat %d of %d is at %v", nth, count, seat)
			}
			opposite := Seat(rules.White, nth, count)
			if opposite != (vec{-seat.X(), seat.Y(), -seat.Z()}) {
				t.Fatalf("White's seat %v is not opposite Black's %v", opposite, seat)
			}
			// More than a whole army is taken only in League, and then the pieces close up.
			if count <= 15 && nth > 0 && seat.Sub(Seat(rules.Black, nth-1, count)).Len() < apart {
				t.Fatalf("seat %d of %d touches the one before", nth, count)
			}
		}
	}
}

func BenchmarkBuild(b *testing.B) {
	for name, plan := range designs {
		b.Run(string(name), func(b *testing.B) {
			for b.Loop() {
				bake(plan())
			}
		})
	}
}

func BenchmarkDraw(b *testing.B) {
	for name := range designs {
		b.Run(string(name), func(b *testing.B) {
			w := picture(name, playing)
			b.ReportAllocs()
			for b.Loop() {
				w.Reset(draw.Setting{})
				Of(name).Draw(w, playing)
			}
		})
	}
}

package lowpoly

import (
	"testing"

	"grandmastergrid/models"
)

func TestSolidsFaceOutwards(t *testing.T) {
	ball := Profile{{0, -1}, {0.9, -0.4}, {0.9, 0.4}, {0, 1}}
	for name, s := range map[string]Shape{
		"box":   Box(1, 2, 3).Move(0, -1, 0),
		"lathe": Lathe(6, ball),
		"gem":   Gem(5, ball).Tilt(30).Turn(40).Tip(50),
		"tube":  Tube(4, Path{{-1, -1, 0, 0.3}, {0, 0, 0, 0.3}, {1, 1, 0, 0}}),
	} {
		for _, f := range s {
			outwards := f.Normal().Dot(f.Middle()) > 0
			if !outwards {
				t.Errorf("%s: the face at %v looks towards %v", name, f.Middle(), f.Normal())
			}
		}
	}
}

func TestRoughKeepsCornersTogether(t *testing.T) {
	smooth := Lathe(6, Profile{{1, 0}, {1, 1}, {0, 2}})
	rough := smooth.Rough(Vec{0.2, 0.2, 0.2}, 1)
	moved := map[Vec]Vec{}
	for i, f := range smooth {
		for j, c := range f {
			to := rough[i][j].At
			other, seen := moved[c.At]
			if to == c.At || seen && other != to {
				t.Fatalf("%v went to %v and to %v", c.At, to, other)
			}
			moved[c.At] = to
		}
	}
}

// patch bakes a speck of white ground at x.
func patch(b *Baker, x float32) *models.Mesh {
	return b.Mesh(Polygon(Rectangle(0.01, 0.01, 0)...).Paint(0xffffff).Move(x, 0, 0))
}

func TestABlockerCastsItsShadowAwayFromTheSun(t *testing.T) {
	light := Lighting{Towards: Vec{-1, 1, 0}, Sun: Vec{0.6, 0.6, 0.6}, Above: Vec{0.4, 0.4, 0.4}}
	baker := NewBaker(light, Box(1, 2, 1))
	sunward := patch(baker, -1.5).Paint[0].X()
	shadowed := patch(baker, 1.5).Paint[0].X()
	open := patch(baker.Unshadowed(), 1.5).Paint[0].X()
	if shadowed > 0.7*sunward || open < sunward {
		t.Errorf("the ground is %v towards the sun, %v in the shadow, and %v with no blocker", sunward, shadowed, open)
	}
}

func TestALampLightsOnlyWithinItsReach(t *testing.T) {
	lamp := Lamp{At: Vec{0, 1, 0}, Color: Vec{1, 0, 0}, Reach: 3}
	baker := NewBaker(Lighting{Towards: Vec{0, 1, 0}, Lamps: []Lamp{lamp}}, nil)
	under := patch(baker, 0)
	far := patch(baker, 3)
	if under.Paint[0].X() < 0.5 || under.Paint[0].Y() != 0 || under.Accent[0] == 0 || far.Paint[0] != (Vec{}) || far.Accent[0] != 0 {
		t.Errorf("under the lamp the paint is %v and the accent %v; beyond it, %v and %v", under.Paint[0], under.Accent[0], far.Paint[0], far.Accent[0])
	}
}

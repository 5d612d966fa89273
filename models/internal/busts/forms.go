package busts

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// sides is that of a form as wide as a head.
const sides = 32

// row is one of a leaf or of a turned form.
type row = [3]float32

// turned returns a smooth profile through some rows: radius, height and shade.
func turned(rows ...row) solid.Profile {
	path := make(solid.Path, len(rows))
	for i, r := range rows {
		path[i] = [4]float32{r[0], r[1], sides, r[2]}
	}
	profile := solid.Profile(path.Flow(3*len(rows) - 2))
	for i := range profile {
		profile[i][2] = sides
	}
	return profile
}

func ball(x, y, z, radius float32) solid.Solid {
	return solid.Ball(radius, 6+int(16*radius), 10+int(40*radius)).Move(x, y, z)
}

// roll is a level disc with a round edge, such as a collar or a scarf.
func roll(radius, y, thickness float32) solid.Solid {
	var profile solid.Profile
	for degrees := float32(-90); degrees <= 90; degrees += 36 {
		p := polar(thickness/2, degrees)
		profile = append(profile, [4]float32{radius - thickness/2 + p[0], y + p[1], sides, min(1, 1.1+degrees/300)})
	}
	return solid.Lathe(profile)
}

func limb(path solid.Path) solid.Solid { return solid.Tube(solid.Soft, 10, path.Flow(4*len(path)-3)) }

// leaf is a limb pressed flat, about a depth. Each row is x, y and the half-width there.
func leaf(z float32, rows ...row) solid.Solid {
	path := make(solid.Path, len(rows))
	for i, r := range rows {
		path[i] = [4]float32{r[0], r[1], 0, r[2]}
	}
	return limb(path).Scale(1, 1, .45).Move(0, 0, z)
}

// hoop is a ring of wire that faces the viewer.
func hoop(x, y, z, radius, wire float32) solid.Solid {
	var path solid.Path
	for degrees := float32(0); degrees <= 375; degrees += 15 {
		p := polar(radius, degrees)
		path = append(path, [4]float32{x + p[0], y + p[1], z, wire})
	}
	return solid.Tube(solid.Soft, 6, path)
}

// plate is a polygon with a little thickness.
func plate(polygon points, z float32) solid.Solid {
	return solid.Slab(polygon, .04, .018, solid.Faceted).Move(0, 0, z)
}

// stem is a piece's body, from a neck of some radius under the head to below the picture.
func stem(neck float32) solid.Solid {
	return solid.Lathe(turned(
		row{neck + .5, -1.5, 1}, row{neck + .2, -1.1, 1}, row{neck + .05, -.75, .8}, row{neck, -.4, .4},
	))
}

// halter is a band round a horse's neck.
func halter(thickness float32) solid.Solid {
	return roll(.51, 0, thickness).Place(pose{x: .17, y: -.76, z: -.02, nod: 8, tilt: -9}.matrix())
}

// cape is cloth over round shoulders.
func cape(width float32) solid.Solid {
	return solid.Lathe(turned(
		row{width * 1.1, -1.5, .9}, row{width, -1, 1}, row{width * .8, -.7, .9}, row{width * .4, -.45, .5},
	)).Scale(1, 1, .72)
}

// battlements is a rook's turret, whose floor is at a height.
func battlements(radius, y float32) solid.Solid {
	const merlons, halfAngle, thickness = 6, 19, .17
	section := func(y float32) (ring solid.Ring) {
		at := func(radius, degrees float32) solid.Vertex {
			p := polar(radius, degrees)
			return solid.Vertex{Position: mgl32.Vec3{p[0], y, -p[1]}, Shade: 1}
		}
		for i := range 5 {
			ring = append(ring, at(radius, halfAngle*(float32(i)/2-1)))
		}
		return append(ring, at(radius-thickness, halfAngle), at(radius-thickness, -halfAngle))
	}
	floor := solid.Lathe(solid.Profile{
		{radius - .14, y - .26, sides, .5}, {radius, y - .17, sides, .8}, {radius, y - .16, sides, 1}, {radius, y, sides, 1}, {0, y, 1, .4},
	})
	return solid.Join(floor, solid.Skin(solid.Crisp, []solid.Ring{section(y), section(y + .25)}).Around(merlons).Turn(30))
}

// coronet is a queen's, standing on y = 0, and the pearls on its points.
func coronet(height float32) (band, pearls solid.Solid) {
	const count, cleft, reach = 8, 22.5, .52
	band = solid.Skin(solid.Crisp, solid.Repeat(count,
		solid.Motif{{.33, 0, 0, .8}, {.33, 0, cleft, .8}},
		solid.Motif{{.36, .13, 0, 1}, {.35, .13, cleft, .9}},
		solid.Motif{{reach, height, 0, 1}, {.37, height * .45, cleft, 1}},
		solid.Motif{{.3, .16, 0, .6}, {.3, .16, cleft, .5}},
	))
	return solid.Join(band, roll(.38, .02, .09)), ball(reach, height, 0, .062).Around(count)
}

// crown is a king's, standing on y = 0: a cap, and the gold of its band and its cross.
func crown() (velvet, metal solid.Solid) {
	const count, cleft = 6, 30
	velvet = solid.Lathe(turned(row{.34, 0, .6}, row{.4, .17, .9}, row{.29, .33, 1}, row{.03, .4, 1}))
	band := solid.Skin(solid.Crisp, solid.Repeat(count,
		solid.Motif{{.385, 0, 0, .9}, {.385, 0, cleft, .9}},
		solid.Motif{{.5, .3, 0, 1}, {.42, .13, cleft, 1}},
		solid.Motif{{.36, .1, 0, .6}, {.36, .1, cleft, .6}},
	))
	cross := plate(solid.Symmetric(points{{.085, .36}, {.045, .52}, {.19, .49}, {.19, .63}, {.045, .6}, {.08, .74}}), 0)
	return velvet, solid.Join(band.Turn(30), ball(.5, .3, 0, .04).Around(count).Turn(30), cross, roll(.42, .02, .1))
}

// moustache is one half and its mirror image, which meet at a height and curl up at their tips.
func moustache(y, z, curl float32) solid.Solid {
	return mirrored(limb(solid.Path{{.005, y, z, .035}, {.11, y - .04, z, .07}, {.25, y - .06, z - .05, .05}, {.37, y - .06 + curl, z - .1, 0}}))
}

package busts

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// The shapes in this file lie in the plane z = 0, and are seen only from +Z. They make faces and scenery.

// points is a line or a polygon.
type points = solid.Outline

func triangle(a, b, c mgl32.Vec2) solid.Triangle {
	if (b[0]-a[0])*(c[1]-a[1]) < (b[1]-a[1])*(c[0]-a[0]) {
		b, c = c, b
	}
	var t solid.Triangle
	for i, p := range [...]mgl32.Vec2{a, b, c} {
		t[i] = solid.Vertex{Position: p.Vec3(0), Normal: mgl32.Vec3{0, 0, 1}, Shade: 1}
	}
	return t
}

// fill covers a polygon, all of whose edge can be seen from its middle.
func fill(polygon points) (s solid.Solid) {
	var middle mgl32.Vec2
	for _, p := range polygon {
		middle = middle.Add(p.Mul(1 / float32(len(polygon))))
	}
	for i, p := range polygon {
		s = append(s, triangle(middle, p, polygon[(i+1)%len(polygon)]))
	}
	return s
}

// between covers the band between two lines of as many points.
func between(a, b points) (s solid.Solid) {
	for i := range len(a) - 1 {
		s = append(s, triangle(a[i], a[i+1], b[i]), triangle(a[i+1], b[i+1], b[i]))
	}
	return s
}

// polar returns the point at a distance from the origin, some degrees counter-clockwise from +X.
func polar(distance, degrees float32) mgl32.Vec2 {
	sin, cos := math.Sincos(float64(mgl32.DegToRad(degrees)))
	return mgl32.Vec2{distance * float32(cos), distance * float32(sin)}
}

// ellipse has more points the larger it is.
func ellipse(x, y, halfWidth, halfHeight float32) points {
	polygon := make(points, 14+int(60*halfWidth))
	for i := range polygon {
		p := polar(1, 360*float32(i)/float32(len(polygon)))
		polygon[i] = mgl32.Vec2{x + halfWidth*p[0], y + halfHeight*p[1]}
	}
	return polygon
}

func disc(x, y, radius float32) solid.Solid { return fill(ellipse(x, y, radius, radius)) }

func rectangle(left, bottom, right, top float32) solid.Solid {
	return fill(points{{left, bottom}, {right, bottom}, {right, top}, {left, top}})
}

// curve returns a smooth line through some points.
func curve(through points) points {
	path := make(solid.Path, len(through))
	for i, p := range through {
		path[i] = [4]float32{p[0], p[1]}
	}
	var line points
	for _, row := range path.Flow(5*len(through) - 4) {
		line = append(line, mgl32.Vec2{row[0], row[1]})
	}
	return line
}

// parabola is rounder than a curve through the same three points.
func parabola(from, middle, to mgl32.Vec2) points {
	control := middle.Mul(2).Sub(from.Add(to).Mul(.5))
	return mgl32.MakeBezierCurve2D(11, []mgl32.Vec2{from, control, to})
}

// stroke draws a curve with a round pen.
func stroke(width float32, through points) solid.Solid {
	line := curve(through)
	if len(through) == 3 {
		line = parabola(through[0], through[1], through[2])
	}
	last := len(line) - 1
	var left, right points
	for i, p := range line {
		along := line[min(i+1, last)].Sub(line[max(i-1, 0)]).Normalize()
		across := mgl32.Vec2{-along[1], along[0]}.Mul(width / 2)
		left = append(left, p.Add(across))
		right = append(right, p.Sub(across))
	}
	ends := solid.Join(disc(line[0][0], line[0][1], width/2), disc(line[last][0], line[last][1], width/2))
	return solid.Join(between(left, line), between(line, right), ends)
}

// mirrored adds a shape's mirror image in x = 0.
func mirrored(s solid.Solid) solid.Solid { return solid.Join(s, s.Place(mgl32.Scale3D(-1, 1, 1))) }

// skyline covers all of the picture that is below a line.
func skyline(line points) solid.Solid {
	floor := slices.Clone(line)
	for i := range floor {
		floor[i][1] = -1.3
	}
	return between(line, floor)
}

func hills(through points) solid.Solid { return skyline(curve(through)) }

// cloud has a flat base, whose middle is at (x, y).
func cloud(x, y, size float32) solid.Solid {
	base := stroke(.5, points{{-.8, .25}, {.8, .25}})
	return solid.Join(base, disc(-.3, .55, .48), disc(.35, .48, .36)).Scale(size, size, 1).Move(x, y, 0)
}

// sparkle is a star of four points.
func sparkle(x, y, radius float32) solid.Solid {
	var star points
	for i := range 4 {
		star = append(star, polar(radius, 90*float32(i)), polar(radius*.32, 90*float32(i)+45))
	}
	return fill(star).Move(x, y, 0)
}

// crescent opens to the right.
func crescent(radius float32) solid.Solid {
	var outer, inner points
	for degrees := float32(90); degrees <= 270; degrees += 15 {
		p := polar(radius, degrees)
		outer = append(outer, p)
		inner = append(inner, mgl32.Vec2{p[0] * .4, p[1]})
	}
	return between(outer, inner)
}

package busts

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/models/internal/solid"
)

// head is a turned form, with a face drawn on its front and whatever it wears.
type head struct {
	Part
	profile solid.Profile
	layers  int // of the face so far
}

func newHead(color uint32, profile solid.Profile) *head {
	h := &head{profile: profile}
	h.add(color, solid.Lathe(profile))
	return h
}

func roundHead(color uint32, radius float32) *head {
	return newHead(color, solid.Dome(radius, 0, -75, 16, sides))
}

// towerHead is a rook's.
func towerHead(color, turret uint32) *head {
	h := newHead(color, turned(row{.53, -.55, .9}, row{.5, -.2, 1}, row{.48, .15, 1}, row{.48, .4, .6}))
	h.add(turret, battlements(.6, .54))
	return h
}

// mitreHead is a bishop's, with its slit on the viewer's right.
func mitreHead(color, finial uint32) *head {
	h := &head{profile: turned(
		row{.16, -.46, .6}, row{.39, -.31, .85}, row{.49, -.04, 1},
		row{.44, .28, 1}, row{.27, .6, 1}, row{.04, .85, 1},
	)}
	h.add(color, solid.Lathe(h.profile).Notch(.03, .33, 42, 62, .25, .6))
	h.add(finial, ball(0, .9, 0, .095))
	return h
}

// horse returns a knight's head, which looks to the viewer's left, and its neck.
func horse(coat, nose, mane uint32) (h *head, neck Part) {
	h = roundHead(coat, .41)
	h.add(coat, solid.Tube(solid.Soft, 20, solid.Path{{0, -.08, .02, .33}, {-.14, -.2, .28, .255}, {-.27, -.32, .52, .2}}))
	h.add(nose, solid.Ball(.262, 16, sides).Move(-.28, -.33, .54))
	h.addFlat(ink, ball(-.41, -.24, .72, .036), ball(-.22, -.24, .755, .036))
	h.addFlat(ink, limb(solid.Path{{-.4, -.44, .745, .008}, {-.24, -.47, .76, .016}, {-.09, -.43, .69, .016}, {-.035, -.36, .63, .01}}))
	for _, side := range [...]float32{-1, 1} {
		h.add(coat, leaf(0, row{.2 * side, .24, .09}, row{.27 * side, .46, .115}, row{.3 * side, .72, 0}))
		h.add(nose, leaf(.04, row{.22 * side, .3, .04}, row{.27 * side, .46, .06}, row{.293 * side, .63, 0}))
	}

	spine := solid.Path{{-.05, -1.6, 0, .66}, {.08, -1.05, 0, .53}, {.23, -.55, -.05, .38}, {.16, -.15, -.1, .33}, {0, .05, -.1, .25}}
	neck.add(coat, solid.Tube(solid.Soft, 20, spine.Flow(14)).Dim(-.15, -.4, .55, .55))
	crest := solid.Path{{.48, -1.2, 0, .2}, {.52, -.7, 0, .2}, {.44, -.2, 0, .2}, {.24, .14, 0, .19}, {0, .3, 0, .15}}.Flow(8)
	for i, root := range crest {
		lock := leaf(-.14+.01*float32(i), row{-.15, 0, root[3] * .8}, row{.12, .02, root[3]}, row{.4, -.14, 0})
		neck.add(mane, lock.Tilt(-14+1.7*float32(i*i)).Move(root[0], root[1], 0))
	}
	return h, neck
}

// radiusAt returns the head's radius at a height, which is 0 above or below it.
func (h *head) radiusAt(y float32) float32 {
	for i := range len(h.profile) - 1 {
		low, high := h.profile[i], h.profile[i+1]
		if y >= low[1] && y < high[1] {
			return low[0] + (high[0]-low[0])*(y-low[1])/(high[1]-low[1])
		}
	}
	return 0
}

// drape lays flat shapes on the front of the head, over those that are there already.
func (h *head) drape(shapes []solid.Solid) solid.Solid {
	h.layers++
	draped := solid.Join(shapes...)
	for i := range draped {
		for j := range draped[i] {
			v := &draped[i][j]
			x, y := v.Position[0], v.Position[1]
			radius := h.radiusAt(y)
			z := float32(math.Sqrt(float64(max(radius*radius-x*x, 1e-4))))
			slope := (h.radiusAt(y-.02) - h.radiusAt(y+.02)) / .04
			v.Position[2] = z + .008 + .004*float32(h.layers)
			v.Normal = mgl32.Vec3{x, radius * slope, z}.Normalize()
		}
	}
	return draped
}

// draw puts a feature on the face.
func (h *head) draw(color uint32, shapes ...solid.Solid) { h.addFlat(color, h.drape(shapes)) }

// tint is draw for a patch of the skin itself, which takes the light.
func (h *head) tint(color uint32, shapes ...solid.Solid) { h.add(color, h.drape(shapes)) }

func (h *head) blush(color uint32, x, y float32) {
	h.tint(color, mirrored(fill(ellipse(x, y, .085, .055))))
}

// grin draws an open mouth, whose upper lip is at a height.
func (h *head) grin(color uint32, y, halfWidth, depth float32) {
	mouth := ellipse(0, y, halfWidth, depth)
	for i, p := range mouth {
		mouth[i][1] = min(p[1], y)
	}
	h.draw(color, fill(mouth))
}

// eye is the one on the viewer's right. The other is its mirror image, but looks the same way.
type eye struct {
	x, y, size float32
	white      uint32     // 0 for an eye that is all pupil
	look       mgl32.Vec2 // moves the pupil, as a share of the size
	lid        float32    // the share of its height that is hidden
	slant      float32    // the lid's slope: down towards the nose is fierce
}

func (h *head) eyes(e eye) {
	h.eye(e, -1)
	h.eye(e, 1)
}

// eye draws the one on a side, which is -1 or 1.
func (h *head) eye(e eye, side float32) {
	const tall = 1.25
	x := e.x * side
	lidAt := func(at float32) float32 { return e.y + tall*e.size*(1-2*e.lid) + e.slant*side*(at-x) }
	underLid := func(polygon points) solid.Solid {
		for i, p := range polygon {
			polygon[i][1] = min(p[1], lidAt(p[0]))
		}
		return fill(polygon)
	}
	pupil := e.size
	if e.white != 0 {
		h.draw(e.white, underLid(ellipse(x, e.y, e.size, tall*e.size)))
		pupil *= .62
	}
	at := mgl32.Vec2{x, e.y}.Add(e.look.Mul(e.size))
	h.draw(ink, underLid(ellipse(at[0], at[1], pupil, tall*pupil)))
	h.draw(white, disc(at[0]-.3*pupil, min(at[1]+.5*pupil, lidAt(at[0])-.55*pupil), .33*pupil))
	if e.lid > 0 {
		inner, outer := x-side*e.size, x+side*e.size*1.25
		h.draw(ink, stroke(.028, points{{inner, lidAt(inner)}, {outer, lidAt(outer)}}))
	}
}

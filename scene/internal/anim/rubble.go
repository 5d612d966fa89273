package anim

import (
	"math"
	"math/rand/v2"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

// Rubble is what a piece breaks into.
type Rubble uint8

// The kinds of Rubble.
const (
	Whole  Rubble = iota // it does not break
	Shards               // they burst out along the blow
	Blocks               // they slump into a heap, the lowest first
)

// fragment is one bit of a broken piece. It tumbles to the board, lies there, and flies to the court.
type fragment struct {
	home       geom.Vec // its place in the whole piece, from the base
	landing    geom.Vec
	facing     float32
	size       geom.Vec
	axis       geom.Vec
	spin       float32
	delay, hop float32
	color      draw.Color
}

// Break shows a piece in fragments from start on. They fall, and from leave they fly to its seat in the
// court and build it again there by end. It returns the part of the piece that is built.
func (b *Board) Break(victim, seat Pose, rubble Rubble, blow geom.Vec, start, leave, end float32) Actor {
	mesh := models.Shard()
	fragments := b.shards(victim, blow)
	if rubble == Blocks {
		mesh = models.Block()
		fragments = b.blocks(victim, blow)
	}
	height := b.Shape(victim.Piece.Kind).Height
	gathering := (end - leave) * .3 // The lowest fragment arrives this long before the highest.
	b.Script.Visual(start, end-start, func(done float32) {
		t := ease.Mix(start, end, done)
		for i := range fragments {
			f := &fragments[i]
			late := gathering * f.home[1] / height
			fallen := ease.Span(t, start+f.delay, leave)
			flown := ease.Span(t, leave+late/3, end-gathering+late)
			if flown < 1 {
				b.drawFragment(mesh, f, victim, seat, fallen, flown)
			}
		}
	})
	if seat.Size == 0 {
		return Still(seat)
	}
	b.Script.Sound(end-gathering, cue.Rest, seat)
	return func(t float32) Pose {
		built := ease.Span(t, end-gathering, end)
		p := seat
		p.Alpha = geom.OneIf(built > 0)
		p.Squash = .8 * (1 - ease.Back(built))
		return p
	}
}

func (b *Board) drawFragment(mesh *models.Mesh, f *fragment, victim, seat Pose, fallen, flown float32) {
	const firstBounce = .72
	from := victim.At.Add(f.home)
	drop := min(fallen/firstBounce, 1)
	at := geom.Between(from, f.landing, fallen*(2-fallen))
	at[1] = ease.Mix(from[1], f.landing[1], drop*drop) + f.hop*ease.Arc(drop) + .06*ease.Arc(ease.Span(fallen, firstBounce, 1))
	size := f.size
	color := f.color
	if seat.Size == 0 {
		color = color.Fade(1 - flown)
	} else {
		at = geom.Between(at, seat.At.Add(f.home.Mul(seat.Size)), ease.Smooth(ease.Span(flown, .2, 1)))
		at[1] += 1.4 * toss(flown)
		size = size.Mul(ease.Mix(1, seat.Size*(1-b.Camera.Flat()), flown*flown) + .001)
	}
	tumble := mgl32.HomogRotate3D(f.spin*(fallen*(2-fallen)+flown), f.axis).Mul4(mgl32.HomogRotate3DY(f.facing))
	b.AddInstance(draw.Instance{
		Mesh:   mesh,
		Model:  mgl32.Translate3D(at.Elem()).Mul4(tumble).Mul4(mgl32.Scale3D(size.Elem())),
		Color:  color,
		Edge:   b.Theme.Edges[victim.Piece.Color],
		Glow:   b.Theme.Highlight.Fade(victim.Glow * (1 - min(4*fallen, 1))),
		Moving: true,
	})
}

func (b *Board) shards(victim Pose, blow geom.Vec) []fragment {
	const count = 36
	random := RandomAt(victim.At)
	shape := b.Shape(victim.Piece.Kind)
	fragments := make([]fragment, count)
	for i := range fragments {
		share := (float32(i) + .5) / count
		out := random.Heading()
		size := random.Between(.12, .2)
		fragments[i] = fragment{
			home:    out.Mul(.6 * shape.Girth(share)).Add(geom.Up.Mul(share * shape.Height * .92)),
			landing: victim.At.Add(out.Mul(random.Between(.3, .75))).Add(blow.Mul(.2)).Add(geom.Up.Mul(size / 2)),
			size:    geom.Vec{size, size, size},
			axis:    random.Axis(),
			spin:    random.Between(3, 8),
			hop:     random.Between(.25, .85),
			color:   b.fragmentColor(victim.Piece, i >= count-4),
		}
	}
	return fragments
}

// blocks lays a piece out as courses of masonry.
func (b *Board) blocks(victim Pose, blow geom.Vec) []fragment {
	const perCourse = 5
	random := RandomAt(victim.At)
	shape := b.Shape(victim.Piece.Kind)
	courses := int(geom.Round(shape.Height / .155))
	thickness := shape.Height / float32(courses)
	var fragments []fragment
	for course := range courses {
		share := (float32(course) + .5) / float32(courses)
		girth := shape.Girth(share)
		for i := range perCourse {
			facing := 2 * math.Pi * (float32(i) + float32(course)/2) / perCourse
			sin, cos := geom.SinCos(facing)
			out := geom.Vec{cos, 0, -sin}
			heap := out.Mul(ease.Mix(.3, .5, share) * random.Between(.7, 1.2)).Add(blow.Mul(.35 * share))
			fragments = append(fragments, fragment{
				home:    out.Mul(girth * .62).Add(geom.Up.Mul(share * shape.Height)),
				landing: victim.At.Add(heap).Add(geom.Up.Mul(thickness * (.55 + share*random.Between(0, 1.2)))),
				facing:  facing,
				size:    geom.Vec{girth * .6, thickness * .94, girth * .9},
				axis:    random.Axis(),
				spin:    share * random.Between(1.5, 3.5),
				delay:   .07 * share,
				hop:     .22 * share,
				color:   b.fragmentColor(victim.Piece, course == courses-1),
			})
		}
	}
	return fragments
}

func (b *Board) fragmentColor(piece rules.Piece, accented bool) draw.Color {
	if accented {
		return b.Theme.PieceAccent(piece)
	}
	return b.Theme.Pieces[piece.Color].Mix(mark.Black, .12) // This stands in for the shade that is baked into a piece.
}

// Random gives the same numbers for the same place, so that a scene looks the same every time.
type Random struct{ source *rand.Rand }

// RandomAt returns the numbers of a place.
func RandomAt(at geom.Vec) Random {
	return Random{rand.New(rand.NewPCG(uint64(math.Float32bits(at[0])), uint64(math.Float32bits(at[2]))))}
}

// Between returns a number in a range.
func (r Random) Between(low, high float32) float32 { return ease.Mix(low, high, r.source.Float32()) }

// Heading returns a level direction.
func (r Random) Heading() geom.Vec {
	sin, cos := geom.SinCos(r.Between(0, 2*math.Pi))
	return geom.Vec{cos, 0, sin}
}

// Axis returns a direction to tumble about.
func (r Random) Axis() geom.Vec { return r.Heading().Add(geom.Up.Mul(r.Between(-1, 1))).Normalize() }

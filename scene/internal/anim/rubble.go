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

// Rubble is a piece that breaks.
type Rubble struct {
	Victim   Pose     // as it is when it breaks
	Seat     Pose     // where it is built again; with no size, the fragments fade instead
	Blow     geom.Vec // the level direction in which it is struck
	Collapse Collapse
	Others   []Actor // no fragment lands on one of these

	// It breaks at Start. The fragments set off for the court at Leave, and have built it again by End.
	Start, Leave, End float32
}

// fragment is one bit of a broken piece. Its places are measured from the piece's base.
type fragment struct {
	home   geom.Vec // its place in the whole piece
	out    geom.Vec // the level direction from the piece's axis to that
	share  float32  // how far up the piece that is
	course int      // which layer that is, from the bottom
	facing float32
	size   geom.Vec
	color  draw.Color

	shift   geom.Vec // how far the blow itself moves it
	delay   float32  // how long it then waits to fall, in seconds
	hop     float32  // how high it rises on the way
	swirl   float32  // how far it goes round the piece's axis, in radians
	landing geom.Vec
	axis    geom.Vec // about which it tumbles
	spin    float32
}

// Break shows a piece in fragments: a rook as blocks, and any other as shards. It returns the part of the
// piece that is built again.
func (b *Board) Break(r *Rubble) Actor {
	random := RandomAt(r.Victim.At)
	mesh := models.Shard()
	fragments := b.shards(r.Victim.Piece, random)
	if r.Victim.Piece.Kind == rules.Rook {
		mesh = models.Block()
		fragments = b.blocks(r.Victim.Piece)
	}
	for i := range fragments {
		f := &fragments[i]
		f.axis = random.Axis()
		r.Collapse.plan(f, r.Blow, random)
		r.keepClear(f)
		f.landing[1] += f.size[1] * (.55 + f.share*random.Between(0, .8))
	}

	gathering := (r.End - r.Leave) * .3 // The lowest fragment arrives this long before the highest.
	b.Script.Visual(r.Start, r.End-r.Start, func(done float32) {
		t := ease.Mix(r.Start, r.End, done)
		for i := range fragments {
			f := &fragments[i]
			late := gathering * f.share
			flown := ease.Span(t, r.Leave+late/3, r.End-gathering+late)
			if flown < 1 {
				b.drawFragment(mesh, r, f, t, flown)
			}
		}
	})
	if r.Seat.Size == 0 {
		return Still(r.Seat)
	}
	b.Script.Sound(r.End-gathering, cue.Rest, r.Seat)
	return func(t float32) Pose {
		built := ease.Span(t, r.End-gathering, r.End)
		p := r.Seat
		p.Alpha = geom.OneIf(built > 0)
		p.Squash = .8 * (1 - ease.Back(built))
		return p
	}
}

// keepClear shortens a fragment's way, so that it stops in front of any piece that stands on it.
func (r *Rubble) keepClear(f *fragment) {
	const clearance = .48 // from a piece's axis
	for _, other := range r.Others {
		for _, t := range [...]float32{r.Start, r.Leave} {
			obstacle := geom.Level(other(t).At.Sub(r.Victim.At))
			f.shift = stopShort(f.home.Add(f.shift), obstacle, clearance).Sub(f.home)
			f.landing = stopShort(f.landing, obstacle, clearance)
		}
	}
}

// stopShort returns how far the level way from the origin to a point gets, if it keeps a clearance from an obstacle.
// The point's height stays as it is.
func stopShort(to, obstacle geom.Vec, clearance float32) geom.Vec {
	way := geom.Heading(geom.Vec{}, to)
	ahead := obstacle.Dot(way)
	aside := obstacle.Cross(way).Len()
	if ahead <= 0 || aside >= clearance {
		return to
	}
	free := max(ahead-geom.Sqrt(clearance*clearance-aside*aside), 0)
	return way.Mul(min(geom.Level(to).Len(), free)).Add(geom.Up.Mul(to[1]))
}

// fallenAt returns where a fragment is at a time, and how far it has come with its fall.
func (r *Rubble) fallenAt(f *fragment, t float32) (geom.Vec, float32) {
	const shiftTime = .08
	const firstBounce = .78
	fallen := ease.Span(t, r.Start+f.delay, r.Leave)
	eased := fallen * (2 - fallen)
	from := f.home.Add(f.shift.Mul(ease.Out(ease.Span(t, r.Start, r.Start+shiftTime))))
	at := geom.Between(from, f.landing, eased)
	if f.swirl != 0 { // It is carried, and so neither drops nor bounces.
		return mgl32.Rotate3DY(f.swirl * fallen).Mul3x1(at).Add(r.Victim.At), eased
	}
	drop := min(fallen/firstBounce, 1)
	floor := f.landing[1] - r.Victim.At[1]
	at[1] = ease.Mix(from[1], floor, drop*drop) + f.hop*ease.Arc(drop) + .06*ease.Arc(ease.Span(fallen, firstBounce, 1))
	return at.Add(r.Victim.At), eased
}

func (b *Board) drawFragment(mesh *models.Mesh, r *Rubble, f *fragment, t, flown float32) {
	const overKings = 1.75 // The fragments rise this high before they set off.
	at, fallen := r.fallenAt(f, t)
	size := f.size
	color := f.color
	if r.Seat.Size == 0 {
		color = color.Fade(1 - flown)
	} else {
		rise := max(overKings-at[1]/2, 0)
		at = geom.Between(at, r.Seat.At.Add(f.home.Mul(r.Seat.Size)), ease.Smooth(ease.Span(flown, .2, .94)))
		at[1] += rise * toss(flown)
		size = size.Mul(ease.Mix(1, r.Seat.Size*(1-b.Camera.Flat()), flown*flown) + .001)
	}
	tumble := mgl32.HomogRotate3D(f.spin*(fallen+flown), f.axis).Mul4(mgl32.HomogRotate3DY(f.facing))
	b.AddInstance(draw.Instance{
		Mesh:   mesh,
		Model:  mgl32.Translate3D(at.Elem()).Mul4(tumble).Mul4(mgl32.Scale3D(size.Elem())),
		Color:  color,
		Edge:   b.Theme.Edges[r.Victim.Piece.Color],
		Glow:   b.Theme.Highlight.Fade(r.Victim.Glow * (1 - ease.Span(t, r.Start, r.Start+.05))),
		Moving: true,
	})
}

// shards fills a piece with splinters.
func (b *Board) shards(piece rules.Piece, random Random) []fragment {
	const count = 36
	shape := b.Shape(piece.Kind)
	fragments := make([]fragment, count)
	for i := range fragments {
		share := (float32(i) + .5) / count
		out := random.Heading()
		size := random.Between(.12, .2)
		fragments[i] = fragment{
			home:  out.Mul(.6 * shape.Girth(share)).Add(geom.Up.Mul(share * shape.Height * .92)),
			out:   out,
			share: share,
			size:  geom.Vec{size, size, size},
			color: b.fragmentColor(piece, i >= count-4),
		}
	}
	return fragments
}

// blocks lays a piece out as courses of masonry.
func (b *Board) blocks(piece rules.Piece) []fragment {
	const perCourse = 5
	shape := b.Shape(piece.Kind)
	courses := max(int(geom.Round(shape.Height/.155)), 4)
	thickness := shape.Height / float32(courses)
	var fragments []fragment
	for course := range courses {
		share := (float32(course) + .5) / float32(courses)
		girth := shape.Girth(share)
		for i := range perCourse {
			facing := 2 * math.Pi * (float32(i) + float32(course)/2) / perCourse
			sin, cos := geom.SinCos(facing)
			out := geom.Vec{cos, 0, -sin}
			fragments = append(fragments, fragment{
				home:   out.Mul(girth * .62).Add(geom.Up.Mul(share * shape.Height)),
				out:    out,
				share:  share,
				course: course,
				facing: facing,
				size:   geom.Vec{girth * .6, thickness * .94, girth * .9},
				color:  b.fragmentColor(piece, course == courses-1),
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

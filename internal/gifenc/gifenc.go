// Package gifenc writes a looping GIF one frame at a time, within a limit on its size. The standard
// library's encoder wants every frame at once, and its exact compression makes a film with a moving
// camera several times larger.
//
// A palette serves until the colours on screen have changed. Ordered dithering hides the steps between
// its entries and, unlike error diffusion, does not crawl. A pixel that is right already is left
// transparent, and one on a sharp edge may be a little wrong if that compresses better.
package gifenc

import (
	"image"
	"math"
	"time"
)

// Limit bounds a file.
type Limit struct {
	Bytes  int // must leave room for one whole frame, which takes at most 1.5 bytes a pixel
	Frames int // the most that will be added
}

// Quality is how much a frame's looks count against its bytes.
type Quality uint8

// The qualities.
const (
	Lasting  Quality = iota // for a frame of which much will stay on screen
	Moving                  // for one that changes a part of the last
	Fleeting                // for one that the eye has no time to study, as in a dissolve
)

// tolerance is how far from its colour a pixel may be: anywhere, and at most how much farther on an edge.
type tolerance struct{ anywhere, onEdge int32 }

var tolerances = [...]tolerance{
	Lasting:  {anywhere: level},
	Moving:   {anywhere: 3 * 3 * level, onEdge: 32 * 32 * level},
	Fleeting: {anywhere: 9 * 9 * level, onEdge: 32 * 32 * level},
}

// Encoder is a GIF being written. Apart from the file it holds a few frames' worth of memory.
type Encoder struct {
	limit Limit
	delay int // of one frame, in hundredths of a second
	file  file
	added int

	size       image.Point
	source     []rgb // the frame in hand
	shown      []rgb // what a viewer sees after the last frame written
	palette    palette
	compressor compressor
	pixels     []pixel
}

// New begins a file. The interval between frames is rounded down to hundredths of a second.
func New(size image.Point, interval time.Duration, limit Limit) *Encoder {
	count := size.X * size.Y
	e := &Encoder{
		limit: limit, delay: int(interval / (10 * time.Millisecond)),
		size: size, source: make([]rgb, count), shown: make([]rgb, count), pixels: make([]pixel, count),
	}
	e.file.begin(size)
	return e
}

// Add appends a frame of the file's size. A frame that would run too far ahead of the limit is left
// out, and the one before is shown for longer.
func (e *Encoder) Add(frame *image.RGBA, quality Quality) {
	e.added++
	smooth(e.source, frame)
	e.palette.fit(e.source)
	changed := e.describePixels(tolerances[quality])
	if changed {
		e.write()
	}
	e.file.prolong(e.delay)
}

// Finish returns the file. The encoder cannot be used afterwards.
func (e *Encoder) Finish() []byte { return e.file.end() }

// describePixels says what each pixel may be written as, and reports whether any cannot stay as it is.
func (e *Encoder) describePixels(t tolerance) (changed bool) {
	for y := range e.size.Y {
		for x := range e.size.X {
			i := y*e.size.X + x
			color := e.source[i]
			p := pixel{color: color, index: e.palette.dither(color, x, y), tolerance: t.anywhere + min(e.edgeTolerance(x, y), t.onEdge)}
			miss := color.distance(e.palette.colors[p.index])
			p.mayStay = e.added > 1 && color.distance(e.shown[i]) <= max(miss, p.tolerance)
			changed = changed || !p.mayStay
			e.pixels[i] = p
		}
	}
	return changed
}

// edgeTolerance is how much farther from its colour a pixel may be. The eye sees the least error in a gradient, and
// hardly any in a pixel that lies on an edge, between unlike neighbours.
func (e *Encoder) edgeTolerance(x, y int) int32 {
	const share = 12 // of the squared contrast
	if x == 0 || y == 0 || x == e.size.X-1 || y == e.size.Y-1 {
		return 0
	}
	i := y*e.size.X + x
	across := e.source[i-1].distance(e.source[i+1])
	down := e.source[i-e.size.X].distance(e.source[i+e.size.X])
	return max(across, down) / share
}

// write adds the frame in hand to the file, if there is room.
func (e *Encoder) write() {
	codes := e.compressor.compress(e.pixels, &e.palette.colors)
	fitted := e.file.addFrame(&e.palette.colors, codes, e.allowance())
	if !fitted {
		return
	}
	for i, p := range e.pixels {
		if p.index != transparent {
			e.shown[i] = e.palette.colors[p.index]
		}
	}
}

// allowance is how large the file may be by now. It starts at a quarter of the limit, so that a busy
// opening is not starved, and reaches the limit with the last frame.
func (e *Encoder) allowance() int {
	if e.added == 1 {
		return math.MaxInt
	}
	advance := e.limit.Bytes / 4
	return advance + (e.limit.Bytes-advance)*min(e.added, e.limit.Frames)/e.limit.Frames
}

package gifenc

import "math"

// transparent is the index that leaves a pixel as it was. All below it are colours.
const transparent = 255

// cellSize is the side of a cube of colours that share their nearest entries.
const cellSize = 4

const cellsPerSide = 256 / cellSize

// bayer orders the pixels of a tile, so that any share of them is spread evenly.
var bayer = [2][2]int32{{0, 2}, {3, 1}}

// palette is the colours of a run of frames.
type palette struct {
	colors  [256]rgb
	count   int
	cells   [cellsPerSide * cellsPerSide * cellsPerSide]cell
	samples []rgb
	error   int64 // over the samples that it was made from
}

// cell holds the two entries between which the colours of one cube are dithered.
type cell struct {
	first, second byte
	known         bool
}

// fit makes the palette afresh if it suits a frame clearly worse than the one that it was made for.
func (p *palette) fit(frame []rgb) {
	const stride = 7 // a prime, so that the samples form no columns
	p.samples = p.samples[:0]
	for i := 0; i < len(frame); i += stride {
		p.samples = append(p.samples, frame[i])
	}
	if p.count > 0 && p.sampleError() <= p.error*3/2 {
		return
	}
	p.count = copy(p.colors[:], quantize(p.samples, transparent))
	clear(p.cells[:])
	p.error = p.sampleError()
}

func (p *palette) sampleError() (sum int64) {
	for _, color := range p.samples {
		c := p.cell(color)
		sum += int64(min(color.distance(p.colors[c.first]), color.distance(p.colors[c.second])))
	}
	return sum
}

// cell takes the entry nearest to the middle of a colour's cube, and another on the far side of that middle.
func (p *palette) cell(color rgb) cell {
	at := rgb{color.r / cellSize, color.g / cellSize, color.b / cellSize}
	c := &p.cells[(at.r*cellsPerSide+at.g)*cellsPerSide+at.b]
	if !c.known {
		middle := rgb{at.r*cellSize + cellSize/2, at.g*cellSize + cellSize/2, at.b*cellSize + cellSize/2}
		c.first = p.nearest(middle, transparent)
		c.second = p.nearest(middle.plus(middle.minus(p.colors[c.first])), c.first)
		c.known = true
	}
	return *c
}

// nearest passes over one entry, unless that is the only one.
func (p *palette) nearest(color rgb, except byte) (index byte) {
	least := int32(math.MaxInt32)
	for i, entry := range p.colors[:p.count] {
		if distance := color.distance(entry); distance < least && byte(i) != except {
			least = distance
			index = byte(i)
		}
	}
	return index
}

// dither returns the entry for a pixel. It depends only on the colour and the place, so a pattern stays still.
func (p *palette) dither(color rgb, x, y int) byte {
	const farthestBlend = 16 * 16 * level // a pattern of entries farther apart would itself be seen
	c := p.cell(color)
	way := p.colors[c.second].minus(p.colors[c.first])
	length := way.dot(way)
	eighths := 2*bayer[y%2][x%2] + 1
	if length > farthestBlend {
		eighths = 4
	}
	if 8*color.minus(p.colors[c.first]).dot(way) > eighths*length {
		return c.second
	}
	return c.first
}

package gifenc

import "image"

// rgb is a colour with levels from 0 to 255, or the difference between two.
type rgb struct{ r, g, b int32 }

func (c rgb) plus(o rgb) rgb  { return rgb{c.r + o.r, c.g + o.g, c.b + o.b} }
func (c rgb) minus(o rgb) rgb { return rgb{c.r - o.r, c.g - o.g, c.b - o.b} }

// dot weighs the channels by how much the eye minds an error in each.
func (c rgb) dot(o rgb) int32 { return 3*c.r*o.r + 4*c.g*o.g + 2*c.b*o.b }

// distance is squared. Colours that differ by n levels in every channel are n*n*level apart.
func (c rgb) distance(o rgb) int32 {
	d := c.minus(o)
	return d.dot(d)
}

const level = 9

// smooth copies a frame, and averages each pixel with the next ones to its right and below if all are nearly
// one colour. That removes any dithering of the frame's own, which would not compress, and leaves edges alone.
func smooth(into []rgb, frame *image.RGBA) {
	const noise = 3 * 3 * level
	size := frame.Rect.Size()
	for y := range size.Y {
		row := frame.Pix[y*frame.Stride:]
		for x := range size.X {
			into[y*size.X+x] = rgb{int32(row[4*x]), int32(row[4*x+1]), int32(row[4*x+2])}
		}
	}
	for y := range size.Y - 1 {
		for i := y * size.X; i < (y+1)*size.X-1; i++ {
			own := into[i]
			right := into[i+1]
			below := into[i+size.X]
			diagonal := into[i+size.X+1]
			if max(own.distance(right), own.distance(below), own.distance(diagonal)) <= noise {
				sum := own.plus(right).plus(below).plus(diagonal)
				into[i] = rgb{(sum.r + 2) / 4, (sum.g + 2) / 4, (sum.b + 2) / 4}
			}
		}
	}
}

package places

import (
	"math"

	"grandmastergrid/scene/internal/places/lowpoly"
)

// The frame runs from the squares to frameEdge, and its inlaid line to inlayEdge.
const inlayEdge, frameEdge = 4.07, 4.53

// Study's round leaves and Tower's turrets are centred this far out, with their tops at cornerLevel.
const cornerX, cornerZ, cornerLevel = 5.6, 4.1, groundLevel + 0.03

// corners repeats a shape at (x, y, z) and at its three mirror images round the board.
func corners(s shape, x, y, z float32) shape {
	return lowpoly.Join(s.Move(x, y, z), s.Move(x, y, -z)).Around(2)
}

// frame is the border of the squares: an inlaid line, and a kerb of blocks in two close colours.
func frame(inlay, kerb, otherKerb uint32) shape {
	const bevel, top = 0.045, frameEdge - 0.045
	var side shape
	for i := range 8 {
		// The first and the last block run on into a mitred corner.
		end := func(x, z float32) float32 {
			if max(x, -x) == 4 {
				return x / 4 * z
			}
			return x
		}
		edge := func(z, y float32) (left, right vec) {
			return vec{end(float32(i-4), z), y, z}, vec{end(float32(i-3), z), y, z}
		}
		band := func(outer, low, inner, high float32) shape {
			a, b := edge(outer, low)
			d, c := edge(inner, high)
			return lowpoly.Polygon(a, b, c, d)
		}
		block := lowpoly.Join(band(top, 0, inlayEdge, 0), band(frameEdge, -bevel, top, 0), band(frameEdge, groundLevel, frameEdge, -bevel))
		side = lowpoly.Join(side, band(inlayEdge, 0, 4, 0).Paint(inlay), block.Paint([...]uint32{kerb, otherKerb}[i%2]))
	}
	return side.Around(4)
}

// roundedSquare is a ring between a square and an ellipse. A higher power makes it more square.
func roundedSquare(sides int, halfX, halfZ float32, power float64) lowpoly.Ring {
	ring := lowpoly.Circle(sides, 1, 0)
	for i, p := range ring {
		length := math.Pow(math.Pow(math.Abs(float64(p.X())), power)+math.Pow(math.Abs(float64(p.Z())), power), 1/power)
		ring[i] = vec{p.X() * halfX, 0, p.Z() * halfZ}.Mul(1 / float32(length))
	}
	return ring
}

// frameFoot is the ring just under the edge of the frame. It has its corners only if sides is a multiple of 8.
func frameFoot(sides int) lowpoly.Ring {
	ring := lowpoly.Circle(sides, 1, 0)
	for i, p := range ring {
		ring[i] = p.Mul((frameEdge - 0.01) / boardDistance(p))
	}
	return ring.Scaled(1, groundLevel)
}

// ragged moves each corner of a ring in or out by up to a share of its distance from the Y axis.
func ragged(ring lowpoly.Ring, share float32, seed int) lowpoly.Ring {
	moved := make(lowpoly.Ring, len(ring))
	for i, p := range ring {
		factor := 1 + share*(2*lowpoly.Random(i, seed)-1)
		moved[i] = vec{p.X() * factor, p.Y(), p.Z() * factor}
	}
	return moved
}

// stratum is one layer of a cliff: how far it reaches below the top, how wide it is there as a share
// of the top, and its colour.
type stratum struct {
	depth, width float32
	color        uint32
}

// cliff hangs layers of rock from a level outline. The lower that a layer lies, the more broken it is.
func cliff(outline lowpoly.Ring, layers []stratum, seed int) shape {
	var rock shape
	above := outline
	top := outline[0].Y()
	for level, layer := range layers {
		below := ragged(outline.Scaled(layer.width, top-layer.depth), min(0.035*layer.depth, 0.09), seed+level/2)
		for i := range below {
			below[i][1] += 0.14 * layer.depth * (lowpoly.Random(i/2, seed) - 0.5)
		}
		if layer.width == 0 {
			below = below[:1]
		}
		rock = append(rock, lowpoly.Skin(below, above).Paint(layer.color)...)
		above = below
	}
	return rock
}

// hangingCrags break the outline of the rock under one half of an island.
func hangingCrags(high, low uint32) shape {
	var crags shape
	for i, s := range [...]spot{{-2.9, -2, 3.2, 1.05}, {-0.9, -2.6, 2.9, 0.9}, {1.5, -2.2, 3.2, 1.15}, {3.6, -2.1, 1.6, 1}, {3.5, -2.2, -1.2, 1.1}} {
		crag := lowpoly.Skin(lowpoly.Profile{{0, -3.1}, {0.62, -1.5}, {1, 0}, {1, 0.8}}.Rings(5)...).Rough(vec{0.14, 0.25, 0.14}, i)
		crags = append(crags, crag.Gradient(low, high).Misty(0.3, -0.1).Turn(float32(50*i)).Scale(s.size).Move(s.x, s.y, s.z)...)
	}
	return crags
}

// boulder is a stone half sunk in the ground.
func boulder(radius float32, seed int) shape {
	stone := lowpoly.Gem(5, lowpoly.Profile{{0.9, 0}, {1, 0.42}, {0.55, 0.85}})
	return stone.Rough(vec{0.14, 0.07, 0.14}, seed).Turn(float32(47*seed)).Move(0, -0.08, 0).Scale(radius)
}

// puff is a flattened ball, for foliage and cloud.
func puff(radius, height float32, seed int) shape {
	ball := lowpoly.Gem(7, lowpoly.Profile{{0, -0.3}, {0.8, -0.22}, {1, 0.2}, {0.62, 0.78}, {0, 1}})
	return ball.Rough(vec{0.08, 0.07, 0.08}, seed).Turn(float32(31*seed)).Stretch(radius, height, radius)
}

// cloud is a bank of domes along X, about 4 long, whose foot melts into the sky.
func cloud(shade, lit uint32, seed int) shape {
	large := lowpoly.Gem(7, lowpoly.Profile{{1, 0}, {0.86, 0.46}, {0.5, 0.8}, {0, 0.92}})
	small := lowpoly.Gem(6, lowpoly.Profile{{1, 0}, {0.68, 0.62}, {0, 0.84}})
	aside := func(index int) float32 { return 0.7*lowpoly.Random(index, seed) - 0.35 }
	bank := lowpoly.Join(
		small.Scale(0.66).Move(-1.25, 0, aside(0)), large.Scale(1.05).Move(-0.3, 0, aside(1)),
		large.Scale(0.8).Move(0.8, 0, aside(2)), small.Scale(0.54).Move(1.6, 0, aside(3)),
	)
	return bank.Gradient(shade, lit).Shining(0.8).Misty(0.55, 0).Swaying(0.2, 0.26)
}

// spot is where a thing is, and its size.
type spot struct{ x, y, z, size float32 }

// Far things are placed so that some show over the board's far edge to each player, and the rest fill
// the gaps round the island in the home view.
var (
	cloudSpots = []spot{{4.5, -11.9, -17.6, 0.85}, {-4.5, -11.9, 17.6, 0.85}, {-2.6, -4.9, -28.1, 1.35}, {-26.4, -7.9, -21.3, 1.50}}
	isletSpots = []spot{
		{-3.6, -13.1, -19.5, 0.75}, {3.6, -13.1, 19.5, 0.75}, {-20.0, -4.5, -18.9, 0.95}, {-9.4, -7.2, -33.1, 0.90},
		{-12.8, -10.6, -3.1, 0.85}, {21, -5, -14, 1.4}, {-14, -5, 23, 1.4},
	}
)

// scattered builds a far thing for each spot, turned so that its X axis is square to the view from the board.
func scattered(build func(seed int) shape, spots []spot) shape {
	var all shape
	for i, s := range spots {
		bearing := math.Atan2(float64(s.x), float64(s.z)) * 180 / math.Pi
		all = append(all, build(i).Scale(s.size).Turn(float32(bearing)).Move(s.x, s.y, s.z)...)
	}
	return all
}

// underBoard reports whether a face is buried in the core of an island, where no camera sees it.
func underBoard(f lowpoly.Face) bool {
	for _, c := range f {
		core := 4.6 + 0.8*min(c.At.Y()+1, 0)
		if boardDistance(c.At) > core || c.At.Y() > groundLevel {
			return false
		}
	}
	return true
}

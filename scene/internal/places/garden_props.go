package places

import (
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places/lowpoly"
)

// crown is one pad of a tree's foliage: its place, and its radius.
type crown struct {
	at     vec
	radius float32
}

// tree grows a branch from a fork in the trunk to each crown, and paints those from dark below to light above.
func tree(trunk lowpoly.Path, crowns []crown, thickness float32, dark, light uint32, seed int) shape {
	wood := lowpoly.Tube(5, trunk)
	var leaves shape
	for i, c := range crowns {
		fork := trunk[0]
		for _, row := range trunk {
			if row.Y() < c.at.Y()-0.2 {
				fork = row
			}
		}
		wood = append(wood, lowpoly.Tube(3, lowpoly.Path{fork.Vec3().Vec4(0.7 * fork.W()), c.at.Vec4(0.03)})...)
		leaves = append(leaves, puff(c.radius, thickness*c.radius, seed+i).Gradient(dark, light).MoveTo(c.at)...)
	}
	return lowpoly.Join(leaves, wood.Paint(bark))
}

func maple() shape {
	trunk := lowpoly.Path{{0, -0.1, 0, 0.22}, {0.05, 0.2, 0, 0.13}, {0.14, 0.55, -0.05, 0.11}, {-0.02, 0.95, -0.15, 0.09}, {0, 1.6, -0.2, 0.05}}
	crowns := []crown{
		{vec{0, 1.72, -0.25}, 0.7}, {vec{0.62, 1.32, -0.5}, 0.56}, {vec{-0.55, 1.35, 0.1}, 0.6}, {vec{0.3, 1.38, 0.3}, 0.5},
		{vec{-0.35, 1.15, -0.85}, 0.56}, {vec{0.78, 0.95, 0.15}, 0.34}, {vec{-0.55, 0.92, 0.62}, 0.36},
	}
	return tree(trunk, crowns, 0.6, 0xc8585c, 0xf7a482, 1).Mottle(blossom, 0.2).Swaying(-0.03, 0.04)
}

func pine(seed int) shape {
	trunk := lowpoly.Path{{0, -0.15, 0, 0.24}, {-0.05, 0.3, 0, 0.15}, {-0.35, 0.8, 0.1, 0.13}, {-0.05, 1.4, 0, 0.11}, {0.1, 1.9, -0.1, 0.08}, {-0.1, 2.45, 0, 0.04}}
	crowns := []crown{
		{vec{-0.1, 2.5, 0}, 0.56}, {vec{0.55, 2, 0.2}, 0.62}, {vec{-0.7, 1.75, -0.25}, 0.66},
		{vec{0.5, 1.3, -0.65}, 0.56}, {vec{-0.85, 1.1, 0.65}, 0.52},
	}
	return tree(trunk, crowns, 0.42, pineDark, pineLight, 10*seed)
}

// azaleas are three clipped bushes in flower.
func azaleas() shape {
	colors := [...][2]uint32{{0xe07878, 0xffc0b0}, {deepMoss, lightMoss}, {0xf0b8a8, 0xfff4e8}}
	var bushes shape
	for i, c := range [...]crown{{vec{0, 0, 0}, 0.38}, {vec{-0.45, 0, 0.15}, 0.26}, {vec{0.25, 0, 0.42}, 0.22}} {
		bush := puff(c.radius, c.radius, i).Move(0, 0.15*c.radius, 0).Above(0.1 * c.radius)
		bushes = append(bushes, bush.Gradient(colors[i][0], colors[i][1]).MoveTo(c.at)...)
	}
	return bushes
}

// flowers is a small drift of white and yellow blooms.
func flowers(seed int) shape {
	var drift shape
	for i := range 4 {
		bloom := lowpoly.Polygon(lowpoly.Circle(4, 0.04+0.008*float32(i), 0.04)...).Paint([...]uint32{0xfffaf0, 0xffe08a, 0xfffaf0, 0xfffaf0}[i])
		drift = append(drift, bloom.Move(0.08+0.1*lowpoly.Random(i, seed), 0, 0).Turn(float32(95*i+40*seed))...)
	}
	return drift.Shining(0.5)
}

// fallenLeaves lie on the maple's knoll.
func fallenLeaves() shape {
	var leaves shape
	for i := range 12 {
		leaf := lowpoly.Polygon(lowpoly.Circle(4, 0.075, 0)...).Stretch(1, 1, 0.6).Turn(float32(67 * i))
		distance := 0.72 + 0.3*lowpoly.Random(i, 1)
		leaves = append(leaves, leaf.Move(distance, 0, 0).Turn(float32(-150+17*i))...)
	}
	return leaves.Paint(coral).Mottle(blossom, 0.8).Move(0, groundLevel+0.14, 0)
}

// gravelBed is the floor of a court: gravel raked into waves, in a kerb of stone.
func gravelBed() shape {
	const ridges, bends, thickness = 3, 8, 0.05
	const halfWidth, halfLength = (courtOuter-courtInner)/2 - 0.05, (courtNear-courtFar)/2 - 0.05
	bed := lowpoly.Polygon(lowpoly.Rectangle(halfWidth, halfLength, 0.002)...).Paint(gravel)
	for row := range ridges {
		at := func(bend int, offset float32) vec {
			along := float32(bend) / bends
			x := 0.19*float32(row-1) - thickness/2 + 0.07*geom.Wave(1.5*along)
			return vec{x + offset, 0.006, halfLength * (2*along - 1)}
		}
		for bend := range bends {
			ridge := lowpoly.Polygon(at(bend, 0), at(bend+1, 0), at(bend+1, thickness), at(bend, thickness))
			bed = append(bed, ridge.Paint(paleGravel)...)
		}
	}
	return lowpoly.Join(bed, courtSlabs(1, 0).Paint(0x728c88))
}

// lantern is of stone, with a lit paper window in each of its four sides.
func lantern() shape {
	post := lowpoly.Lathe(6, lowpoly.Profile{{0.27, 0}, {0.25, 0.1}, {0.11, 0.15}, {0.1, 0.48}, {0.29, 0.6}, {0.29, 0.66}})
	light := lowpoly.Box(0.3, 0.3, 0.3).Gradient(0xffb64a, 0xffe9a8).Shining(1).Move(0, 0.66, 0)
	pillars := lowpoly.Box(0.06, 0.3, 0.06).Move(0.145, 0.66, 0.145).Around(4)
	roof := lowpoly.Lathe(4, lowpoly.Profile{{0.2, 0.96}, {0.42, 1}, {0.43, 1.04}, {0.2, 1.12}, {0.06, 1.24}, {0.1, 1.31}, {0, 1.43}}).Turn(45)
	return lowpoly.Join(lowpoly.Join(post, pillars).Paint(0xcfd0c2), light, roof.Paint(0x9aaca8))
}

// gate is two posts under two beams, which one walks through along Z.
func gate() shape {
	posts := lowpoly.Box(0.1, 1.05, 0.1).Move(0.36, 0, 0).Around(2)
	beams := lowpoly.Join(lowpoly.Box(0.96, 0.07, 0.07).Move(0, 0.8, 0), lowpoly.Box(1.1, 0.08, 0.13).Move(0, 1.02, 0))
	ridge := lowpoly.Capped(lowpoly.Rectangle(0.58, 0.09, 1.1), lowpoly.Rectangle(0.66, 0.09, 1.18))
	return lowpoly.Join(lowpoly.Join(posts, beams).Paint(0xe8654f), ridge.Paint(pineDark))
}

package places

import (
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places/lowpoly"
)

var bindings = [...]uint32{bottleGreen, oxblood, inkBlue, 0xc9973f}

// lamp is brass, under a pleated shade that glows.
func lamp() shape {
	stand := lowpoly.Skin(lowpoly.Profile{{0.44, 0}, {0.42, 0.08}, {0.14, 0.18}, {0.07, 0.34}, {0.19, 0.58}, {0.06, 0.85}, {0.05, 1.3}}.Rings(8)...)
	pleated := func(radius, y float32) lowpoly.Ring {
		ring := lowpoly.Circle(24, radius, y)
		for i := 0; i < len(ring); i += 2 {
			ring[i] = vec{0.95 * ring[i].X(), y, 0.95 * ring[i].Z()}
		}
		return ring
	}
	hem := lowpoly.Skin(pleated(0.8, 1.25), pleated(0.78, 1.31)).Paint(0xd88a3c).Shining(0.8)
	shade := lowpoly.Skin(pleated(0.78, 1.31), pleated(0.4, 2)).Gradient(0xf2b068, 0xf8dcae).Shining(0.7)
	opening := lowpoly.Polygon(lowpoly.Circle(12, 0.4, 1.97)...).Paint(0xfffbe6).Shining(1)
	return lowpoly.Join(hem, shade, opening, stand.Gradient(0xd8a040, 0x8c5c24).Mottle(0x6c4418, 0.6).Shining(0.5))
}

// book lies flat with its spine towards +Z, and has a gilt label on its cover.
func book(binding uint32, thickness float32) shape {
	const width, depth, board = 1.2, 0.84, 0.03
	pages := lowpoly.Skin(lowpoly.Rectangle(width/2-0.04, depth/2-0.03, 0), lowpoly.Rectangle(width/2-0.04, depth/2-0.03, thickness))
	cover := lowpoly.Box(width, board, depth)
	spine := lowpoly.Polygon(vec{-width / 2, 0, depth / 2}, vec{width / 2, 0, depth / 2}, vec{width / 2, thickness - board, depth / 2}, vec{-width / 2, thickness - board, depth / 2})
	label := lowpoly.Polygon(lowpoly.Rectangle(0.09, 0.24, thickness+0.004)...).Move(-0.22, 0, 0)
	return lowpoly.Join(lowpoly.Join(cover.Move(0, thickness-board, 0), spine).Paint(binding), pages.Paint(paper), label.Paint(brass))
}

// pile is books on top of each other, each a little smaller and askew.
func pile(count, seed int) shape {
	var books shape
	var height float32
	for i := range count {
		thickness := 0.17 + 0.1*lowpoly.Random(i, seed)
		size := 1 - 0.08*float32(i)
		one := book(bindings[(i+seed)%len(bindings)], thickness).Stretch(size, 1, size)
		books = append(books, one.Turn(float32(i%2*200-8*i)).Move(0, height, 0)...)
		height += thickness
	}
	return books
}

// openBook shows two pages of print and a ribbon.
func openBook() shape {
	leaf := lowpoly.Join(
		lowpoly.Polygon(vec{0, 0.05, 0.38}, vec{0.16, 0.12, 0.38}, vec{0.16, 0.12, -0.38}, vec{0, 0.05, -0.38}),
		lowpoly.Polygon(vec{0.16, 0.12, 0.38}, vec{0.56, 0.07, 0.38}, vec{0.56, 0.07, -0.38}, vec{0.16, 0.12, -0.38}),
	).Paint(paper)
	for line := range 5 {
		z := 0.13*float32(line) - 0.28
		text := lowpoly.Polygon(vec{0.17, 0.123, z + 0.03}, vec{0.48, 0.084, z + 0.03}, vec{0.48, 0.084, z}, vec{0.17, 0.123, z})
		leaf = append(leaf, text.Paint(0xb8a88c)...)
	}
	ribbon := lowpoly.Polygon(vec{-0.03, 0.07, 0.1}, vec{0.03, 0.07, 0.1}, vec{0.09, 0.05, -0.56}, vec{0.03, 0.05, -0.56})
	return lowpoly.Join(lowpoly.Box(1.22, 0.045, 0.84).Paint(bottleGreen), leaf.Around(2), ribbon.Paint(oxblood))
}

// teacup stands full on its saucer, with its handle towards +X.
func teacup() shape {
	const sides = 12
	saucer := lowpoly.Lathe(sides, lowpoly.Profile{{0.44, 0.07}, {0.38, 0.06}}).Paint(inkBlue)
	well := lowpoly.Polygon(lowpoly.Circle(sides, 0.38, 0.065)...)
	cup := lowpoly.Skin(lowpoly.Profile{{0.13, 0.06}, {0.25, 0.2}, {0.29, 0.4}, {0.26, 0.4}, {0.24, 0.33}}.Rings(sides)...)
	handle := lowpoly.Tube(3, lowpoly.Path{{0.26, 0.34, 0, 0.035}, {0.42, 0.35, 0, 0.035}, {0.42, 0.22, 0, 0.035}, {0.22, 0.15, 0, 0.035}})
	tea := lowpoly.Polygon(lowpoly.Circle(sides, 0.245, 0.335)...).Paint(0xb8642c)
	return lowpoly.Join(saucer, lowpoly.Join(well, cup, handle).Paint(0xfffaf0), tea).Shining(0.35)
}

// teapot has its spout towards +X.
func teapot() shape {
	body := lowpoly.Skin(lowpoly.Profile{{0.22, 0}, {0.38, 0.18}, {0.37, 0.38}, {0.2, 0.55}}.Rings(10)...)
	spout := lowpoly.Tube(4, lowpoly.Path{{0.3, 0.2, 0, 0.1}, {0.48, 0.32, 0, 0.065}, {0.58, 0.56, 0, 0.04}})
	handle := lowpoly.Tube(3, lowpoly.Path{{-0.3, 0.45, 0, 0.04}, {-0.56, 0.47, 0, 0.04}, {-0.58, 0.26, 0, 0.04}, {-0.33, 0.14, 0, 0.04}})
	lid := lowpoly.Lathe(10, lowpoly.Profile{{0.22, 0.54}, {0.04, 0.63}, {0.07, 0.7}, {0, 0.74}})
	return lowpoly.Join(lowpoly.Join(body, spout, handle).Paint(0xfffaf0), lid.Paint(inkBlue)).Shining(0.3)
}

// globe is held at a tilt in a brass half ring.
func globe() shape {
	const radius, height = 0.58, 1.05
	var sphere lowpoly.Profile
	var meridian lowpoly.Path
	for i := range 7 {
		sin, cos := lowpoly.Sincos(30 * float32(i))
		sphere = append(sphere, [2]float32{max(radius*sin, 0), -radius * cos})
		meridian = append(meridian, vec{sin, -cos, 0}.Mul(radius+0.08).Vec4(0.035))
	}
	sphere[6][0] = 0
	// Waves across the sphere make continents.
	world := lowpoly.Gem(11, sphere).Each(func(c *lowpoly.Corner, f lowpoly.Face) {
		at := f.Middle()
		c.Color = hex(0x6f9a98)
		if geom.Wave(at.X()*1.1+0.2)+geom.Wave(at.Y()*0.9)+geom.Wave(at.Z()*1.2+0.4) > 0.35 {
			c.Color = hex(0xe8cf98)
		}
	})
	stand := lowpoly.Skin(lowpoly.Profile{{0.36, 0}, {0.33, 0.07}, {0.07, 0.16}, {0.05, height - radius}}.Rings(8)...)
	held := lowpoly.Join(world, lowpoly.Tube(3, meridian).Turn(180).Paint(brass)).Tilt(20).Move(0, height, 0)
	return lowpoly.Join(held, stand.Paint(brass))
}

// cat sleeps curled up, with its head towards +X and +Z.
func cat() shape {
	const fur, darkFur, paleFur = 0xe89c58, 0xb86a3a, 0xfbe6c8
	ear := lowpoly.Lathe(3, lowpoly.Profile{{0.2, 0}, {0, 0.42}}).Turn(90).Gradient(fur, rosewood)
	eye := lowpoly.Polygon(vec{-0.08, 0, 0}, vec{0, -0.05, 0.01}, vec{0.08, 0, 0}).Paint(rosewood)
	nose := lowpoly.Polygon(vec{-0.04, 0.08, 0.47}, vec{0, 0.03, 0.47}, vec{0.04, 0.08, 0.47}).Paint(oxblood)
	skull := lowpoly.Lathe(8, lowpoly.Profile{{0.3, -0.2}, {0.46, 0.02}, {0.42, 0.26}, {0.22, 0.42}}).Turn(22.5).Gradient(paleFur, fur)
	head := lowpoly.Join(
		skull, ear.Tilt(18).Move(-0.24, 0.3, 0.05), ear.Tilt(-18).Move(0.24, 0.3, 0.05),
		eye.Move(-0.15, 0.2, 0.425), eye.Move(0.15, 0.2, 0.425), nose,
	)
	tail := lowpoly.Tube(4, lowpoly.Path{{-0.85, 0.2, 0, 0.14}, {-0.95, 0.14, 0.5, 0.14}, {-0.5, 0.14, 0.9, 0.14}, {0.05, 0.14, 0.95, 0.12}, {0.3, 0.14, 0.92, 0}})
	// The body lies along X, so that its rings make a tabby's stripes.
	var body shape
	rings := lowpoly.Profile{{0, -1}, {0.4, -0.85}, {0.56, -0.55}, {0.6, -0.35}, {0.61, -0.05}, {0.58, 0.15}, {0.48, 0.5}, {0, 0.8}}.Rings(7)
	for i := range len(rings) - 1 {
		body = append(body, lowpoly.Skin(rings[i:i+2]...).Paint([...]uint32{darkFur, fur}[i%2])...)
	}
	body = body.Tilt(-90).Move(0, 0.2, 0).Stretch(1, 1, 1.15).Above(0)
	return lowpoly.Join(body, head.Tilt(-10).Turn(25).Move(1, 0.3, 0.35), tail.Paint(darkFur)).Shining(0.45)
}

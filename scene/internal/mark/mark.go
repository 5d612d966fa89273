// Package mark builds the flat figures that lie on the board.
package mark

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/scene/internal/geom"
)

// The colours that belong to no theme.
var (
	Black = draw.Hex(0)
	White = draw.Hex(0xffffff)
	Ink   = draw.Hex(0x0f121a) // for outlines
)

// Plate is a square that lies just clear of the board, with corners of a radius.
func Plate(at geom.Vec, half, radius float32, color draw.Color) draw.Mark {
	return draw.Mark{Center: at.Add(geom.Up.Mul(.006)), U: geom.Vec{half, 0, 0}, V: geom.Vec{0, 0, -half}, Radius: radius, Color: color}
}

// Disc is a round Plate whose edge fades over the width soft.
func Disc(at geom.Vec, radius, soft float32, color draw.Color) draw.Mark {
	m := Plate(at, radius, radius, color)
	m.Soft = soft
	return m
}

// Hollow leaves only the border of a mark.
func Hollow(m draw.Mark, border, soft float32) draw.Mark {
	m.Border = border
	m.Soft = soft
	return m
}

// Line is a stroke along the board with round ends. The radius is half its width.
func Line(from, to geom.Vec, radius float32, color draw.Color) draw.Mark {
	along := geom.Heading(from, to)
	m := Plate(geom.Between(from, to, .5), 0, radius, color)
	m.U = along.Mul(to.Sub(from).Len()/2 + radius)
	m.V = geom.Up.Cross(along).Mul(radius)
	return m
}

// Arrow lies along the board, with a shaft of that width.
func Arrow(from, to geom.Vec, width float32, color draw.Color) draw.Mark {
	m := Line(from, to, 0, color)
	m.Shape = draw.Arrow
	m.V = geom.Up.Cross(geom.Heading(from, to)).Mul(min(1.6*width, m.U.Len()))
	m.Border = min(width, m.V.Len()/1.6)
	return m
}

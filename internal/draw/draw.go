// Package draw holds the display lists that the scene and the interface fill and the renderer draws.
// They are plain comparable data, so "has the picture changed?" is an equality test.
package draw

import (
	"image"
	"slices"
)

// Frame is all that one frame shows.
type Frame struct {
	World    World
	Quads    []Quad
	Atlas    *Atlas
	Pictures []*Picture // those that the quads show
}

// World is the 3D picture.
type World struct {
	Setting
	Instances []Instance
	Contacts  []Contact
	Marks     []Mark
	Glows     []Mark // large soft marks, which the tiers with no cast shadows leave out
	Labels    []Mark // each shows cell number Radius of the LabelSheet
	Badges    []Mark // stars, drawn last; Border is the width of a dark outline, and Soft leaves room for it
}

// Equal reports whether the two give the same picture.
func (w *World) Equal(o *World) bool {
	return w.Setting == o.Setting &&
		slices.Equal(w.Instances, o.Instances) &&
		slices.Equal(w.Contacts, o.Contacts) &&
		slices.Equal(w.Marks, o.Marks) &&
		slices.Equal(w.Glows, o.Glows) &&
		slices.Equal(w.Labels, o.Labels) &&
		slices.Equal(w.Badges, o.Badges)
}

// Reset empties the lists, keeping their storage, and takes a new setting.
func (w *World) Reset(setting Setting) {
	w.Setting = setting
	w.Instances = w.Instances[:0]
	w.Contacts = w.Contacts[:0]
	w.Marks = w.Marks[:0]
	w.Glows = w.Glows[:0]
	w.Labels = w.Labels[:0]
	w.Badges = w.Badges[:0]
}

// Set copies o into w's own storage.
func (w *World) Set(o *World) {
	w.Setting = o.Setting
	w.Instances = append(w.Instances[:0], o.Instances...)
	w.Contacts = append(w.Contacts[:0], o.Contacts...)
	w.Marks = append(w.Marks[:0], o.Marks...)
	w.Glows = append(w.Glows[:0], o.Glows...)
	w.Labels = append(w.Labels[:0], o.Labels...)
	w.Badges = append(w.Badges[:0], o.Badges...)
}

// Picture is a small world for the interface to show. The renderer draws it once and knows it by its
// address afterwards, so it must not change.
type Picture struct {
	World World
	Size  image.Point // in pixels
}

// Quad is a rounded box, a glyph or a picture of the interface, in framebuffer pixels from the top left.
type Quad struct {
	Area        Rect // the pixels touched
	Box         Rect // for a glyph, X and Y lead from a pixel to its texel
	Left, Right Color
	Radius      float32 // negative for a glyph
	Border      float32 // 0 fills the box
	Soft        float32
	Picture     float32 // n fills the box with the frame's Pictures[n-1], multiplied by Left
}

// Atlas is the sheet of glyphs that quads refer to.
type Atlas struct {
	Image *image.Alpha
	Dirty image.Rectangle // what the renderer has not uploaded yet
}

// Refilled reports whether the sheet was begun again from its corner since the last upload, so that
// an unchanged quad may show another glyph.
func (a *Atlas) Refilled() bool { return image.Point{}.In(a.Dirty) }

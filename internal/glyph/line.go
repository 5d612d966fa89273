package glyph

import (
	"cmp"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
)

// cluster is the least part of a line that a caret can step over: one letter in Roboto, or the
// glyphs that a system font makes of one or more letters.
type cluster struct {
	offset   int // of its first byte in the text
	advance  float32
	letter   rune // 0 unless it is in Roboto
	glyphs   []shapedGlyph
	level    bidi.Level
	reversed bool // it reads from the right
}

func printable(letter rune) rune {
	if unicode.IsControl(letter) {
		return ' '
	}
	return letter
}

// eachCluster visits a text's clusters in the order of reading, until visit returns false.
func (f *Face) eachCluster(text string, visit func(cluster) bool) {
	for at := 0; at < len(text); {
		letter, size := utf8.DecodeRuneInString(text[at:])
		if f.lacks(letter) {
			size = f.wordLength(text[at:])
			for _, c := range f.word(text[at : at+size]) {
				c.offset += at
				if !visit(c) {
					return
				}
			}
		} else {
			next, _ := utf8.DecodeRuneInString(text[at+size:])
			letter = printable(letter)
			if !visit(cluster{offset: at, advance: f.advance(letter, next), letter: letter}) {
				return
			}
		}
		at += size
	}
}

// eachFromLeft visits a line's clusters in the order in which they are shown.
func (f *Face) eachFromLeft(text string, d Direction, visit func(cluster) bool) {
	if d != RightToLeft && !hasRightToLeft(text) {
		f.eachCluster(text, visit)
		return
	}
	if d == Neutral {
		d = DirectionOf(text)
	}
	var clusters []cluster
	f.eachCluster(text, func(c cluster) bool {
		clusters = append(clusters, c)
		return true
	})
	reorder(clusters, text, d)
	for _, c := range clusters {
		if !visit(c) {
			return
		}
	}
}

// Width measures a line in pixels.
func (f *Face) Width(text string) (width float32) {
	f.eachCluster(text, func(c cluster) bool {
		width += c.advance
		return true
	})
	return width
}

// Fitting returns how many bytes of a text fit in a width.
func (f *Face) Fitting(text string, width float32) int {
	end := len(text)
	f.eachCluster(text, func(c cluster) bool {
		width -= c.advance
		if width < 0 {
			end = c.offset
		}
		return width >= 0
	})
	return end
}

// Draw lays a line out rightwards from pen. It calls stamp with each glyph and the whole pixel from
// which that glyph's Offset counts.
func (f *Face) Draw(text string, d Direction, pen float32, stamp func(g Glyph, x float32)) {
	f.eachFromLeft(text, d, func(c cluster) bool {
		if c.letter != 0 {
			x, phase := split(pen)
			stamp(f.letter(c.letter, phase), x)
		}
		for _, g := range c.glyphs {
			x, phase := split(pen + g.x)
			picture := f.shapedPicture(g, phase)
			picture.Offset.Y += g.y
			stamp(picture, x)
		}
		pen += c.advance
		return true
	})
}

func split(pen float32) (pixel float32, phase int) {
	pixel = float32(math.Floor(float64(pen)))
	return pixel, int((pen - pixel) * phases)
}

// stop is a place where the caret can stand.
type stop struct {
	offset int // in bytes
	x      float32
}

// stops returns a line's stops in the order of reading. Each but the first follows the letter before it.
func (f *Face) stops(text string, d Direction) []stop {
	type edges struct {
		offset     int
		start, end float32
	}
	var all []edges
	var pen float32
	f.eachFromLeft(text, d, func(c cluster) bool {
		e := edges{c.offset, pen, pen + c.advance}
		if c.reversed {
			e.start, e.end = e.end, e.start
		}
		all = append(all, e)
		pen += c.advance
		return true
	})
	slices.SortFunc(all, func(a, b edges) int { return a.offset - b.offset })
	stops := make([]stop, len(all)+1)
	for i, e := range all {
		stops[i].offset = e.offset
		stops[i+1] = stop{len(text), e.end}
	}
	if len(all) > 0 {
		stops[0].x = all[0].start
	}
	return stops
}

// Caret returns how far from a line's left the caret stands when it is before the byte at offset.
func (f *Face) Caret(text string, d Direction, offset int) float32 {
	stops := f.stops(text, d)
	i, _ := slices.BinarySearchFunc(stops, min(offset, len(text)), func(s stop, offset int) int { return s.offset - offset })
	return stops[i].x
}

// OffsetAt returns the place in a line, in bytes, whose caret is the nearest to x.
func (f *Face) OffsetAt(text string, d Direction, x float32) int {
	distance := func(s stop) float32 { return max(s.x-x, x-s.x) }
	return slices.MinFunc(f.stops(text, d), func(a, b stop) int { return cmp.Compare(distance(a), distance(b)) }).offset
}

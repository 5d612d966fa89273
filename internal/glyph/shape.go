package glyph

import (
	"image"
	"math"
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/di"
	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A word is a stretch of letters that Roboto lacks. Letters join only within one, so each is shaped
// by itself and remembered.
const (
	longestWord = 256 // bytes; Chinese has no spaces to end one
	mostWords   = 4096
)

// shapedGlyph is one glyph of a system font. Its place counts from the left of its cluster.
type shapedGlyph struct {
	face *font.Face
	id   font.GID
	x    float32
	y    int // downwards
}

type shapedKey struct {
	face  *font.Face
	id    font.GID
	phase int
}

// shaper turns letters into the glyphs of system fonts.
type shaper struct {
	harfbuzz shaping.HarfbuzzShaper
	faces    map[*font.Font]*font.Face // a Face has caches, so it cannot be shared with the search
}

func (s *shaper) face(f *font.Font) *font.Face {
	if s.faces[f] == nil {
		s.faces[f] = font.NewFace(f)
	}
	return s.faces[f]
}

// attaches reports whether a letter is an accent or a joiner, which belongs with the one before it.
func attaches(letter rune) bool { return unicode.In(letter, unicode.M, unicode.Cf) }

// wordLength returns the number of bytes in the word with which text begins.
func (f *Face) wordLength(text string) int {
	for i, letter := range text {
		endsHere := i >= longestWord && !attaches(letter) || i >= 2*longestWord
		if endsHere || !f.lacks(letter) && !attaches(letter) {
			return i
		}
	}
	return len(text)
}

// word returns a word's clusters in the order of reading, with offsets that count from its start.
func (f *Face) word(text string) []cluster {
	if clusters, known := f.words[text]; known {
		return clusters
	}
	runs, found := splitRuns(text)
	if !found {
		return f.blanks(text)
	}
	var clusters []cluster
	for _, r := range runs {
		clusters = append(clusters, f.shape(text, r)...)
	}
	if len(f.words) >= mostWords {
		clear(f.words)
	}
	f.words[text] = clusters
	return clusters
}

// blanks holds a word's place until its font is found.
func (f *Face) blanks(text string) []cluster {
	var clusters []cluster
	for i := range text {
		clusters = append(clusters, cluster{offset: i, advance: float32(f.pixels) / 2, letter: ' '})
	}
	return clusters
}

// run is a part of a word with one font, script and direction.
type run struct {
	from, to    int        // in bytes
	font        *font.Font // nil if there is none
	script      language.Script
	rightToLeft bool
}

// splitRuns reports false while the font of any letter is still being looked for.
func splitRuns(word string) (runs []run, found bool) {
	found = true
	for i, letter := range word {
		end := i + utf8.RuneLen(letter) // a word holds no malformed byte
		var last run
		if len(runs) > 0 {
			last = runs[len(runs)-1]
		}
		next := run{from: i, to: end, font: last.font, script: last.script, rightToLeft: last.rightToLeft}
		if !attaches(letter) {
			next.script = language.LookupScript(letter)
			next.rightToLeft = direction(letter) == RightToLeft
		}
		if !covers(last.font, letter) && !unicode.Is(unicode.Cf, letter) {
			result := system.fontFor(letter)
			next.font = result.font
			found = found && result.done
		}
		if len(runs) > 0 && next.font == last.font && next.script == last.script && next.rightToLeft == last.rightToLeft {
			runs[len(runs)-1].to = end
		} else {
			runs = append(runs, next)
		}
	}
	return runs, found
}

func covers(f *font.Font, letter rune) bool {
	if f == nil {
		return false
	}
	_, has := f.NominalGlyph(letter)
	return has
}

// shape returns a run's clusters in the order of reading.
func (f *Face) shape(word string, r run) []cluster {
	if r.font == nil {
		return f.boxes(word, r)
	}
	var letters []rune
	var offsets []int
	for i, letter := range word[r.from:r.to] {
		letters = append(letters, letter)
		offsets = append(offsets, r.from+i)
	}
	face := f.atlas.shaper.face(r.font)
	input := shaping.Input{Text: letters, RunEnd: len(letters), Face: face, Size: fixed.I(f.pixels), Script: r.script}
	if r.rightToLeft {
		input.Direction = di.DirectionRTL
	}

	// The glyphs come from left to right.
	var clusters []cluster
	for _, g := range f.atlas.shaper.harfbuzz.Shape(input).Glyphs {
		offset := offsets[g.TextIndex()]
		if len(clusters) == 0 || clusters[len(clusters)-1].offset != offset {
			clusters = append(clusters, cluster{offset: offset, reversed: r.rightToLeft})
		}
		c := &clusters[len(clusters)-1]
		c.glyphs = append(c.glyphs, shapedGlyph{face: face, id: g.GlyphID, x: c.advance + toFloat(g.XOffset), y: -g.YOffset.Round()})
		c.advance += toFloat(g.Advance)
	}
	if r.rightToLeft {
		slices.Reverse(clusters)
	}
	return clusters
}

// boxes shows Roboto's sign for a missing letter, except for those that are never seen.
func (f *Face) boxes(word string, r run) []cluster {
	var clusters []cluster
	for i, letter := range word[r.from:r.to] {
		c := cluster{offset: r.from + i}
		if !unicode.In(letter, unicode.Cf, unicode.Variation_Selector) {
			c.letter = letter
			c.advance = f.advance(letter, 0)
		}
		clusters = append(clusters, c)
	}
	return clusters
}

// shapedPicture returns g as drawn from a pen that stands phase/phases into a pixel.
func (f *Face) shapedPicture(g shapedGlyph, phase int) Glyph {
	key := shapedKey{g.face, g.id, phase}
	picture, known := f.shaped[key]
	if known {
		return picture
	}
	outline, _ := g.face.GlyphDataOutline(g.id)
	scale := float32(f.pixels) / float32(g.face.Upem())
	mask := fill(outline, scale, float32(phase)/phases)
	if !mask.Rect.Empty() {
		picture = Glyph{Texels: f.atlas.store(mask, mask.Rect.Min, mask.Rect.Size()), Offset: mask.Rect.Min}
	}
	f.shaped[key] = picture
	return picture
}

// fill paints an outline, scaled to pixels and shifted to the right. The mask's origin is the pen.
func fill(outline font.GlyphOutline, scale, shift float32) *image.Alpha {
	var bounds image.Rectangle
	for _, segment := range outline.Segments {
		for _, p := range segment.ArgsSlice() {
			x := int(math.Floor(float64(p.X*scale + shift)))
			y := int(math.Floor(float64(-p.Y * scale)))
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if bounds.Dx() > side/2 || bounds.Dy() > side/2 { // a damaged font's, which would fill the atlas for ever
		return &image.Alpha{}
	}
	r := vector.NewRasterizer(bounds.Dx(), bounds.Dy())
	for _, segment := range outline.Segments {
		var x, y [3]float32
		for i, p := range segment.ArgsSlice() {
			x[i] = p.X*scale + shift - float32(bounds.Min.X)
			y[i] = -p.Y*scale - float32(bounds.Min.Y)
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			r.ClosePath()
			r.MoveTo(x[0], y[0])
		case opentype.SegmentOpLineTo:
			r.LineTo(x[0], y[0])
		case opentype.SegmentOpQuadTo:
			r.QuadTo(x[0], y[0], x[1], y[1])
		case opentype.SegmentOpCubeTo:
			r.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	r.ClosePath()
	mask := image.NewAlpha(bounds)
	r.Draw(mask, bounds, image.Opaque, image.Point{})
	return mask
}

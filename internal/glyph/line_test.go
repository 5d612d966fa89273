package glyph

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

var fontsFound = make(chan struct{}, 1)

func TestMain(m *testing.M) {
	cache, err := os.MkdirTemp("", "grandmaster-grid-fonts")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(cache)
	UseSystemFonts(cache, func() {
		select {
		case fontsFound <- struct{}{}:
		default:
		}
	})
	m.Run()
}

// faceFor returns a face once the search for each of the text's fonts has ended.
func faceFor(text string) *Face {
	f := NewAtlas().Face(20, false)
	for _, letter := range text {
		for f.lacks(letter) && !system.fontFor(letter).done {
			<-fontsFound
		}
	}
	return f
}

func pictures(f *Face, text string) (drawn []Glyph) {
	f.Draw(text, Neutral, 0, func(g Glyph, _ float32) { drawn = append(drawn, g) })
	return drawn
}

func glyphIDs(f *Face, text string) (ids []uint32) {
	f.eachCluster(text, func(c cluster) bool {
		for _, g := range c.glyphs {
			ids = append(ids, uint32(g.id))
		}
		return true
	})
	return ids
}

func TestScriptsThatRobotoLacksAreDrawn(t *testing.T) {
	for _, name := range []string{"丁立人", "はぶよしはる", "이창호", "سالم", "גלפנד", "♞♛"} {
		f := faceFor(name)
		ids := glyphIDs(f, name)
		if len(ids) != utf8.RuneCountInString(name) || slices.Contains(ids, 0) {
			t.Errorf("%s has the glyphs %v; .ci/prepare test installs the fonts that it needs", name, ids)
		}
		for _, g := range pictures(f, name) {
			if g.Texels.Empty() || g.Offset.Y >= 0 || g.Texels.Dy() > 30 {
				t.Errorf("%s has a glyph of %v at %v", name, g.Texels.Size(), g.Offset)
			}
		}
	}
}

func TestArabicLettersJoin(t *testing.T) {
	f := faceFor("بلا")
	forms := slices.Concat(glyphIDs(f, "ب"), glyphIDs(f, "ببب"))
	slices.Sort(forms)
	if len(slices.Compact(forms)) != 4 {
		t.Errorf("want a letter's four forms, got %v", forms)
	}
	if apart := glyphIDs(f, "ب\u200cب"); apart[0] != glyphIDs(f, "ب")[0] {
		t.Errorf("a non-joiner left the glyphs %v", apart)
	}
}

func TestLinesAreShownInTheirOrder(t *testing.T) {
	// Capitals stand for Hebrew letters, which an editor would itself reorder.
	hebrew := func(r rune) rune {
		if unicode.IsUpper(r) {
			return 'א' + r - 'A'
		}
		return r
	}
	for text, want := range map[string]string{
		"ABC":                   "CBA",
		"ABC DE":                "ED CBA",
		"ABC wins by checkmate": "CBA wins by checkmate",
		"white: AB CD 1500 won": "white: 1500 DC BA won",
		"ABC e4 e5 DEF.":        ".FED e4 e5 CBA",
		"ABC (DE) F":            "F (ED) CBA",
	} {
		text = strings.Map(hebrew, text)
		var shown []rune
		faceFor(text).eachFromLeft(text, Neutral, func(c cluster) bool {
			letter := c.letter
			if letter == 0 {
				letter, _ = utf8.DecodeRuneInString(text[c.offset:])
			}
			shown = append(shown, letter)
			return true
		})
		if string(shown) != strings.Map(hebrew, want) {
			t.Errorf("want %s, got %+q", want, string(shown))
		}
	}
}

func TestCaretRunsFromTheRightInArabic(t *testing.T) {
	const name = "سالم"
	f := faceFor(name)
	last := f.Width(name) + 1
	for offset := range name + " " {
		x := f.Caret(name, Neutral, offset)
		if x >= last || f.OffsetAt(name, Neutral, x) != offset {
			t.Errorf("the caret before byte %d is at %v, after %v", offset, x, last)
		}
		last = x
	}
	if last != 0 {
		t.Errorf("the caret ends at %v", last)
	}
}

func TestLatinTextCostsNothingMore(t *testing.T) {
	const text = "Zoë Ćwiek – Αλέξης, Каспаров… 1. e4 ½"
	f := NewAtlas().Face(20, false)
	allocations := testing.AllocsPerRun(10, func() {
		f.Draw(text[:f.Fitting(text, f.Width(text))], DirectionOf(text), 0, func(Glyph, float32) {})
	})
	if allocations > 0 || len(f.words) > 0 {
		t.Errorf("%v allocations, and %d words shaped", allocations, len(f.words))
	}
	for letter := rune(' '); letter < 0x180; letter++ {
		if _, has := f.font.GlyphAdvance(printable(letter)); !has {
			t.Errorf("Roboto lacks %U", letter)
		}
	}
}

func TestAnyTextCanBeLaidOut(t *testing.T) {
	parts := []string{"a", " ", "\n", "(", "1", "\xff", "\u0301", "\u200d", "\u202e", "\u2067", "\ufe0f", "ب", "َ", "٣", "א", "語", "😀", "क", "ि", "\U0010ffff"}
	f := faceFor(strings.Join(parts, ""))
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 0))
		var text string
		for range random.IntN(20) {
			text += parts[random.IntN(len(parts))]
		}
		pictures(f, text)
		width := f.Width(text)
		fit := f.Fitting(text, width/2)
		offset := f.OffsetAt(text, Neutral, width*random.Float32())
		x := f.Caret(text, Neutral, offset)
		if fit < len(text) && !utf8.RuneStart(text[fit]) || x < 0 || x > width+.01 {
			t.Fatalf("%+q, %v wide: %d bytes fit in half, and the caret before %d is at %v", text, width, fit, offset, x)
		}
	}
}

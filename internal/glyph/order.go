package glyph

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/go-text/typesetting/bidi"
	textbidi "golang.org/x/text/unicode/bidi"
)

// Direction is the way that a line or a letter reads.
type Direction uint8

// A line that is Neutral reads the way that most of its letters do.
const (
	Neutral Direction = iota
	LeftToRight
	RightToLeft
)

// firstRightToLeft is where Hebrew begins. No letter before it reads from the right.
const firstRightToLeft = 0x590

func direction(letter rune) Direction {
	properties, _ := textbidi.LookupRune(letter)
	switch properties.Class() {
	case textbidi.L:
		return LeftToRight
	case textbidi.R, textbidi.AL:
		return RightToLeft
	}
	return Neutral
}

func hasRightToLeft(text string) bool {
	for _, letter := range text {
		if letter >= firstRightToLeft && direction(letter) == RightToLeft {
			return true
		}
	}
	return false
}

// DirectionOf returns the way that most of a text's letters read. Going by the first letter, as is
// usual, would turn round an English sentence that begins with an Arabic name.
func DirectionOf(text string) Direction {
	if !hasRightToLeft(text) {
		return LeftToRight
	}
	var counts [RightToLeft + 1]int
	for _, letter := range text {
		counts[direction(letter)]++
	}
	if counts[RightToLeft] > counts[LeftToRight] {
		return RightToLeft
	}
	return LeftToRight
}

// reorder puts a line's clusters from left to right, by rules L2 and L4 of Unicode's bidirectional algorithm.
func reorder(clusters []cluster, text string, d Direction) {
	levels := levelsOf(text, d)
	var highest bidi.Level
	for i := range clusters {
		c := &clusters[i]
		c.level = levels[c.offset]
		c.reversed = c.level%2 == 1
		highest = max(highest, c.level)
		if c.reversed && c.letter != 0 {
			c.letter, _ = utf8.DecodeRuneInString(textbidi.ReverseString(string(c.letter))) // turns a bracket round
		}
	}
	for level := highest; level > 0; level-- {
		for from := 0; from < len(clusters); from++ {
			to := from
			for to < len(clusters) && clusters[to].level >= level {
				to++
			}
			slices.Reverse(clusters[from:to])
			from = to
		}
	}
}

// levelsOf returns the embedding level of each letter, at its byte offset.
func levelsOf(text string, d Direction) []bidi.Level {
	var letters []rune
	var offsets []int
	for i, letter := range text {
		letters = append(letters, printable(letter))
		offsets = append(offsets, i)
	}
	base := bidi.LeftToRight
	if d == RightToLeft {
		base = bidi.RightToLeft
	}
	levels := make([]bidi.Level, len(text))
	runs := new(bidi.Paragraph).Segment(letters, base)
	for n := range runs.NumRuns() {
		r := runs.Run(n)
		level := r.Level
		for i := r.Start; i < r.End; i++ {
			// The library makes one run of a number in right-to-left text and the left-to-right text after it.
			if d == LeftToRight && level == 2 && !inNumber(letters[i:r.End]) {
				level = 0
			}
			levels[offsets[i]] = level
		}
	}
	return levels
}

// inNumber reports whether text goes on with a digit, or with a sign before one.
func inNumber(text []rune) bool {
	return unicode.IsDigit(text[0]) || len(text) > 1 && unicode.IsPunct(text[0]) && unicode.IsDigit(text[1])
}

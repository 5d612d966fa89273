package gameview

import (
	"slices"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
)

// Glyph is a numeric annotation glyph that has a sign.
type Glyph struct {
	Number     uint8
	Sign, Name string
	Color      draw.Color // of a move's judgement, on a dark panel
}

// Judgements are the glyphs for a move, in the order of their numbers.
var Judgements = []Glyph{
	{1, "!", "Good", draw.Hex(0x86d36e)},
	{2, "?", "Mistake", draw.Hex(0xffa04d)},
	{3, "!!", "Brilliant", draw.Hex(0x4fdbe6)},
	{4, "??", "Blunder", draw.Hex(0xff7b70)},
	{5, "!?", "Interesting", draw.Hex(0xe3a1f0)},
	{6, "?!", "Dubious", draw.Hex(0xf0cf58)},
}

// Assessments are the glyphs for a position.
var Assessments = []Glyph{
	{Number: 10, Sign: "=", Name: "Equal"},
	{Number: 14, Sign: "+/=", Name: "White is slightly better"},
	{Number: 16, Sign: "+/−", Name: "White is better"},
	{Number: 18, Sign: "+−", Name: "White is winning"},
	{Number: 13, Sign: "∞", Name: "Unclear"},
	{Number: 15, Sign: "=/+", Name: "Black is slightly better"},
	{Number: 17, Sign: "−/+", Name: "Black is better"},
	{Number: 19, Sign: "−+", Name: "Black is winning"},
}

// Judgement returns a move's "!" or "?", if it has one.
func Judgement(node *game.Node) (Glyph, bool) { return firstGlyph(node, Judgements) }

// Assessment returns what is thought of the position after a move, if anything.
func Assessment(node *game.Node) (Glyph, bool) { return firstGlyph(node, Assessments) }

func firstGlyph(node *game.Node, among []Glyph) (Glyph, bool) {
	for _, number := range node.Glyphs {
		if i := slices.IndexFunc(among, func(g Glyph) bool { return g.Number == number }); i >= 0 {
			return among[i], true
		}
	}
	return Glyph{}, false
}

// Mark returns the sign of a move's Judgement, or "".
func Mark(node *game.Node) string {
	glyph, _ := Judgement(node)
	return glyph.Sign
}

// Glyphs is Mark, followed by the sign of any Assessment.
func Glyphs(node *game.Node) string {
	if glyph, assessed := Assessment(node); assessed {
		return Mark(node) + " " + glyph.Sign
	}
	return Mark(node)
}

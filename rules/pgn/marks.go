package pgn

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// glyphs gives the number of each annotation symbol.
var glyphs = map[string]string{
	"!": "1", "?": "2", "!!": "3", "‼": "3", "??": "4", "⁇": "4", "!?": "5", "⁉": "5", "?!": "6", "⁈": "6",
	"□": "7", "=": "10", "∞": "13", "~": "13", "~~": "13", "+=": "14", "+/=": "14", "⩲": "14", "=+": "15", "=/+": "15", "⩱": "15",
	"+/-": "16", "±": "16", "-/+": "17", "∓": "17", "+-": "18", "+--": "18", "-+": "19", "--+": "19",
	"⨀": "22", "⊙": "22", "⟳": "32", "↑": "36", "→": "40", "=∞": "44", "=/∞": "44", "=/~": "44", "~/=": "44", "⇆": "132", "⇄": "132",
	"⨁": "138", "⊕": "138", "∆": "140", "Δ": "140", "∇": "141", "⌓": "142", "≥": "142", ">=": "142", "≤": "143", "<=": "143",

	// What the symbols of chess fonts turn into when their text is copied.
	"™": "7", "÷": "13", "²": "14", "³": "15", "µ": "17", "ƒ": "36", "©": "44", "¹": "142",
}

// longestGlyph is the size in bytes of the longest key of glyphs.
const longestGlyph = 5

const novelty = "146"

// leadingGlyphs are the symbols that books print before their move, as "better is".
var leadingGlyphs = [...]string{"∆", "Δ", "∇", "⌓", "¹", "≥", ">=", "≤", "<="}

// mark is an annotation as a token: a glyph's number or a comment's text.
type mark struct {
	kind kind
	text string
}

// editorialWord returns what a word among the moves stands for, if editors
// commonly put it there. One that adds nothing to the move has no text.
func editorialWord(word string) (m mark, known bool) {
	switch word {
	case "N":
		return mark{nagToken, novelty}, true
	case "D": // a diagram
		return mark{commentToken, word}, true
	}
	switch strings.TrimSuffix(strings.ToLower(word), ".") {
	case "", "e.p", "ep", "(e.p.)", "(ep)", "ch", "check", "dis.ch", "dbl.ch":
		return mark{}, true
	case "tn", "novelty":
		return mark{nagToken, novelty}, true
	case "rr": // a remark by the editors
		return mark{nagToken, "145"}, true
	case "inf", "unclear":
		return mark{nagToken, "13"}, true
	case "zz", "zugzwang":
		return mark{nagToken, "22"}, true
	case "[#]", "diagram", "etc", "white", "black", "resigns", "resigned", "wins", "mate", "checkmate", "stalemate",
		"draw", "drawn", "agreed", "adjourned", "forfeit", "time":
		return mark{commentToken, word}, true
	}
	return mark{}, false
}

// cutLeadingGlyph takes a symbol such as "⌓" off the front of a word, and returns its number or "".
func cutLeadingGlyph(word string) (rest, number string) {
	if word == "" || isNameRune(rune(word[0])) {
		return word, ""
	}
	for _, glyph := range leadingGlyphs {
		if rest, found := strings.CutPrefix(word, glyph); found {
			return rest, glyphs[glyph]
		}
	}
	return word, ""
}

// splitMarks takes checks and annotations off a word's end, and returns the annotations last first.
func splitMarks(word string) (move string, marks []mark) {
	for {
		rest, m := cutLastMark(word)
		if rest == word {
			return word, marks
		}
		word = rest
		if m.text != "" {
			marks = append(marks, m)
		}
	}
}

func cutLastMark(word string) (rest string, m mark) {
	last, size := utf8.DecodeLastRuneInString(word)
	rest = word[:len(word)-size]
	switch {
	case last == 'N' && takesNovelty(strings.TrimSuffix(rest, "T")):
		return strings.TrimSuffix(rest, "T"), mark{nagToken, novelty}
	case word == "" || isNameRune(last):
		return word, mark{}
	}
	for cut := max(0, len(word)-longestGlyph); cut < len(word); cut++ {
		if number, ok := glyphs[word[cut:]]; ok {
			return word[:cut], mark{nagToken, number}
		}
	}
	switch {
	case last == '+' || last == '#':
		return rest, mark{}
	case last >= utf8.RuneSelf && unicode.IsSymbol(last):
		return rest, mark{commentToken, string(last)}
	}
	return word, mark{}
}

// takesNovelty reports whether an N joined to this text marks a novelty, and not a promotion to a knight.
func takesNovelty(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(text)
	switch last {
	case '1', '8':
		return strings.ContainsRune("KQRN", rune(text[0])) || (text[0] == 'B' && text != strings.ToUpper(text))
	case '2', '3', '4', '5', '6', '7', '+', '!', '?':
		return true
	}
	return strings.HasSuffix(text, "-O") || strings.HasSuffix(text, "-0")
}

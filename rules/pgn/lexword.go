package pgn

import (
	"regexp"
	"slices"
	"strings"
)

// glyphs gives the number of each annotation symbol.
var glyphs = map[string]string{
	"!": "1", "?": "2", "!!": "3", "‼": "3", "??": "4", "⁇": "4", "!?": "5", "⁉": "5", "?!": "6", "⁈": "6",
	"□": "7", "=": "10", "∞": "13", "~": "13", "+=": "14", "+/=": "14", "⩲": "14", "=+": "15", "=/+": "15", "⩱": "15",
	"+/-": "16", "±": "16", "-/+": "17", "∓": "17", "+-": "18", "+--": "18", "-+": "19", "--+": "19",
	"⨀": "22", "⟳": "32", "↑": "36", "→": "40", "=∞": "44", "=/∞": "44", "⇆": "132", "⇄": "132",
	"⨁": "138", "∆": "140", "Δ": "140", "⌓": "142",
}

// longestGlyph is the size in bytes of the longest key of glyphs.
const longestGlyph = 5

const digits = "0123456789"

// standardResult returns the standard spelling of a result, or "".
func standardResult(word string) string {
	switch word {
	case "1-0", "1:0", "1-O":
		return "1-0"
	case "0-1", "0:1", "O-1":
		return "0-1"
	case "1/2-1/2", "½-½", "½:½", "1/2:1/2", "0.5-0.5", "1/2", "½", "=-=":
		return "1/2-1/2"
	case "*":
		return "*"
	}
	return ""
}

var (
	// bracketed is the part of a move that would otherwise open a variation.
	bracketed = regexp.MustCompile(`^\((?:[QRBN]|e\.?p\.?)\)`)
	// resultTail is the second half of a result written with spaces.
	resultTail = regexp.MustCompile(`^ +[-:] +(?:1/2|[01½])(?:\s|$)`)
)

// word reads up to the next space or punctuation. It takes a first character
// of any kind, so the lexer always advances.
func (l *lexer) word() {
	r := l.plain()
	for {
		if r != -1 {
			l.keep(r)
		}
		l.take()
		l.keepRun(wordBytes)
		r = l.plain()
		if r == '(' {
			l.extend(bracketed)
			r = l.plain()
		}
		if endsWord(r) && (r != '*' || l.scratch[0] != '*') {
			break
		}
	}
	if text := l.ahead(2); len(text) == 2 && text[0] == ' ' && !isNameRune(rune(text[1])) {
		switch string(l.scratch) {
		case "1", "0", "1/2", "½":
			l.extend(resultTail)
		}
	}
	if word := l.kept(); len(word) > maxWord {
		l.emit(faultToken, "a word is longer than 256 characters; put text in { }")
	} else {
		l.split(word)
	}
}

const wordEnds = " \n,{}()[;$*"

func endsWord(r rune) bool { return r == endOfInput || strings.ContainsRune(wordEnds, r) }

// extend adds what follows to the word, without spaces, if it fits the pattern.
func (l *lexer) extend(pattern *regexp.Regexp) {
	for _, want := range strings.TrimRight(pattern.FindString(l.preview(16)), " \n") {
		for l.plain() == -1 {
			l.take()
		}
		if l.take(); want != ' ' {
			l.keep(want)
		}
	}
}

// split emits the tokens of a word such as "12...Nxe4+!?".
func (l *lexer) split(word string) {
	if result := standardResult(strings.TrimSuffix(word, ".")); result != "" {
		l.emit(resultToken, result)
		return
	}
	if l.at.breaks > 0 && len(word) >= 3 && strings.Trim(word, "`-=_*#~") == "" {
		l.emit(proseToken, word) // a rule drawn under the game
		return
	}
	if word[0] == '$' {
		rest := strings.TrimLeft(word[1:], digits)
		l.emit(nagToken, word[1:len(word)-len(rest)])
		word = rest
	}
	if word != "" && word[0] >= '1' && word[0] <= '9' {
		rest := strings.TrimLeft(word, digits)
		rest = strings.TrimLeft(rest, ".")
		l.emit(numberToken, word[:len(word)-len(rest)])
		word = rest
	}
	move, marks := splitMarks(strings.TrimLeft(word, "."))
	switch move {
	case "", "e.p.", "e.p", "ep", "(e.p.)", "(ep)":
	default:
		l.emit(moveToken, move)
	}
	for _, mark := range slices.Backward(marks) {
		l.emit(nagToken, mark)
	}
}

// splitMarks takes checks and annotation symbols off a word's end. It returns
// the symbols' numbers, last first.
func splitMarks(word string) (move string, marks []string) {
	if word == "TN" {
		return "", []string{"146"} // a theoretical novelty
	}
strip:
	for word != "" && !isNameRune(rune(word[len(word)-1])) {
		for cut := max(0, len(word)-longestGlyph); cut < len(word); cut++ {
			if number, ok := glyphs[word[cut:]]; ok {
				word, marks = word[:cut], append(marks, number)
				continue strip
			}
		}
		if last := word[len(word)-1]; last != '+' && last != '#' {
			break
		}
		word = word[:len(word)-1]
	}
	return word, marks
}

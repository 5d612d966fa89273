package pgn

import (
	"regexp"
	"slices"
	"strings"
)

const digits = "0123456789"

var (
	// bracketed is the part of a move that would otherwise open a variation: a promotion or en passant.
	bracketed = regexp.MustCompile(`^\((?:[A-Z]|e\.?p\.?)\)`)
	// resultTail is the second half of a result written with spaces.
	resultTail = regexp.MustCompile(`^ +[-:] +(?:1/2|[01½])(?:\s|$)`)
)

// word reads up to the next space or punctuation. It takes a first character
// of any kind, so the lexer always advances.
func (l *lexer) word() {
	r := l.plain()
	for {
		if r != invisible {
			l.keep(r)
		}
		taken := l.take()
		if taken >= '♔' && taken <= '♟' {
			l.at.figurine = true
		}
		l.keepRun(wordBytes)
		r = l.plain()
		if r == '(' && l.mayPromote() {
			l.extend(bracketed)
			r = l.plain()
		}
		if endsWord(r) && (r != '*' || l.scratch[0] != '*') {
			break
		}
	}
	switch string(l.scratch) {
	case "1", "0", "1/2", "½":
		l.extend(resultTail)
	}
	word := l.takeKept()
	if len(word) > maxWord {
		l.emit(faultToken, "a word is longer than 256 characters; put text in { }")
		return
	}
	l.split(word)
}

// mayPromote reports whether a letter in parentheses after the word so far
// could be a promotion. Elsewhere it is an editor's mark, as in "Nf3(D)".
func (l *lexer) mayPromote() bool {
	move := strings.TrimRight(strings.TrimLeft(string(l.scratch), digits+"."), "=")
	if strings.HasPrefix(l.preview(2), "(e") {
		return true
	}
	return (strings.HasSuffix(move, "1") || strings.HasSuffix(move, "8")) && !takesNovelty(move)
}

const wordEnds = " \n,{}()[<;$*"

func endsWord(r rune) bool { return r == endOfInput || strings.ContainsRune(wordEnds, r) }

// extend adds what follows to the word, without spaces, if it fits the pattern.
func (l *lexer) extend(pattern *regexp.Regexp) {
	for _, want := range strings.TrimRight(pattern.FindString(l.preview(16)), " \n") {
		for l.plain() == invisible {
			l.take()
		}
		l.take()
		if want != ' ' {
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
	if f := parseForfeit(word); f != noForfeit {
		l.emitForfeit(word, f)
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
	word, beforeNumber := cutLeadingGlyph(word)
	word, number := cutNumber(word)
	if number != "" {
		l.emit(numberToken, number)
	}
	word, beforeMove := cutLeadingGlyph(strings.TrimLeft(word, "."))
	move, marks := splitMarks(word)
	l.emitMove(move)
	for _, glyph := range [...]string{beforeNumber, beforeMove} {
		if glyph != "" {
			l.emit(nagToken, glyph)
		}
	}
	for _, m := range slices.Backward(marks) {
		l.emit(m.kind, m.text)
	}
}

// emitForfeit emits a word as what else it can mean, and leaves the choice to the record.
func (l *lexer) emitForfeit(word string, f forfeit) {
	l.at.forfeit = f
	switch {
	case glyphs[word] != "":
		l.emit(nagToken, glyphs[word])
	case word == "0-0" || word == "0:0" || word == "--":
		l.emit(moveToken, word)
	default:
		l.emit(resultToken, word)
	}
}

// cutNumber takes a move number with its dots off the front of a word.
func cutNumber(word string) (rest, number string) {
	afterDigits := strings.TrimLeft(word, digits)
	value := word[:len(word)-len(afterDigits)]
	rest = strings.TrimLeft(afterDigits, ".")
	if value == "" {
		return word, ""
	}
	// Zeros also spell castling and the null move.
	if value[0] == '0' && word != "0" && (rest == afterDigits || strings.HasPrefix(value, "00")) {
		return word, ""
	}
	return rest, word[:len(word)-len(rest)]
}

// emitMove emits a word as a move, unless it is an editor's. A single letter
// after a move number is neither, but a piece parted from its square.
func (l *lexer) emitMove(word string) {
	if word == "" {
		return
	}
	if hasSquare(word) {
		l.emit(moveToken, word)
		return
	}
	m, known := editorialWord(word)
	switch {
	case !known || (len(word) == 1 && l.previous == numberToken):
		l.emit(moveToken, word)
	case m.text != "":
		l.emit(m.kind, m.text)
	}
}

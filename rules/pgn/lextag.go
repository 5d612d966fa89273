package pgn

import (
	"fmt"
	"regexp"
	"strings"

	"grandmastergrid/rules/internal/typeset"
)

// tagStart matches a tag up to its value. Only well-known tags may lack quotes,
// so that a title in brackets is not taken for one.
const tagStart = `\[\s*(?:\w[\w+#=:.-]*\s*["']|(?i:Event|Site|Date|Round|White|Black|Result|FEN|SetUp|ECO) )`

var (
	anyTag       = regexp.MustCompile(`^` + tagStart)
	wrappedValue = regexp.MustCompile(`^\n[^\n\["]*"\s*\]`)
)

func isNameRune(r rune) bool {
	return r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r >= '0' && r <= '9' || r == '_'
}

// tag reads from an opening bracket.
func (l *lexer) tag() {
	if !l.atCleanTag() && !anyTag.MatchString(l.preview(2*maxWord)) {
		l.word()
		return
	}
	l.take()
	l.skipBlanks()
	for r := l.plain(); isNameRune(r) || strings.ContainsRune("+#=:.-", r); r = l.plain() {
		l.keep(r)
		l.take()
	}
	l.at.name = l.takeKept()
	l.skipBlanks()
	quote := ']'
	if r := l.plain(); r == '"' || r == '\'' {
		quote = l.take()
	}
	if value, ok := l.tagValue(quote); ok {
		l.emitText(tagToken, value)
	} else {
		l.emit(tagToken, value)
		l.emit(faultToken, fmt.Sprintf(`the %s tag is never closed; end it with "]`, l.at.name))
	}
}

// atCleanTag spares nearly every tag the cost of a regular expression.
func (l *lexer) atCleanTag() bool {
	text := l.ahead(64)
	i := 1
	for i < len(text) && isNameRune(rune(text[i])) {
		i++
	}
	return i > 1 && i+1 < len(text) && text[0] == '[' && text[i] == ' ' && text[i+1] == '"'
}

func (l *lexer) skipBlanks() {
	for r := l.plain(); r == ' ' || r == '\n' || r == invisible; r = l.plain() {
		l.take()
	}
}

// tagValue reads up to the closing bracket. A quote ends the value only if the
// bracket follows, since many programs do not escape the quotes in a name.
func (l *lexer) tagValue(quote rune) (string, bool) {
	for {
		l.keepRun(valueBytes)
		r := l.current()
		switch {
		case r == '\n' && wrappedValue.MatchString(l.preview(maxWord)):
			l.take()
			l.keep(' ')
		case r == '\n' || r == endOfInput:
			return trimBrokenEnd(l.takeKept())
		case r == '\\':
			l.take()
			if next := l.current(); next == '\\' || (next == '"' && !l.atLastQuote()) {
				r = l.take()
			}
			l.keep(r)
		case r == ']' && quote == ']':
			l.take()
			return strings.TrimSpace(l.takeKept()), true
		case r == quote || (quote > '~' && typeset.Plain(r) == typeset.Plain(quote)):
			l.take()
			if l.plain() == ']' || strings.HasPrefix(strings.TrimLeft(l.preview(16), " \n"), "]") {
				l.skipBlanks()
				l.take()
				return l.takeKept(), true
			}
			l.keep(r)
		default:
			l.keep(l.take())
		}
	}
}

// atLastQuote reports whether `"]` ends the line here. A backslash before that
// is no escape but the end of a Windows path.
func (l *lexer) atLastQuote() bool {
	rest, closed := strings.CutPrefix(l.preview(8), `"]`)
	return closed && (rest == "" || rest[0] == '\n')
}

// trimBrokenEnd accepts a value whose line ends with just one of the closing
// quote and bracket, or with a quote of another style.
func trimBrokenEnd(value string) (string, bool) {
	value = strings.TrimRight(value, " ")
	trimmed := strings.TrimRight(strings.TrimSuffix(value, "]"), `"“”`)
	return trimmed, trimmed != value
}

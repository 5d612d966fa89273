package pgn

import (
	"bytes"
	"regexp"
	"unicode/utf8"
)

type kind uint8

const (
	endToken     kind = iota
	tagToken          // name and text
	commentToken      // text
	numberToken       // text is a move number with its dots
	moveToken         // text is any word that is nothing else
	nagToken          // text is the glyph's number
	resultToken       // text is in standard form
	openToken
	closeToken
	strayToken   // a closing brace with no comment open
	wrapperToken // a forum's [pgn] or [/pgn]
	proseToken   // text that is not PGN
	faultToken   // text says what is wrong
)

type token struct {
	kind       kind
	forfeit    forfeit // what the word means if it ends the game
	figurine   bool    // whether the word has a piece's picture
	breaks     int     // line ends since the token before
	line       int
	offset     int64
	end        int64 // the offset after it, or after the word that it is part of
	name, text string
}

// lexer cuts characters into tokens, in constant memory.
type lexer struct {
	source
	at       token   // the place of the token being read
	queue    []token // one word may hold several tokens, as "1.e4!?" does
	served   int
	scratch  []byte
	previous kind // of the last token emitted
}

// gameStart matches the beginning of a line that can open a game: a tag, or a
// move that has a number, another move or nothing else beside it. The
// letters that seem to be doubled are Cyrillic.
var gameStart = func() *regexp.Regexp {
	const move = `(?:[KQRBNPSJК]?[A-H]?[1-8]?[-x:]?[A-Hасе][1-8](?:=?[QRBN])?|[O0]-?[O0](?:-?[O0])?|--|Z0)[+#!?]*`
	return regexp.MustCompile(`(?i)^(?:` + tagStart +
		`|\d+[.\s]*` + move + `(?:[^\w-]|$)` +
		`|` + move + `(?:[ ,]+` + move + `(?:\W|$)| *(?:[\n{(*$]|1-0|0-1|1/2|$)))`)
}()

// wrapper matches the markup that forums and blogs put around a game.
var wrapper = regexp.MustCompile(`(?i)^[\[<]/?(?:pgn\d?|code|pre)(?:(?:=| +\w+=)[^\]>\n]*)? *[\]>]`)

// next returns the next token. Between games, a line that cannot open one is prose.
func (l *lexer) next(betweenGames bool) token {
	for l.served == len(l.queue) {
		l.queue = l.queue[:0]
		l.served = 0
		l.scan(betweenGames)
	}
	l.served++
	return l.queue[l.served-1]
}

func (l *lexer) emit(k kind, text string) {
	l.at.kind = k
	l.at.text = text
	l.at.end = l.offset
	l.previous = k
	l.queue = append(l.queue, l.at)
	l.at.breaks = 0
}

func (l *lexer) scan(betweenGames bool) {
	line := l.line
	r := l.skipSpace()
	l.at = token{breaks: l.line - line, line: l.line, offset: l.offset}
	switch {
	case r == endOfInput:
		l.emit(endToken, "")
	case r == '{':
		l.braceComment()
	case r == ';':
		l.take()
		l.emitText(commentToken, l.restOfLine())
	case l.wrapperAhead() != "":
		l.wrapper()
	case betweenGames && !l.atCleanTag() && !gameStart.MatchString(l.preview(96)):
		l.prose()
	case r == '[':
		l.tag()
	case r == '(':
		l.take()
		l.emit(openToken, "(")
	case r == ')':
		l.take()
		l.emit(closeToken, ")")
	case r == '}':
		l.take()
		l.emit(strayToken, "}")
	default:
		l.word()
	}
}

// wrapperAhead returns the wrapper that comes next, or "".
func (l *lexer) wrapperAhead() string {
	r := l.plain()
	if (r != '[' && r != '<') || l.atCleanTag() {
		return ""
	}
	return string(wrapper.Find(l.ahead(maxWord)))
}

func (l *lexer) wrapper() {
	text := l.wrapperAhead()
	end := l.offset + int64(len(text))
	for l.offset < end {
		l.take()
	}
	l.emit(wrapperToken, text)
}

// prose reads to the end of the line, or to a wrapper within it.
func (l *lexer) prose() {
	for !l.atLineEnd() && l.wrapperAhead() == "" {
		l.keep(l.take())
	}
	l.emit(proseToken, l.takeKept())
}

// skipSpace passes over white space, commas and the standard's escape lines,
// which start with a percent sign. It returns the character after them.
func (l *lexer) skipSpace() rune {
	for {
		r := l.plain()
		switch {
		case r == '%' && l.column == 0:
			l.restOfLine()
		case r == invisible:
			column := l.column
			l.take()
			l.column = column
		case r == ' ', r == '\n', r == ',':
			l.take()
		default:
			return r
		}
	}
}

// keep adds a character to the scratch text, unless that is past the limit.
func (l *lexer) keep(r rune) {
	if len(l.scratch) <= maxText {
		l.scratch = utf8.AppendRune(l.scratch, r)
	}
}

// What needs no second look in a word, a comment and a tag's value.
var (
	wordBytes    = printableExcept(wordEnds)
	commentBytes = printableExcept("}")
	valueBytes   = printableExcept(`"'\]`)
)

func (l *lexer) keepRun(set *byteSet) {
	run := l.takeRun(set)
	if len(l.scratch) <= maxText {
		l.scratch = append(l.scratch, run...)
	}
}

// takeKept returns the scratch text and empties it.
func (l *lexer) takeKept() string {
	text := string(l.scratch)
	l.scratch = l.scratch[:0]
	return text
}

func (l *lexer) emitText(k kind, text string) {
	if len(text) > maxText {
		l.emit(faultToken, "a comment or tag is longer than 1 MB; shorten it")
		return
	}
	l.emit(k, text)
}

func (l *lexer) atLineEnd() bool {
	r := l.current()
	return r == '\n' || r == endOfInput
}

func (l *lexer) restOfLine() string {
	for !l.atLineEnd() {
		l.keep(l.take())
	}
	return l.takeKept()
}

func (l *lexer) braceComment() {
	l.take()
	for r := l.take(); r != '}'; r = l.take() {
		if r == endOfInput || (r == '\n' && l.atNextGame()) {
			l.takeKept()
			l.emit(faultToken, "a comment is never closed; add the missing }")
			return
		}
		l.keep(r)
		l.keepRun(commentBytes)
	}
	l.emitText(commentToken, l.takeKept())
}

var tagLine = regexp.MustCompile(`^\[\w+ +"`)

// atNextGame tells a comment that quotes a tag, and closes soon after, from one
// left open, which would otherwise swallow the games that follow.
func (l *lexer) atNextGame() bool {
	if l.plain() != '[' || !tagLine.MatchString(l.preview(48)) {
		return false
	}
	rest := l.ahead(16 << 10)
	closes := bytes.IndexByte(rest, '}')
	return closes < 0 || bytes.IndexByte(rest[:closes], '{') >= 0
}

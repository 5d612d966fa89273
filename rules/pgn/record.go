package pgn

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"grandmastergrid/rules"
)

// Record is a game as a file has it, before any move is checked. Records share
// nothing, so several may be replayed at once.
type Record struct {
	Number     int // from 1
	Tags       Tags
	Result     rules.Result // as the file states it
	Plies      int          // in the main line
	Terminated bool         // whether a result follows the moves
	Size       int          // about how many bytes it holds in memory

	line        int // where it starts, from 1
	offset      int64
	end         int64
	items       []item
	notes       notes
	fault       *Error
	fen         item   // the FEN tag, if any
	firstNumber item   // the move number before the first move, if any
	lastNumber  string // in the main line
	last        lastWord
	begun       bool // whether anything but tags and comments has come
	figurines   bool // whether a piece is drawn, which rules out other languages' letters
	moves       int  // in all lines
	numbered    int  // move numbers in the main line
	depth       int  // of open variations
}

func newRecord(number int) *Record { return &Record{Number: number, notes: notes{game: number}} }

// Span returns the bytes of the input that the game takes, from start up to end.
// For UTF-16 and UTF-32 they are counted in the text as decoded to UTF-8.
func (r *Record) Span() (start, end int64) { return r.offset, r.end }

// item is a token of the movetext, cut down to what replaying needs.
type item struct {
	kind kind
	line int32
	text string
}

// nesting returns how the item changes the number of open variations.
func (it item) nesting() int {
	switch it.kind {
	case openToken:
		return 1
	case closeToken:
		return -1
	}
	return 0
}

// numberOf returns a move number without its dots and leading zeros. It is "0" for no text.
func numberOf(text string) string {
	return cmp.Or(strings.TrimLeft(strings.TrimRight(text, "."), "0"), "0")
}

// endsBefore reports whether t starts another game, where a result is missing.
func (r *Record) endsBefore(t token) bool {
	switch t.kind {
	case proseToken:
		return true
	case wrapperToken:
		return r.begun || strings.Contains(t.text, "/")
	case numberToken:
		afterZero := r.lastNumber != "" && numberOf(r.lastNumber) == "0"
		return t.text == "1." && t.breaks > 0 && r.Plies >= 2 && r.depth == 0 && !afterZero
	case tagToken:
		opensSection := t.breaks > 1 || (strings.EqualFold(t.name, "Event") && len(r.Tags) > 1)
		return r.begun || (opensSection && r.Tags.index(t.name) >= 0)
	}
	return false
}

func (r *Record) add(t token) {
	if t.kind == wrapperToken {
		return
	}
	if r.line == 0 {
		r.line = t.line
		r.offset = t.offset
	}
	r.end = t.end
	if t.kind != tagToken && t.kind != commentToken && t.name == "" {
		r.begun = true
		r.trackLastWord(t)
	}
	it := item{t.kind, int32(t.line), t.text}
	switch t.kind {
	case tagToken:
		r.addTag(t)
	case faultToken:
		r.fail(t.line, "%s", t.text)
	case strayToken:
		r.notes.add(t.line, "skipped a } that closes no comment")
	case numberToken:
		r.addNumber(it)
	case resultToken:
		r.addResult(it)
	case moveToken:
		r.figurines = r.figurines || t.figurine
		r.addMove(it)
	case nagToken:
		r.addNAG(it)
	default:
		r.depth = max(0, r.depth+it.nesting())
		if r.depth > maxDepth {
			r.fail(t.line, "variations are nested more than %d deep; split the game", maxDepth)
		}
		r.keep(it)
	}
}

// trackLastWord remembers t in case it turns out to be a forfeit.
func (r *Record) trackLastWord(t token) {
	switch {
	case r.depth > 0:
		r.last = lastWord{}
	case t.kind != resultToken || t.forfeit != noForfeit:
		r.last = lastWord{forfeit: t.forfeit, kind: t.kind, index: len(r.items), numbered: r.last.kind == numberToken}
	}
}

func (r *Record) addNumber(it item) {
	if r.moves == 0 && r.firstNumber.text == "" {
		r.firstNumber = it
	}
	if r.depth == 0 {
		r.lastNumber = it.text
		r.numbered++
	}
	r.keep(it)
}

func (r *Record) addResult(it item) {
	if r.depth > 0 {
		it.kind = commentToken // the verdict on a variation
		r.keep(it)
		return
	}
	r.Result = parseResult(it.text)
	r.Terminated = true
}

func (r *Record) addMove(it item) {
	if r.depth == 0 {
		r.Plies++
	}
	r.moves++
	if r.moves > maxMoves {
		r.fail(int(it.line), "the game has more than %d moves with its variations; split it", maxMoves)
	}
	r.keep(it)
}

func (r *Record) addNAG(it item) {
	if _, err := strconv.ParseUint(it.text, 10, 8); err != nil {
		it.kind = commentToken
		it.text = "$" + it.text
		r.notes.add(int(it.line), "kept %.20q as a comment, since annotations go from $0 to $255", it.text)
	}
	r.keep(it)
}

func (r *Record) keep(it item) {
	if r.reserve(int(it.line), len(it.text)) && r.fault == nil {
		r.items = append(r.items, it)
	}
}

// reserve counts a token towards the game's size, and reports whether it fits.
func (r *Record) reserve(line, size int) bool {
	if r.Size+size+tokenSize > maxSize {
		r.fail(line, "the game is larger than 8 MB; split it")
		return false
	}
	r.Size += size + tokenSize
	return true
}

func (r *Record) addTag(t token) {
	if i := r.Tags.index(t.name); i >= 0 {
		if r.Tags[i].Value != t.text {
			r.notes.add(t.line, "skipped a second %s tag: %.40q", t.name, t.text)
		}
		return
	}
	if len(r.Tags) == maxTags {
		r.fail(t.line, "the game has more than %d tags; remove some", maxTags)
		return
	}
	if !r.reserve(t.line, len(t.name)+len(t.text)) {
		return
	}
	r.Tags = append(r.Tags, Tag{t.name, t.text})
	if strings.EqualFold(t.name, "Variant") && !isStandard(t.text) {
		r.fail(t.line, "the variant %.40q cannot be read; only standard chess can", t.text)
	}
	if strings.EqualFold(t.name, "FEN") && r.fault == nil {
		r.fen = item{tagToken, int32(t.line), t.text}
	}
}

// isStandard reports whether a Variant tag is one of the names that programs
// give to ordinary chess, from the usual start or another.
func isStandard(variant string) bool {
	name := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, variant)
	switch strings.Replace(name, "chess", "", 1) {
	case "", "standard", "std", "normal", "regular", "orthodox", "classical", "classic", "traditional", "fide", "default", "none",
		"fromposition", "position", "setup", "custom", "customposition", "thematic", "odds", "handicap",
		"bullet", "lightning", "blitz", "rapid", "correspondence", "untimed":
		return true
	}
	return false
}

// fail keeps the first fault. The rest of the game is then read past, not kept.
func (r *Record) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = &Error{game: r.Number, line: line, cause: fmt.Errorf(format, args...)}
	}
}

package pgn

import (
	"fmt"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/internal/typeset"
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
	notes       []string
	fault       *Error
	firstNumber item // the move number before the first move, if any
	begun       bool // whether anything but tags and comments has come
	moves       int  // in all lines
	depth       int  // of open variations
}

// Span returns the bytes of the input that the game takes, from start up to end.
// For UTF-16 and UTF-32 they are counted in the text as decoded to UTF-8.
func (r *Record) Span() (start, end int64) { return r.offset, r.end }

// item is a token of the movetext, cut down to what replaying needs.
type item struct {
	kind kind
	line int32
	text string
}

// endsBefore reports whether t starts another game, where a result is missing.
func (r *Record) endsBefore(t token) bool {
	switch t.kind {
	case proseToken:
		return true
	case numberToken:
		return t.text == "1." && t.breaks > 0 && r.Plies >= 2 && r.depth == 0
	case tagToken:
		opensSection := t.breaks > 1 || (strings.EqualFold(t.name, "Event") && len(r.Tags) > 1)
		return r.begun || (opensSection && r.Tags.index(t.name) >= 0)
	}
	return false
}

func (r *Record) add(t token) {
	if r.line == 0 {
		r.line, r.offset = t.line, t.offset
	}
	r.end = t.end
	r.begun = r.begun || (t.kind != tagToken && t.kind != commentToken && t.name == "")
	it := item{t.kind, int32(t.line), t.text}
	switch t.kind {
	case tagToken:
		r.addTag(t)
		return
	case faultToken:
		r.fail(t.line, "%s", t.text)
	case strayToken:
		r.note(t.line, "skipped a } that closes no comment")
		return
	case numberToken:
		if r.moves == 0 && r.firstNumber.text == "" {
			r.firstNumber = it
		}
		return
	case resultToken:
		if r.depth == 0 {
			r.Result, r.Terminated = parseResult(t.text), true
			return
		}
		it.kind = commentToken // the verdict on a variation
	case moveToken:
		if r.depth == 0 {
			r.Plies++
		}
		if r.moves++; r.moves > maxMoves {
			r.fail(t.line, "the game has more than %d moves with its variations; split it", maxMoves)
		}
	case openToken:
		if r.depth++; r.depth > maxDepth {
			r.fail(t.line, "variations are nested more than %d deep; split the game", maxDepth)
		}
	case closeToken:
		r.depth = max(0, r.depth-1)
	}
	r.keep(it)
}

func (r *Record) keep(it item) {
	if r.fits(int(it.line), len(it.text)) && r.fault == nil {
		r.items = append(r.items, it)
	}
}

// fits counts a token towards the game's size.
func (r *Record) fits(line, size int) bool {
	if r.Size+size+tokenSize > maxSize {
		r.fail(line, "the game is larger than 8 MB; split it")
		return false
	}
	r.Size += size + tokenSize
	return true
}

func (r *Record) addTag(t token) {
	switch i := r.Tags.index(t.name); {
	case i >= 0 && r.Tags[i].Value != t.text:
		r.note(t.line, "skipped a second %s tag: %.40q", t.name, t.text)
	case i >= 0:
	case len(r.Tags) == maxTags:
		r.fail(t.line, "the game has more than %d tags; remove some", maxTags)
	case r.fits(t.line, len(t.name)+len(t.text)):
		r.Tags = append(r.Tags, Tag{t.name, t.text})
		if strings.EqualFold(t.name, "Variant") && !isStandard(t.text) {
			r.fail(t.line, "the variant %.40q cannot be read; only standard chess can", t.text)
		}
		if strings.EqualFold(t.name, "FEN") {
			r.keep(item{tagToken, int32(t.line), t.text})
		}
	}
}

func isStandard(variant string) bool {
	switch strings.ToLower(strings.ReplaceAll(variant, " ", "")) {
	case "", "?", "-", "standard", "chess", "standardchess", "normal", "classical", "fromposition":
		return true
	}
	return false
}

// finish settles the result. The tag wins, unless it leaves the game undecided.
func (r *Record) finish() {
	text := r.Tags.Get("Result")
	tagged := parseResult(text)
	switch {
	case tagged == rules.Undecided && strings.Trim(text, "*? ") != "":
		r.note(r.line, "skipped the Result tag %.40q, which is not 1-0, 0-1, 1/2-1/2 or *", text)
	case tagged == rules.Undecided:
	case r.Result != rules.Undecided && r.Result != tagged:
		r.note(r.line, "the moves end with %v but the Result tag says %v; kept the tag", r.Result, tagged)
		fallthrough
	default:
		r.Result = tagged
	}
}

func parseResult(text string) rules.Result {
	standard := standardResult(strings.ReplaceAll(strings.Map(typeset.Plain, text), " ", ""))
	for _, result := range [...]rules.Result{rules.WhiteWins, rules.BlackWins, rules.Draw} {
		if standard == result.String() {
			return result
		}
	}
	return rules.Undecided
}

// fail keeps the first fault. The rest of the game is then read past, not kept.
func (r *Record) fail(line int, format string, args ...any) {
	if r.fault == nil {
		r.fault = &Error{game: r.Number, line: line, cause: fmt.Errorf(format, args...)}
	}
}

func (r *Record) note(line int, format string, args ...any) {
	switch {
	case len(r.notes) < maxNotes:
		r.notes = append(r.notes, fmt.Sprintf("game %d, line %d: ", r.Number, line)+fmt.Sprintf(format, args...))
	case len(r.notes) == maxNotes:
		r.notes = append(r.notes, fmt.Sprintf("game %d, line %d: skipped more from here on", r.Number, line))
	}
}

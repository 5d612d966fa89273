package pgn

import (
	"slices"
	"strings"

	"grandmastergrid/rules"
	"grandmastergrid/rules/internal/typeset"
)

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

func parseResult(word string) rules.Result {
	standard := standardResult(word)
	for _, result := range [...]rules.Result{rules.WhiteWins, rules.BlackWins, rules.Draw} {
		if standard == result.String() {
			return result
		}
	}
	return rules.Undecided
}

// forfeit says who lost a game by default.
type forfeit uint8

const (
	noForfeit forfeit = iota
	blackForfeits
	whiteForfeits
	bothForfeit
)

// parseForfeit reads the ways in which tournament programs write a forfeit.
func parseForfeit(word string) forfeit {
	switch word {
	case "+/-", "+-", "+--", "+:-", "1F-0F", "1f-0f", "1-0F", "1-0f", "1-0ff", "1-0FF", "1-0(ff)", "1-0(forfeit)", "1-F":
		return blackForfeits
	case "-/+", "-+", "--+", "-:+", "0F-1F", "0f-1f", "0-1F", "0-1f", "0F-1", "0-1ff", "0-1FF", "0-1(ff)", "0-1(forfeit)", "F-1":
		return whiteForfeits
	case "0-0", "0:0", "--", "-/-", "-:-", "0F-0F", "0f-0f", "0-0F", "0-0f", "0-0ff", "0-0FF", "0-0(ff)", "0-0(forfeit)", "F-F":
		return bothForfeit
	}
	return noForfeit
}

// result is undecided for a double forfeit, which PGN has no result for.
func (f forfeit) result() rules.Result {
	return [...]rules.Result{blackForfeits: rules.WhiteWins, whiteForfeits: rules.BlackWins, bothForfeit: rules.Undecided}[f]
}

func (f forfeit) String() string {
	return [...]string{"", "forfeit by Black", "forfeit by White", "double forfeit"}[f]
}

// settleResult decides between the Result tag and what follows the moves. The
// tag wins, unless it leaves the game undecided.
func (r *Record) settleResult() {
	text := r.Tags.Get("Result")
	word := strings.ReplaceAll(strings.Map(typeset.Plain, text), " ", "")
	tagged := parseResult(word)
	forfeited := parseForfeit(word)
	if forfeited != noForfeit {
		tagged = forfeited.result()
	}
	if r.endsInForfeit(forfeited) {
		r.takeForfeit()
		if forfeited == noForfeit && (tagged == rules.Undecided || tagged == r.last.forfeit.result()) {
			forfeited = r.last.forfeit
		}
	}
	switch {
	case forfeited != noForfeit:
		r.notes.add(r.line, "read the result as a %v", forfeited)
		if r.Tags.index("Termination") < 0 && len(r.Tags) < maxTags {
			r.Tags.Set("Termination", forfeited.String())
		}
	case tagged == rules.Undecided && strings.Trim(text, "*? ") != "":
		r.notes.add(r.line, "skipped the Result tag %.40q, which is not 1-0, 0-1, 1/2-1/2 or *", text)
	}
	if tagged == rules.Undecided {
		return
	}
	if !r.Terminated && r.last.kind == nagToken && r.last.forfeit.result() == tagged {
		r.notes.add(r.line, "read the last symbol as an assessment, although it stands where a forfeit would")
	}
	if r.Result != rules.Undecided && r.Result != tagged {
		r.notes.add(r.line, "the moves end with %v but the Result tag says %v; kept the tag", r.Result, tagged)
	}
	r.Result = tagged
}

// lastWord is the last move, glyph or forfeit of a record's main line.
type lastWord struct {
	forfeit  forfeit // that it would stand for
	kind     kind
	index    int  // in the record's items
	numbered bool // whether a move number leads to it
}

// endsInForfeit reports whether the last word is a forfeit, although "0-0" also
// spells castling, "--" a null move and "+/-" an advantage.
func (r *Record) endsInForfeit(tagged forfeit) bool {
	last := r.last
	switch {
	case last.forfeit == noForfeit || r.fault != nil:
		return false
	case last.kind == resultToken:
		return true
	case last.kind == nagToken:
		return last.forfeit == tagged || (r.moves == 0 && r.fen.text == "")
	case last.numbered:
		return false
	case tagged == bothForfeit && !r.Terminated:
		return true
	case r.fen.text != "" || (r.Terminated && tagged != bothForfeit):
		return false
	}
	// If every move of White's has a number, a word without one in their place is no move.
	plies := r.Plies - 1
	return plies%2 == 0 && r.numbered >= plies/2 && (plies > 0 || len(r.Tags) > 0)
}

// takeForfeit makes the last word the result, and takes it out of the moves.
func (r *Record) takeForfeit() {
	if r.last.kind != resultToken {
		r.items = slices.Delete(r.items, r.last.index, r.last.index+1)
	}
	if r.last.kind == moveToken {
		r.Plies--
		r.moves--
	}
	if r.Result == rules.Undecided {
		r.Result = r.last.forfeit.result()
	}
	r.Terminated = true
}

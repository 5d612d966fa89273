package league

import (
	"fmt"
	"regexp"
	"strings"

	"grandmastergrid/rules"
)

// ActionKind is what an Action does.
type ActionKind uint8

// The kinds of Action.
const (
	Pass ActionKind = iota // also spares the marked pieces, or declines the extra move
	Move                   // castling is the king's move
	Purchase
	Execution
	Surrender
)

// Action is one choice (L57). Squares that it has no use for are NoSquare.
type Action struct {
	Kind     ActionKind
	From, To rules.Square // a Purchase has only To
	Victim   rules.Square // of a side capture, an Execution or a Surrender
	Piece    rules.Kind   // bought, or promoted to
}

var pass = Action{Kind: Pass, From: rules.NoSquare, To: rules.NoSquare, Victim: rules.NoSquare}

// against returns an Execution or a Surrender.
func against(kind ActionKind, victim rules.Square) Action {
	return Action{Kind: kind, From: rules.NoSquare, To: rules.NoSquare, Victim: victim}
}

// letters is indexed by rules.Kind. Its last letter stands for any kind out of range.
const letters = "?PNBRQK?"

// String returns the action's one spelling (L57): e2e4, b7b8=Q*c8, N@e3, !d6, ~e5 or --.
func (a Action) String() string {
	letter := string(letters[min(a.Piece, rules.King+1)])
	switch a.Kind {
	case Move:
		text := a.From.String() + a.To.String()
		if a.Piece != rules.NoKind {
			text += "=" + letter
		}
		if a.Victim != rules.NoSquare {
			text += "*" + a.Victim.String()
		}
		return text
	case Purchase:
		return letter + "@" + a.To.String()
	case Execution:
		return "!" + a.Victim.String()
	case Surrender:
		return "~" + a.Victim.String()
	}
	return "--"
}

var spelling = regexp.MustCompile(strings.ReplaceAll(`^(?:(#)(#)(?:=([NBRQ]))?(?:\*(#))?|([PNBR])@(#)|([!~])(#)|--)$`, "#", "[a-h][1-8]"))

// ParseAction reads what String writes, and nothing else. It does not judge whether the action is legal.
func ParseAction(text string) (Action, error) {
	part := spelling.FindStringSubmatch(text)
	square := func(i int) rules.Square {
		sq, _ := rules.ParseSquare(part[i])
		return sq
	}
	kind := func(i int) rules.Kind { return rules.Kind(strings.Index(letters, part[i])) }
	switch {
	case part == nil:
		return pass, fmt.Errorf("%.20q is not an action; write one like e2e4, b7b8=Q, d1d4*c5, N@e3, !d6, ~e5 or --", text)
	case part[1] != "":
		return Action{Kind: Move, From: square(1), To: square(2), Piece: kind(3), Victim: square(4)}, nil
	case part[5] != "":
		return Action{Kind: Purchase, From: rules.NoSquare, To: square(6), Piece: kind(5), Victim: rules.NoSquare}, nil
	case part[7] == "!":
		return against(Execution, square(8)), nil
	case part[7] == "~":
		return against(Surrender, square(8)), nil
	}
	return pass, nil
}

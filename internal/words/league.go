package words

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var phases = map[league.Phase][2]string{
	league.SurrenderPhase: {"White to give up a piece", "Black to give up a piece"},
	league.ExecutionPhase: {"White to execute or spare", "Black to execute or spare"},
	league.ExtraPhase:     {"White's extra move", "Black's extra move"},
}

var leagueReasons = map[rules.Reason]string{
	rules.InsufficientMaterial: "Bare kings, and too little gold for a pawn",
	rules.FiftyMoves:           "Fifty moves with no capture, pawn move or purchase",
	rules.TurnLimit:            "The limit of 600 turns",
}

// pieceName names a piece, such as "white rook".
func pieceName(p rules.Piece) string {
	return strings.ToLower(p.Color.String()) + " " + p.Kind.String()
}

// tell describes a League action and its events, a sentence each.
func tell(before *league.Position, a league.Action, events []league.Event) string {
	sentences := []string{deed(before, a, events)}
	state := before.State()
	for _, e := range events {
		if text := consequence(&state, e); text != "" && (e.Kind != league.Captured || e.At != a.To && a.Kind == league.Move) {
			sentences = append(sentences, text)
		}
	}
	return strings.Join(sentences, ". ")
}

// deed is the action itself.
func deed(before *league.Position, a league.Action, events []league.Event) string {
	board, side := before.Board(), before.Actor().String()
	switch phase := before.State().Phase; {
	case a.Kind == league.Purchase:
		return fmt.Sprintf("%s buys a %s on %s", side, a.Piece, a.To)
	case a.Kind == league.Execution:
		return fmt.Sprintf("%s executes the %s on %s", side, board[a.Victim].Kind, a.Victim)
	case a.Kind == league.Surrender:
		return fmt.Sprintf("%s gives up the %s on %s", side, board[a.Victim].Kind, a.Victim)
	case a.Kind == league.Pass && phase == league.ExtraPhase:
		return side + " declines the extra move"
	case a.Kind == league.Pass && phase == league.ExecutionPhase:
		var spared []string
		for _, e := range events {
			if e.Kind == league.Spared {
				spared = append(spared, fmt.Sprintf("the %s on %s", e.Piece.Kind, e.At))
			}
		}
		return side + " spares " + strings.Join(spared, " and ")
	case a.Kind == league.Pass:
		return side + " passes"
	}
	kind, files := board[a.From].Kind, a.To.File()-a.From.File()
	text := fmt.Sprintf("%s %s to %s", side, kind, a.To)
	switch {
	case kind == rules.King && files == 2:
		return side + " castles kingside"
	case kind == rules.King && files == -2:
		return side + " castles queenside"
	case slices.ContainsFunc(events, func(e league.Event) bool { return e.Kind == league.Captured && e.At == a.To }):
		text = fmt.Sprintf("%s %s takes %s on %s", side, kind, board[a.To].Kind, a.To)
	}
	if a.Piece != rules.NoKind {
		text += " and becomes a " + a.Piece.String()
	}
	return text
}

// consequence is empty for an event that is plain from the action.
func consequence(before *league.State, e league.Event) string {
	piece := fmt.Sprintf("the %s on %s", e.Piece.Kind, e.At)
	whose := fmt.Sprintf("the %s on %s", pieceName(e.Piece), e.At)
	switch e.Kind {
	case league.Captured:
		return "Takes " + piece + map[league.Capture]string{
			league.EnPassant: " en passant", league.Adjacent: " by landing beside it", league.Energy: " with its energy",
		}[e.How]
	case league.SwordTaken:
		return "Draws the sword, and gains a Divine Right charge"
	case league.Energised:
		return map[bool]string{true: "Its energy is full"}[e.Amount == fullEnergy]
	case league.Hit:
		if left := monsterOn(before, e.Monster.Lair()).HP - e.Amount; left > 0 {
			return fmt.Sprintf("Hits the %s, leaving it %s", e.Monster, count(left, "hit point"))
		}
	case league.Slain:
		return fmt.Sprintf("Slays the %s. %s", e.Monster, reward(before, e.Monster, e.Piece.Color))
	case league.Stunned:
		return "Stuns " + piece
	case league.Marked:
		return fmt.Sprintf("Marks %s, %d of 3", piece, e.Amount)
	case league.Exposed:
		return fmt.Sprintf("The %s is exposed to the %s", strings.TrimPrefix(whose, "the "), e.Monster)
	case league.Bitten, league.Crushed:
		return fmt.Sprintf("The %s destroys %s", e.Monster, whose)
	case league.Healed:
		return fmt.Sprintf("The %s heals", e.Monster)
	case league.Spawned:
		return fmt.Sprintf("The %s appears on %s", e.Monster, e.Monster.Lair())
	case league.SwordAppeared:
		return "The sword appears on " + e.At.String()
	case league.Shielded:
		return fmt.Sprintf("Divine Right shields the %s", pieceName(e.Piece))
	}
	return ""
}

// Preview says what a legal action would do, with a warning first if a monster would destroy a piece.
func Preview(p *league.Position, a league.Action) string {
	after, err := p.Play(a)
	if err != nil {
		return Sentence(err.Error())
	}
	// What comes whatever is played is left out, and with it the sword's next square.
	events := slices.DeleteFunc(slices.Clone(after.Events()), func(e league.Event) bool { return e.Kind >= league.Bitten })
	text := Sentence(tell(p, a, events))
	for _, e := range events {
		switch {
		case e.Kind == league.Paid && e.Piece.Color == p.Actor():
			text += " Pays 1 gold."
		case e.Kind == league.Exposed && e.At == a.To && !after.Outcome().Over():
			text += " Move it out next turn, or lose it."
		}
	}
	switch phase := after.State().Phase; {
	case after.Outcome().Reason == rules.Checkmate:
		text += " Checkmate."
	case after.Outcome().Over():
		text += " That draws the game."
	case phase == league.SurrenderPhase:
		text += " Elder: " + after.Actor().String() + " must give up a piece beside it."
	case phase == league.ExecutionPhase:
		text += " You may then execute."
	case phase == league.ExtraPhase:
		text += " Earns the queen an extra move."
	case after.InCheck():
		text += " Check."
	case after.State().Shielded:
		text += " Check, which spends a Divine Right charge."
	}
	if after.State().Phase == league.ExtraPhase { // which may yet save the queen
		return strings.TrimSpace(text + " " + strings.ReplaceAll(Warning(p, a), "Warning:", "If you decline it,"))
	}
	return Warning(p, a) + text
}

// Warning names the pieces that an action would lose to monsters. Unless it is empty, it ends in a space.
func Warning(p *league.Position, a league.Action) (text string) {
	for _, e := range Losses(p, a) {
		text += fmt.Sprintf("Warning: the %s would destroy your %s on %s. ", e.Monster, e.Piece.Kind, e.At)
	}
	return text
}

// Losses returns the actor's pieces that monsters would destroy at the end of the turn, if after a
// legal action nothing more were done.
func Losses(p *league.Position, a league.Action) (losses []league.Event) {
	after, err := p.Play(a)
	if err != nil {
		return nil
	}
	for _, e := range turnEnd(after).Events() {
		if (e.Kind == league.Bitten || e.Kind == league.Crushed) && e.Piece.Color == p.Actor() {
			losses = append(losses, e)
		}
	}
	return losses
}

// turnEnd is where a turn ends if nothing more is done in it.
func turnEnd(p *league.Position) *league.Position {
	for p.State().Phase != league.MainPhase {
		actions := p.Actions()
		p, _ = p.Play(actions[max(0, slices.IndexFunc(actions, func(a league.Action) bool { return a.Kind == league.Pass }))])
	}
	return p
}

// Pending says what ending the turn now would do to the other king. Unless it is empty, it ends in a space.
func Pending(p *league.Position) string {
	switch end := turnEnd(p); {
	case end.Outcome().Reason == rules.Checkmate:
		return "Checkmate, once you end your turn! "
	case end.InCheck():
		return "Check! "
	}
	return ""
}

// Omen warns of the monsters that appear before the side to move has played again. Unless it is
// empty, it starts with a space.
func Omen(s *league.State) (text string) {
	for kind := league.Dragon; kind <= league.Baron; kind++ {
		if turn := s.NextSpawn(kind); turn > 0 && Left(s, turn) <= 2 {
			text += fmt.Sprintf(" The %s lands on %s in %s.", kind, kind.Lair(), turnsLeft(s, turn))
		}
	}
	return text
}

// Short names an action for the move list: a League move as a chess player would write it, with any
// victim that it names.
func Short(before variant.Position, s variant.Step) string {
	m, board := s.Action.Move(), before.Board()
	if before.Variant() == variant.Standard || m.From == m.To {
		return s.Name
	}
	kind, files := board[m.From].Kind, m.To.File()-m.From.File()
	head := "  NBRQK"[kind : kind+1]
	switch takes := board[m.To].Kind != rules.NoKind; {
	case kind == rules.King && files*files == 4:
		return map[int]string{2: "O-O", -2: "O-O-O"}[files]
	case kind == rules.Pawn && (takes || files != 0):
		head = s.Name[:1] + "x"
	case takes:
		head += "x"
	}
	return strings.TrimSpace(head) + s.Name[2:]
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

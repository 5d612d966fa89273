// Package sentences puts a game of League into words: its actions, its signs and its advice.
package sentences

import (
	"fmt"
	"slices"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

var phases = map[league.Phase][2]string{
	league.SurrenderPhase: {"White to give up a piece", "Black to give up a piece"},
	league.ExecutionPhase: {"White to execute or spare", "Black to execute or spare"},
	league.ExtraPhase:     {"White's extra move", "Black's extra move"},
}

// Turn says who is to act, and what they have to choose.
func Turn(p variant.Position) string {
	if texts, ok := phases[variant.LeagueOf(p).State().Phase]; ok {
		return texts[p.Actor()]
	}
	return words.Turn(p)
}

// Reason says why a game was drawn. It is empty where the wording of chess serves.
func Reason(o rules.Outcome) string {
	switch o.Reason {
	case rules.InsufficientMaterial:
		return "Bare kings, and too little gold for a pawn"
	case rules.FiftyMoves:
		return "Fifty moves with no capture, pawn move or purchase"
	case rules.TurnLimit:
		return "The limit of 600 turns"
	}
	return ""
}

// Step describes an action and what followed from it.
func Step(before variant.Position, s variant.Step) string {
	return describe(variant.LeagueOf(before), s.Effects)
}

// describe gives a sentence for the action, and one for each effect that is not plain from it.
func describe(before *league.Position, effects variant.Effects) string {
	sentences := []string{action(before, effects)}
	state := before.State()
	moved, moves := effects.First(variant.Moved)
	for _, e := range effects {
		if e.Kind == variant.Captured && (!moves || e.At == moved.At) {
			continue // The action's own sentence names this victim.
		}
		text := consequence(&state, e.Event)
		if text != "" {
			sentences = append(sentences, text)
		}
	}
	return strings.Join(sentences, ". ")
}

// action describes the action itself.
func action(before *league.Position, effects variant.Effects) string {
	side := before.Actor().String()
	if _, ok := effects.First(variant.Moved); ok {
		return words.Move(effects)
	}
	if e, ok := effects.First(variant.Placed); ok {
		return fmt.Sprintf("%s buys a %s on %s", side, e.Piece.Kind, e.At)
	}
	if e, ok := effects.First(variant.Captured); ok {
		if e.Event.How == league.Executed {
			return fmt.Sprintf("%s executes the %s on %s", side, e.Piece.Kind, e.At)
		}
		return fmt.Sprintf("%s gives up the %s on %s", side, e.Piece.Kind, e.At)
	}
	switch before.State().Phase {
	case league.ExtraPhase:
		return side + " declines the extra move"
	case league.ExecutionPhase:
		var spared []string
		for _, e := range effects {
			if e.Event.Kind == league.Spared {
				spared = append(spared, fmt.Sprintf("the %s on %s", e.Piece.Kind, e.At))
			}
		}
		return side + " spares " + strings.Join(spared, " and ")
	}
	return side + " passes"
}

// consequence is empty for an event that is plain from the action.
func consequence(before *league.State, e league.Event) string {
	piece := fmt.Sprintf("the %s on %s", e.Piece.Kind, e.At)
	whose := fmt.Sprintf("the %s on %s", words.Piece(e.Piece), e.At)
	switch e.Kind {
	case league.Captured:
		return "Takes " + piece + map[league.Capture]string{
			league.EnPassant: " en passant", league.Adjacent: " by landing beside it", league.Energy: " with its energy",
		}[e.How]
	case league.SwordTaken:
		return "Draws the sword, and gains a Divine Right charge"
	case league.Energised:
		if e.Amount == fullEnergy {
			return "Its energy is full"
		}
	case league.Hit:
		left := HitPoints(before, e.Monster) - e.Amount
		if left > 0 {
			return fmt.Sprintf("Hits the %s, leaving it %s", e.Monster, Count(left, "hit point"))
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
		return fmt.Sprintf("Divine Right shields the %s", words.Piece(e.Piece))
	}
	return ""
}

// Preview says what a legal action would do, with a warning first if a monster would destroy a piece.
func Preview(p *league.Position, a league.Action) string {
	after, err := p.Play(a)
	if err != nil {
		return words.Sentence(err.Error())
	}
	// What comes whatever is played is left out, and with it the sword's next square.
	effects := slices.DeleteFunc(variant.LeagueEffects(after), func(e variant.Effect) bool { return e.Event.Kind >= league.Bitten })
	text := words.Sentence(describe(p, effects))
	for _, e := range effects {
		switch {
		case e.Event.Kind == league.Paid && e.Piece.Color == p.Actor():
			text += " Pays 1 gold."
		case e.Event.Kind == league.Exposed && e.At == a.To && !after.Outcome().Over():
			text += " Move it out next turn, or lose it."
		}
	}
	phase := after.State().Phase
	switch {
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
		pass := slices.IndexFunc(actions, func(a league.Action) bool { return a.Kind == league.Pass })
		next, err := p.Play(actions[max(0, pass)]) // A surrender cannot be passed, so its first choice stands for all.
		if err != nil {
			panic(fmt.Sprintf("League refused one of its own actions: %v", err))
		}
		p = next
	}
	return p
}

// Pending says what ending the turn now would do to the other king. Unless it is empty, it ends in a space.
func Pending(p *league.Position) string {
	end := turnEnd(p)
	switch {
	case end.Outcome().Reason == rules.Checkmate:
		return "Checkmate, once you end your turn! "
	case end.InCheck():
		return "Check! "
	}
	return ""
}

// Short names an action for the move list: a move as a chess player would write it, with any victim
// that it names.
func Short(_ variant.Position, s variant.Step) string {
	moved, ok := s.Effects.First(variant.Moved)
	if !ok {
		return s.Name
	}
	if castling, ok := s.Effects.Castling(); ok {
		if variant.Kingside(castling) {
			return "O-O"
		}
		return "O-O-O"
	}
	victim, captures := s.Effects.First(variant.Captured)
	takes := captures && victim.At == moved.At
	kind := moved.Piece.Kind
	head := strings.TrimSpace("  NBRQK"[kind : kind+1])
	switch {
	case kind == rules.Pawn && (takes || moved.From.File() != moved.At.File()):
		head = s.Name[:1] + "x"
	case takes:
		head += "x"
	}
	return head + s.Name[2:]
}

// Count writes a number of things, such as "2 turns".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

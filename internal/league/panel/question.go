package panel

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// question is a choice that is not a plain move. It is answered on the board or by a button.
type question struct {
	ruleset.Question
	answers   map[rules.Square]variant.Action
	wares     []ware // while the shop is open
	revocable bool   // the player began it, and may call it off
}

// situation is all that the question depends on.
type situation struct {
	position *league.Position
	acting   bool
	buying   rules.Kind
	moving   rules.Move // waits for its victim to be named
}

func (p *panel) situation() situation {
	s := situation{position: p.position, acting: p.turn.Acting && !p.board.Promoting(), moving: p.board.Pending()}
	if p.shopping() {
		s.buying = p.buying
	}
	return s
}

func (p *panel) question() question { return p.questions.Of(p.situation(), p.ask) }

func (p *panel) ask(s situation) question {
	if !s.acting {
		return question{}
	}
	position := s.position
	state := position.State()
	actions := position.Actions()
	var q question
	switch {
	case s.buying != rules.NoKind:
		q = askToBuy(position, s.buying)
	case s.moving.From != s.moving.To:
		q = p.askForVictim(position, "Take", func(action league.Action) bool {
			return action.From == s.moving.From && action.To == s.moving.To && action.Piece == s.moving.Promotion
		})
		q.Text = fmt.Sprintf("On %s the %s must take one of the framed pieces. Which?", s.moving.To, state.Board[s.moving.From].Kind)
		q.Options = append(q.Options, p.cancelOption("Take the move back"))
		q.revocable = true
	case state.Phase == league.SurrenderPhase:
		q = p.askForVictim(position, "Give up", func(league.Action) bool { return true })
		q.Text = fmt.Sprintf("Elder strikes. %s must give up one of the framed pieces.", position.Actor())
	case state.Phase == league.ExecutionPhase:
		q = p.askToExecute(position)
	case state.Phase == league.ExtraPhase:
		q.Text = sentences.Pending(position) + "Your queen has earned an extra move. Move her, or decline."
		q.Options = []ui.Option{p.passOption("Decline")}
	case len(actions) == 1 && actions[0].Kind == league.Pass:
		q.Text = "Nothing can move this turn, so you must pass."
		q.Options = []ui.Option{p.passOption("Pass")}
	}
	return q
}

func (p *panel) askToExecute(position *league.Position) question {
	q := p.askForVictim(position, "Execute", func(action league.Action) bool { return action.Kind == league.Execution })
	text := "Three marks! Execute a framed piece, or spare it and clear its marks."
	if len(q.answers) == 0 {
		text = "Executing would leave your king attacked, so the marked piece must be spared."
	}
	q.Text = sentences.Pending(position) + text
	q.Options = append(q.Options, p.passOption("Spare"))
	return q
}

func (p *panel) askForVictim(position *league.Position, verb string, offered func(league.Action) bool) question {
	const mostButtons = 5 // any more are chosen on the board
	q := question{answers: map[rules.Square]variant.Action{}}
	for _, action := range position.Actions() {
		if !offered(action) {
			continue
		}
		sq := action.Victim
		answer := variant.Action(action.String())
		q.answers[sq] = answer
		if len(q.Options) == mostButtons {
			continue
		}
		piece := position.Board()[sq]
		q.Options = append(q.Options, ui.Option{
			Button: widget.Button{ID: "victim-" + sq.String(), Label: fmt.Sprintf("%s the %s on %s", verb, piece.Kind, sq), Caption: sq.String()},
			Piece:  piece,
			Press:  func() { p.board.Choose(answer) },
		})
	}
	return q
}

func (p *panel) passOption(label string) ui.Option {
	return ui.Option{Button: widget.Button{ID: "pass", Label: label}, Press: func() { p.board.Choose("--") }}
}

func (p *panel) cancelOption(label string) ui.Option {
	button := widget.Button{ID: "cancel", Label: label, Icon: icons.NavigationClose, Terse: true}
	return ui.Option{Button: button, Press: func() { p.Cancel() }}
}

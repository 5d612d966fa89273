package ui

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// question is a choice in League that is not a plain move. It is answered on the board or by a button.
type question struct {
	text      string
	answers   map[rules.Square]league.Action
	options   []option
	revocable bool // the player began it, and may call it off
}

func (q question) final() bool { return !q.revocable }

// option is one of a question's buttons.
type option struct {
	widget.Button
	piece  rules.Piece
	chosen bool
	press  func()
}

// situation is all that the question depends on.
type situation struct {
	position *league.Position
	acting   bool
	buying   rules.Kind
	moving   rules.Move // waits for its victim to be named
}

func (a *arena) situation() situation {
	s := situation{position: a.position(), acting: a.acting(), moving: a.table.Promoting()}
	if a.shopping() {
		s.buying = a.buying
	}
	return s
}

func (a *arena) question() question { return a.asked.of(a.situation(), a.ask) }

func (a *arena) ask(s situation) question {
	if !s.acting {
		return question{}
	}
	p := s.position
	switch state := p.State(); {
	case s.buying != rules.NoKind:
		return a.askToBuy(p, s.buying)
	case s.moving.From != s.moving.To:
		q := a.askForVictim(p, "Take", func(action league.Action) bool {
			return action.From == s.moving.From && action.To == s.moving.To && action.Piece == s.moving.Promotion
		})
		q.text = fmt.Sprintf("On %s the %s must take one of the framed pieces. Which?", s.moving.To, state.Board[s.moving.From].Kind)
		q.options, q.revocable = append(q.options, a.cancelOption("Take the move back")), true
		return q
	case state.Phase == league.SurrenderPhase:
		q := a.askForVictim(p, "Give up", func(league.Action) bool { return true })
		q.text = fmt.Sprintf("Elder strikes. %s must give up one of the framed pieces.", p.Actor())
		return q
	case state.Phase == league.ExecutionPhase:
		q := a.askForVictim(p, "Execute", func(action league.Action) bool { return action.Kind == league.Execution })
		if q.text = "Three marks! Execute a framed piece, or spare it and clear its marks."; len(q.answers) == 0 {
			q.text = "Executing would leave your king attacked, so the marked piece must be spared."
		}
		q.text, q.options = sentences.Pending(p)+q.text, append(q.options, a.passOption("Spare"))
		return q
	case state.Phase == league.ExtraPhase:
		return question{text: sentences.Pending(p) + "Your queen has earned an extra move. Move her, or decline.", options: []option{a.passOption("Decline")}}
	case len(p.Actions()) == 1 && p.Actions()[0].Kind == league.Pass:
		return question{text: "Nothing can move this turn, so you must pass.", options: []option{a.passOption("Pass")}}
	}
	return question{}
}

func (a *arena) askForVictim(p *league.Position, verb string, offered func(league.Action) bool) question {
	const mostButtons = 5 // any more are chosen on the board
	q := question{answers: map[rules.Square]league.Action{}}
	for _, action := range p.Actions() {
		if !offered(action) {
			continue
		}
		sq := action.Victim
		if q.answers[sq] = action; len(q.options) < mostButtons {
			piece := p.Board()[sq]
			b := widget.Button{ID: "victim-" + sq.String(), Label: fmt.Sprintf("%s the %s on %s", verb, piece.Kind, sq), Caption: sq.String()}
			q.options = append(q.options, option{Button: b, piece: piece, press: func() { a.act(variant.Action(action.String())) }})
		}
	}
	return q
}

func (a *arena) passOption(label string) option {
	return option{Button: widget.Button{ID: "pass", Label: label}, press: func() { a.act("--") }}
}

func (a *arena) cancelOption(label string) option {
	return option{Button: widget.Button{ID: "cancel", Label: label, Icon: icons.NavigationClose, Terse: true}, press: func() { a.cancel() }}
}

func (u *UI) optionButtons(r draw.Rect, options []option) {
	for i, o := range options {
		if o.piece.Kind != rules.NoKind {
			o.Figure = u.figure(o.piece)
		}
		if u.c.Option(r.Column(i, len(options), gap/2), o.Button, o.chosen) {
			o.press()
		}
	}
}

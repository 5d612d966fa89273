package ui

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// drill steps through the player's errors, asking for a better move at each.
type drill struct {
	errors []int // the plies before each
	at     int
	solved bool
}

func (d *drill) on() bool { return d.at < len(d.errors) }
func (d *drill) ply() int { return d.errors[d.at] }

// errors are the person's against the computer, and otherwise both sides'.
func (s *study) errors() (plies []int) {
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		if g := s.table.Game(); !g.Alone() || side == g.Side {
			plies = append(plies, s.verdicts.Errors(side, coach.Inaccuracy)...)
		}
	}
	slices.Sort(plies)
	return plies
}

func (s *study) drillAt(errors []int, at int) {
	s.takeBack()
	if s.drill = (drill{errors: errors, at: at}); !s.drill.on() {
		s.reply("That was the last one")
		return
	}
	if _, keyboard := s.c.Focused(); keyboard {
		s.c.SetFocus(boardStop)
	}
	if side := s.verdicts[s.drill.ply()].Side; side != s.side {
		s.flip()
	}
	if s.table.View() == s.drill.ply() {
		s.announce(s.drillText())
	}
	s.browse(s.drill.ply())
}

func (s *study) drillText() string {
	d := &s.drill
	fault := &s.verdicts[d.ply()]
	switch {
	case len(s.trial) == 0:
		return fmt.Sprintf("%d of %d. %s played %s%s here. Find a better move.", d.at+1, len(d.errors), fault.Side, fault.Played.SAN[0], fault.Label.Mark())
	case s.tried == nil:
		return "Looking at " + s.trial[0].Name + "…"
	case d.solved:
		return "Solved. " + s.tried.Sentence
	}
	return s.tried.Sentence
}

func (s *study) buttons(r draw.Rect) {
	left, right, d := r.Column(0, 2, gap), r.Column(1, 2, gap), s.drill
	switch {
	case s.promoting != rules.Move{}:
		s.promotionButtons(r, s.promoting, s.shown().Turn(), s.try)
	case d.on():
		if len(s.trial) > 0 && !d.solved {
			s.button(left, widget.Button{ID: "again", Label: "Try again", Icon: icons.AVReplay}, s.takeBack)
		} else {
			answer := widget.Button{ID: "answer", Label: "Show the answer", Disabled: d.solved}
			s.button(left, answer, func() { s.try(s.verdicts[d.ply()].Best.Move()) })
		}
		next := widget.Button{ID: "retry", Label: "Skip", Icon: icons.AVSkipNext}
		if d.solved {
			next.Label, next.Tone = "Next", widget.Primary
		}
		s.button(right, next, func() { s.drillAt(d.errors, d.at+1) })
	case len(s.trial) > 0:
		s.button(r, widget.Button{ID: "back", Label: "Back to the game", Icon: icons.ContentUndo, Tone: widget.Primary}, s.takeBack)
	default:
		errors := s.errors()
		retry := widget.Button{ID: "retry", Label: "Retry your mistakes", Icon: icons.AVReplay, Tone: widget.Primary}
		if retry.Disabled = !s.done || len(errors) == 0; retry.Disabled {
			retry.Tone = widget.Plain
		}
		if s.done && len(errors) == 0 {
			retry.Label = "No mistakes to retry"
		}
		s.button(r, retry, func() { s.drillAt(errors, 0) })
	}
}

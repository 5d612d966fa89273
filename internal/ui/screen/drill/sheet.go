package drill

import (
	"fmt"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
)

const (
	rowHeight   = 26
	leastColumn = 260
)

// sheet is the score sheet: an attempt's figures, its stars and its moves. Its texts are made when the
// attempt changes, and not for each frame.
type sheet struct {
	env   *ui.Env
	drill *drill.Drill

	detail, earned string
	share          float32
	figures        [3]trainview.Figure
	goals          []trainview.Goal
	rows           []row
}

// row is one of the player's moves, with the answer to it.
type row struct {
	number, move, cost, reply string
	thrown                    bool
}

// describe takes in an attempt, which may be nil, and how the player stands with the drill.
func (s *sheet) describe(a *drill.Attempt, standing progress.Endgame) {
	s.earned = fmt.Sprintf("%d/%d", min(max(standing.Stars, 0), drill.MostStars), drill.MostStars)
	s.detail = "Drill"
	s.share = 0
	s.goals = nil
	s.rows = nil
	s.figures = [...]trainview.Figure{{Value: "0", Label: "Moves"}, {Value: "–", Label: "Best possible"}, personalBest(s.drill, standing)}
	if s.drill.Holding() {
		s.figures[1] = trainview.Figure{Value: strconv.Itoa(s.drill.Hold), Label: "To hold"}
	}
	if a == nil {
		return
	}
	played := len(a.Turns)
	s.detail = "You play " + a.Player().String()
	s.figures[0].Value = strconv.Itoa(played)
	if !s.drill.Holding() {
		s.figures[1].Value = strconv.Itoa(a.Fewest)
	}
	s.share = a.Share()
	for i, rule := range a.StarRules() {
		inReach := i < a.Stars()
		s.goals = append(s.goals, trainview.Goal{Text: rule, Missed: !inReach, Earned: inReach && a.Verdict().State == drill.Done})
	}
	for i, turn := range a.Turns {
		r := row{number: strconv.Itoa(i + 1), move: turn.Node.Name, thrown: i == played-1 && a.Verdict().State == drill.Thrown}
		if turn.Cost > 0 {
			r.cost = "+" + strconv.Itoa(turn.Cost)
		}
		if reply := turn.Node.Next(); reply != nil {
			r.reply = reply.Name
		}
		s.rows = append(s.rows, r)
	}
}

func personalBest(d *drill.Drill, standing progress.Endgame) trainview.Figure {
	switch {
	case d.Holding():
		return trainview.Figure{Value: strconv.Itoa(max(standing.Unaided, 0)), Label: "Held unaided"}
	case standing.Unaided <= 0:
		return trainview.Figure{Value: "–", Label: "Your best"}
	case standing.Extra <= 0:
		return trainview.Figure{Value: "Perfect", Label: "Your best"}
	}
	return trainview.Figure{Value: strconv.Itoa(standing.Extra) + " over", Label: "Your best"}
}

// layout shows as much as there is room for. A wide sheet has the moves beside the stars.
func (s *sheet) layout(r draw.Rect) {
	c := s.env.Widgets
	trainview.Figures(c, &r, s.figures[:])
	list := r
	if r.W > 2*leastColumn && r.H >= drill.MostStars*trainview.GoalHeight {
		list = r.CutRight(r.W/2, ui.Gap)
		trainview.Goals(c, &r, s.goals)
	} else {
		trainview.Goals(c, &list, s.goals)
	}
	fit := max(int(list.H/rowHeight), 0)
	for i := max(len(s.rows)-fit, 0); i < len(s.rows); i++ {
		s.row(list.CutTop(rowHeight, 0), &s.rows[i], i == len(s.rows)-1)
	}
}

func (s *sheet) row(r draw.Rect, move *row, latest bool) {
	c := s.env.Widgets
	if latest {
		c.Fill(r, widget.Radius/2, c.Theme.Control.Fade(.6))
	}
	r = r.Inset(12, 0)
	c.Text(r.CutLeft(32, 0), move.number, c.Quiet())
	own := r.CutLeft(r.W/2, 0)
	c.Text(own.CutLeft(c.Width(move.move, widget.Strong)+1, ui.Gap), move.move, widget.Strong)
	if move.thrown {
		c.Icon(own.CutLeft(16, 0), icons.NavigationClose, 16, c.Theme.Alarm())
	} else {
		c.Text(own, move.cost, widget.Small.In(c.Gold()))
	}
	c.Text(r, move.reply, widget.Body)
}

package shell

import (
	"cmp"
	"math"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// Summary is the part of a Report that can change while the picture does not.
type Summary struct {
	Phase        string `json:"phase"`
	Screen       string `json:"screen"`
	Still        bool   `json:"still"`
	Dialog       string `json:"dialog"`
	Announcement string `json:"announcement"`
	Focus        string `json:"focus"`
	Notice       string `json:"notice"`
	Link         string `json:"link"`
	Tip          string `json:"tip"`
	Remark       string `json:"remark"`
}

// Report is what is on screen, for tests that drive the real window. Its JSON is a promise: fields
// may be added, never changed.
type Report struct {
	Summary
	FEN       string            `json:"fen"`
	Moves     []string          `json:"moves"`
	Result    string            `json:"result"`
	Selected  string            `json:"selected"`
	Targets   []string          `json:"targets"`
	Clocks    []int64           `json:"clocks_ms,omitempty"` // White's, then Black's
	Lines     []LineReport      `json:"lines,omitempty"`
	Squares   map[string][2]int `json:"squares"`
	Controls  []ControlReport   `json:"controls"`
	Camera    CameraReport      `json:"camera"`
	Window    [2]int            `json:"window"`
	Frames    int               `json:"frames"`
	DrawCalls int               `json:"draw_calls"`
}

// ControlReport is a control that can be pressed now.
type ControlReport struct {
	ID    string `json:"id"`
	Label string `json:"label"`
	Rect  [4]int `json:"rect"`
}

// CameraReport is in degrees and squares.
type CameraReport struct {
	Yaw      float32 `json:"yaw"`
	Pitch    float32 `json:"pitch"`
	Distance float32 `json:"distance"`
}

// Summary is cheap enough for every frame.
func (s *Shell) Summary() Summary {
	status := s.screens.status()
	notices := s.env.Notices
	return Summary{
		Phase: status.Phase, Screen: s.env.Stack.Bottom().Traits().Name, Still: !s.Moving(), Dialog: s.dialogName(),
		Announcement: notices.Announced(), Focus: s.env.Widgets.Focus(), Notice: notices.Shown(), Link: status.Link, Tip: status.Tip,
		Remark: status.Remark,
	}
}

func (s *Shell) dialogName() string {
	switch {
	case s.board.Promoting():
		return boardview.PromotionName
	case s.env.Stack.Dialogs() == 0:
		return ""
	}
	traits := s.env.Stack.Top().Traits()
	return cmp.Or(traits.PartOf, traits.Name)
}

// Report describes the screen, with scale window coordinates to a unit. The last three fields are
// the caller's to fill.
func (s *Shell) Report(scale float32) Report {
	status := s.screens.status()
	g := status.Game
	r := Report{
		Summary: s.Summary(), FEN: s.screens.positionShown().FEN(), Result: g.Outcome.Result.String(), Moves: s.moveNames.Of(g.Latest, moveNames),
		Targets: []string{}, Controls: []ControlReport{}, Squares: make(map[string][2]int, 64),
	}
	r.Lines = s.screens.lineReports()
	r.Camera.Yaw, r.Camera.Pitch, r.Camera.Distance = s.board.Camera.Angles()
	if selected := s.board.Selected(); selected != rules.NoSquare {
		r.Selected = selected.String()
	}
	if g.Setup.Timed() {
		r.Clocks = []int64{status.Clocks[rules.White].Milliseconds(), status.Clocks[rules.Black].Milliseconds()}
	}

	whole := func(v float32) int { return int(math.Round(float64(v * scale))) }
	aims := s.board.Aims()
	targets := s.board.Targets()
	for i := range 64 {
		sq := rules.SquareAt(i/8, i%8) // so that the names come out sorted
		r.Squares[sq.String()] = [2]int{whole(aims[sq][0]), whole(aims[sq][1])}
		if targets.Has(sq) {
			r.Targets = append(r.Targets, sq.String())
		}
	}
	for _, c := range s.env.Widgets.Controls {
		if c.Reach != widget.KeyboardOnly && c.Visible.Holds(c.Rect) {
			rect := [4]int{whole(c.Rect.X), whole(c.Rect.Y), whole(c.Rect.W), whole(c.Rect.H)}
			r.Controls = append(r.Controls, ControlReport{ID: c.ID, Label: c.Label, Rect: rect})
		}
	}
	return r
}

func moveNames(latest *game.Node) []string {
	names := []string{}
	for _, node := range latest.Line() {
		names = append(names, node.Name)
	}
	return names
}

package ui

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/scene"
)

// Summary is the part of a Report that can change while the picture does not.
type Summary struct {
	Phase        play.Phase `json:"phase"`
	Still        bool       `json:"still"`
	Dialog       string     `json:"dialog"`
	Announcement string     `json:"announcement"`
	Focus        string     `json:"focus"`
	Notice       string     `json:"notice"`
	Link         string     `json:"link"`
	Tip          string     `json:"tip"`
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
func (u *UI) Summary() Summary {
	s := Summary{Phase: u.table.Phase(), Still: !u.Moving(), Announcement: u.announcement, Focus: u.c.Focus(), Notice: u.notices.shown(), Tip: u.arena.tip}
	if u.table.Friend() != nil {
		s.Link = u.table.Link().Status.String()
	}
	if d := u.top(); d != nil {
		s.Dialog = d.name
	}
	return s
}

// Report describes the screen, with scale window coordinates to a unit. The last three fields are
// the caller's to fill.
func (u *UI) Report(scale float32) Report {
	g, whole := u.table.Game(), func(v float32) int { return int(math.Round(float64(v * scale))) }
	r := Report{
		Summary: u.Summary(), FEN: u.shown().FEN(), Result: g.Outcome().Result.String(),
		Moves: u.digested().moves, Targets: []string{}, Controls: []ControlReport{}, Squares: make(map[string][2]int, 64),
	}
	r.Camera.Yaw, r.Camera.Pitch, r.Camera.Distance = u.scene.Camera()
	if u.hand.selected != rules.NoSquare {
		r.Selected = u.hand.selected.String()
	}
	if g.Timed() {
		r.Clocks = []int64{u.remaining(rules.White).Milliseconds(), u.remaining(rules.Black).Milliseconds()}
	}
	aims := u.aims()
	for i := range 64 {
		sq := rules.SquareAt(i/8, i%8) // so that the names come out sorted
		r.Squares[sq.String()] = [2]int{whole(aims[sq][0]), whole(aims[sq][1])}
		if (u.hand.targets | u.hand.choices).Has(sq) {
			r.Targets = append(r.Targets, sq.String())
		}
	}
	for _, c := range u.c.Controls {
		if c.Reach != widget.KeyboardOnly && c.Visible.Holds(c.Rect) {
			r.Controls = append(r.Controls, ControlReport{c.ID, c.Label, [4]int{whole(c.Rect.X), whole(c.Rect.Y), whole(c.Rect.W), whole(c.Rect.H)}})
		}
	}
	return r
}

// aimed is the last answer of aims.
type aimed struct {
	basis  aimBasis
	points [64]draw.Point
}

// aimBasis is all that the answer depends on.
type aimBasis struct {
	camera              mgl32.Mat4
	layout              draw.Layout
	style               string
	selected            rules.Square
	selectable, targets draw.Squares
	moving              bool
}

// aims is costly at rest, so it is kept while only a clock or the hover changes.
func (u *UI) aims() *[64]draw.Point {
	key := aimBasis{u.frame.World.ViewProjection, u.scene.Layout(), u.settings.Pieces,
		u.hand.selected, u.hand.selectable, u.hand.targets, u.scene.Moving()}
	if key != u.aimed.basis || key.moving {
		u.aimed.basis = key
		for sq := range rules.Square(64) {
			u.aimed.points[sq] = findAim(u.scene, sq)
		}
	}
	return &u.aimed.points
}

// findAim is replaced in the soak test's build.
var findAim = (*scene.Scene).Aim

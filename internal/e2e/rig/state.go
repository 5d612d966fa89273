package rig

import (
	"encoding/json"
	"fmt"
	"image"
	"math"
	"os"
	"slices"
)

// State is what the game's --inspect file says is on screen.
type State struct {
	Phase, Screen string
	Still         bool
	Dialog        string
	FEN           string
	Moves         []string
	Result        string
	Selected      string
	Targets       []string
	Announcement  string
	Focus, Notice string
	Tip, Link     string
	Clocks        []int64 `json:"clocks_ms"`
	Lines         []Line
	Squares       map[string][2]float64
	Controls      []Control
	Camera        struct{ Yaw, Pitch, Distance float64 }
	Window        [2]float64
	Frames        int
	DrawCalls     int `json:"draw_calls"`
}

// A Line is one of the engine's on the analysis board.
type Line struct {
	Depth int
	Score string
	Moves []string
}

// A Control is something that can be pressed now.
type Control struct {
	ID, Label string
	Rect      [4]float64 // x, y, width, height
}

func readState(path string) (s State, err error) {
	text, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(text, &s)
	}
	return s, err
}

// Control finds a control by its id.
func (s State) Control(id string) (Control, bool) {
	if i := slices.IndexFunc(s.Controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return s.Controls[i], true
	}
	return Control{}, false
}

// Square is the point at which to aim for a square such as "e4".
func (s State) Square(name string) image.Point { return point(s.Squares[name][0], s.Squares[name][1]) }

// Size is the size of the window.
func (s State) Size() image.Point { return point(s.Window[0], s.Window[1]) }

// String leaves out the coordinates, which would bury the rest.
func (s State) String() string {
	var ids []string
	for _, c := range s.Controls {
		ids = append(ids, c.ID)
	}
	return fmt.Sprintf("phase %q, still %v, dialog %q, frame %d, window %v, camera %+v\n"+
		"position %s, moves %v, result %s\nselected %q, targets %v, announcement %q\nfocus %q, notice %q, clocks %v\ncontrols %v",
		s.Phase, s.Still, s.Dialog, s.Frames, s.Size(), s.Camera,
		s.FEN, s.Moves, s.Result, s.Selected, s.Targets, s.Announcement, s.Focus, s.Notice, s.Clocks, ids)
}

// Bounds is the part of the window that the control takes.
func (c Control) Bounds() image.Rectangle {
	return image.Rectangle{point(c.Rect[0], c.Rect[1]), point(c.Rect[0]+c.Rect[2], c.Rect[1]+c.Rect[3])}
}

// Centre is the point to press.
func (c Control) Centre() image.Point {
	return point(c.Rect[0]+c.Rect[2]/2, c.Rect[1]+c.Rect[3]/2)
}

func point(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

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
	Phase        string
	Still        bool
	Dialog       string
	FEN          string
	Moves        []string
	Result       string
	Selected     string
	Targets      []string
	Announcement string
	Squares      map[string][2]float64
	Controls     []Control
	Camera       struct{ Yaw, Pitch, Distance float64 }
	Window       [2]float64
	Frames       int
	DrawCalls    int `json:"draw_calls"`

	// JSON is the whole file, for fields that are not listed here.
	JSON []byte `json:"-"`
}

// A Control is something that can be pressed now.
type Control struct {
	ID, Label string
	Rect      [4]float64 // x, y, width, height
}

func readState(path string) (s State, err error) {
	if s.JSON, err = os.ReadFile(path); err != nil {
		return s, err
	}
	err = json.Unmarshal(s.JSON, &s)
	return s, err
}

// Control finds a control by its id.
func (s State) Control(id string) (Control, bool) {
	if i := slices.IndexFunc(s.Controls, func(c Control) bool { return c.ID == id }); i >= 0 {
		return s.Controls[i], true
	}
	return Control{}, false
}

// Size is the size of the window.
func (s State) Size() image.Point { return point(s.Window[0], s.Window[1]) }

// String leaves out the coordinates, which would bury the rest.
func (s State) String() string {
	var ids []string
	for _, c := range s.Controls {
		ids = append(ids, c.ID)
	}
	return fmt.Sprintf("phase %q, still %v, dialog %q, frame %d, window %v, camera %+v\n"+
		"position %s, moves %v, result %s\nselected %q, targets %v, announcement %q\ncontrols %v",
		s.Phase, s.Still, s.Dialog, s.Frames, s.Size(), s.Camera,
		s.FEN, s.Moves, s.Result, s.Selected, s.Targets, s.Announcement, ids)
}

// Centre is the point to press.
func (c Control) Centre() image.Point {
	return point(c.Rect[0]+c.Rect[2]/2, c.Rect[1]+c.Rect[3]/2)
}

func point(x, y float64) image.Point { return image.Pt(int(math.Round(x)), int(math.Round(y))) }

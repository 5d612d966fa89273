package scene

import (
	"slices"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

func TestAHurriedPlayerPicksByTheRestingCamera(t *testing.T) {
	for _, swings := range []bool{false, true} {
		calm := newRig(t, crowded, models.Classic)
		hurried := newRig(t, crowded, models.Classic)
		for _, s := range []*rig{calm, hurried} {
			s.play(rules.Move{From: square("d5"), To: square("e6")}, true)
			if swings {
				s.Swing(rules.Black)
			}
		}
		calm.rest()
		for ; hurried.Busy(); hurried.pass(.15) {
			for sq := range rules.Square(64) {
				at := calm.Aim(sq)
				if hurried.Aim(sq) != at || hurried.Pick(at) != sq {
					t.Fatalf("during the scene %s is at %v, not %v, which picks %s", sq, hurried.Aim(sq), at, hurried.Pick(at))
				}
			}
		}
	}
}

func TestAHeldPieceStaysInHandThroughTheOtherSidesMove(t *testing.T) {
	for move, held := range map[string]string{"Rxa8+": "e8", "Ra7": "h7"} {
		s := newRig(t, "n3k3/7p/8/8/8/8/8/R3K3 w - -", models.Classic)
		marks := draw.NoHighlights()
		marks.Selected = square(held)
		marks.Dragging = true
		marks.Pointer = s.Locate(square("f4"))
		s.Highlight(marks)
		s.rest()
		still := s.picture()
		mesh := s.board.Shape(s.Layout().Board[marks.Selected].Kind).Mesh
		isHeld := func(in draw.Instance) bool { return in.Mesh == mesh && in.Glow.A > 0 }
		inHand := still.Instances[slices.IndexFunc(still.Instances, isHeld)]

		m, err := s.position.ParseMove(move)
		if err != nil {
			t.Fatal(err)
		}
		s.play(m, true)
		for ; s.Busy(); s.pass(.03) {
			w := s.picture()
			stays := slices.ContainsFunc(w.Instances, func(in draw.Instance) bool { return in.Mesh == mesh && in.Model == inHand.Model })
			if !stays || w.ViewProjection != still.ViewProjection || s.board.Marks.Selected != marks.Selected {
				t.Fatalf("%s takes the piece out of the hand, or moves the camera, at %v s", move, s.board.Script.Elapsed)
			}
		}
	}
}

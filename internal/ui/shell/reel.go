package shell

import (
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/screen/reel"
	"grandmastergrid/scene"
)

func (s *screens) openReel(g gameview.Game) {
	look := scene.Look{Theme: s.env.Widgets.Theme, Style: s.env.PieceStyle, Coordinates: s.settings.Coordinates}
	s.env.Stack.CloseDialogs()
	s.env.Stack.Open(reel.New(reel.Config{
		Env: s.env, Game: g, Look: look, Side: s.board.Camera.Side(),
		Save: func(gif []byte) { s.session.Files.SaveReel(gif, s.env.Now) },
	}))
}

// DrawOffscreen lets the top screen draw a picture of its own. Call it once for each turn of the loop.
func (s *Shell) DrawOffscreen(render ui.Render) {
	if drawer, ok := s.env.Stack.Top().(ui.OffscreenDrawer); ok {
		drawer.DrawOffscreen(render)
	}
}

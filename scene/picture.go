package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/glyph"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leagueview"
	"grandmastergrid/scene/internal/mark"
)

// Draw fills w with the picture of this moment, reusing its storage.
func (s *Scene) Draw(w *draw.World) {
	w.Reset(s.setting())
	s.board.World = w
	s.markEdges(w)
	s.league.Draw(leagueview.Stir{Time: s.ambience.time, Strength: s.ambience.speed})
	s.markBoard(w)
	s.ending.Draw()
	s.board.Draw()
	s.drawStars()
	s.markAbove(w)
	s.drawBoard(w)
	s.camera.Drawn()
}

func (s *Scene) setting() draw.Setting {
	t := &s.look.Theme
	l := &s.camera.Lens
	mood := s.board.Marks.Eased.Mood
	flat := s.camera.Flat()
	stage := s.camera.ShownStage()
	burst := stage.Center()
	// The key light comes from where the shadows say, and leans towards the viewer to model the faces seen.
	key := geom.Vec{-.6, .8, 0}.Add(l.Near().Mul(ease.Mix(.7, -.2, flat)))
	light := draw.Daylight()
	if s.camera.Island {
		light = s.place().Light
	}
	light.Key = key.Normalize()
	light.Fill = geom.Vec{1, .15, 0}.Add(l.Near().Mul(.2)).Normalize()
	light.Tint = mark.White.Mix(s.board.Marks.Eased.Lamp, s.board.Marks.Eased.Lamp.A)
	light.Shadow = 1 - flat
	return draw.Setting{
		ViewProjection: l.Matrix(),
		Eye:            l.Eye(),
		Light:          light,
		Sky: draw.Sky{
			Inner:   t.Inner.Mix(mood, mood.A),
			Outer:   t.Outer.Mix(deepen(mood), mood.A),
			Center:  draw.Point{burst[0] / s.camera.Window[0], (burst[1] - stage.H*.12) / s.camera.Window[1]},
			Angle:   mgl32.DegToRad(s.camera.Shown.Yaw) / 8,
			Covered: mgl32.Vec2{4.35, 4.35},
		},
		Mirror:     draw.Mirror{Half: mgl32.Vec2{4, 4}, Strength: .3 * (1 - flat)},
		CloseUp:    l.Focal/l.Distance > min(s.camera.Stage.W, s.camera.Stage.H)/6,
		Outline:    .0125 * l.Focal / l.Distance / s.camera.Window[1] * ease.Mix(1, 1.5, flat),
		LabelSheet: glyph.Coordinates(),
	}
}

// deepen darkens a colour and makes it richer, where mixing with black would only muddy it.
func deepen(c draw.Color) draw.Color {
	deep := func(v float32) float32 { return .04 + .27*v*v*v*v }
	return draw.Color{R: deep(c.R), G: deep(c.G), B: deep(c.B), A: 1}
}

package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/leagueview"
)

// Pick returns the square that a pointer means, or NoSquare: the first piece, monster, sword or star under it,
// or else the board. The highlighted targets can be reached through a piece in front and by a near miss.
//
// While a move or the swing after it is being shown, Pick, Locate and Aim answer for the picture that
// Finish would leave, since a player in a hurry aims at where a piece is going to be.
func (s *Scene) Pick(at draw.Point) rules.Square { return s.picker().Pick(at) }

// Locate returns where the middle of a square, or of the piece on it, is on screen, hidden or not.
func (s *Scene) Locate(sq rules.Square) draw.Point { return s.picker().Locate(sq) }

// Aim returns the point that a person would aim at for a square: the middle of what can be seen of
// it, or of the piece on it. While the player's own view moves it is only Locate, which is far cheaper.
func (s *Scene) Aim(sq rules.Square) draw.Point {
	if s.resting.camera.Moving() {
		return s.Locate(sq)
	}
	return s.picker().Aim(sq)
}

func (s *Scene) picker() camera.Picker {
	return camera.Picker{Lens: &s.resting.camera.Lens, Marks: &s.board.Marks.Highlights, Solids: &s.resting}
}

// restingSolids is what stands on the board once nothing moves, so that motion never changes what a tap means.
type restingSolids struct {
	camera camera.Camera
	board  *anim.Board
	league *leagueview.View
}

// painter places things as the resting camera sees them.
func (r *restingSolids) painter() anim.Painter {
	return anim.Painter{Style: r.board.Style, Camera: &r.camera}
}

// Hit returns how far along a ray it meets the piece or the figure on a square.
func (r *restingSolids) Hit(ray geom.Ray, sq rules.Square) float32 {
	painter := r.painter()
	return min(r.hitPiece(ray, sq), r.hitStar(ray, sq), r.league.HitFigure(&painter, ray, sq))
}

// hitPiece never hits the piece being dragged.
func (r *restingSolids) hitPiece(ray geom.Ray, sq rules.Square) float32 {
	piece := r.board.Layout.Board[sq]
	marks := &r.board.Marks
	if piece.Kind == rules.NoKind || marks.Dragging && sq == marks.Selected {
		return geom.Miss
	}
	farOff := geom.Center(sq).Add(geom.Up.Mul(.8)).Sub(ray.From).Cross(ray.Along).Len() > 1.05
	if farOff && !r.board.Layout.Fallen[piece.Color] {
		return geom.Miss
	}
	painter := r.painter()
	return painter.Shape(piece.Kind).Hit(ray, painter.Matrix(r.board.Posed(sq, &marks.Wanted)))
}

// Middle is the middle of the piece on a square, or else of the sword there, or else of the square.
func (r *restingSolids) Middle(sq rules.Square) geom.Vec {
	painter := r.painter()
	if r.board.Layout.Board[sq].Kind == rules.NoKind {
		return r.league.SwordMiddle(&painter, sq)
	}
	return painter.Middle(r.board.Lifted(sq))
}

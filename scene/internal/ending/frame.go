package ending

import (
	"slices"

	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// frame moves the camera in, as far as a strength. It looks down on a king and the enemies that trap him for
// as long as he searches. It then sinks towards him, so that the place shows, and is back by the end of the script.
func (e *ending) frame(king rules.Square, enemies []rules.Square, strength float32) {
	const turn = 26
	if e.Camera.Flat() > 0 {
		return
	}
	// It turns the way that shows a fallen king more from the side.
	yaw := e.Camera.Yaw + turn
	lying := e.Resting(king).Lean
	if geom.Abs(lying.Dot(camera.Toward(yaw))) > geom.Abs(lying.Dot(camera.Toward(yaw-2*turn))) {
		yaw -= 2 * turn
	}
	first := e.overview(king, enemies)
	focus := geom.Between(geom.Center(king), first.Focus, .2).Add(geom.Up.Mul(.45))
	last := camera.CloseUp{Yaw: yaw, Pitch: min(e.Camera.Pitch, 20), Focus: focus, Span: 4.2}
	end := e.Script.Length
	shot := camera.Shot{Enter: .8, Leave: end - .75, End: end, Strength: strength, First: first, Last: last}
	shot.DriftStart = max(e.times.triedAll-.15, 0)
	shot.DriftEnd = end - .3
	if e.loser != rules.NoSquare {
		shot.Shake = e.Script.Climax
	}
	e.Script.Shot = shot
	e.dimWhatHides(king, geom.Between(camera.Toward(first.Yaw), camera.Toward(yaw), .5).Normalize())
}

// overview is the nearest view from the player's side that holds the squares round a king, and some enemies.
func (e *ending) overview(king rules.Square, enemies []rules.Square) camera.CloseUp {
	near := camera.Toward(e.Camera.Yaw)
	right := geom.Up.Cross(near)
	at := geom.Center(king)
	var leftmost, rightmost, farthest, nearest float32 = -1, 1, -1, 1
	for _, enemy := range enemies {
		offset := geom.Center(enemy).Sub(at)
		leftmost = min(leftmost, offset.Dot(right))
		rightmost = max(rightmost, offset.Dot(right))
		farthest = min(farthest, offset.Dot(near))
		nearest = max(nearest, offset.Dot(near))
	}
	// The depth is foreshortened, and the camera shows more width than height.
	span := max(1.9+.82*(nearest-farthest), 1.6+.88*(rightmost-leftmost), 4)
	focus := at.Add(right.Mul((leftmost + rightmost) / 2)).Add(near.Mul(.55*nearest + .45*farthest))
	return camera.CloseUp{Yaw: e.Camera.Yaw, Pitch: min(e.Camera.Pitch, 52), Focus: focus.Add(geom.Up.Mul(.25)), Span: span}
}

// dimWhatHides fades the pieces that have no part in the ending, and stand just in front of the king or a checker.
func (e *ending) dimWhatHides(king rules.Square, toCamera geom.Vec) {
	involved := e.involved()
	subjects := append([]rules.Square{king}, e.reason.checkers...)
	e.Each(func(sq rules.Square, rest anim.Pose) {
		hides := func(subject rules.Square) bool {
			offset := rest.At.Sub(geom.Center(subject))
			nearer := offset.Dot(toCamera)
			return nearer > .5 && nearer < 2.5 && offset.Cross(toCamera).Len() < .8
		}
		if !slices.Contains(involved, sq) && slices.ContainsFunc(subjects, hides) {
			e.Script.Dimmed.Add(sq)
		}
	})
}

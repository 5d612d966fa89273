package scene

import (
	"iter"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
)

// Captured pieces stand on two shelves, each on its captor's right. The shelves are short, so that
// perspective hides their width and the board loses almost no size to them.
const (
	shelfEdge, shelfEnd, shelfTop = 5.06, 2.5, -.12
	courtLine, courtLength        = 4.76, 4.35
	courtSize                     = .48
)

type taken = [2][rules.King + 1]int

// seat names a captured piece: the nth of its kind.
type seat struct {
	piece rules.Piece
	nth   int
}

// courtiers yields the captured pieces, the most valuable farthest from their captor.
func courtiers(all *taken) iter.Seq2[seat, pose] {
	return func(yield func(seat, pose) bool) {
		for color := range all {
			count, side := 0, float32(2*color-1)
			for _, n := range all[color] {
				count += n
			}
			step := min(.58, courtLength/float32(max(count-1, 1)))
			z := -step * float32(count-1) / 2
			for kind := rules.Queen; kind >= rules.Pawn; kind-- {
				for nth := range all[color][kind] {
					piece := rules.Piece{Color: rules.Color(color), Kind: kind}
					p := pose{piece: piece, at: vec{side * courtLine, shelfTop, side * z}, turn: math.Pi * float32(color), size: courtSize, alpha: 1, court: 1}
					if z += step; !yield(seat{piece, nth}, p) {
						return
					}
				}
			}
		}
	}
}

// reseat moves the courts from how they were to the scene's layout. It returns the place of the
// newcomer, whom the caller brings there.
func (s *Scene) reseat(was taken, newcomer rules.Piece, start, end float32) (place pose) {
	place = pose{piece: newcomer, at: vec{float32(2*int(newcomer.Color)-1) * courtLine, 0, 0}}
	if was == s.layout.Taken {
		return place
	}
	s.script.courtsActed = true
	old := map[seat]pose{}
	for seat, p := range courtiers(&was) {
		old[seat] = p
	}
	for seat, to := range courtiers(&s.layout.Taken) {
		from, seated := old[seat]
		switch delete(old, seat); {
		case seated:
			s.script.add(end, blend(from, to, start, end))
		case seat.piece == newcomer && place.size == 0:
			place = to
		default:
			s.script.add(end, blend(to.shrunk(), to, start, end))
		}
	}
	for seat, from := range courtiers(&was) {
		if _, gone := old[seat]; gone {
			s.script.add(end, blend(from, from.shrunk(), start, end))
		}
	}
	return place
}

// banish flies a captured piece to its court, steeply up and over the others.
func banish(from, to pose, start, end float32) actor {
	return func(t float32) pose {
		done := ease.Span(t, start, end)
		p := from.toward(to, ease.Smooth(ease.Span(done, .15, 1)))
		p.at[1] += 2.1 * sqrt(ease.Arc(done))
		p.size, p.court = ease.Mix(from.size, to.size, ease.Out(min(done*2, 1))), done
		p.lean = p.lean.Add(heading(from.at, to.at).Mul(.9 * ease.Arc(done)))
		return p
	}
}

// drawCourts keeps a shelf under the board while it is empty, and while the board is a diagram.
func (s *Scene) drawCourts(w *draw.World) {
	for color, drawn := range s.eased.shelves {
		side, out := float32(2*color-1), ease.Out(drawn)*(1-s.camera.flat())
		if out == 0 {
			continue
		}
		w.Instances = append(w.Instances, draw.Instance{
			Mesh: models.Shelf(), Model: mgl32.Translate3D(side*ease.Mix(3.9, shelfEdge-.6, out), shelfTop, 0),
			Color: s.look.Theme.Dark, Shadowless: true,
		})
	}
	if !s.script.courtsActed {
		for _, p := range courtiers(&s.layout.Taken) {
			s.drawPiece(w, p, false)
		}
	}
}

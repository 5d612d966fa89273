package anim

import (
	"iter"
	"maps"
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/places"
)

// Captured pieces stand in the place's courts or, round a bare board, on two shelves, each on its captor's
// right. The shelves are short, so that perspective hides their width and the board loses almost no size to them.
const (
	courtLine   = 4.76
	courtLength = 4.35
	courtSize   = .52
)

// Taken says how many pieces of each colour and kind have been captured.
type Taken = [2][rules.King + 1]int

// seat names a captured piece: the nth of its kind.
type seat struct {
	piece rules.Piece
	nth   int
}

// capturedPieces yields the captured pieces, the most valuable farthest from their captor.
func (b *Board) capturedPieces(all *Taken) iter.Seq2[seat, Pose] {
	return func(yield func(seat, Pose) bool) {
		for color := range all {
			count := 0
			for _, n := range all[color] {
				count += n
			}
			index := 0
			for kind := rules.Queen; kind >= rules.Pawn; kind-- {
				for nth := range all[color][kind] {
					piece := rules.Piece{Color: rules.Color(color), Kind: kind}
					p := Pose{Piece: piece, At: b.seatAt(piece.Color, index, count), Turn: math.Pi * float32(color), Size: courtSize, Alpha: 1, Court: 1}
					index++
					if !yield(seat{piece, nth}, p) {
						return
					}
				}
			}
		}
	}
}

// seatAt returns where one of a colour's count captured pieces stands.
func (b *Board) seatAt(color rules.Color, index, count int) geom.Vec {
	if b.Camera.Island || b.Camera.Lairs {
		return places.Seat(color, index, count)
	}
	side := float32(2*int(color) - 1)
	step := min(.58, courtLength/float32(max(count-1, 1)))
	return geom.Vec{side * courtLine, camera.ShelfTop, side * step * (float32(index) - float32(count-1)/2)}
}

// shiftCourts moves the pieces that stay in the courts from how they stood to the board's layout. It returns
// the seats that are newly filled and the pieces that leave, which the caller has to show.
func (b *Board) shiftCourts(was Taken, start, end float32) (filled, emptied []Pose) {
	if was == b.Layout.Taken {
		return nil, nil
	}
	b.Script.movesCourts = true
	old := maps.Collect(b.capturedPieces(&was))
	for seat, to := range b.capturedPieces(&b.Layout.Taken) {
		from, seated := old[seat]
		delete(old, seat)
		if seated {
			b.Script.Add(end, Blend(from, to, start, end))
		} else {
			filled = append(filled, to)
		}
	}
	for seat, from := range b.capturedPieces(&was) {
		if _, ok := old[seat]; ok {
			emptied = append(emptied, from)
		}
	}
	return filled, emptied
}

// drawCourts keeps a shelf under the board while it is empty, and while the board is a diagram.
func (b *Board) drawCourts() {
	for color, drawn := range b.Marks.Eased.Shelves {
		side := float32(2*color - 1)
		out := ease.Out(drawn) * (1 - b.Camera.Flat())
		if out == 0 || b.Camera.Island {
			continue
		}
		model := mgl32.Translate3D(side*ease.Mix(3.9, camera.ShelfEdge-.6, out), camera.ShelfTop, 0)
		if b.Camera.Lairs { // The shelf lies where a place's court would, and leaves the middle to the lair.
			model = mgl32.Translate3D(side*ease.Mix(3.9, 4.82, out), -.07, -1.52*side).Mul4(mgl32.Scale3D(1, 1, .59))
		}
		b.AddInstance(draw.Instance{Mesh: models.Shelf(), Model: model, Color: b.Theme.Dark, Shadowless: true})
	}
	if !b.Script.movesCourts {
		for _, p := range b.capturedPieces(&b.Layout.Taken) {
			b.DrawPiece(p, false)
		}
	}
}

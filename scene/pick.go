package scene

import (
	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

// targetSize is the least width and height at which a legal target can be hit.
const targetSize = 44

const allSquares = ^draw.Squares(0)

// Pick returns the square that a pointer means, or NoSquare: the first piece, monster or sword under it,
// or else the board. The highlighted targets can be reached through a piece in front and by a near miss.
func (s *Scene) Pick(at draw.Point) rules.Square {
	r, marks := s.lens.ray(at), &s.marks
	piece, floor := s.firstPiece(r, allSquares), rules.NoSquare
	if p, ok := r.level(0); ok {
		floor = squareUnder(p)
	}
	target, distance := s.nearestTarget(at)
	if marks.Targets.Has(piece) || marks.Selectable.Has(piece) && !marks.Dragging {
		if distance < s.Locate(piece).Sub(at).Len() {
			return target
		}
		return piece
	}
	switch behind := s.firstPiece(r, marks.Targets); {
	case behind != rules.NoSquare && s.Locate(behind).Sub(at).Len() <= distance:
		return behind
	case target != rules.NoSquare:
		return target
	case marks.Targets.Has(floor) || piece == rules.NoSquare:
		return floor
	}
	return piece
}

func (s *Scene) nearestTarget(at draw.Point) (rules.Square, float32) {
	nearest, least := rules.NoSquare, float32(miss)
	for sq := range rules.Square(64) {
		if !s.marks.Targets.Has(sq) {
			continue
		}
		if d := s.Locate(sq).Sub(at); max(abs(d[0]), abs(d[1])) <= targetSize/2 && d.Len() < least {
			nearest, least = sq, d.Len()
		}
	}
	return nearest, least
}

func (s *Scene) firstPiece(r ray, among draw.Squares) rules.Square {
	first, nearest := rules.NoSquare, float32(miss)
	for sq := range rules.Square(64) {
		if among.Has(sq) {
			if t := s.hit(r, sq); t < nearest {
				first, nearest = sq, t
			}
		}
	}
	return first
}

// figureOn returns the monster or the sword on a square, or nil.
func (s *Scene) figureOn(sq rules.Square) *figure {
	for slot := range s.figures {
		if f := &s.figures[slot]; f.size > 0 && f.square == sq {
			return f
		}
	}
	return nil
}

func (s *Scene) occupied(sq rules.Square) bool {
	return s.layout.Board[sq].Kind != rules.NoKind || s.figureOn(sq) != nil
}

// hit tests what is on a square as it will come to rest, so that easing never changes what a tap means.
func (s *Scene) hit(r ray, sq rules.Square) float32 {
	if f := s.figureOn(sq); f != nil {
		return min(s.hitPiece(r, sq), builds[f.monster]().hit(r, s.figureMatrix(f)))
	}
	return s.hitPiece(r, sq)
}

// hitPiece never hits the piece being dragged.
func (s *Scene) hitPiece(r ray, sq rules.Square) float32 {
	kind := s.layout.Board[sq].Kind
	if kind == rules.NoKind || s.marks.Dragging && sq == s.marks.Selected {
		return miss
	}
	if center(sq).Add(up.Mul(.8)).Sub(r.from).Cross(r.along).Len() > 1.05 && !s.layout.Fallen[s.layout.Board[sq].Color] {
		return miss
	}
	return s.shape(kind).hit(r, s.matrix(s.posed(sq, &s.wanted)))
}

// heart is the middle of a square, or of the piece on it, or else of the figure there.
func (s *Scene) heart(sq rules.Square) vec {
	kind := s.layout.Board[sq].Kind
	if kind == rules.NoKind {
		if f := s.figureOn(sq); f != nil {
			return s.figureHeart(f)
		}
		return center(sq)
	}
	p := s.resting(sq)
	p.at[1] = liftHeight * s.wanted.lift[sq]
	return mgl32.TransformCoordinate(up.Mul(s.shape(kind).height*ease.Mix(.36, .45, s.camera.flat())), s.matrix(p))
}

// Locate returns where the middle of a square, or of the piece on it, is on screen, hidden or not.
func (s *Scene) Locate(sq rules.Square) draw.Point { return s.lens.project(s.heart(sq)) }

// Aim returns the point that a person would aim at for a square: the middle of what can be seen of
// it, or of the piece on it. While anything moves it is only Locate, which is far cheaper.
func (s *Scene) Aim(sq rules.Square) draw.Point {
	middle := s.Locate(sq)
	if s.Moving() || s.clearance(sq, middle) == widestClearance {
		return middle
	}
	unit := s.lens.project(center(sq).Add(s.lens.right())).Sub(s.lens.project(center(sq))).Len()
	best, bestScore := middle, float32(0)
	for row := -16; row <= 8; row++ {
		for column := -6; column <= 6; column++ {
			offset := draw.Point{float32(column), float32(row)}.Mul(1.0 / 14)
			at := middle.Add(offset.Mul(unit))
			if bonus := 1 - offset.Len()/2; widestClearance+bonus > bestScore {
				if room := s.clearance(sq, at); room > 0 && room+bonus > bestScore {
					best, bestScore = at, room+bonus
				}
			}
		}
	}
	return best
}

const widestClearance = 3

// clearance grades how far a pointer may stray from a point and still pick the square: 0 if the
// point itself does not.
func (s *Scene) clearance(sq rules.Square, at draw.Point) float32 {
	if s.Pick(at) != sq {
		return 0
	}
	for grade, d := range [...]float32{1, 4} {
		for _, step := range [...]draw.Point{{d, d}, {d, -d}, {-d, d}, {-d, -d}} {
			if s.Pick(at.Add(step)) != sq {
				return float32(grade + 1)
			}
		}
	}
	return widestClearance
}

// findObstacles flags the pieces that hide a target, the hovered square or the keyboard's cursor.
func (s *Scene) findObstacles(fade *[64]float32) {
	for sq := range rules.Square(64) {
		if !s.marks.Targets.Has(sq) && sq != s.marks.Hover && sq != s.marks.Cursor {
			continue
		}
		eye, heart := s.lens.eye(), s.heart(sq)
		for _, stray := range [...]float32{0, .1} {
			sight := heart.Add(s.lens.near().Mul(stray)).Sub(eye)
			for other := range rules.Square(64) {
				if other != sq && s.hit(ray{eye, sight.Normalize()}, other) < sight.Len() {
					fade[other] = 1
				}
			}
		}
	}
}

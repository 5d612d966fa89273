package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
)

const liftHeight = .16

// pose is how a piece stands at one moment.
type pose struct {
	piece rules.Piece
	at    vec     // the middle of its base
	turn  float32 // about its own axis, in radians
	lean  vec     // the level direction it tips towards, times the angle
	size  float32
	alpha float32
	glow  float32
}

// standing is a piece at rest. Knights look towards the middle, side-on to both players.
func standing(piece rules.Piece, sq rules.Square) pose {
	p := pose{piece: piece, at: center(sq), size: 1, alpha: 1}
	if piece.Kind == rules.Knight && sq.File() > 3 {
		p.turn = math.Pi
	}
	return p
}

// posed is the piece on a square, lifted and dragged as far as e says.
func (s *Scene) posed(sq rules.Square, e *easing) pose {
	p := standing(s.board[sq], sq)
	if sq == s.handSquare {
		p.at = between(p.at, s.hand, ease.Smooth(e.hand))
	}
	p.at[1] += liftHeight * ease.Smooth(e.lift[sq])
	return p
}

// matrix places a piece in the world. As the camera goes overhead the piece lies down on its square,
// top away from the viewer, and takes the proportions of a diagram's figure.
func (s *Scene) matrix(p pose) mgl32.Mat4 {
	shape, flat := s.shape(p.piece.Kind), s.camera.flat()
	tall := ease.Mix(1, (.54+.25*shape.height)/shape.height, flat) * p.size
	wide := ease.Mix(1, .92, flat) * p.size
	at := p.at.Add(s.lens.near().Mul(.42 * flat * p.size)).Add(up.Mul(.4 * flat))

	tip := mgl32.Ident4()
	if angle := p.lean.Len() * (1 - flat); angle > 1e-4 {
		sin, _ := sincos(angle)
		at[1] += shape.radius * wide * abs(sin) // it rolls on the rim of its base
		tip = mgl32.HomogRotate3D(angle, up.Cross(p.lean).Normalize())
	}
	turn := p.turn
	if flat > 0 {
		yaw := mgl32.DegToRad(s.camera.yaw)
		tip = tip.Mul4(mgl32.HomogRotate3DY(yaw)).Mul4(mgl32.HomogRotate3DX(-flat * math.Pi / 2))
		turn -= yaw + flat*wrap(turn-yaw, math.Pi)
	}
	return mgl32.Translate3D(at[0], at[1], at[2]).Mul4(tip).Mul4(mgl32.HomogRotate3DY(turn)).Mul4(mgl32.Scale3D(wide, tall, wide))
}

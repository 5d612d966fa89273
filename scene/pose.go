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
	piece  rules.Piece
	at     vec     // the middle of its base
	turn   float32 // about its own axis, in radians
	lean   vec     // the level direction it tips towards, times the angle
	size   float32
	squash float32 // the share of its height that goes into its width
	court  float32 // 1 once it has left the board, and so fades with the shelves
	alpha  float32
	glow   float32
	signs  signs
}

// standing is a piece at rest. Knights look towards the middle, side-on to both players.
func standing(piece rules.Piece, sq rules.Square) pose {
	p := pose{piece: piece, at: center(sq), size: 1, alpha: 1}
	if piece.Kind == rules.Knight && sq.File() > 3 {
		p.turn = math.Pi
	}
	return p
}

// resting is the piece on a square when nothing moves.
func (s *Scene) resting(sq rules.Square) pose {
	p := standing(s.layout.Board[sq], sq)
	if side := p.piece.Color; p.piece.Kind == rules.King && s.layout.Fallen[side] {
		p.at, p.lean = p.at.Add(s.falls[side].slide), s.falls[side].lean
	} else if s.layout.League != nil {
		p.signs = signsOf(&s.state, sq)
	}
	return p
}

// posed is the piece on a square, lifted and dragged as far as e says.
func (s *Scene) posed(sq rules.Square, e *easing) pose {
	p := s.resting(sq)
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
	return s.place(p, shape.radius, ease.Mix(1, .92, flat), ease.Mix(1, (.54+.25*shape.height)/shape.height, flat))
}

// place poses a model whose base has that radius, and which is scaled by wide and tall.
func (s *Scene) place(p pose, radius, wide, tall float32) mgl32.Mat4 {
	flat := s.camera.flat()
	size := p.size * max(1-flat*p.court, .001)
	wide, tall = wide*size*(1+p.squash/3), tall*size*(1-p.squash)
	// In a diagram, leaning is a turn within the square.
	roll := -flat * p.lean.Len() * float32(math.Copysign(1, float64(p.lean.Dot(s.lens.right())+1e-3)))
	yaw := mgl32.DegToRad(s.camera.yaw)
	sin, cos := sincos(yaw + roll)
	at := p.at.Add(vec{sin, 0, cos}.Mul(.42 * flat * size)).Add(up.Mul(.4 * flat)).Add(p.lean.Mul(flat * .26))

	tip := mgl32.Ident4()
	if angle := p.lean.Len() * (1 - flat); angle > 1e-4 {
		sin, _ := sincos(angle)
		at[1] += radius * wide * abs(sin) // it rolls on the rim of its base
		tip = mgl32.HomogRotate3D(angle, up.Cross(p.lean).Normalize())
	}
	turn := p.turn
	if flat > 0 {
		tip = tip.Mul4(mgl32.HomogRotate3DY(yaw + roll)).Mul4(mgl32.HomogRotate3DX(-flat * math.Pi / 2))
		turn -= yaw + flat*wrap(turn-yaw, math.Pi)
	}
	return mgl32.Translate3D(at[0], at[1], at[2]).Mul4(tip).Mul4(mgl32.HomogRotate3DY(turn)).Mul4(mgl32.Scale3D(wide, tall, wide))
}

func (p pose) toward(to pose, t float32) pose {
	to.at, to.lean, to.size = between(p.at, to.at, t), between(p.lean, to.lean, t), ease.Mix(p.size, to.size, t)
	to.turn, to.signs = p.turn+wrap(to.turn-p.turn, 2*math.Pi)*t, p.signs.toward(to.signs, t)
	return to
}

func (p pose) shrunk() pose {
	p.size = 0
	return p
}

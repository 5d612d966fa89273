package anim

import (
	"math"

	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// Pose is how a piece stands at one moment.
type Pose struct {
	Piece  rules.Piece
	At     geom.Vec // the middle of its base
	Turn   float32  // about its own axis, in radians
	Lean   geom.Vec // the level direction it tips towards, times the angle
	Bend   geom.Vec // the level direction its body curves towards, times the angle at its top
	Size   float32
	Squash float32 // the share of its height that goes into its width
	Court  float32 // 1 once it has left the board, and so fades with the shelves
	Alpha  float32
	Glow   float32
	Haze   float32 // how far its colours have gone towards a mist
	Signs  Signs
}

// Signs are amounts that a variant gives a piece to carry, and draws. They ease with the rest of its pose.
type Signs [12]float32

func (s Signs) toward(to Signs, t float32) Signs {
	for i := range s {
		s[i] = ease.Mix(s[i], to[i], t)
	}
	return s
}

// Standing is a piece at rest. Knights look towards the middle, side-on to both players.
func Standing(piece rules.Piece, sq rules.Square) Pose {
	p := Pose{Piece: piece, At: geom.Center(sq), Size: 1, Alpha: 1}
	if piece.Kind == rules.Knight && sq.File() > 3 {
		p.Turn = math.Pi
	}
	return p
}

// Toward goes the share t of the way to another pose.
func (p Pose) Toward(to Pose, t float32) Pose {
	to.At = geom.Between(p.At, to.At, t)
	to.Lean = geom.Between(p.Lean, to.Lean, t)
	to.Bend = geom.Between(p.Bend, to.Bend, t)
	to.Size = ease.Mix(p.Size, to.Size, t)
	to.Squash = ease.Mix(p.Squash, to.Squash, t)
	to.Court = ease.Mix(p.Court, to.Court, t)
	to.Alpha = ease.Mix(p.Alpha, to.Alpha, t)
	to.Haze = ease.Mix(p.Haze, to.Haze, t)
	to.Glow = ease.Mix(p.Glow, to.Glow, t)
	to.Turn = p.Turn + geom.Wrap(to.Turn-p.Turn, 2*math.Pi)*t
	to.Signs = p.Signs.toward(to.Signs, t)
	return to
}

package scene

import (
	"math/rand/v2"
	"testing"

	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/geom"
)

// looseParts returns points inside every weapon and every fragment of a picture, by what they belong to.
func looseParts(w *draw.World) map[string][]geom.Vec {
	parts := map[string][]geom.Vec{}
	for _, in := range w.Instances {
		if in.Mesh == models.Shard() || in.Mesh == models.Block() {
			parts["a fragment"] = append(parts["a fragment"], in.Point(geom.Vec{}))
		}
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			grown := in.Model.Col(1).Len() > .5 // Until then it may still be inside its owner.
			for along := float32(.2); in.Mesh == models.Weapon(kind) && grown && along < 1.03; along += .1 {
				parts["a weapon"] = append(parts["a weapon"], in.Point(geom.Vec{0, along, 0}))
			}
		}
	}
	return parts
}

// looseIntrusion names a weapon or a fragment that is inside a piece on the board, however faint that is.
func (s *rig) looseIntrusion() string {
	w := s.picture()
	parts := looseParts(w)
	for _, in := range w.Instances {
		inCourt := in.Model.Col(0).Len() < .8
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			shape := s.board.Shape(kind)
			if in.Mesh != shape.Mesh || inCourt {
				continue
			}
			c := coreOf(shape, in)
			for name, points := range parts {
				for _, p := range points {
					if c.holds(p) && encloses(in, p) {
						return name + " is in the " + kind.String() + " by " + geom.SquareUnder(in.Point(geom.Vec{})).String()
					}
				}
			}
		}
	}
	return ""
}

func TestNoWeaponOrFragmentPassesThroughACrowd(t *testing.T) {
	battles := 0
	for seed := range uint64(12) {
		s := newRig(t, crowded, styles[seed%3])
		s.removePlace()
		random := rand.New(rand.NewPCG(seed, 11))
		for range 20 {
			m, ok := s.randomMove(random)
			if !ok {
				break
			}
			fen := s.position.FEN()
			s.play(m, true)
			attacker, _, _ := s.Battle()
			if attacker.Kind == rules.NoKind {
				s.Finish()
				continue
			}
			battles++
			for ; s.Busy(); s.pass(.015) {
				if fault := s.looseIntrusion(); fault != "" {
					t.Errorf("%v in %s, style %d, at %.2f s: %s", m, fen, seed%3, s.board.Script.Elapsed, fault)
					s.Finish()
				}
			}
		}
	}
	if battles < 100 {
		t.Errorf("only %d battles were fought", battles)
	}
}

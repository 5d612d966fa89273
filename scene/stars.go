package scene

import (
	"math"
	"math/bits"
	"sync"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
	"grandmastergrid/scene/internal/mark"
)

const (
	starRadius = .37
	starHeight = .36 // of its middle
)

var starShape = sync.OnceValue(func() *geom.Shape { return geom.NewShape(models.Star()) })

// star is one of a lesson's stars at one moment.
type star struct {
	square           rules.Square
	size, lift, spin float32
	alpha            float32
}

func restingStar(sq rules.Square) star { return star{square: sq, size: 1, alpha: 1} }

// matrix leans the star back, so that it shows its face from any height.
func (st star) matrix(cam *camera.Camera) mgl32.Mat4 {
	at := geom.Center(st.square).Add(geom.Up.Mul(starHeight + st.lift))
	size := starRadius * st.size
	lean := ease.Mix(ease.Mix(.7, .3, cam.Shown.Low()), math.Pi/2, cam.Flat())
	return mgl32.Translate3D(at.Elem()).
		Mul4(mgl32.HomogRotate3DY(mgl32.DegToRad(cam.Yaw))).Mul4(mgl32.HomogRotate3DX(-lean)).
		Mul4(mgl32.HomogRotate3DY(st.spin)).Mul4(mgl32.Scale3D(size, size, size)).Mul4(mgl32.Translate3D(0, -1, 0))
}

func (st star) draw(b *anim.Board) {
	if st.size <= .01 {
		return
	}
	gold := b.Theme.Crown
	b.AddInstance(draw.Instance{
		Mesh: models.Star(), Model: st.matrix(b.Camera), Color: gold.Fade(st.alpha), Edge: gold.Mix(mark.Black, .6),
		Glow: gold.Fade(.08), Moving: true, Shadowless: true,
	})
	b.DrawContact(anim.Pose{At: geom.Center(st.square).Add(geom.Up.Mul(.1 + st.lift)), Size: st.size, Alpha: st.alpha}, .16)
}

// drawStars adds the stars that no script is showing. They sway while the place stirs.
func (s *Scene) drawStars() {
	for sq := range rules.Square(64) {
		if !s.board.Layout.Stars.Has(sq) || s.board.Script.Playing() && s.arrivingStars.Has(sq) {
			continue
		}
		st := restingStar(sq)
		phase := s.ambience.time/3 + float32(sq)*.37
		st.spin = .35 * s.ambience.speed * geom.Wave(phase)
		st.lift = .03 * s.ambience.speed * geom.Wave(phase+.25)
		st.alpha = s.board.Solidity(sq, 1)
		st.draw(&s.board)
	}
}

// showStars spins in the stars that are new since an earlier layout, and fades out those that have gone.
func (s *Scene) showStars(before draw.Squares) {
	b := &s.board
	s.arrivingStars = b.Layout.Stars &^ before
	for sq := range rules.Square(64) {
		switch {
		case s.arrivingStars.Has(sq):
			b.Script.Visual(0, anim.ShowTime, func(done float32) {
				star{square: sq, size: ease.Back(done), spin: math.Pi * (1 - ease.Out(done)), alpha: 1}.draw(b)
			})
		case before.Has(sq) && !b.Layout.Stars.Has(sq):
			b.Script.Visual(0, anim.ShowTime, func(done float32) { star{square: sq, size: 1, alpha: 1 - done}.draw(b) })
		}
	}
}

// collectStars tosses up the stars that an action takes, out of the way of the piece that lands. The note
// rises as fewer are left.
func (s *Scene) collectStars(before draw.Squares, landing float32) {
	const flight = .42
	b := &s.board
	left := min(bits.OnesCount64(uint64(b.Layout.Stars)), int(rules.King-rules.Pawn))
	takeOff := max(0, landing-.16)
	burst := takeOff + flight
	for sq := range rules.Square(64) {
		if !before.Has(sq) || b.Layout.Stars.Has(sq) {
			continue
		}
		b.Script.Visual(0, burst, func(done float32) {
			flown := ease.Span(done*burst, takeOff, burst)
			up := ease.Out(flown)
			star{square: sq, size: 1 + .3*up, lift: 1.35 * up, spin: 2 * math.Pi * up, alpha: 1 - ease.Span(flown, .85, 1)}.draw(b)
		})
		at := geom.Center(sq)
		b.Ripple(at, landing, b.Theme.Crown)
		b.Impact(at.Add(geom.Up.Mul(starHeight+1.35)), burst-.06, .42, b.Theme.Crown)
		b.Script.Sound(landing, cue.Star, anim.Pose{Piece: rules.Piece{Kind: rules.King - rules.Kind(left)}, At: at})
	}
}

// hitStar returns how far along a ray it meets the star on a square.
func (r *restingSolids) hitStar(ray geom.Ray, sq rules.Square) float32 {
	if !r.board.Layout.Stars.Has(sq) {
		return geom.Miss
	}
	return starShape().Hit(ray, restingStar(sq).matrix(&r.camera))
}

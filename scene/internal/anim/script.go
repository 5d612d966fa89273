package anim

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl32"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

// Script is an animation towards the board's layout. All its parts are pure functions of time and it
// holds no state of the game, so dropping it at any moment leaves the right picture.
type Script struct {
	Elapsed, Length float32 // seconds; the length is 0 when nothing plays
	Shot            camera.Shot
	Fighters        [2]rules.Piece // the attacker and the defender, if this is a battle
	Dimmed          draw.Squares   // the bystanders that fade as the camera moves into the shot
	Cleared         draw.Squares   // those that fade away altogether, since a weapon needs their room
	Hazed           draw.Squares   // the other bystanders, which pale so that the fighters stand out
	Climax          float32        // when an ending's result is revealed
	Answer          float32        // when the place starts to answer, or 0
	MovesFigures    bool           // League's figures are following their own paths

	tracks      []track
	cast        draw.Squares // whose pieces a track stands in for
	movesCourts bool
	patient     bool // it waits out slow frames, such as a program's first, rather than jump
	visuals     []visual
	sounds      []sound // those still to come, in order
}

// Actor is a piece over time.
type Actor func(t float32) Pose

// track is an actor, and the square of the piece that it stands in for, or NoSquare.
type track struct {
	actor  Actor
	square rules.Square
}

// visual draws whatever is not a piece, from its start to its end. It is told how far along it is.
type visual struct {
	start, end float32
	draw       func(done float32)
}

// sound is a cue, when it is due, and the piece that gives it its weight and its place.
type sound struct {
	time float32
	kind cue.Kind
	of   Pose
}

// Playing reports whether there is anything left to show.
func (s *Script) Playing() bool { return s.Length > 0 }

// Left returns the seconds that remain.
func (s *Script) Left() float32 { return s.Length - s.Elapsed }

// ShotWeight says how far the camera has moved into the script's shot.
func (s *Script) ShotWeight() float32 { return s.Shot.WeightAt(s.Elapsed) }

// BattleWeight is ShotWeight in a battle, and otherwise 0.
func (s *Script) BattleWeight() float32 {
	if s.Fighters[0].Kind == rules.NoKind {
		return 0
	}
	return s.ShotWeight()
}

// Celebration says how far the place has come with its answer to a decided game or a slaying. It is 0
// until that starts, rises steadily to 1 at the end of the script, and is 0 again once that is over.
func (s *Script) Celebration() float32 {
	if s.Answer == 0 {
		return 0
	}
	return ease.Span(s.Elapsed, s.Answer, s.Length)
}

// Last makes the script last at least until a time.
func (s *Script) Last(until float32) { s.Length = max(s.Length, until) }

// Add shows an actor that is not on the board once the script is over.
func (s *Script) Add(until float32, a Actor) {
	s.tracks = append(s.tracks, track{a, rules.NoSquare})
	s.Last(until)
}

// Cast lets an actor stand in for the piece that ends on a square. With NoSquare it is Add.
func (s *Script) Cast(sq rules.Square, until float32, a Actor) {
	if sq != rules.NoSquare {
		s.cast.Add(sq)
	}
	s.tracks = append(s.tracks, track{a, sq})
	s.Last(until)
}

// Visual draws something for a stretch of time, and tells it how far along it is.
func (s *Script) Visual(start, length float32, paint func(done float32)) {
	s.visuals = append(s.visuals, visual{start, start + length, paint})
	s.Last(start + length)
}

// Sound gives a cue at a time, unless the same is already due then.
func (s *Script) Sound(time float32, kind cue.Kind, of Pose) {
	if !slices.ContainsFunc(s.sounds, func(other sound) bool { return other.kind == kind && other.time == time }) {
		s.sounds = append(s.sounds, sound{time, kind, of})
		slices.SortStableFunc(s.sounds, func(a, b sound) int { return cmp.Compare(a.time, b.time) })
	}
}

// Awaits reports whether a kind of cue is still to come.
func (s *Script) Awaits(kind cue.Kind) bool {
	return slices.ContainsFunc(s.sounds, func(due sound) bool { return due.kind == kind })
}

// Advance plays on by some seconds, and appends the cues that fall due. They are panned along right.
func (s *Script) Advance(dt float32, right geom.Vec, cues []cue.Cue) []cue.Cue {
	if s.patient {
		dt = min(dt, .1)
	}
	s.Elapsed += dt
	over := s.Elapsed >= s.Length
	for len(s.sounds) > 0 && (s.sounds[0].time <= s.Elapsed || over) {
		cues = append(cues, s.sounds[0].cue(right))
		s.sounds = s.sounds[1:]
	}
	if over {
		*s = Script{}
	}
	return cues
}

// Drop ends the script at once. It appends the cues that report the move, but not those of its staging.
func (s *Script) Drop(right geom.Vec, cues []cue.Cue) []cue.Cue {
	for _, due := range s.sounds {
		if !due.kind.Staging() {
			cues = append(cues, due.cue(right))
		}
	}
	*s = Script{}
	return cues
}

func (s *sound) cue(right geom.Vec) cue.Cue {
	return cue.Cue{
		Kind:   s.kind,
		Weight: float32(s.of.Piece.Kind-rules.Pawn) / float32(rules.King-rules.Pawn),
		Pan:    mgl32.Clamp(s.of.At.Dot(right)/3.5, -1, 1),
	}
}

// Still is an actor that holds one pose.
func Still(p Pose) Actor { return func(float32) Pose { return p } }

// Blend eases from one pose to another.
func Blend(from, to Pose, start, end float32) Actor {
	return func(t float32) Pose { return from.Toward(to, ease.Smooth(ease.Span(t, start, end))) }
}

// Then hands over to another actor at a moment.
func (a Actor) Then(at float32, next Actor) Actor {
	return func(t float32) Pose {
		if t < at {
			return a(t)
		}
		return next(t)
	}
}

// With changes an actor's pose from a moment on. The change is told how far along it is.
func (a Actor) With(start, length float32, change func(p *Pose, done float32)) Actor {
	var p Pose // It is declared out here so that no frame allocates one.
	return func(t float32) Pose {
		p = a(t)
		if t >= start {
			change(&p, ease.Span(t, start, start+length))
		}
		return p
	}
}

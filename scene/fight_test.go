package scene

import (
	"fmt"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/camera"
	"grandmastergrid/scene/internal/geom"
)

var styles = [...]models.Style{models.Classic, models.Modern, models.Minimalist}

// duel is one pairing on an otherwise empty board, in which White takes on e5.
type duel struct {
	style              models.Style
	attacker, defender rules.Kind
}

func (d duel) String() string {
	return fmt.Sprintf("%v takes %v in style %d", d.attacker, d.defender, d.style)
}

func duels(in ...models.Style) []duel {
	var all []duel
	for _, style := range in {
		for attacker := rules.Pawn; attacker <= rules.King; attacker++ {
			for defender := rules.Pawn; defender <= rules.Queen; defender++ {
				all = append(all, duel{style, attacker, defender})
			}
		}
	}
	return all
}

func (d duel) begin(t *testing.T) *rig {
	t.Helper()
	origins := [...]string{rules.Pawn: "d4", rules.Knight: "f3", rules.Bishop: "b2", rules.Rook: "e2", rules.Queen: "a5", rules.King: "e4"}
	m := rules.Move{From: square(origins[d.attacker]), To: square("e5")}
	var before, after draw.Layout
	before.Board[m.From] = rules.Piece{Kind: d.attacker}
	before.Board[m.To] = rules.Piece{Color: rules.Black, Kind: d.defender}
	after.Board[m.To] = before.Board[m.From]
	after.Taken[rules.Black][d.defender] = 1
	s := newRig(t, crowded, d.style)
	s.removePlace()
	s.Show(before)
	s.rest()
	s.earlier = before
	s.Play(m, after, true)
	return s
}

// blow is the cue of the attacker's weapon.
func (d duel) blow() cue.Kind { return cue.Thrust + cue.Kind(d.attacker-rules.Pawn) }

// piece finds a piece of a colour and kind in a picture.
func (s *rig) piece(w *draw.World, color rules.Color, kind rules.Kind) (draw.Instance, bool) {
	return firstInstance(w, func(in draw.Instance) bool {
		white := in.Color == s.look.Theme.Pieces[rules.White] // A fallen piece may change its colour.
		return in.Mesh == s.board.Shape(kind).Mesh && white == (color == rules.White)
	})
}

// weapon finds White's weapon of a kind in a picture.
func (s *rig) weapon(w *draw.World, kind rules.Kind) (draw.Instance, bool) {
	return firstInstance(w, func(in draw.Instance) bool {
		return in.Mesh == models.Weapon(kind) && in.Accent == s.look.Theme.Trims[rules.White]
	})
}

func firstInstance(w *draw.World, matches func(draw.Instance) bool) (draw.Instance, bool) {
	i := slices.IndexFunc(w.Instances, matches)
	if i < 0 {
		return draw.Instance{}, false
	}
	return w.Instances[i], true
}

// surfacePoints returns points along all the edges of a placed mesh, no more than a step apart.
func surfacePoints(in draw.Instance, step float32) iter.Seq[geom.Vec] {
	return func(yield func(geom.Vec) bool) {
		for _, triangle := range geom.PlaceMesh(in) {
			middle := triangle[0].Add(triangle[1]).Add(triangle[2]).Mul(1.0 / 3)
			for i, from := range triangle {
				for _, to := range [...]geom.Vec{triangle[(i+1)%3], middle} {
					count := 1 + int(to.Sub(from).Len()/step)
					for n := range count {
						if !yield(geom.Between(from, to, float32(n)/float32(count))) {
							return
						}
					}
				}
			}
		}
	}
}

// touch reports whether the surfaces of two placed meshes come within a distance of one another.
func touch(a, b draw.Instance, distance float32) bool {
	cell := func(p geom.Vec) [3]int {
		return [3]int{int(geom.Floor(p[0] / distance)), int(geom.Floor(p[1] / distance)), int(geom.Floor(p[2] / distance))}
	}
	near := map[[3]int][]geom.Vec{}
	for p := range surfacePoints(a, distance/2) {
		near[cell(p)] = append(near[cell(p)], p)
	}
	for q := range surfacePoints(b, distance/2) {
		c := cell(q)
		for i := range 27 {
			for _, p := range near[[3]int{c[0] + i%3 - 1, c[1] + i/3%3 - 1, c[2] + i/9 - 1}] {
				if p.Sub(q).Len() <= distance {
					return true
				}
			}
		}
	}
	return false
}

func TestEveryWeaponMeetsEveryDefenderOnTheSoundAndHangsThere(t *testing.T) {
	for _, d := range duels(styles[:]...) {
		s := d.begin(t)
		for s.Busy() && !slices.Contains(s.heard, d.blow()) {
			s.pass(.005)
		}
		weapon, armed := s.weapon(s.picture(), d.attacker)
		victim, whole := s.piece(s.picture(), rules.Black, d.defender)
		if !armed || !whole || !touch(weapon, victim, .04) {
			t.Errorf("%v: the weapon misses", d)
		}
		s.pass(.06)
		later, _ := s.weapon(s.picture(), d.attacker)
		if later.Model != weapon.Model {
			t.Errorf("%v: the contact is not held", d)
		}
	}
}

func TestNothingInAFightPassesThroughAFighter(t *testing.T) {
	for _, d := range duels(styles[:]...) {
		s := d.begin(t)
		for ; s.Busy(); s.pass(.01) {
			if fault := s.intrusion(d); fault != "" {
				t.Errorf("%v at %.2f s: %s", d, s.board.Script.Elapsed, fault)
				break
			}
		}
	}
}

// encloses reports whether a placed mesh hides a point from all six sides. A core is far cheaper to ask,
// but it also fills a hollow crown, and stands proud of a thin base.
func encloses(in draw.Instance, p geom.Vec) bool {
	const away = 3
	placed := geom.PlaceMesh(in)
	for _, way := range [...]geom.Vec{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
		if placed.Hit(geom.Ray{From: p.Sub(way.Mul(away)), Along: way}) > away {
			return false
		}
	}
	return true
}

// intrusion says what is inside a fighter at this moment, if anything is.
func (s *rig) intrusion(d duel) string {
	w := s.picture()
	attacker, _ := s.piece(w, rules.White, d.attacker)
	victim, whole := s.piece(w, rules.Black, d.defender)
	attackerCore := coreOf(s.board.Shape(d.attacker), attacker)
	var victimCore core
	if whole {
		victimCore = coreOf(s.board.Shape(d.defender), victim)
	}
	if attackerCore.overlaps(&victimCore) {
		return "the fighters overlap"
	}
	weapon, armed := s.weapon(w, d.attacker)
	if !armed || weapon.Model.Col(1).Len() < .5 { // While it grows it may still be inside its owner.
		return ""
	}
	for along := float32(0); along <= 1; along += .05 {
		p := weapon.Point(geom.Vec{0, along, 0})
		switch {
		case victimCore.holds(p) && encloses(victim, p):
			return "the weapon is in the defender"
		case attackerCore.holds(p) && encloses(attacker, p):
			return "the weapon is in its owner"
		case p[1] < 0:
			return "the weapon is in the board"
		}
	}
	return ""
}

func TestTheFallenAreSeenAllTheWayToTheirCourt(t *testing.T) {
	for _, d := range duels(models.Classic) {
		s := d.begin(t)
		var last geom.Vec
		for ; s.Busy(); s.pass(.01) {
			w := s.picture()
			victim, whole := s.piece(w, rules.Black, d.defender)
			if !whole {
				victim, _ = firstInstance(w, func(in draw.Instance) bool { return in.Mesh == models.Shard() || in.Mesh == models.Block() })
			}
			at := victim.Point(geom.Vec{0, .4, 0})
			leaps := whole && last != geom.Vec{} && at.Sub(last).Len() > .4
			shrunk := whole && victim.Model.Col(0).Len() < .45
			if victim.Mesh == nil || leaps || shrunk || !s.camera.Stage.Contains(s.camera.Lens.Project(at)) {
				t.Errorf("%v: at %.2f s the defender is out of sight, has leapt (%v) or has shrunk (%v)", d, s.board.Script.Elapsed, leaps, shrunk)
				break
			}
			last = at.Mul(geom.OneIf(whole))
		}
	}
}

func TestEveryFightHasItsBeatsAndEndsAtRest(t *testing.T) {
	answers := [...]cue.Kind{rules.Pawn: cue.Flinch, rules.Knight: cue.Rear, rules.Bishop: cue.Ward, rules.Rook: cue.Brace, rules.Queen: cue.Parry}
	for _, d := range duels(models.Classic) {
		s := d.begin(t)
		if s.board.Script.Length > 2 {
			t.Errorf("%v takes %v s", d, s.board.Script.Length)
		}
		s.assertLands(t, d.String())
		blow := slices.Index(s.heard, d.blow())
		before := s.heard[:max(blow, 0)]
		after := s.heard[blow+1:]
		wound := slices.Contains(before, cue.Ready) && slices.Contains(before, cue.Swing)
		ended := len(after) == 3 && slices.Contains(after, cue.Move) && slices.Contains(after, cue.Rest)
		answer := answers[d.defender]
		if d.attacker == rules.Pawn && d.defender == rules.Queen {
			answer = cue.Flinch // She strikes first, and it is the pawn that answers.
		}
		if !wound || !slices.Contains(before, answer) || !ended {
			t.Errorf("%v sounds %v", d, s.heard)
		}
	}
}

func TestTheCameraIsCalmAndReturnsExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	battles := 0
	for game := range 6 {
		s := newRig(t, crowded, models.Classic)
		for range 30 {
			m, ok := s.randomMove(random)
			if !ok {
				break
			}
			view := camera.View{Yaw: camera.Behind(s.position.Turn()), Pitch: 54, Zoom: 1}
			if game >= 2 {
				view = camera.View{Yaw: 360 * random.Float32(), Pitch: 20 + 45*random.Float32(), Zoom: .7 + .8*random.Float32()}
			}
			s.place(view)
			s.play(m, true)
			attacker, _, _ := s.Battle()
			if attacker.Kind == rules.NoKind {
				s.Finish()
				continue
			}
			battles++
			hotseat := game%2 == 0
			if hotseat {
				s.Swing(s.position.Turn())
				view.Yaw = camera.Behind(s.position.Turn())
			}
			travel, fastest, lowest := s.followCamera()
			most := float32(200.01)
			if game == 0 {
				most = 180.01 // From behind one player it goes straight on to the other.
			}
			if travel > most || fastest > 330 || lowest > 20 || s.camera.View != view || s.camera.Shown != view {
				t.Fatalf("game %d, %v: %v degrees at up to %v a second, down to %v, ending at %v and not %v", game, m, travel, fastest, lowest, s.camera.Shown, view)
			}
		}
	}
	if battles < 40 {
		t.Errorf("only %d battles were fought", battles)
	}
}

// followCamera plays the scene out. It returns how far the camera turns in all, how fast at most, and its lowest pitch.
func (s *rig) followCamera() (travel, fastest, lowest float32) {
	const step = .02
	last, lowest, _ := s.Camera()
	for s.Busy() {
		s.pass(step)
		yaw, pitch, _ := s.Camera()
		turn := geom.Abs(geom.Wrap(yaw-last, 360))
		travel += turn
		fastest = max(fastest, turn/step)
		lowest = min(lowest, pitch)
		last = yaw
	}
	return travel, fastest, lowest
}

func TestABattleIsSeenFromTheSideWithFewerPieces(t *testing.T) {
	for fen, want := range map[string]float32{
		"7k/8/8/4nppp/5PPP/8/8/K3R3 w - -":   -1,
		"7k/8/8/1pppn3/1PPP4/8/8/K3R3 w - -": 1,
	} {
		s := newRig(t, fen, models.Classic)
		s.play(rules.Move{From: square("e1"), To: square("e5")}, true)
		s.pass(1)
		if s.camera.Lens.Near()[0]*want < .8 {
			t.Errorf("%s is seen from %v", fen, s.camera.Shown)
		}
	}
}

// BenchmarkWritingAScene measures the pause between a move and the first frame of its scene.
func BenchmarkWritingAScene(b *testing.B) {
	for name, cinematic := range map[string]bool{"battle": true, "quick": false} {
		b.Run(name, func(b *testing.B) {
			s := newRig(b, crowded, models.Classic)
			start := s.position
			before := s.Layout()
			for b.Loop() {
				s.position = start
				s.begin(before)
				s.play(rules.Move{From: square("e5"), To: square("f7")}, cinematic)
			}
		})
	}
}

func TestAnUndoDuringAHotseatBattleLeavesNoCutToCome(t *testing.T) {
	s := newRig(t, crowded, models.Classic)
	s.playSAN(t, "dxe6", true)
	s.Swing(rules.Black)
	s.pass(.2)
	s.Show(s.earlier)
	_, fastest, _ := s.followCamera()
	if fastest > 0 || s.camera.Yaw != 180 {
		t.Errorf("the camera turns at %v degrees a second, and ends at %v", fastest, s.camera.Yaw)
	}
}

package scene

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/models"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
	"grandmastergrid/scene/internal/anim"
	"grandmastergrid/scene/internal/geom"
)

// leagueState is a League state with kings on h1 and h8, unless it names others. White's pieces are in capitals.
func leagueState(turn int, pieces string, changes ...func(*league.State)) league.State {
	s := league.State{Seed: 1, Turn: turn}
	for king, home := range map[string]string{"K": " Kh1", "k": " kh8"} {
		if !strings.Contains(pieces, king) {
			pieces += home
		}
	}
	for _, word := range strings.Fields(pieces) {
		i := strings.IndexByte("PNBRQKpnbrqk", word[0])
		s.Board[square(word[1:])] = rules.Piece{Color: rules.Color(i / 6), Kind: rules.Pawn + rules.Kind(i%6)}
	}
	for _, change := range changes {
		change(&s)
	}
	return s
}

func monster(kind league.MonsterKind, hp, lastHit int) func(*league.State) {
	return func(s *league.State) {
		s.Monsters[min(kind-league.Dragon, 1)] = league.Monster{Kind: kind, HP: hp, LastHit: lastHit}
	}
}

func status(sq string, carried league.Status) func(*league.State) {
	return func(s *league.State) { s.Status[square(sq)] = carried }
}

func whiteHas(side league.Side) func(*league.State) {
	return func(s *league.State) { s.Sides[rules.White] = side }
}

func swordOn(sq string) func(*league.State) { return func(s *league.State) { s.Sword = square(sq) } }

func newLeague(t *testing.T, state league.State) *rig {
	t.Helper()
	p, err := state.Position()
	if err != nil {
		t.Fatal(err)
	}
	s := newRig(t, crowded, models.Classic)
	s.Show(draw.Layout{Board: p.Board(), League: p})
	s.rest()
	return s
}

func (s *rig) perform(t *testing.T, text string, cinematic bool) {
	t.Helper()
	action, err := league.ParseAction(text)
	if err != nil {
		t.Fatal(err)
	}
	p, err := s.Layout().League.Play(action)
	if err != nil {
		t.Fatal(err)
	}
	after := draw.Layout{Board: p.Board(), Taken: s.Layout().Taken, League: p}
	for _, e := range p.Events() {
		if e.Kind == league.Captured || e.Kind == league.Bitten {
			after.Taken[e.Piece.Color][e.Piece.Kind]++
		}
	}
	s.Perform(after, cinematic)
}

const quickMove = .4 + anim.SettleTime

// leagueActions has every kind of event, and every way to capture. Only each one's last action is measured.
var leagueActions = []struct {
	name    string
	state   league.State
	actions string
	longest float32
	want    []cue.Kind
}{
	{"move", leagueState(1, "Ra1"), "a1a3", quickMove, []cue.Kind{cue.Move}},
	{"castling", leagueState(1, "Ke1 Rh1", whiteHas(league.Side{Castling: [2]bool{true}})), "e1g1", .6, []cue.Kind{cue.Castle}},
	{"capture", leagueState(1, "Ra1 na3"), "a1a3", .56, []cue.Kind{cue.Capture, cue.Rest}},
	{"en passant", leagueState(21, "Pe2 pd4", whiteHas(league.Side{Stacks: 1})), "e2e5 d4e3", .56, []cue.Kind{cue.Capture, cue.Rest}},
	{"adjacent", leagueState(1, "Rd1 bc5"), "d1d4*c5", .85, []cue.Kind{cue.Move, cue.Capture, cue.Rest}},
	{"promotion", leagueState(1, "Pb7 bc8 na7 kh7"), "b7b8=Q*c8", .85, []cue.Kind{cue.Move, cue.Capture, cue.Promote, cue.Rest}},
	{"energy", leagueState(1, "Bc1 ne5", status("c1", league.Status{Energy: 100})), "c1f4*e5", .9, []cue.Kind{cue.Move, cue.Zap, cue.Capture, cue.Shatter, cue.Rest}},
	{"mark", leagueState(1, "Bc1 nd6"), "c1f4", .55, []cue.Kind{cue.Move, cue.Mark}},
	{"execution", leagueState(1, "Bc1 rd6", status("d6", league.Status{Marks: 2})), "c1f4 !d6", .7, []cue.Kind{cue.Execute, cue.Shatter, cue.Rest}},
	{"sparing", leagueState(1, "Bc1 rd6", status("d6", league.Status{Marks: 2})), "c1f4 --", .3, nil},
	{"stun", leagueState(1, "Qd1 ne5 pc5"), "d1d4", .55, []cue.Kind{cue.Move, cue.Stun}},
	{"surrender", leagueState(55, "Qd1 nc5 pe5", whiteHas(league.Side{Stacks: 4, ElderUntil: 59})), "d1d4 ~c5", .8, []cue.Kind{cue.Surrender, cue.Rest}},
	{"purchase", leagueState(1, "Ke1", whiteHas(league.Side{Gold: 6})), "N@c3", quickMove, []cue.Kind{cue.Purchase, cue.Move}},
	{"sword", leagueState(11, "Kd3 Pa2", swordOn("d4")), "d3d4", .85, []cue.Kind{cue.Unsheathe, cue.Move}},
	{"shield", leagueState(2, "Pg2 Ph2 re3", whiteHas(league.Side{Charges: 1})), "e3e1", .8, []cue.Kind{cue.Move, cue.Shield}},
	{"check", leagueState(1, "Qe2 ke8"), "e2e6", .75, []cue.Kind{cue.Move, cue.Check}},
	{"hit", leagueState(11, "Rg1", monster(league.Dragon, 5, 0)), "g1g3", .6, []cue.Kind{cue.Move, cue.Hit}},
	{"sharing", leagueState(11, "Ra2", monster(league.Herald, 5, 0)), "a2a5", .6, []cue.Kind{cue.Move, cue.Hit}},
	{"bite", leagueState(11, "Rg1 pa7", monster(league.Dragon, 5, 0)), "g1g3 a7a6 g3g4", 1.2, []cue.Kind{cue.Move, cue.Hit, cue.Bite, cue.Shatter, cue.Rest}},
	{"slaying", leagueState(17, "Rb1", monster(league.Herald, 1, 15)), "b1b4", 1.5, []cue.Kind{cue.Move, cue.Hit, cue.Slay, cue.Prize}},
	{"heal", leagueState(33, "Pe2", monster(league.Dragon, 3, 27)), "e2e3", .55, []cue.Kind{cue.Heal, cue.Move}},
	{"spawn", leagueState(10, "Nh4 Pg3 pa7"), "a7a6", 1.3, []cue.Kind{cue.Move, cue.Spawn, cue.Shatter, cue.Sword}},
	{"baron", leagueState(35, "Pe2", monster(league.Herald, 2, 33)), "e2e3", 1.3, []cue.Kind{cue.Move, cue.Spawn}},
}

// playUpTo plays some actions up to the start of its last action.
func playUpTo(t *testing.T, state league.State, actions string, prepare func(*rig)) *rig {
	t.Helper()
	s := newLeague(t, state)
	words := strings.Fields(actions)
	prepare(s)
	for _, action := range words {
		s.rest()
		s.heard = nil
		s.perform(t, action, false)
	}
	return s
}

// settled is the picture of a board that was simply set up as the rig's is.
func (s *rig) settled() *draw.World {
	look := s.look
	look.ReducedMotion = true
	plain := &rig{Scene: New(look, 50)}
	plain.Resize(s.camera.Window, s.camera.Stage)
	plain.Show(s.Layout())
	return plain.picture()
}

// assertLands plays the script, and checks that its very last moment is what follows it: no jump is seen.
func (s *rig) assertLands(t *testing.T, name string) {
	t.Helper()
	for s.board.Script.Left() > .031 {
		s.pass(.03)
		assertFinite(t, s.picture())
	}
	s.board.Script.Elapsed = s.board.Script.Length
	s.board.Marks.Eased = s.board.Marks.Wanted
	s.refresh()
	got := s.picture()
	want := s.settled()
	if len(got.Instances) != len(want.Instances) {
		t.Fatalf("%s ends with %d meshes, want %d", name, len(got.Instances), len(want.Instances))
	}
	near := func(x, y float32) bool { return geom.Abs(x-y) < .01 }
	for _, a := range want.Instances {
		if !slices.ContainsFunc(got.Instances, func(b draw.Instance) bool {
			return a.Mesh == b.Mesh && a.Color == b.Color && near(a.Glow.A, b.Glow.A) && a.Model.ApproxFuncEqual(b.Model, near)
		}) {
			t.Fatalf("%s ends away from what rests at %v", name, a.Model.Col(3))
		}
	}
	s.rest()
	if !s.picture().Equal(want) {
		t.Fatalf("%s leaves the wrong picture", name)
	}
}

func TestEveryLeagueEventHasItsScene(t *testing.T) {
	kinds := map[league.EventKind]bool{}
	ways := map[league.Capture]bool{}
	for _, act := range leagueActions {
		s := playUpTo(t, act.state, act.actions, func(*rig) {})
		for _, e := range s.Layout().League.Events() {
			kinds[e.Kind] = true
			if e.Kind == league.Captured {
				ways[e.How] = true
			}
		}
		if s.board.Script.Length == 0 || s.board.Script.Length > act.longest {
			t.Errorf("%s takes %v s", act.name, s.board.Script.Length)
		}
		s.assertLands(t, act.name)
		if !sameCues(s.heard, act.want) {
			t.Errorf("%s sounds %v, want %v", act.name, s.heard, act.want)
		}
	}
	if len(kinds) != int(league.Shielded)+1 || len(ways) != int(league.Surrendered)+1 {
		t.Errorf("only the events %v and the captures %v were played", kinds, ways)
	}
}

func sameCues(a, b []cue.Kind) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func TestSkippedLeagueScenesEndAtOnceAndStillReport(t *testing.T) {
	for _, act := range leagueActions {
		for _, reduced := range []bool{false, true} {
			s := playUpTo(t, act.state, act.actions, func(s *rig) { s.look.ReducedMotion = reduced })
			if !reduced {
				s.Finish()
			}
			if s.Busy() || reduced && s.Moving() {
				t.Errorf("%s goes on (reduced motion %v)", act.name, reduced)
			}
			s.rest()
			if !sameCues(s.heard, slices.DeleteFunc(slices.Clone(act.want), cue.Kind.Staging)) || !s.picture().Equal(s.settled()) {
				t.Errorf("%s (reduced motion %v) sounds %v, or leaves the wrong picture", act.name, reduced, s.heard)
			}
		}
	}
}

func TestRandomLeagueGamesNeverJump(t *testing.T) {
	for seed := range uint64(8) {
		s := newLeague(t, league.Start(seed).State())
		random := rand.New(rand.NewPCG(seed, 6))
		s.removePlace() // Its props fade by themselves, and may still be coming back as a script ends.
		history := []draw.Layout{s.Layout()}
		for range 150 {
			actions := s.Layout().League.Actions()
			if len(actions) == 0 {
				break
			}
			action := actions[random.IntN(len(actions))].String()
			s.perform(t, action, seed%2 == 0)
			s.assertLands(t, action)
			history = append(history, s.Layout())
			if random.IntN(10) == 0 {
				s.Perform(history[random.IntN(len(history))], true)
				s.pass(random.Float32() / 4)
				s.Show(history[len(history)-1])
				s.assertLands(t, "a jump in the history")
			}
		}
	}
}

package league

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

func TestRefusal(t *testing.T) {
	for _, c := range []struct{ position, move, want string }{
		{"start", "g1f3", "Knights cannot jump in League, and both routes are blocked."},
		{"W Ra3 T=17", "a3h3", "at most 4 squares"},
		{"W Qe2", "e2e7", "four middle ranks"},
		{"W Qh2 Kg1 B Ka8 T=11 dragon=5", "h2h5", "The Dragon is in the way"},
		{"W Pa4 stacks=1 T=11 herald=5", "a4a6", "The Herald is in the way"},
		{"W Rb4 sword=c4", "b4d4", "The sword is in the way"},
		{"W Rb4 sword=c4", "b4c4", "Only a king"},
		{"W Pc3 sword=c4", "c3c4", "Only a king"},
		{"start", "c1e3", "The pawn on d2 is in the way."},
		{"start / a2a3", "f8c5", "The pawn on e7 is in the way."},
		{"W Nb1{stunned}", "b1c3", "This knight was stunned"},
		{"W Pd4 B Pe5 baron=9", "d4e5", "Black has the Baron buff"},
		{"W Pe2 baron=9 B Pd4 / e2e4", "d4e3", "White has the Baron buff"},
		{"W Pd4 B Pe5 Qa7 Qb7 W Kg1", "d4e5", "Black leads by 3"},
		{"W Pd4 B Pd5", "d4d5", "a lead of 2"},
		{"W Pd4 B Nd5", "d4d5", "needs a Herald or Baron buff"},
		{"W Pd2 B Nd4", "d2d4", "only one square away"},
		{"start", "e2d3", "diagonally only to capture"},
		{"W Rh5", "h5h8", "A king can never be captured"},
		{"W Kf3 Pa2 T=11 dragon=5", "f3g3", "the Dragon's zone only with the blow that slays it"},
		{"W Kg3 Pa2 T=11 dragon=5", "a2a3", "The king is in the Dragon's zone"},
		{"W Kf6 Pa2", "f6g7", "The two kings"},
		{"W Pa2 B Rh3", "a2a3", "still be in check from the rook on h3"},
		{"W Ke1 Re2 B Qe5", "e2d2", "attacked by the queen on e5"},
		{"W Pa2 B Rg3", "h1g1", "attacked by the rook on g3"},
		{"W Ra4 Kd2 elder=9 B Pd5 Nb5 Qd6", "a4c4", "attacked by the queen on d6"},
		{"W Ke1 Rh1", "e1g1", "never moved"},
		{"W Ke1 Ra1{stunned} castling=Q", "e1c1", "A stunned rook"},
		{"W Ke1 Ra1 Nb1 castling=Q", "e1c1", "a clear way"},
		{"W Ke1 Ra1 castling=Q B Re3", "e1c1", "under attack"},
		{"W Ke1 Ra1 castling=Q B Rd3", "e1c1", "across or onto"},
		{"W Qd1 Pa2 B Pd5 / d1d5", "a2a3", "Only the queen"},
		{"W Qd1 Pd6 B Pd5 / d1d5", "d5d7", "The pawn on d6 is in the way."},
		{"W Bc1 B Rd6{m2} / c1f4", "f4e5", "First execute"},
		{"W Rd1 elder=9 B Pe5 / d1d4", "e5e4", "First give up"},
		{"W Pa2 T=601", "a2a3", "The game is over."},

		{"start", "e2e4", ""},
		{"W Rd1 B Bc5", "d1d4", ""},
		{"start", "e2e5", ""},
		{"start", "g1g3", ""},
		{"start", "a1a2", ""},
		{"start", "e7e5", ""},
		{"start", "e4e5", ""},
		{"start", "e2z9", ""},
		{"start", "z9e2", ""},
	} {
		got := position(t, c.position).Refusal(square(c.move[:2]), square(c.move[2:]))
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s in %s: got %q, want %q", c.move, c.position, got, c.want)
		}
	}
}

func TestEveryPlausibleMoveIsLegalOrExplained(t *testing.T) {
	for _, p := range someNodes(t, 20) {
		own := p.node.sides[p.Actor()]
		for from := range own.all {
			for to := range (^own).all {
				legal := slices.ContainsFunc(p.actions, func(a Action) bool { return a.From == from && a.To == to })
				refusal := p.Refusal(from, to)
				if plausible := p.node.plausible(from, to); legal && !plausible || (refusal != "") != (plausible && !legal) ||
					strings.Contains(refusal, "  ") {
					t.Fatalf("turn %d of seed %d: %v%v is refused with %q", p.node.Turn, p.node.Seed, from, to, refusal)
				}
			}
		}
	}
}

func TestPlayErrors(t *testing.T) {
	for _, c := range []struct{ position, action, want string }{
		{"start", "g1f3", "knights cannot jump in League, and both routes are blocked"},
		{"start", "e7e5", "White has no piece on e7"},
		{"start", "e2e5", "the pawn on e2 cannot go to e5"},
		{"start", "e2e4=Q", "that move can only be played as e2e4"},
		{"W Rd1 B Bc5 Be5", "d1d4", "that move can only be played as d1d4*c5 or d1d4*e5"},
		{"start", "--", "a side may pass only when it has nothing else to do"},
		{"start", "!e7", "no piece on e7 has just got its third mark"},
		{"start", "~e7", "no Elder move has asked for a piece"},
		{"start", "P@e3", "a pawn costs 2 gold, and White has 0"},
		{"W gold=2", "P@e3", "White can buy only while its king stands on e1"},
		{"W Ke1 gold=2", "P@e5", "a bought piece needs an empty square in the buyer's half, outside the monsters' zones"},
		{"W Ke1 gold=2", "P@a1", "a pawn cannot be put on the back rank"},
		{"W Ke1 gold=2 B Re4", "P@a2", "that purchase would leave the king in check"},
		{"W Bc1 Kd3 B Pd6{m2} Qd8 / c1f4", "!d6", "that execution would leave the king attacked"},
		{"W Rd1 elder=9 B Pe5 / d1d4", "--", phasePrompts[SurrenderPhase][1 : len(phasePrompts[SurrenderPhase])-1]},
		{"W Pa2 T=601", "a2a3", "the game is over"},
	} {
		if _, err := position(t, c.position).Play(action(t, c.action)); err == nil || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%s in %s: got %v, want %q", c.action, c.position, err, c.want)
		}
	}
	for _, a := range []Action{{Kind: 9}, {Kind: Move, From: 99, To: -7}, {Kind: Purchase, Piece: rules.Queen}, {Kind: Execution}, {Kind: Move, Piece: 200}} {
		if _, err := Start(1).Play(a); err == nil {
			t.Errorf("%#v was played", a)
		}
	}
}

package sentences

import (
	"strings"
	"testing"

	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

func at(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

// arrange sets out men such as "Ke1 ph7", White's in capitals.
func arrange(men string, change func(*league.State)) league.State {
	s := league.State{Seed: 1, Turn: 1, Sword: rules.NoSquare}
	for man := range strings.FieldsSeq(men) {
		i := strings.Index("PNBRQKpnbrqk", man[:1])
		s.Board[at(man[1:])] = rules.Piece{Color: rules.Color(i / 6), Kind: rules.Pawn + rules.Kind(i%6)}
	}
	if change != nil {
		change(&s)
	}
	return s
}

func dragon(s *league.State) {
	s.Turn = 13
	s.Monsters[0] = league.Monster{Kind: league.Dragon, HP: 5}
}

func exposedOnG3(s *league.State) {
	dragon(s)
	s.Status[at("g3")].Exposed = true
}

func TestAdviceSaysWhatAnActionDoesAndWhy(t *testing.T) {
	for _, c := range []struct {
		men             string
		change          func(*league.State)
		actions, ending string
	}{
		{"Kh1 Rd1 kh8 nd6", nil, "d1d3", "White rook to d3. It threatens the knight on d6."},
		{"Kh1 Rd4 kh8 pe5", nil, "d4d1", "It takes the rook out of danger."},
		{"Kh1 Qd1 Pa2 Nf4 kh8 rd4", nil, "f4d3", "It lifts the threat to the queen on d1."},
		{"Kh1 Ra1 Pa2 Nb1 kh8", nil, "a2a4", "It frees the rook on a1."},
		{"Ka1 Rg3 kh8", exposedOnG3, "g3f3", "It saves the rook from the monster."},
		{"Ka1 Rf3 kh8", dragon, "f3g3", "Move it out next turn, or lose it."},
		{"Ka1 Rf3 kh8 pe4", dragon, "f3g3", "Move it out next turn, or lose it."},
		{"Ka1 Qg3 kh8 pg5 pa7", exposedOnG3, "g3g5", "extra move. If you decline it, the Dragon would destroy your queen on g5."},
		{"Kh1 kh8 re1", nil, "h1h2", "It answers the check."},
		{"Kh1 Rd1 kh8 nd4 pa7", nil, "d1d4", "takes knight on d4. Pays 1 gold."},
		{"Kf7 Rg5 kh8 pa7", nil, "g5h5", "Checkmate."},
		{"Kf7 Qb1 Pg6 kh8", nil, "b1b4", "That draws the game."},
		{"Kh1 Rg5 kh8", func(s *league.State) { s.Sides[1].Charges = 1 }, "g5h5", "spends a Divine Right charge."},
		{"Kh1 Bc1 kh8 rd6", func(s *league.State) { s.Status[at("d6")].Marks = 2 }, "c1f4 --", "White spares the rook on d6."},
	} {
		p, err := arrange(c.men, c.change).Position()
		text := ""
		for word := range strings.FieldsSeq(c.actions) {
			a, _ := league.ParseAction(word)
			if err == nil {
				text = Advice(p, a, false)
				p, err = p.Play(a)
			}
		}
		if err != nil || !strings.HasSuffix(text, c.ending) {
			t.Errorf("%s, %s: got %q and %v, want it to end %q", c.men, c.actions, text, err, c.ending)
		}
	}
}

func TestATipIsTrueOfThePositionAndExplainsEverySign(t *testing.T) {
	baron := func(s *league.State) { s.Sides[0].BaronUntil = 9 }
	for _, c := range []struct {
		men        string
		change     func(*league.State)
		says, nots string
	}{
		{"Rg3", exposedOnG3, "ends this turn", "next turn"},
		{"rg3", exposedOnG3, "ends its next turn", "this turn"},
		{"Kg3", func(s *league.State) { s.Sides[0].Charges = 2 }, "2 Divine Right charges", "Shielded"},
		{"Pg3", baron, "Baron's buff lets it capture straight ahead. No pawn can", "Herald"},
		{"Pg3", func(s *league.State) {
			s.Sides[0].BaronUntil = 9
			s.Sides[1].BaronUntil = 7
		}, "Baron's buff", "No pawn can"},
		{"Pg3 Qb1 Kh1 kh8 pd5", nil, "capture a pawn straight ahead", "No pawn can"},
		{"Pg3", func(s *league.State) { s.Sides[0].Stacks = 1 }, "one square further", "straight ahead"},
	} {
		s := arrange(c.men, c.change)
		tip := SquareTip(&s, at("g3"))
		if !strings.Contains(tip, c.says) || strings.Contains(tip, c.nots) {
			t.Errorf("%s: got %q, want %q and not %q", c.men, tip, c.says, c.nots)
		}
	}
	tip := MonsterTip(&league.State{Turn: 31}, league.Herald)
	if !strings.Contains(tip, "Baron is due") {
		t.Errorf("with a5 free on turn 31, the Herald's tip is %q", tip)
	}
}

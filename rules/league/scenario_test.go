package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"grandmastergrid/rules"
)

// scenario is a position, and a script of what must hold as it is played.
//
// The position is "start", or words such as
//
//	W Ke1 Bc1{e100} Pd4{m2,stunned,exposed,h27} gold=2 charges=1 stacks=4 elder=59 baron=44 castling=KQ
//	B Pa7 T=35 quiet=99 seed=7 sword=d4 dragon=3@29 herald=2 baron-hp=10
//
// where the kings are on h1 and h8 unless they are given. The script's words are
//
//	e2e4      play that        +e2e4   it is legal        -e2e4   it is not
//	key=value what fact says   |       start afresh
type scenario struct{ name, position, script string }

func (s scenario) run(t *testing.T) {
	p := position(t, s.position)
	for i, word := range strings.Fields(s.script) {
		where := fmt.Sprintf("word %d, %s", i+1, word)
		key, want, _ := strings.Cut(word, "=")
		if a, err := ParseAction(word); err == nil {
			p, err = p.Play(a)
			if err != nil {
				t.Fatalf("%s: %v", where, err)
			}
		} else if word == "|" {
			p = position(t, s.position)
		} else if word[0] == '+' || word[0] == '-' {
			a := action(t, word[1:])
			if _, err := p.Play(a); (err == nil) != (word[0] == '+') || (err == nil) != slices.Contains(p.Actions(), a) {
				t.Errorf("%s: the error is %v, and the actions are %v", where, err, p.Actions())
			}
		} else if got := fact(t, p, key); got != want {
			t.Errorf("%s: it is %s", where, got)
		}
	}
}

func action(t testing.TB, text string) Action {
	t.Helper()
	a, err := ParseAction(text)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

// position builds one from the words of a scenario, and plays the actions after a "/".
func position(t testing.TB, text string) *Position {
	t.Helper()
	text, played, _ := strings.Cut(text, "/")
	p := Start(1)
	var err error
	if strings.TrimSpace(text) != "start" {
		p, err = state(t, text).Position()
	}
	for _, word := range strings.Fields(played) {
		if err == nil {
			p, err = p.Play(action(t, word))
		}
	}
	if err != nil {
		t.Fatal(text, played, err)
	}
	return p
}

func state(t testing.TB, text string) State {
	t.Helper()
	s := State{Seed: 1, Turn: 1, Sword: rules.NoSquare}
	c := rules.White
	for _, word := range strings.Fields(text) {
		key, value, _ := strings.Cut(word, "=")
		value, lastHit, _ := strings.Cut(value, "@")
		side := &s.Sides[c]
		counts := map[string]*int{"T": &s.Turn, "quiet": &s.Quiet, "gold": &side.Gold, "charges": &side.Charges,
			"stacks": &side.Stacks, "elder": &side.ElderUntil, "baron": &side.BaronUntil}
		monster := map[string]MonsterKind{"dragon": Dragon, "herald": Herald, "baron-hp": Baron}[key]
		switch {
		case word == "W" || word == "B":
			c = rules.Color(strings.Index("WB", word))
		case counts[key] != nil:
			*counts[key] = number(value)
		case monster != NoMonster:
			s.Monsters[monster.slot()] = Monster{monster, number(value), number(lastHit)}
		case key == "seed":
			seed, err := strconv.ParseUint(value, 10, 64)
			if err != nil {
				t.Fatal(err)
			}
			s.Seed = seed
		case key == "sword":
			s.Sword = square(value)
		case key == "castling":
			side.Castling = [2]bool{strings.Contains(value, "K"), strings.Contains(value, "Q")}
		case len(word) >= 3 && square(word[1:3]) != rules.NoSquare:
			s.Board[square(word[1:3])] = rules.Piece{Color: c, Kind: rules.Kind(strings.IndexByte(letters, word[0]))}
			s.Status[square(word[1:3])] = status(word[3:])
		default:
			t.Fatalf("%q is no part of a position", word)
		}
	}
	for c := range rules.Color(2) {
		if s.Board.King(c) == rules.NoSquare {
			s.Board[home(c, 7)] = rules.Piece{Color: c, Kind: rules.King}
		}
	}
	return s
}

func status(text string) (s Status) {
	for _, part := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("{,}", r) }) {
		switch {
		case part == "stunned":
			s.Stunned = true
		case part == "exposed":
			s.Exposed = true
		case part[0] == 'e':
			s.Energy = uint8(number(part[1:]))
		case part[0] == 'm':
			s.Marks = uint8(number(part[1:]))
		case part[0] == 'h':
			s.HeraldUntil = int16(number(part[1:]))
		}
	}
	return s
}

// number reads a count of a scenario, in which one that is left out is 0.
func number(text string) int {
	n, err := strconv.Atoi(cmp.Or(text, "0"))
	if err != nil {
		panic(err)
	}
	return n
}

func square(name string) rules.Square {
	sq, _ := rules.ParseSquare(name)
	return sq
}

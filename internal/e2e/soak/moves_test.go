package soak

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"grandmastergrid/rules"
)

// startGame gets a game going, most often a new one of any kind.
func (m *monkey) startGame() {
	if m.IntN(3) == 0 {
		m.paste(pick(m, endings...))
	}
	fresh := m.IntN(4) > 0
	for range 5 {
		_, starts := m.now.Control("start")
		switch {
		case starts:
			if more, ok := m.now.Control("more"); ok && m.IntN(2) == 0 {
				m.click(more.Centre(), more.ID)
			}
			for _, c := range m.now.Controls {
				if (strings.HasPrefix(c.ID, "mode-") || strings.HasPrefix(c.ID, "variant-")) && m.IntN(2) == 0 {
					m.click(c.Centre(), c.ID)
				}
			}
			start, _ := m.now.Control("start")
			m.click(start.Centre(), start.ID)
			return
		case m.now.Dialog != "":
			m.key("Escape")
		case fresh || m.now.Phase == "over" || m.now.Screen == "home":
			c, _ := m.now.Control("new")
			m.click(c.Centre(), c.ID)
		}
	}
}

// playOn makes real moves, for as long as the other side keeps up.
func (m *monkey) playOn(moves int) {
	for ; moves > 0 && m.now.Size() != screen; moves-- {
		if m.now.Phase == "animating" && m.IntN(8) > 0 {
			m.key("space")
		}
		for patience := 20; patience > 0 && (m.now.Phase == "thinking" || m.now.Phase == "animating"); patience-- {
			time.Sleep(10 * time.Millisecond)
			m.look()
		}
		if m.now.Phase != "player" && m.now.Phase != "promotion" {
			return
		}
		m.move()
	}
}

// move tries for one move: by the rules of chess where they apply, and otherwise by what lights up.
func (m *monkey) move() {
	p, err := rules.ParseFEN(m.now.FEN)
	switch {
	case m.now.Dialog != "" && m.now.Dialog != "review":
		m.tryControl() // a promotion, or another choice
	case len(m.now.Targets) > 0:
		to := pick(m, m.now.Targets...)
		m.click(m.square(to), to)
	case err != nil || !m.playsChess() || len(p.Moves()) == 0 || m.IntN(8) == 0:
		from := pick(m, occupied(m.now.FEN)...)
		m.click(m.square(from), from)
	default:
		m.enter(m.choose(p))
	}
}

func (m *monkey) playsChess() bool {
	printed := m.Stdout()
	return strings.LastIndex(printed, "/standard") == strings.LastIndex(printed, "/")
}

// choose hurries the game to its end: it mates if it can, and likes to capture.
func (m *monkey) choose(p *rules.Position) rules.Move {
	moves := slices.Clone(p.Moves())
	m.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	for _, sign := range []string{"#", pick(m, "x", "x", "=", "O")} {
		if i := slices.IndexFunc(moves, func(move rules.Move) bool { return strings.Contains(p.SAN(move), sign) }); i >= 0 {
			return moves[i]
		}
	}
	return moves[0]
}

func (m *monkey) enter(move rules.Move) {
	from := move.From.String()
	to := move.To.String()
	switch m.IntN(3) {
	case 0:
		m.write("/"+move.String(), "Return")
	case 1:
		m.click(m.square(from), from)
		m.click(m.square(to), to)
	default:
		m.hands.Move(m.square(from))
		m.hands.Down(1)
		m.hands.Move(m.square(to))
		m.hands.Up(1)
		m.did("drag", move)
	}
}

// occupied lists the squares of the side to move.
func occupied(fen string) (squares []string) {
	placement, rest, _ := strings.Cut(fen, " ")
	for i, row := range strings.Split(placement, "/") {
		file := 'a'
		for _, r := range row {
			if unicode.IsDigit(r) {
				file += r - '0'
				continue
			}
			if unicode.IsUpper(r) == strings.HasPrefix(rest, "w") {
				squares = append(squares, string([]rune{file, '8' - rune(i)}))
			}
			file++
		}
	}
	return append(squares, "e4") // the board may be empty
}

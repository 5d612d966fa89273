package soak

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strings"

	"grandmastergrid/internal/e2e/rig"
)

// A monkey finds controls through --inspect, and favours those it has tried least.
type monkey struct {
	*session
	*rand.Rand
}

func newMonkey(s *session, stream uint64) *monkey {
	return &monkey{s, rand.New(rand.NewPCG(*seed, stream))}
}

func pick[T any](m *monkey, from ...T) T { return from[m.IntN(len(from))] }

var (
	// Ctrl with Q, J or K would quit or speak to the probes.
	keys = strings.Fields(`Escape Escape Return Return space Tab Tab shift+Tab BackSpace Delete Left Right Up Down shift+Left shift+Up
		Home End Prior Next F1 F11 F12 ctrl+a ctrl+c ctrl+shift+c ctrl+v ctrl+e ctrl+g ctrl+o ctrl+s ctrl+y ctrl+z n u y f h h o v r p ? + - /`)
	words   = []string{"e4", "Nf3", "O-O", "e7e8q", "Kd9", "0", "Ann", `"[{;%`, "' OR 1", "a b"}
	endings = []string{
		"4k3/P6P/8/8/8/8/p6p/4K3 w - - 0 1", "6k1/5ppp/8/8/8/2q5/5PPP/R2Q2K1 b - - 0 1", "r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 92 80",
	}
	pastes = []string{
		"league 1 7\ne2e4\n",
		"7k/5Q2/6K1/8/8/8/8/8 b - - 0 1", "8/8/8/8/8/8/8/8 w - - 0 1", "1. f3 e5 2. g4", "1. e4 e5 2. Ke3 Ke6", "", "♞ é\x00\xff\n\u202e",
		annotated, annotated + annotated + annotated, strings.Repeat("(", 5000),
	}
	sizes = []image.Point{{1, 1}, {2, 300}, {300, 2}, {240, 420}, {300, 300}, {640, 360}}
)

const annotated = `[White "Zoë"]
[Result "1-0"]

{Before.} 1. e4 e5 2. Qh5 $6 (2. Nf3 Nc6) 2... Nc6 3. Bc4 Nf6?? {[%cal Gh5f7]} 4. Qxf7# 1-0

`

// act does one thing, or a short run of things.
func (m *monkey) act() {
	switch n := m.IntN(100); {
	case m.now.Size() == screen && n < 50:
		m.key("F11") // large frames are slow
		m.resize(usualSize)
	case n < 3:
		m.startGame()
		m.playOn(pick(m, 4, 10, 20, 80))
	case n < 5:
		m.hostGame()
	case n < 6:
		m.pasteInvitation()
	case n < 8:
		m.visit()
	case n < 18 && m.now.Dialog == "" && m.now.Phase == "player":
		m.playOn(1 + m.IntN(10))
	case n < 22:
		m.move()
	case n < 62:
		m.tryControl()
	case n < 65:
		m.paste(pick(m, pick(m, pastes...), pick(m, endings...)))
	case n < 68:
		m.disturbWindow()
	default:
		for left := m.IntN(6); left >= 0; left-- {
			m.batching = left > 0
			m.randomInput()
		}
	}
}

// randomInput makes one input without looking.
func (m *monkey) randomInput() {
	switch n := m.IntN(10); {
	case n < 2:
		m.click(m.somewhere(), "anywhere")
	case n < 4:
		m.drag()
	case n < 5:
		m.wheel()
	case n < 6:
		m.write(pick(m, words...))
	default:
		m.key(pick(m, keys...))
	}
}

func (m *monkey) wheel() {
	m.hands.Move(m.somewhere())
	button := pick[byte](m, 4, 5, 5)
	for range 1 + m.IntN(5) {
		m.hands.Down(button)
		m.hands.Up(button)
	}
	m.did("wheel", button)
}

func (m *monkey) paste(text string) {
	m.hands.Copy(text)
	m.hands.Key("ctrl+v")
	m.did("paste", fmt.Sprintf("%.20s", text))
}

// tryControl presses the least tried of three controls.
func (m *monkey) tryControl() {
	controls := slices.DeleteFunc(slices.Clone(m.now.Controls), func(c rig.Control) bool { return slices.Contains(forbidden, c.ID) })
	if len(controls) == 0 {
		return
	}
	name := func(c rig.Control) string { return m.now.Dialog + "/" + strings.TrimRight(c.ID, "0123456789") }
	c := slices.MinFunc([]rig.Control{pick(m, controls...), pick(m, controls...), pick(m, controls...)},
		func(a, b rig.Control) int { return m.tried[name(a)] - m.tried[name(b)] })
	m.tried[name(c)]++
	m.click(m.within(c.Bounds()), c.ID)
}

func (m *monkey) within(r image.Rectangle) image.Point {
	return r.Min.Add(image.Pt(m.IntN(max(r.Dx(), 1)), m.IntN(max(r.Dy(), 1))))
}

func (m *monkey) somewhere() image.Point {
	if m.IntN(2) == 0 {
		return m.square(string([]byte{'a' + byte(m.IntN(8)), '1' + byte(m.IntN(8))}))
	}
	return m.within(image.Rectangle{Max: m.now.Size()})
}

// drag may leave the window, and may be interrupted by a key.
func (m *monkey) drag() {
	from := m.somewhere()
	to := pick(m, m.somewhere(), m.somewhere(), m.within(image.Rectangle{Max: screen}))
	button := pick[byte](m, 1, 1, 3)
	m.hands.Move(from)
	m.hands.Down(button)
	m.hands.Move(from.Add(to).Div(2))
	if m.IntN(3) == 0 {
		m.key(pick(m, keys...))
	}
	m.hands.Move(to)
	m.hands.Up(button)
	m.did("drag", []any{from, to, button})
}

// disturbWindow resizes or minimises the window for a few inputs.
func (m *monkey) disturbWindow() {
	if m.IntN(5) == 0 {
		m.hands.Minimise(true)
		m.did("minimise", true)
	} else {
		m.resize(pick(m, pick(m, sizes...), m.within(image.Rectangle{image.Pt(1, 1), screen})))
	}
	for range m.IntN(4) {
		m.act()
	}
	m.hands.Minimise(false)
	m.resize(usualSize)
}

func (m *monkey) resize(size image.Point) {
	m.hands.Resize(size)
	m.did("resize", size)
}

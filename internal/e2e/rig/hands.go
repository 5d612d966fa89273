package rig

import (
	"image"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/jezek/xgb/xproto"
	"github.com/jezek/xgb/xtest"
)

// Hands make real input through XTEST, like Game's methods, but start no process and wait for
// nothing. They are for tests that make thousands of events.
type Hands struct {
	g         *Game
	x         *client
	window    xproto.Window
	keys      map[xproto.Keysym][]byte // the keys to hold down for each symbol
	clipboard atomic.Pointer[string]
	pings     uint32
	answers   chan uint32

	protocols, ping, selection xproto.Atom
}

var keyNames = map[string]xproto.Keysym{
	"ctrl": 0xffe3, "shift": 0xffe1, "BackSpace": 0xff08, "Tab": 0xff09, "Return": 0xff0d, "Escape": 0xff1b, "Delete": 0xffff,
	"Home": 0xff50, "Left": 0xff51, "Up": 0xff52, "Right": 0xff53, "Down": 0xff54, "Prior": 0xff55, "Next": 0xff56, "End": 0xff57,
	"F1": 0xffbe, "F11": 0xffc8, "F12": 0xffc9, "space": ' ',
}

// Hands returns hands for the present window, which must stay in the screen's corner.
// They take the place of Game's own input.
func (g *Game) Hands() *Hands {
	g.t.Helper()
	x := g.connect()
	must(g.t, xtest.Init(x.conn))
	h := &Hands{
		g: g, x: x, window: g.windowID(), keys: map[xproto.Keysym][]byte{}, pings: 1 << 30, answers: make(chan uint32, 8),
		protocols: x.atom("WM_PROTOCOLS"), ping: x.atom("_NET_WM_PING"), selection: x.atom("CLIPBOARD"),
	}
	setup := xproto.Setup(x.conn)
	layout, err := xproto.GetKeyboardMapping(x.conn, setup.MinKeycode, byte(setup.MaxKeycode-setup.MinKeycode+1)).Reply()
	must(g.t, err)
	var held []byte
	for level := range 2 { // plain, then shifted
		for i := level; i < len(layout.Keysyms); i += int(layout.KeysymsPerKeycode) {
			if symbol := layout.Keysyms[i]; h.keys[symbol] == nil {
				h.keys[symbol] = append(slices.Clone(held), byte(setup.MinKeycode)+byte(i/int(layout.KeysymsPerKeycode)))
			}
		}
		held = h.keys[keyNames["shift"]]
	}
	// Answers to pings would pile up, unread, on the game's own connection.
	must(g.t, xproto.ChangeWindowAttributesChecked(g.x.conn, x.root, xproto.CwEventMask, []uint32{0}).Check())
	go h.listen()
	return h
}

// listen hears the answers to pings, and hands out the clipboard.
func (h *Hands) listen() {
	conn := h.x.conn
	for {
		e, err := conn.WaitForEvent()
		switch e := e.(type) {
		case nil:
			if err == nil {
				return
			}
		case xproto.ClientMessageEvent:
			select {
			case h.answers <- e.Data.Data32[1]:
			default:
			}
		case xproto.SelectionRequestEvent:
			text := *h.clipboard.Load()
			xproto.ChangeProperty(conn, xproto.PropModeReplace, e.Requestor, e.Property, e.Target, 8, uint32(len(text)), []byte(text))
			answer := xproto.SelectionNotifyEvent{Time: e.Time, Requestor: e.Requestor, Selection: e.Selection, Target: e.Target, Property: e.Property}
			xproto.SendEvent(conn, false, e.Requestor, 0, string(answer.Bytes()))
		}
	}
}

func (h *Hands) fake(kind, detail byte, at image.Point) {
	xtest.FakeInput(h.x.conn, kind, detail, 0, h.x.root, int16(at.X), int16(at.Y), 0)
}

// Move puts the pointer at a point of the window.
func (h *Hands) Move(to image.Point) { h.fake(xproto.MotionNotify, 0, to) }

// Down presses a button: 1 is the left, 3 the right, and 4 and 5 are the wheel.
func (h *Hands) Down(button byte) { h.fake(xproto.ButtonPress, button, image.Point{}) }

// Up lets a button go.
func (h *Hands) Up(button byte) { h.fake(xproto.ButtonRelease, button, image.Point{}) }

// Key presses a key that has an X name or types one ASCII character, after any of "ctrl+" and "shift+".
func (h *Hands) Key(chord string) {
	var codes []byte
	for _, modifier := range []string{"ctrl", "shift"} {
		if rest, held := strings.CutPrefix(chord, modifier+"+"); held {
			chord = rest
			codes = append(codes, h.keys[keyNames[modifier]]...)
		}
	}
	symbol, named := keyNames[chord]
	if !named {
		symbol = xproto.Keysym(chord[0])
	}
	if h.keys[symbol] == nil || !named && len(chord) > 1 {
		h.g.t.Fatalf("there is no key %q", chord)
	}
	codes = append(codes, h.keys[symbol]...)
	for _, code := range codes {
		h.fake(xproto.KeyPress, code, image.Point{})
	}
	for _, code := range slices.Backward(codes) {
		h.fake(xproto.KeyRelease, code, image.Point{})
	}
}

// Copy puts text on the clipboard.
func (h *Hands) Copy(text string) {
	h.clipboard.Store(&text)
	xproto.SetSelectionOwner(h.x.conn, h.x.root, h.selection, xproto.TimeCurrentTime)
}

// Resize asks for a new size of window.
func (h *Hands) Resize(size image.Point) {
	xproto.ConfigureWindow(h.x.conn, h.window, xproto.ConfigWindowWidth|xproto.ConfigWindowHeight, []uint32{uint32(size.X), uint32(size.Y)})
}

// Minimise marks the window as minimised or not, as a window manager does.
func (h *Hands) Minimise(on bool) { h.x.minimise(h.window, on) }

// Sync waits until the game has taken in all earlier input, and nearly always has drawn the outcome.
// It reports false if the game ends, or gives no answer within the limit.
func (h *Hands) Sync(limit time.Duration) bool {
	for range 2 {
		h.pings++
		data := xproto.ClientMessageDataUnionData32New([]uint32{uint32(h.ping), h.pings, uint32(h.window), 0, 0})
		xproto.SendEvent(h.x.conn, false, h.window, 0, string(xproto.ClientMessageEvent{Format: 32, Window: h.window, Type: h.protocols, Data: data}.Bytes()))
		late := time.After(limit)
		var answer uint32
		for answer != h.pings {
			select {
			case answer = <-h.answers:
			case <-h.g.done:
				return false
			case <-late:
				return false
			}
		}
	}
	return true
}

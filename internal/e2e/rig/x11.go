package rig

import (
	"fmt"
	"io"
	"log"
	"net/url"
	"strconv"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// A client says to the X server what a desktop would, and xdotool cannot.
type client struct {
	*Display
	conn *xgb.Conn
	root xproto.Window
}

// The private server asks for no authority, whose absence xgb would log.
func init() { xgb.Logger = log.New(io.Discard, "", 0) }

func (d *Display) connect() *client {
	d.t.Helper()
	conn, err := xgb.NewConnDisplay(d.name)
	must(d.t, err)
	d.t.Cleanup(conn.Close)
	c := &client{d, conn, xproto.Setup(conn).DefaultScreen(conn).Root}
	// Windows answer a ping to whoever listens here.
	must(d.t, xproto.ChangeWindowAttributesChecked(conn, c.root, xproto.CwEventMask, []uint32{xproto.EventMaskSubstructureNotify}).Check())
	return c
}

func (c *client) atom(name string) xproto.Atom {
	c.t.Helper()
	reply, err := xproto.InternAtom(c.conn, false, uint16(len(name)), name).Reply()
	must(c.t, err)
	return reply.Atom
}

func (c *client) setText(w xproto.Window, property, kind xproto.Atom, text string) {
	c.t.Helper()
	must(c.t, xproto.ChangePropertyChecked(c.conn, xproto.PropModeReplace, w, property, kind, 8, uint32(len(text)), []byte(text)).Check())
}

func (c *client) setDPI(dpi int) {
	c.t.Helper()
	c.setText(c.root, xproto.AtomResourceManager, xproto.AtomString, fmt.Sprintf("Xft.dpi:\t%d\n", dpi))
}

func (g *Game) windowID() xproto.Window {
	g.t.Helper()
	id, err := strconv.ParseUint(g.window, 10, 32)
	must(g.t, err)
	return xproto.Window(id)
}

// tell sends the window a message, which is lost if the window has gone.
func (g *Game) tell(kind string, data [5]uint32) {
	g.t.Helper()
	message := xproto.ClientMessageEvent{Format: 32, Window: g.windowID(), Type: g.x.atom(kind), Data: xproto.ClientMessageDataUnionData32New(data[:])}
	xproto.SendEvent(g.x.conn, false, message.Window, 0, string(message.Bytes()))
}

// receive passes over events until wanted takes one, or the game ends.
func (g *Game) receive(what string, wanted func(xgb.Event) bool) {
	g.t.Helper()
	g.await(what, func() bool {
		for {
			e, err := g.x.conn.PollForEvent()
			if e == nil && err == nil {
				return !g.Running()
			}
			if wanted(e) {
				return true
			}
		}
	})
}

// Sync returns once the game has handled all earlier input and drawn the outcome, so that State can
// show that nothing happened, too. The game answers a ping as it takes in a batch of events, and
// draws before it takes in the next; the third ping covers two that arrive in one batch.
func (g *Game) Sync() {
	g.t.Helper()
	ping := uint32(g.x.atom("_NET_WM_PING"))
	for range 3 {
		g.pings++
		g.tell("WM_PROTOCOLS", [5]uint32{ping, g.pings, uint32(g.windowID())})
		g.receive("the answer to a ping", func(e xgb.Event) bool {
			m, ok := e.(xproto.ClientMessageEvent)
			return ok && m.Data.Data32[0] == ping && m.Data.Data32[1] == g.pings
		})
	}
}

// CloseWindow does what the button on a title bar does.
func (g *Game) CloseWindow() {
	g.t.Helper()
	g.tell("WM_PROTOCOLS", [5]uint32{uint32(g.x.atom("WM_DELETE_WINDOW"))})
}

// Minimise marks the window as minimised or not, as a window manager does.
func (g *Game) Minimise(on bool) {
	g.t.Helper()
	g.x.minimise(g.windowID(), on)
	g.Sync()
}

func (c *client) minimise(w xproto.Window, on bool) {
	c.t.Helper()
	const normal, iconic = 1, 3
	state := []byte{normal, 0, 0, 0, 0, 0, 0, 0}
	property := c.atom("WM_STATE")
	if on {
		state[0] = iconic
	}
	xproto.ChangeProperty(c.conn, xproto.PropModeReplace, w, property, property, 32, 2, state)
}

// Drop drops a file on the window as a file manager does, by XDND.
func (g *Game) Drop(path string) {
	g.t.Helper()
	const version = 5
	x := g.x
	source, err := xproto.NewWindowId(x.conn)
	must(g.t, err)
	must(g.t, xproto.CreateWindowChecked(x.conn, 0, source, x.root, 0, 0, 1, 1, 0, xproto.WindowClassInputOnly, 0, 0, nil).Check())
	must(g.t, xproto.SetSelectionOwnerChecked(x.conn, source, x.atom("XdndSelection"), xproto.TimeCurrentTime).Check())

	g.tell("XdndEnter", [5]uint32{uint32(source), version << 24, uint32(x.atom("text/uri-list"))})
	g.tell("XdndPosition", [5]uint32{uint32(source), 0, 100<<16 | 100, 0, uint32(x.atom("XdndActionCopy"))})
	g.tell("XdndDrop", [5]uint32{uint32(source)})
	g.receive("a request for the file's name", func(e xgb.Event) bool {
		r, ok := e.(xproto.SelectionRequestEvent)
		if ok {
			x.setText(r.Requestor, r.Property, r.Target, (&url.URL{Scheme: "file", Path: path}).String()+"\r\n")
			answer := xproto.SelectionNotifyEvent{Time: r.Time, Requestor: r.Requestor, Selection: r.Selection, Target: r.Target, Property: r.Property}
			xproto.SendEvent(x.conn, false, r.Requestor, 0, string(answer.Bytes()))
		}
		return ok
	})
	g.Sync()
}

package touchtest

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"net"
	"strings"
	"sync"
	"testing"
)

// Abstract sockets leave no file behind, and clients try them first.
const socketPrefix = "@/tmp/.X11-unix/X"

// A Relay stands before a private X server, which has no touch hardware, and adds events to what it sends.
type Relay struct {
	Display string // for DISPLAY

	t     testing.TB
	minor uint16

	mu       sync.Mutex
	listener net.Conn // the last client to ask for touches
	opcode   byte
	mask     uint32
}

// NewRelay relays to the display of the given name, and tells clients that it has XInput 2.minor.
func NewRelay(t testing.TB, display string, minor uint16) *Relay {
	t.Helper()
	number := fmt.Sprint(100_000 + rand.IntN(1_000_000))
	door, err := net.Listen("unix", socketPrefix+number)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { door.Close() })
	r := &Relay{Display: ":" + number, t: t, minor: minor}
	go func() {
		for client, err := door.Accept(); err == nil; client, err = door.Accept() {
			server, err := net.Dial("unix", socketPrefix+strings.TrimPrefix(display, ":"))
			if err != nil {
				client.Close()
				continue
			}
			go relay(server, client, func(b []byte) { r.noteSelection(client, b) })
			go relay(client, server, r.lowerVersion)
		}
	}()
	return r
}

// relay shows each chunk to look before passing it on. The messages of interest travel alone, as each is waited for.
func relay(to, from net.Conn, look func([]byte)) {
	defer to.Close()
	for chunk := make([]byte, 1<<16); ; {
		n, err := from.Read(chunk)
		if err != nil {
			return
		}
		look(chunk[:n])
		if _, err := to.Write(chunk[:n]); err != nil {
			return
		}
	}
}

func (r *Relay) noteSelection(client net.Conn, request []byte) {
	const selectEvents = 46
	if len(request) >= 20 && request[0] >= 128 && request[1] == selectEvents {
		if mask := binary.LittleEndian.Uint32(request[16:]); mask&(1<<TouchBegin) != 0 {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.listener = client
			r.opcode = request[0]
			r.mask = mask
		}
	}
}

func (r *Relay) lowerVersion(reply []byte) {
	const queryVersion = 47
	if len(reply) == 32 && reply[0] == 1 && reply[1] == queryVersion {
		binary.NativeEndian.PutUint16(reply[10:], min(r.minor, binary.NativeEndian.Uint16(reply[10:])))
	}
}

// Selected reports whether a client has asked for this type of event.
func (r *Relay) Selected(eventType uint16) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.mask&(1<<eventType) != 0
}

// Send delivers events, which a client must have asked for.
func (r *Relay) Send(events ...Event) {
	r.t.Helper()
	for _, e := range events {
		if !r.Selected(e.Type) {
			r.t.Fatalf("no client has asked for events of type %d", e.Type)
		}
		if _, err := r.listener.Write(e.Wire(r.opcode)); err != nil {
			r.t.Fatal(err)
		}
	}
}

// Cut breaks the connection of the client that asked for touches.
func (r *Relay) Cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.listener.Close()
}

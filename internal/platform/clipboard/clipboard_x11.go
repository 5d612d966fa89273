//go:build unix && !darwin && !wayland

package clipboard

/*
#cgo pkg-config: xcb
#include <stdlib.h>
#include <xcb/xcb.h>
*/
import "C"

import (
	"context"
	"errors"
	"log"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/text/encoding/charmap"
)

var errNoServer = errors.New("the clipboard cannot be read, because the X server does not answer")

// Write calls toolkitWrite, which on X11 waits for no other program.
func Write(text string, toolkitWrite func(string), _ func(error)) { toolkitWrite(text) }

// HandOver calls terminate, in which GLFW offers what the game has copied to a clipboard manager
// and waits for it to finish. If the manager is hung, HandOver tells GLFW that it has.
func HandOver(terminate func()) {
	c := connect()
	defer c.close()
	owner := c.owner()
	finished := make(chan struct{})
	timer := time.AfterFunc(patience, func() {
		defer close(finished)
		c.endHandOver(owner)
	})
	terminate()
	if !timer.Stop() {
		<-finished
	}
}

func read(ctx context.Context, progress func()) (string, error) {
	c := connect()
	defer c.close()
	if C.xcb_connection_has_error(c.xcb) != 0 {
		return "", errNoServer
	}
	defer c.interruptAtEnd(ctx)()
	c.createWindow()

	text, offered, err := c.transfer(c.atom("UTF8_STRING"), progress)
	if offered || err != nil {
		return string(text), err
	}
	text, _, err = c.transfer(C.XCB_ATOM_STRING, progress)
	if err != nil {
		return "", err
	}
	return charmap.ISO8859_1.NewDecoder().String(string(text))
}

// connection is one of our own to the X server, since GLFW's belongs to the main thread. Once it
// has failed, XCB makes every request do nothing and every reply nil.
type connection struct {
	xcb    *C.xcb_connection_t
	window C.xcb_window_t // the owner leaves its answer in a property of this
}

func connect() *connection { return &connection{xcb: C.xcb_connect(nil, nil)} }

func (c *connection) close() { C.xcb_disconnect(c.xcb) }

// interruptAtEnd makes the connection fail when ctx ends. The function that it returns undoes that.
func (c *connection) interruptAtEnd(ctx context.Context) (undo func()) {
	socket := int(C.xcb_get_file_descriptor(c.xcb))
	done := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		defer close(done)
		if err := syscall.Shutdown(socket, syscall.SHUT_RDWR); err != nil {
			log.Printf("the connection for the clipboard was lost: %v", err)
		}
	})
	return func() {
		if !stop() {
			<-done // the socket's number must not be reused before then
		}
	}
}

func (c *connection) atom(name string) C.xcb_atom_t {
	text := C.CString(name)
	defer C.free(unsafe.Pointer(text))
	reply := C.xcb_intern_atom_reply(c.xcb, C.xcb_intern_atom(c.xcb, 0, C.uint16_t(len(name)), text), nil)
	if reply == nil {
		return C.XCB_NONE
	}
	defer C.free(unsafe.Pointer(reply))
	return reply.atom
}

func (c *connection) owner() C.xcb_window_t {
	reply := C.xcb_get_selection_owner_reply(c.xcb, C.xcb_get_selection_owner(c.xcb, c.atom("CLIPBOARD")), nil)
	if reply == nil {
		return C.XCB_NONE
	}
	defer C.free(unsafe.Pointer(reply))
	return reply.owner
}

// endHandOver sends the owner the event with which a clipboard manager says that it has finished.
func (c *connection) endHandOver(owner C.xcb_window_t) {
	var wire [32]C.char // an event always takes this much
	event := (*C.xcb_selection_notify_event_t)(unsafe.Pointer(&wire))
	event.response_type = C.XCB_SELECTION_NOTIFY
	event.requestor = owner
	event.selection = c.atom("CLIPBOARD_MANAGER")
	event.target = c.atom("SAVE_TARGETS")
	C.xcb_send_event(c.xcb, 0, owner, C.XCB_EVENT_MASK_NO_EVENT, &wire[0])
	C.xcb_flush(c.xcb)
}

func (c *connection) createWindow() {
	root := C.xcb_setup_roots_iterator(C.xcb_get_setup(c.xcb)).data.root
	events := C.uint32_t(C.XCB_EVENT_MASK_PROPERTY_CHANGE)
	mask := unsafe.Pointer(&events)
	c.window = C.xcb_generate_id(c.xcb)
	C.xcb_create_window(c.xcb, 0, c.window, root, 0, 0, 1, 1, 0,
		C.XCB_WINDOW_CLASS_INPUT_ONLY, C.XCB_COPY_FROM_PARENT, C.XCB_CW_EVENT_MASK, mask)
}

// transfer asks the owner for the clipboard in one format, as section 2 of the ICCCM describes.
func (c *connection) transfer(format C.xcb_atom_t, progress func()) (text []byte, offered bool, err error) {
	clipboard := c.atom("CLIPBOARD")
	C.xcb_convert_selection(c.xcb, c.window, clipboard, format, clipboard, C.XCB_CURRENT_TIME)
	if err := c.await(isAnswer); err != nil {
		return nil, false, err
	}
	progress()
	text, kind := c.takeProperty(clipboard)
	if kind != c.atom("INCR") {
		if kind != format {
			return nil, false, nil
		}
		return text, true, nil
	}

	// A long text comes in parts. Taking one asks for the next, and an empty one is the last.
	text = nil
	for len(text) <= maxBytes {
		if err := c.await(isNewValue); err != nil {
			return nil, false, err
		}
		progress()
		part, _ := c.takeProperty(clipboard)
		if len(part) == 0 {
			return text, true, nil
		}
		text = append(text, part...)
	}
	return nil, false, ErrTooLarge
}

// takeProperty reads a property of the window, up to just past the limit, and deletes it.
func (c *connection) takeProperty(property C.xcb_atom_t) (value []byte, kind C.xcb_atom_t) {
	request := C.xcb_get_property(c.xcb, 1, c.window, property, C.XCB_GET_PROPERTY_TYPE_ANY, 0, maxBytes/4+1)
	reply := C.xcb_get_property_reply(c.xcb, request, nil)
	if reply == nil {
		return nil, C.XCB_NONE
	}
	defer C.free(unsafe.Pointer(reply))
	return C.GoBytes(C.xcb_get_property_value(reply), C.xcb_get_property_value_length(reply)), reply._type
}

// await drops events up to and including the first that is wanted.
func (c *connection) await(wanted func(*C.xcb_generic_event_t) bool) error {
	C.xcb_flush(c.xcb)
	for {
		event := C.xcb_wait_for_event(c.xcb)
		if event == nil {
			return errNoServer
		}
		found := wanted(event)
		C.free(unsafe.Pointer(event))
		if found {
			return nil
		}
	}
}

// eventType leaves out the bit that marks an event as sent by a program.
func eventType(e *C.xcb_generic_event_t) C.uint8_t { return e.response_type &^ 0x80 }

func isAnswer(e *C.xcb_generic_event_t) bool { return eventType(e) == C.XCB_SELECTION_NOTIFY }

func isNewValue(e *C.xcb_generic_event_t) bool {
	return eventType(e) == C.XCB_PROPERTY_NOTIFY && (*C.xcb_property_notify_event_t)(unsafe.Pointer(e)).state == C.XCB_PROPERTY_NEW_VALUE
}

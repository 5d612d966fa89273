package xinput

/*
#cgo pkg-config: xcb
#include <stdlib.h>
#include <sys/uio.h>
#include <xcb/xcb.h>
#include <xcb/xcbext.h>
#include <X11/extensions/XI2.h>
#include <X11/extensions/XI2proto.h>

static xcb_extension_t extension = {"XInputExtension", 0};

// request fills in the first four bytes of the body, sends it, and returns its sequence number.
static unsigned request(xcb_connection_t *c, uint8_t opcode, void *body, size_t size, uint8_t noReply) {
	xcb_protocol_request_t kind = {1, &extension, opcode, noReply};
	struct iovec parts[3] = {[2] = {body, size}}; // XCB needs two spare ones in front
	return xcb_send_request(c, XCB_REQUEST_CHECKED, parts + 2, &kind);
}

// findExtension returns XInput's number, or 0 if the server lacks it or cannot be reached.
static uint8_t findExtension(xcb_connection_t *c) {
	const xcb_query_extension_reply_t *reply = xcb_get_extension_data(c, &extension);
	return reply && reply->present ? reply->major_opcode : 0;
}

// agreeVersion offers 2.4. A server from before XInput 2 leaves the answer untouched.
static void agreeVersion(xcb_connection_t *c, int *major, int *minor) {
	xXIQueryVersionReq body = {.major_version = 2, .minor_version = 4};
	xcb_generic_error_t *error = NULL;
	xXIQueryVersionReply *reply = xcb_wait_for_reply(c, request(c, X_XIQueryVersion, &body, sizeof body, 0), &error);
	if (reply) {
		*major = reply->major_version;
		*minor = reply->minor_version;
	}
	free(reply);
	free(error);
}

static int selectEvents(xcb_connection_t *c, uint32_t window, uint32_t mask) {
	struct {
		xXISelectEventsReq head;
		xXIEventMask device;
		uint8_t bits[4];
	} body = {{.win = window, .num_masks = 1}, {XIAllMasterDevices, 1}, {mask, mask >> 8, mask >> 16, mask >> 24}};
	xcb_void_cookie_t sent = {request(c, X_XISelectEvents, &body, sizeof body, 1)};
	xcb_generic_error_t *error = xcb_request_check(c, sent);
	int accepted = !error && !xcb_connection_has_error(c);
	free(error);
	return accepted;
}
*/
import "C"

import (
	"errors"
	"log"
	"syscall"
	"unsafe"

	"grandmastergrid/input/internal/touch"
	"grandmastergrid/internal/platform/crash"
)

// Listen posts the window's events from another goroutine until stop, which must be
// called just once, returns. Meanwhile the server makes no mouse events from fingers on
// that window. After an error, or if the connection is lost, it makes them as usual.
func Listen(window uint32, post func(touch.Event)) (stop func(), err error) {
	conn := C.xcb_connect(nil, nil)
	opcode, err := subscribe(conn, window)
	if err != nil {
		C.xcb_disconnect(conn)
		return nil, err
	}
	socket := int(C.xcb_get_file_descriptor(conn))
	done := make(chan struct{})
	go func() {
		defer crash.Guard()
		defer close(done)
		read(conn, &touch.X11{Opcode: opcode}, post)
	}()
	return func() {
		// This ends the wait for events, unless the server has gone and so ended it already.
		if err := syscall.Shutdown(socket, syscall.SHUT_RDWR); err != nil {
			log.Printf("the connection for touches was lost: %v", err)
		}
		<-done
		C.xcb_disconnect(conn)
	}, nil
}

func subscribe(conn *C.xcb_connection_t, window uint32) (opcode byte, err error) {
	opcode = byte(C.findExtension(conn))
	if opcode == 0 {
		return 0, errors.New("no X server with XInput answers")
	}
	var major, minor C.int
	C.agreeVersion(conn, &major, &minor)
	mask := touch.X11Mask(int(major), int(minor))
	if mask == 0 {
		return 0, errors.New("the X server's XInput is older than 2.2")
	}
	if C.selectEvents(conn, C.uint32_t(window), C.uint32_t(mask)) == 0 {
		return 0, errors.New("the X server refuses the window's touches")
	}
	return opcode, nil
}

func read(conn *C.xcb_connection_t, decoder *touch.X11, post func(touch.Event)) {
	// XCB keeps four bytes of its own between the head of a long event and the rest.
	const head, gap = 32, 4
	var wire []byte
	fingers := map[int]bool{}
	for {
		event := (*C.xcb_ge_generic_event_t)(unsafe.Pointer(C.xcb_wait_for_event(conn)))
		if event == nil { // no finger's lifting will be heard of now
			for id := range fingers {
				post(touch.Event{Kind: touch.Cancel, ID: id})
			}
			return
		}
		if event.response_type&0x7f == C.XCB_GE_GENERIC {
			raw := unsafe.Slice((*byte)(unsafe.Pointer(event)), head+gap+4*int(event.length))
			wire = append(append(wire[:0], raw[:head]...), raw[head+gap:]...)
			if e, ok := decoder.Decode(wire); ok {
				post(e)
				switch e.Kind {
				case touch.Down:
					fingers[e.ID] = true
				case touch.Up:
					delete(fingers, e.ID)
				}
			}
		}
		C.free(unsafe.Pointer(event))
	}
}

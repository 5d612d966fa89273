package clipboard

/*
#include <stdlib.h>
#include <windows.h>
*/
import "C"

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"time"
	"unicode/utf16"
	"unsafe"

	"golang.org/x/sys/windows"

	"grandmastergrid/internal/platform/crash"
)

var errNotCopied = errors.New("nothing was copied, because another program is holding the clipboard; try again")

// latestWrite is closed when the latest Write has finished. Later writes and reads wait for it.
var latestWrite struct {
	sync.Mutex
	done chan struct{}
}

// Write returns at once, because emptying the clipboard waits for its last owner. If the text
// cannot be copied, failed is called from another goroutine.
func Write(text string, _ func(string), failed func(error)) {
	latestWrite.Lock()
	defer latestWrite.Unlock()
	earlier := latestWrite.done
	done := make(chan struct{})
	latestWrite.done = done
	go func() {
		defer crash.Guard()
		defer close(done)
		if earlier != nil {
			<-earlier
		}
		if err := write(text); err != nil {
			failed(err)
		}
	}()
}

// HandOver lets a Write finish, and calls terminate. The system keeps what was copied.
func HandOver(terminate func()) {
	awaitWrite()
	terminate()
}

func awaitWrite() {
	latestWrite.Lock()
	done := latestWrite.done
	latestWrite.Unlock()
	if done == nil {
		return
	}
	select {
	case <-done:
	case <-time.After(patience):
	}
}

// open tries for a while, since only one program at a time can have the clipboard open. The
// goroutine must be locked to its thread.
func open(owner C.HWND) bool {
	deadline := time.Now().Add(patience)
	for C.OpenClipboard(owner) == 0 {
		if time.Now().After(deadline) {
			return false
		}
		time.Sleep(10 * time.Millisecond)
	}
	return true
}

func read(context.Context, func()) (string, error) {
	awaitWrite()
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	if !open(nil) {
		return "", ErrNoAnswer
	}
	defer C.CloseClipboard()
	memory := C.HGLOBAL(C.GetClipboardData(C.CF_UNICODETEXT))
	if memory == nil {
		return "", nil
	}
	letters := (*uint16)(C.GlobalLock(memory))
	if letters == nil {
		return "", nil
	}
	defer C.GlobalUnlock(memory)
	return windows.UTF16ToString(unsafe.Slice(letters, C.GlobalSize(memory)/2)), nil
}

func write(text string) error {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()

	// The clipboard takes data only from a window. The data outlives it.
	class := C.CString("STATIC")
	defer C.free(unsafe.Pointer(class))
	owner := C.CreateWindowExA(0, class, nil, 0, 0, 0, 0, 0, nil, nil, nil, nil)
	defer C.DestroyWindow(owner)
	if !open(owner) {
		return errNotCopied
	}
	defer C.CloseClipboard()

	letters := append(utf16.Encode([]rune(text)), 0)
	memory := C.GlobalAlloc(C.GMEM_MOVEABLE, C.SIZE_T(2*len(letters)))
	if memory == nil {
		return errNotCopied
	}
	copy(unsafe.Slice((*uint16)(C.GlobalLock(memory)), len(letters)), letters)
	C.GlobalUnlock(memory)
	if C.EmptyClipboard() == 0 || C.SetClipboardData(C.CF_UNICODETEXT, C.HANDLE(memory)) == nil {
		C.GlobalFree(memory)
		return errNotCopied
	}
	return nil
}

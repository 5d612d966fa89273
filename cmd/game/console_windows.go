package main

import (
	"os"
	"sync/atomic"

	"golang.org/x/sys/windows"
)

var attachConsole = windows.NewLazySystemDLL("kernel32.dll").NewProc("AttachConsole")

// withConsole gives run the standard streams, and returns its exit status. A windowed build has only
// those that were redirected, so it borrows the rest from the terminal that started it. With no
// terminal, a failure is shown in a message box.
func withConsole(run func(streams) int) int {
	const parent = ^uint32(0)
	var missing []**os.File
	for _, stream := range []**os.File{&os.Stdout, &os.Stderr} {
		if !isOpen(*stream) {
			missing = append(missing, stream)
		}
	}
	if len(missing) > 0 {
		if attached, _, _ := attachConsole.Call(uintptr(parent)); attached != 0 {
			for _, stream := range missing {
				*stream, _ = os.OpenFile("CONOUT$", os.O_RDWR, 0)
			}
			if !isOpen(os.Stdin) {
				os.Stdin, _ = os.OpenFile("CONIN$", os.O_RDWR, 0)
			}
		}
	}
	if isOpen(os.Stderr) || isOpen(os.Stdout) { // a program that reads our output wants no box
		return run(streams{os.Stdin, os.Stdout, os.Stderr})
	}
	var said lastWrite
	status := run(streams{os.Stdin, os.Stdout, &said})
	if text := said.Load(); status != 0 && text != nil {
		words, _ := windows.UTF16PtrFromString(*text)
		_, _ = windows.MessageBox(0, words, windows.StringToUTF16Ptr("Grandmaster Grid"), windows.MB_ICONERROR)
	}
	return status
}

func isOpen(stream *os.File) bool {
	kind, err := windows.GetFileType(windows.Handle(stream.Fd()))
	return err == nil && kind != windows.FILE_TYPE_UNKNOWN
}

// lastWrite keeps the latest sentence, from any goroutine.
type lastWrite struct{ atomic.Pointer[string] }

func (w *lastWrite) Write(p []byte) (int, error) {
	w.Store(new(string(p)))
	return len(p), nil
}

//go:build darwin || (unix && wayland)

package clipboard

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
)

// Write calls toolkitWrite, which here waits for no other program.
func Write(text string, toolkitWrite func(string), _ func(error)) { toolkitWrite(text) }

// HandOver calls terminate. The system keeps what was copied.
func HandOver(terminate func()) { terminate() }

// read uses the system's own command, which unlike a call can be ended.
func read(ctx context.Context, _ func()) (string, error) {
	cmd := exec.CommandContext(ctx, "wl-paste", "--no-newline", "--type", "text")
	if runtime.GOOS == "darwin" {
		cmd = exec.CommandContext(ctx, "/usr/bin/pbpaste", "-Prefer", "txt")
		// A program started from the Finder has no locale, and pbpaste would then write Mac Roman.
		cmd.Env = append(os.Environ(), "LC_ALL=en_US.UTF-8")
	}
	text, err := cmd.Output()
	if _, refused := errors.AsType[*exec.ExitError](err); refused {
		return "", nil // which is how wl-paste says that there is no text
	}
	if err != nil {
		return "", fmt.Errorf("the clipboard cannot be read: %w", err)
	}
	return string(text), nil
}

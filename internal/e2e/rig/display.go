package rig

import (
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// A Display is a private X server with no window manager.
type Display struct {
	t    testing.TB
	name string
	dir  string
}

// NewDisplay starts an X server whose screen has the given size.
func NewDisplay(t testing.TB, size image.Point) *Display {
	t.Helper()
	need(t, "Xvfb", "xdotool", "xclip")
	d := &Display{t: t, dir: scratchDir(t)}
	// By default the server resets, and drops new clients, whenever its last client leaves.
	// It would also paint the pointer into every capture.
	cmd := exec.Command("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
		"-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-fbdir", d.dir)
	cmd.Env = sealedEnv(d.dir)
	server := Spawn(t, cmd)
	server.await("a display number", func() bool { return strings.HasSuffix(server.Stdout(), "\n") })
	d.name = ":" + strings.TrimSpace(server.Stdout())
	return d
}

// Env is a whole environment in which a program opens its windows here.
func (d *Display) Env() []string { return sealedEnv(d.dir, "DISPLAY="+d.name) }

// try runs an X client to its end and returns its output.
func (d *Display) try(name string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, name, args...)
	cmd.Env = d.Env()
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%v: %w: %s", cmd.Args, err, &stderr)
	}
	return string(out), nil
}

// Xdotool runs xdotool here and returns what it prints.
func (d *Display) Xdotool(args ...string) string {
	d.t.Helper()
	out, err := d.try("xdotool", args...)
	must(d.t, err)
	return strings.TrimSpace(out)
}

// Clipboard is the clipboard's text, or empty if it has none.
func (d *Display) Clipboard() string {
	text, err := d.try("xclip", "-selection", "clipboard", "-out")
	if err != nil {
		return "" // an empty clipboard is an error to xclip
	}
	return text
}

// SetClipboard puts text on the clipboard.
func (d *Display) SetClipboard(text string) {
	d.t.Helper()
	// With -quiet, xclip stays in the foreground, where it can be ended.
	cmd := exec.Command("xclip", "-selection", "clipboard", "-in", "-quiet")
	cmd.Env = d.Env()
	cmd.Stdin = strings.NewReader(text)
	Spawn(d.t, cmd).await("the clipboard", func() bool { return d.Clipboard() == text })
}

// xwdHeader begins the file in which the server keeps its screen.
type xwdHeader struct {
	Size          uint32
	_             [3]uint32
	Width, Height uint32
	_             uint32
	BigEndian     uint32
	_             [3]uint32
	BitsPerPixel  uint32
	BytesPerLine  uint32
	_             [6]uint32
	Colours       uint32 // entries of 12 bytes between the header and the pixels
}

// Capture returns the part of the screen that lies in area. The image begins at area's corner.
func (d *Display) Capture(area image.Rectangle) image.Image {
	d.t.Helper()
	raw, err := os.ReadFile(filepath.Join(d.dir, "Xvfb_screen0"))
	must(d.t, err)
	var h xwdHeader
	_, err = binary.Decode(raw, binary.BigEndian, &h)
	must(d.t, err)
	if h.BitsPerPixel != 32 || h.BigEndian != 0 {
		d.t.Fatalf("cannot read a screen of the form %+v", h)
	}
	pixels := raw[h.Size+12*h.Colours:]
	area = area.Intersect(image.Rect(0, 0, int(h.Width), int(h.Height)))
	picture := image.NewRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		row := pixels[(area.Min.Y+y)*int(h.BytesPerLine)+4*area.Min.X:]
		for x := range area.Dx() {
			picture.SetRGBA(x, y, color.RGBA{R: row[4*x+2], G: row[4*x+1], B: row[4*x], A: 255})
		}
	}
	return picture
}

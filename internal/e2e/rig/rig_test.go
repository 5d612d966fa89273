package rig

import (
	"image"
	"os/exec"
	"testing"
	"time"
)

func TestProcessIsCapturedAndEndsWithItsTest(t *testing.T) {
	need(t, "sh")
	p := Spawn(t, exec.Command("sh", "-c", "echo out; echo err >&2; exit 3"))
	if status := p.Wait(); status != 3 || p.Stdout() != "out\n" || p.Stderr() != "err\n" {
		t.Errorf("status %d, stdout %q, stderr %q", status, p.Stdout(), p.Stderr())
	}
	t.Run("sleeper", func(t *testing.T) { p = Spawn(t, exec.Command("sleep", "600")) })
	if p.Running() {
		t.Error("a process outlived its test")
	}
}

func TestDisplayHasAScreenAPointerAndAClipboard(t *testing.T) {
	d := NewDisplay(t, image.Pt(320, 200))
	if got := d.Capture(image.Rect(300, 100, 400, 150)).Bounds(); got != image.Rect(0, 0, 20, 50) {
		t.Errorf("captured %v", got)
	}
	if got := d.Xdotool("mousemove", "12", "34", "getmouselocation"); got[:9] != "x:12 y:34" {
		t.Errorf("the pointer is at %s", got)
	}
	if got := d.Clipboard(); got != "" {
		t.Errorf("a new clipboard holds %q", got)
	}
	for _, text := range []string{"1. e4 e5\n", "--Zoë"} {
		d.SetClipboard(text)
		if d.Clipboard() != text {
			t.Errorf("the clipboard holds %q, want %q", d.Clipboard(), text)
		}
	}
}

func TestSoundRecordsSilenceWhenNothingPlays(t *testing.T) {
	clip := NewSound(t).Record(100 * time.Millisecond)
	if _, heard := clip.Onset(0); heard || len(clip) != 4800 || clip.RMS() != 0 {
		t.Errorf("%d frames, peaking at %v", len(clip), clip.Peak())
	}
}

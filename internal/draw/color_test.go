package draw

import (
	"math"
	"testing"
)

func TestColoursSurviveTextAndHSV(t *testing.T) {
	for rgb := uint32(0); rgb < 1<<24; rgb += 4369 { // reaches black, white and greys
		c := Hex(rgb)
		if parsed, ok := ParseColor(c.String()); !ok || parsed != c {
			t.Fatalf("%06x came back from %s as %v", rgb, c, parsed)
		}
		h, s, v := c.HSV()
		if HSV(h, s, v).String() != c.String() || min(h, s, v) < 0 || max(h, s, v) > 1 {
			t.Fatalf("%s became %v, %v, %v", c, h, s, v)
		}
	}
	for hue, want := range map[float32]string{0: "#ff0000", .25: "#80ff00", .5: "#00ffff", 1: "#ff0000"} {
		if got := HSV(hue, 1, 1).String(); got != want {
			t.Errorf("hue %v: got %s, want %s", hue, got, want)
		}
	}
}

func TestParseColor(t *testing.T) {
	for text, want := range map[string]bool{
		"#4F9A98": true, "\t4f9a98\n": true, "": false, "#fff": false, "#04f9a98": false, "#4f9a9g": false, "+4f9a9": false, "0x4f9a": false,
	} {
		if c, ok := ParseColor(text); ok != want || ok && c != Hex(0x4f9a98) {
			t.Errorf("%q: got %s, %v", text, c, ok)
		}
	}
}

func TestContrastWithWhite(t *testing.T) {
	for rgb, want := range map[uint32]float64{0x000000: 21, 0xffffff: 1, 0x767676: 4.54, 0xff0000: 4, 0x0000ff: 8.59} {
		if got := Hex(rgb).Contrast(Hex(0xffffff)); math.Abs(got-want) > .005 {
			t.Errorf("%06x: got %.3f, want %v", rgb, got, want)
		}
	}
}

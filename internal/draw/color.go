package draw

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Color is sRGB with straight alpha, each from 0 to 1.
type Color struct{ R, G, B, A float32 }

// Hex returns the opaque colour 0xRRGGBB.
func Hex(rgb uint32) Color {
	return Color{float32(rgb>>16&255) / 255, float32(rgb>>8&255) / 255, float32(rgb&255) / 255, 1}
}

// ParseColor reads "#rrggbb", with or without the mark.
func ParseColor(text string) (Color, bool) {
	digits := strings.TrimPrefix(strings.TrimSpace(text), "#")
	rgb, err := strconv.ParseUint(digits, 16, 24)
	return Hex(uint32(rgb)), err == nil && len(digits) == 6
}

// String returns "#rrggbb".
func (c Color) String() string {
	return fmt.Sprintf("#%02x%02x%02x", int(c.R*255+.5), int(c.G*255+.5), int(c.B*255+.5))
}

// Fade scales the alpha.
func (c Color) Fade(by float32) Color {
	c.A *= by
	return c
}

// Mix goes the share t of the way to o.
func (c Color) Mix(o Color, t float32) Color {
	return Color{c.R + (o.R-c.R)*t, c.G + (o.G-c.G)*t, c.B + (o.B-c.B)*t, c.A + (o.A-c.A)*t}
}

// Contrast returns the WCAG contrast ratio of the two, from 1 to 21.
func (c Color) Contrast(o Color) float64 {
	a, b := c.luminance()+.05, o.luminance()+.05
	return max(a, b) / min(a, b)
}

func (c Color) luminance() float64 {
	return .2126*linear(c.R) + .7152*linear(c.G) + .0722*linear(c.B)
}

func linear(v float32) float64 {
	if v <= .04045 {
		return float64(v) / 12.92
	}
	return math.Pow((float64(v)+.055)/1.055, 2.4)
}

// HSV returns the opaque colour of that hue, saturation and value, each from 0 to 1.
func HSV(h, s, v float32) Color {
	channel := func(n float64) float32 {
		k := math.Mod(n+float64(h)*6, 6)
		return v - v*s*float32(max(0, min(k, 4-k, 1)))
	}
	return Color{channel(5), channel(3), channel(1), 1}
}

// HSV returns the colour's hue, saturation and value.
func (c Color) HSV() (h, s, v float32) {
	v = max(c.R, c.G, c.B)
	span := v - min(c.R, c.G, c.B)
	switch {
	case span == 0:
		return 0, 0, v
	case v == c.R:
		h = (c.G - c.B) / span
	case v == c.G:
		h = 2 + (c.B-c.R)/span
	default:
		h = 4 + (c.R-c.G)/span
	}
	return float32(math.Mod(float64(h)+6, 6)) / 6, span / v, v
}

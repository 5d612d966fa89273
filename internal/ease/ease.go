// Package ease holds the curves that all motion follows. Each takes and returns 0 to 1.
package ease

import "math"

// Span says how far t has come from start to end, from 0 to 1.
func Span(t, start, end float32) float32 {
	if t >= end {
		return 1
	}
	return max(0, (t-start)/(end-start))
}

// Smooth starts and ends at rest.
func Smooth(t float32) float32 { return t * t * (3 - 2*t) }

// Out starts fast and ends at rest.
func Out(t float32) float32 { return 1 - (1-t)*(1-t)*(1-t) }

// Back is Out with a small overshoot.
func Back(t float32) float32 { return 1 + (t-1)*(t-1)*(2.4*t-1) }

// Arc rises to 1 half way and comes back.
func Arc(t float32) float32 { return 4 * t * (1 - t) }

// Mix goes the share t of the way from a to b.
func Mix(a, b, t float32) float32 { return a + (b-a)*t }

// Toward moves value by at most step, and arrives exactly.
func Toward(value, goal, step float32) float32 {
	if value < goal {
		return min(value+step, goal)
	}
	return max(value-step, goal)
}

// Decay is what remains after dt seconds of something that halves every halfLife.
func Decay(dt, halfLife float32) float32 { return float32(math.Exp2(float64(-dt / halfLife))) }

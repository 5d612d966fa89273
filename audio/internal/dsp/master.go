package dsp

import "math"

const (
	lookahead = 96               // frames by which the limiter sees a peak coming
	recovery  = 1 / (0.1 * Rate) // the share of lost gain regained each frame
	rumble    = 2 * math.Pi * 20 / Rate
)

// Master is the last stage of a mix. It removes any DC offset, and turns the
// sound down just before a peak that would pass the Ceiling, so that nothing
// is clipped.
type Master struct {
	Ceiling float64 // the largest sample that leaves

	offset Frame
	ahead  [lookahead]Frame
	at     int
	cut    float64 // the share of the sound now taken away
	goal   float64 // the cut that the loudest frame ahead needs
	step   float64 // the growth of the cut per frame that reaches every goal in time
	hold   int     // frames until the last peak has left
}

// Apply masters the sound in place, delaying it by 2 ms.
func (m *Master) Apply(sound []Frame) {
	for i, in := range sound {
		in = Frame{in.L - m.offset.L, in.R - m.offset.R}
		m.offset = Frame{m.offset.L + rumble*in.L, m.offset.R + rumble*in.R}
		gain := m.limit(max(math.Abs(in.L), math.Abs(in.R)))
		sound[i] = Frame{m.ahead[m.at].L * gain, m.ahead[m.at].R * gain}
		m.ahead[m.at] = in
		m.at = (m.at + 1) % lookahead
	}
	// Left to decay for ever, these would become slow subnormal numbers.
	for _, x := range [...]*float64{&m.offset.L, &m.offset.R, &m.cut} {
		if math.Abs(*x) < 1e-12 {
			*x = 0
		}
	}
}

// limit takes the peak of the frame that enters and returns the gain for the one that leaves.
func (m *Master) limit(peak float64) float64 {
	if peak > m.Ceiling {
		need := 1 - m.Ceiling/peak
		m.goal = max(m.goal, m.cut, need)
		m.step = max(m.step, (need-m.cut)/lookahead)
		m.hold = lookahead + 1
	}
	if m.hold > 0 {
		m.hold--
		m.cut = min(m.goal, m.cut+m.step)
	} else {
		m.cut -= m.cut * recovery
		m.goal = 0
		m.step = 0
	}
	return 1 - m.cut
}

// A Fader is a gain that slides to each new setting instead of jumping. The zero value is shut.
type Fader struct {
	Gain float64
	Time float64 // to slide by 1; never under 60 ms, which would click
}

// Mix adds in to out, sliding towards the target.
func (f *Fader) Mix(out, in []Frame, target float64) {
	step := 1 / (max(0.06, f.Time) * Rate)
	for i, x := range in {
		if f.Gain != target {
			f.Gain = max(f.Gain-step, min(f.Gain+step, target))
		}
		out[i].L += x.L * f.Gain
		out[i].R += x.R * f.Gain
	}
}

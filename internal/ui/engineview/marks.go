package engineview

import (
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/rules"
)

const (
	barGlide = 250 * time.Millisecond
	barFrame = 25 * time.Millisecond
)

var (
	bestColor   = draw.Hex(0x24457f).Fade(.62)
	threatColor = draw.Hex(0xd8281e).Fade(.7)
)

// bar is White's share of the evaluation bar, on its way from one score to the next.
type bar struct {
	from, to float32
	since    time.Time
}

func (b *bar) at(now time.Time) float32 {
	return ease.Mix(b.from, b.to, ease.Out(min(float32(now.Sub(b.since))/float32(barGlide), 1)))
}

// LayoutBar draws the evaluation bar, filled from the end of the side that is near. It keeps the last
// score until there is another, and a threat's is not the position's.
func (v *View) LayoutBar(r draw.Rect, near rules.Color) {
	if !v.options.On {
		return
	}
	now := v.env.Now
	if score, known := v.score(); known && !v.asked.threat && coachview.Share(score) != v.bar.to {
		v.bar = bar{from: v.bar.at(now), to: coachview.Share(score), since: now}
	}
	if v.env.ReducedMotion {
		v.bar.from = v.bar.to
	}
	share := v.bar.at(now)
	if v.bar.from != v.bar.to && now.Sub(v.bar.since) < barGlide {
		v.env.WakeAt(now.Add(barFrame))
	}
	coachview.Bar(&v.env.Widgets.Canvas, r, share, near)
}

// AppendArrow adds the first move of the line that is pointed at, or else of the best.
func (v *View) AppendArrow(marks []draw.Annotation) []draw.Annotation {
	if v.lines == nil {
		return marks
	}
	arrow := draw.Annotation{Move: v.Lines()[0].Moves[0], Color: bestColor}
	for _, line := range v.Lines() {
		if line.Moves[0] == v.pointed {
			arrow.Move = v.pointed
		}
	}
	if v.asked.threat {
		arrow.Color = threatColor
	}
	return append(marks, arrow)
}

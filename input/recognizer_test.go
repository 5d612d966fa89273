package input

import (
	"math"
	"math/rand/v2"
	"regexp"
	"testing"
	"time"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
)

func ms(n int) time.Time { return time.Unix(0, 0).Add(time.Duration(n) * time.Millisecond) }

var letters = map[event.Kind]string{
	event.Hover: "h", event.Press: "P", event.Tap: "T", event.Drag: "d", event.DragEnd: "E", event.Cancel: "C", event.Pinch: "z",
}

func spell(events []event.Event) (word string) {
	for _, e := range events {
		word += letters[e.Kind]
	}
	return word
}

func TestGestures(t *testing.T) {
	var r recognizer
	down := func(id int, x float32) { r.down(id, draw.Point{x, 0}, false, ms(0)) }
	move := func(id int, x float32) { r.move(id, draw.Point{x, 0}, ms(0)) }
	up := func(id int) { r.up(id, ms(5000)) }
	for _, c := range []struct {
		name, want string
		do         func()
	}{
		{"a tap, however long", "hPT", func() { move(0, 0); down(0, 0); up(0) }},
		{"a tap that wanders", "PT", func() { down(0, 0); move(0, slop); move(0, -slop); up(0) }},
		{"a drag that comes back", "PddE", func() { down(0, 0); move(0, slop+1); move(0, 0); up(0) }},
		{"a press told twice", "PT", func() { down(0, 0); down(0, 50); up(0); up(0) }},
		{"two fingers never tap", "PC", func() { down(0, 0); down(1, 50); up(0); up(1) }},
		{"a pinch ends a drag", "PdCz", func() {
			down(0, 0)
			move(0, 20)
			down(1, 50)
			move(1, 90)
			up(1)
			move(0, 0)
			up(0)
		}},
		{"a third finger is ignored", "PC", func() { down(0, 0); down(1, 50); down(2, 90); move(2, 200); up(2) }},
		{"until another lifts", "PCz", func() { down(0, 0); down(1, 50); down(2, 90); up(0); move(2, 200) }},
		{"fingers on one spot", "PC", func() { down(0, 0); down(1, 0); move(1, 50); move(1, 0) }},
		{"a cancelled press", "PChPT", func() {
			down(0, 0)
			r.cancel()
			move(0, 50)
			up(0)
			down(0, 0)
			up(0)
		}},
		{"a cancelled pinch", "PCPT", func() {
			down(0, 0)
			down(1, 50)
			r.cancel()
			r.cancel()
			down(1, 0)
			up(1)
		}},
	} {
		r = recognizer{}
		c.do()
		if spell(r.events) != c.want {
			t.Errorf("%s: got %s, want %s", c.name, spell(r.events), c.want)
		}
	}
}

func TestAFlickHasTheSpeedOfItsEnd(t *testing.T) {
	for _, c := range []struct {
		name       string
		step, rest int
		want       float32
	}{{"released moving", 10, 0, 1000}, {"released at rest", 10, 200, 0}, {"a jump", 0, 1, 0}} {
		var r recognizer
		r.down(0, draw.Point{}, false, ms(0))
		r.move(0, draw.Point{0, 300}, ms(50))
		for i := range 20 {
			r.move(0, draw.Point{float32(10 * i), 300}, ms(1000+i*c.step))
		}
		r.up(0, ms(1000+19*c.step+c.rest))
		if got := r.events[len(r.events)-1].Velocity; got.Sub(draw.Point{c.want, 0}).Len() > .1 {
			t.Errorf("%s: got %v, want %v along x", c.name, got, c.want)
		}
	}
}

func TestAPinchScalesByTheFingersDistance(t *testing.T) {
	var r recognizer
	r.down(4, draw.Point{100, 0}, false, ms(0))
	r.down(2, draw.Point{200, 0}, false, ms(0))
	r.move(2, draw.Point{300, 0}, ms(0))
	r.move(4, draw.Point{300, 50}, ms(0))
	if spread, shut := r.events[2], r.events[3]; spread.Factor != 2 || spread.At != (draw.Point{200, 0}) || shut.Factor != .25 {
		t.Errorf("got %+v and %+v", spread, shut)
	}
}

func TestAnyPointersKeepTheGrammar(t *testing.T) {
	grammar := regexp.MustCompile(`^(P(T|d+E|d*Cz*))*$`)
	hovers := regexp.MustCompile("h")
	finite := func(v float32) bool { return !math.IsNaN(float64(v)) && !math.IsInf(float64(v), 0) }
	for seed := range uint64(300) {
		var r recognizer
		random := rand.New(rand.NewPCG(seed, 0))
		now := 0
		for range 200 {
			id := random.IntN(1 + int(seed%4))
			at := draw.Point{float32(random.IntN(16)), float32(random.IntN(16))}
			now += random.IntN(3) * 15
			switch random.IntN(20) / 3 {
			case 0:
				r.down(id, at, random.IntN(2) == 0, ms(now))
			case 1, 2, 3:
				r.move(id, at, ms(now))
			case 4, 5:
				r.up(id, ms(now))
			default:
				r.cancel()
			}
		}
		r.cancel()
		if !grammar.MatchString(hovers.ReplaceAllString(spell(r.events), "")) {
			t.Fatalf("seed %d: %s", seed, spell(r.events))
		}
		var press event.Event
		var dragged draw.Point
		for _, e := range r.events {
			sound := true
			dragged = dragged.Add(e.Delta)
			switch e.Kind {
			case event.Press:
				press = e
				dragged = draw.Point{}
			case event.Tap:
				sound = e.At.Sub(press.At).Len() <= slop && e.Secondary == press.Secondary
			case event.Drag, event.DragEnd:
				sound = e.From == press.At && e.From.Add(dragged) == e.At && e.Secondary == press.Secondary && finite(e.Velocity.Len())
			case event.Pinch:
				sound = e.Factor > 0 && finite(e.Factor)
			}
			if !sound {
				t.Fatalf("seed %d: %+v after %+v", seed, e, press)
			}
		}
	}
}

package touch

import (
	"image"
	"math"
	"slices"
	"testing"

	"grandmastergrid/input/internal/touchtest"
	"grandmastergrid/internal/draw"
)

const opcode = 131

func expect(t *testing.T, got []Event, want ...Event) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func decodeX11(events ...touchtest.Event) (got []Event) {
	x := X11{Opcode: opcode}
	for _, in := range events {
		if e, ok := x.Decode(in.Wire(opcode)); ok {
			got = append(got, e)
		}
	}
	return got
}

func TestX11FingersOnAScreen(t *testing.T) {
	expect(t, decodeX11(
		touchtest.Event{Type: touchtest.TouchBegin, ID: 7, Source: 9, First: true, X: 10.5, Y: 20.25},
		touchtest.Event{Type: touchtest.TouchBegin, ID: math.MaxUint32, Source: 9, X: 1, Y: 2},
		touchtest.Event{Type: touchtest.TouchBegin, ID: 8, Source: 12}, // a touchpad
		touchtest.Event{Type: touchtest.TouchUpdate, ID: 7, Source: 9, First: true, X: -3.5, Y: 4000},
		touchtest.Event{Type: touchtest.TouchEnd, ID: 7, Source: 9, First: true, X: 5, Y: 6},
	),
		Event{Kind: Down, ID: 7, At: draw.Point{10.5, 20.25}},
		Event{Kind: Down, ID: math.MaxInt32, At: draw.Point{1, 2}},
		Event{Kind: Move, ID: 7, At: draw.Point{-3.5, 4000}},
		Event{Kind: Up, ID: 7, At: draw.Point{5, 6}},
	)
}

func TestX11PinchesComeInSteps(t *testing.T) {
	update := func(scale float64) touchtest.Event {
		return touchtest.Event{Type: touchtest.PinchUpdate, Scale: scale, X: 3, Y: 4}
	}
	begin := touchtest.Event{Type: touchtest.PinchBegin, Scale: 1}
	end := touchtest.Event{Type: touchtest.PinchEnd, Scale: 3}
	step := func(factor float32) Event { return Event{Kind: Pinch, At: draw.Point{3, 4}, Factor: factor} }
	expect(t, decodeX11(update(2), begin, update(1.5), update(1.5), update(0), update(-1), update(3), end, update(4), begin, update(0.5)),
		step(1.5), step(2), step(0.5))
}

func TestX11PassesOverOtherEvents(t *testing.T) {
	good := touchtest.Event{Type: touchtest.TouchBegin, First: true}
	core := good.Wire(opcode)
	core[0] = 4
	for name, wire := range map[string][]byte{
		"empty": nil, "short": good.Wire(opcode)[:leastLength-1], "core": core,
		"another extension's": good.Wire(opcode + 1), "motion": touchtest.Event{Type: 6, First: true}.Wire(opcode),
	} {
		if e, ok := (&X11{Opcode: opcode}).Decode(wire); ok {
			t.Errorf("%s: got %v", name, e)
		}
	}
}

func FuzzX11(f *testing.F) {
	f.Add(touchtest.Event{Type: touchtest.TouchBegin, First: true}.Wire(opcode))
	f.Add(touchtest.Event{Type: touchtest.PinchUpdate, Scale: 2}.Wire(opcode))
	f.Fuzz(func(t *testing.T, wire []byte) {
		e, ok := (&X11{Opcode: opcode, scale: 1}).Decode(wire)
		if ok && (e.ID < 0 || e.Kind == Pinch && !(e.Factor > 0 && e.Factor <= 10)) {
			t.Errorf("got %v", e)
		}
	})
}

func TestWin32(t *testing.T) {
	const finger, other, pen, inContact, mouseDown, wheel = 5, 6, 9, 0x16 << 16, 0x201, 0x20a
	var got []Event
	var extra uintptr
	w := Win32{
		IsFinger:  func(id uint32) bool { return id != pen },
		Origin:    func() image.Point { return image.Pt(-500, 100) },
		ExtraInfo: func() uintptr { return extra },
		Post:      func(e Event) { got = append(got, e) },
	}
	at := func(x, y int16) uintptr { return uintptr(uint16(y))<<16 | uintptr(uint16(x)) }
	for _, m := range []struct {
		name                  string
		message               uint32
		wParam, lParam, extra uintptr
		consumed              bool
	}{
		{"a finger's mouse, before any pointer message", mouseDown, 1, 0, 0xff515781, false},
		{"a pen", wmPointerDown, pen, 0, 0, false},
		{"a finger from the title bar", wmPointerUpdate, other, 0, 0, false},
		{"down", wmPointerDown, inContact | finger, at(-480, 130), 0, true},
		{"the finger's mouse", mouseDown, 1, 0, 0xff515781, true},
		{"a pen's mouse", mouseDown, 1, 0, 0xff515701, false},
		{"the real mouse", mouseDown, 1, 0, 0, false},
		{"the wheel", wheel, 0, 0, 0xff515781, false},
		{"move", wmPointerUpdate, inContact | finger, at(10, -20), 0, true},
		{"up", wmPointerUp, finger, at(0, 100), 0, true},
		{"capture lost after up", wmPointerCaptureChanged, finger, 0, 0, false},
		{"a palm down", wmPointerDown, other, at(-500, 100), 0, true},
		{"a palm rejected", wmPointerUp, pointerCancelled | other, 0, 0, true},
		{"down again", wmPointerDown, finger, at(-500, 100), 0, true},
		{"capture lost", wmPointerCaptureChanged, finger, 0x1234, 0, true},
		{"up after that", wmPointerUp, finger, 0, 0, false},
	} {
		extra = m.extra
		if w.Handle(m.message, m.wParam, m.lParam) != m.consumed {
			t.Errorf("%s: consumed is %v", m.name, !m.consumed)
		}
	}
	expect(t, got,
		Event{Kind: Down, ID: finger, At: draw.Point{20, 30}},
		Event{Kind: Move, ID: finger, At: draw.Point{510, -120}},
		Event{Kind: Up, ID: finger, At: draw.Point{500, 0}},
		Event{Kind: Down, ID: other}, Event{Kind: Cancel, ID: other},
		Event{Kind: Down, ID: finger}, Event{Kind: Cancel, ID: finger},
	)
}

func TestMagnify(t *testing.T) {
	out, ok := Magnify(0.02, 30, 100, 720)
	back, _ := Magnify(-0.02, 30, 100, 720)
	if !ok || out.At != (draw.Point{30, 620}) || math.Abs(float64(out.Factor)-1.02) > 0.001 || math.Abs(float64(out.Factor*back.Factor)-1) > 1e-6 {
		t.Errorf("got %v and %v", out, back)
	}
	for _, bad := range []float64{0, math.NaN(), math.Inf(1), -1e9} {
		if e, ok := Magnify(bad, 0, 0, 0); ok {
			t.Errorf("%v gave %v", bad, e)
		}
	}
}

// The taker sleeps until it is woken, so a wake that went missing would hang it.
func TestQueueKeepsOrderAndAsksForEveryNeededWake(t *testing.T) {
	const count = 5000
	var q Queue
	wake := make(chan struct{}, count)
	go func() {
		for id := range count {
			if q.Post(Event{ID: id}) {
				wake <- struct{}{}
			}
		}
	}()
	for next := 0; next < count; {
		<-wake
		for _, e := range q.Take() {
			if e.ID != next || e.When.IsZero() {
				t.Fatalf("event %d is %v", next, e)
			}
			next++
		}
	}
}

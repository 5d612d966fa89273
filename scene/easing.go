package scene

import (
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ease"
)

// easing is the state that follows the highlights at a steady pace.
type easing struct {
	lift, fade [64]float32
	dots, hand float32
	shelves    [2]float32
	shops      [2]float32
	mood, lamp draw.Color
}

func (e *easing) follow(goal *easing, dt float32) {
	for sq := range e.lift {
		e.lift[sq] = ease.Toward(e.lift[sq], goal.lift[sq], dt/.11)
		e.fade[sq] = ease.Toward(e.fade[sq], goal.fade[sq], dt/.11)
	}
	for color := range e.shelves {
		e.shelves[color] = ease.Toward(e.shelves[color], goal.shelves[color], dt/.25)
		e.shops[color] = ease.Toward(e.shops[color], goal.shops[color], dt/.25)
	}
	e.dots = ease.Toward(e.dots, goal.dots, dt/.14)
	e.hand = ease.Toward(e.hand, goal.hand, dt/.08)
	e.mood, e.lamp = tint(e.mood, goal.mood, dt), tint(e.lamp, goal.lamp, dt)
}

// tint fades a colour in, out or into another. One that is not showing takes its hue at once.
func tint(c, goal draw.Color, dt float32) draw.Color {
	step := dt * 4
	if c.A == 0 {
		step = 1
	}
	return draw.Color{R: ease.Toward(c.R, goal.R, step), G: ease.Toward(c.G, goal.G, step), B: ease.Toward(c.B, goal.B, step), A: ease.Toward(c.A, goal.A, dt*1.6)}
}

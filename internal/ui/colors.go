package ui

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// colorPicker edits one of the board's three colours. Its draft reaches the board only while legible.
type colorPicker struct {
	*UI
	slot                   int
	hue, saturation, value int
	hex                    string
	basis                  string // the stored colour that the draft started from
	refusal                string
}

func (p *colorPicker) slots(s *store.Settings) [3]*string {
	return [...]*string{&s.LightSquare, &s.DarkSquare, &s.Highlight}
}

func (p *colorPicker) body(r *draw.Rect) {
	c, t := p.c, &p.c.Theme
	colors, slots := [...]draw.Color{t.Light, t.Dark, t.Highlight}, r.CutTop(72, gap)
	for i, name := range [...]string{"Light squares", "Dark squares", "Highlight"} {
		at := slots.Column(i, 3, gap/2)
		if c.Option(at, widget.Button{ID: "pick-" + [...]string{"light", "dark", "highlight"}[i], Says: name}, p.slot == i) {
			p.slot, p.basis = i, ""
		}
		at = at.Inset(4, 6)
		c.Text(at.CutBottom(22, 2), name, widget.Style{Size: 13, Bold: true, Align: .5})
		c.Fill(at.Middle(56, 28), 6, colors[i])
	}
	if stored := colors[p.slot]; p.basis != stored.String() {
		p.basis, p.hex, p.refusal = stored.String(), stored.String(), ""
		p.setSliders(stored)
	}
	p.sliders(r)

	line := row(r)
	if c.Field(line.Column(0, 2, gap), "hex", "Colour as #rrggbb", 7, &p.hex) {
		if color, ok := draw.ParseColor(p.hex); ok {
			p.setSliders(color)
			p.propose(color)
		}
	}
	p.button(line.Column(1, 2, gap), widget.Button{ID: "reset-colors", Label: "Theme's colours"}, func() {
		p.settings.LightSquare, p.settings.DarkSquare, p.settings.Highlight, p.basis = "", "", "", ""
	})
	c.Paragraph(r, p.refusal, widget.Body.In(t.Alarm()))
}

func (p *colorPicker) setSliders(color draw.Color) {
	h, s, v := color.HSV()
	p.hue, p.saturation, p.value = int(h*360+.5), int(s*100+.5), int(v*100+.5)
}

func (p *colorPicker) sliders(r *draw.Rect) {
	hsv := func(h, s, v int) draw.Color { return draw.HSV(float32(h)/360, float32(s)/100, float32(v)/100) }
	h, s, v := p.hue, p.saturation, p.value
	var hues []draw.Color
	for degrees := 0; degrees <= 360; degrees += 60 {
		hues = append(hues, hsv(degrees, 70, 90))
	}
	slider := func(id, label string, value *int, high int, ramp ...draw.Color) {
		p.c.Slider(r.CutTop(touch, 0), widget.Number{ID: id, Label: label, Shown: fmt.Sprint(*value), High: high, Step: high / 100, Ramp: ramp}, value)
	}
	slider("hue", "Hue", &p.hue, 360, hues...)
	slider("saturation", "Saturation", &p.saturation, 100, hsv(h, 0, v), hsv(h, 100, v))
	slider("brightness", "Brightness", &p.value, 100, hsv(h, s, 0), hsv(h, s, 100))
	r.CutTop(gap, 0)
	if h != p.hue || s != p.saturation || v != p.value {
		color := hsv(p.hue, p.saturation, p.value)
		p.hex = color.String()
		p.propose(color)
	}
}

func (p *colorPicker) propose(color draw.Color) {
	proposed := p.settings
	*p.slots(&proposed)[p.slot] = color.String()
	palette := proposed.Palette()
	if err := palette.Legible(); err != nil {
		if p.refusal == "" {
			p.announce("Colour not used: " + err.Error())
		}
		p.refusal = words.Sentence("Not used: " + err.Error())
		return
	}
	p.settings, p.c.Theme, p.basis, p.refusal = proposed, palette, color.String(), ""
}

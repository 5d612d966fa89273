package settings

import (
	"fmt"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
)

// slots are the three colours that the player may change, in the order of colorFields.
var slots = [...]struct{ id, name string }{
	{"pick-light", "Light squares"}, {"pick-dark", "Dark squares"}, {"pick-highlight", "Highlight"},
}

func colorFields(s *store.Settings) [len(slots)]*string {
	return [...]*string{&s.LightSquare, &s.DarkSquare, &s.Highlight}
}

func useThemeColors(s *store.Settings) {
	for _, field := range colorFields(s) {
		*field = ""
	}
}

// colorPicker edits one of the board's colours. Its draft reaches the board only while that stays legible.
type colorPicker struct {
	env      *ui.Env
	settings *store.Settings

	slot                   int
	hue, saturation, value int
	hex                    string
	basis                  string // the stored colour that the draft started from
	refusal                string
}

func (p *colorPicker) layout(r *draw.Rect) {
	c := p.env.Widgets
	palette := p.settings.Palette()
	colors := [...]draw.Color{palette.Light, palette.Dark, palette.Highlight}
	p.swatches(r.CutTop(72, gap), colors)
	if stored := colors[p.slot]; p.basis != stored.String() {
		p.basis = stored.String()
		p.hex = stored.String()
		p.refusal = ""
		p.setSliders(stored)
	}
	p.sliders(r)

	row := ui.Row(r)
	if c.Field(row.Column(0, 2, gap), "hex", "Colour as #rrggbb", 7, &p.hex) {
		if color, ok := draw.ParseColor(p.hex); ok {
			p.setSliders(color)
			p.propose(color)
		}
	}
	if c.Button(row.Column(1, 2, gap), widget.Button{ID: "reset-colors", Label: "Reset colours"}) {
		useThemeColors(p.settings)
		p.basis = ""
	}
	if _, ok := draw.ParseColor(p.hex); !ok {
		c.Paragraph(r, "A colour is six hex digits, such as #4f9a98.", c.Quiet())
		return
	}
	c.Paragraph(r, p.refusal, widget.Body.In(c.Theme.Alarm()))
}

func (p *colorPicker) swatches(r draw.Rect, colors [len(slots)]draw.Color) {
	c := p.env.Widgets
	for i, slot := range slots {
		at := r.Column(i, len(slots), gap/2)
		if c.Option(at, widget.Button{ID: slot.id, Says: slot.name}, p.slot == i) {
			p.slot = i
			p.basis = ""
		}
		at = at.Inset(4, 6)
		c.Text(at.CutBottom(22, 2), slot.name, widget.Style{Size: 13, Bold: true, Align: .5})
		c.Fill(at.Middle(56, 28), 6, colors[i])
	}
}

func (p *colorPicker) setSliders(color draw.Color) {
	h, s, v := color.HSV()
	p.hue = int(h*360 + .5)
	p.saturation = int(s*100 + .5)
	p.value = int(v*100 + .5)
}

func hsv(degrees, saturation, value int) draw.Color {
	return draw.HSV(float32(degrees)/360, float32(saturation)/100, float32(value)/100)
}

func (p *colorPicker) sliders(r *draw.Rect) {
	h, s, v := p.hue, p.saturation, p.value
	var hues []draw.Color
	for degrees := 0; degrees <= 360; degrees += 60 {
		hues = append(hues, hsv(degrees, 70, 90))
	}
	slider := func(id, label string, value *int, high int, ramp ...draw.Color) {
		number := widget.Number{ID: id, Label: label, Shown: fmt.Sprint(*value), High: high, Step: high / 100, Ramp: ramp}
		p.env.Widgets.Slider(r.CutTop(ui.Touch, 0), number, value)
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
	proposed := *p.settings
	*colorFields(&proposed)[p.slot] = color.String()
	palette := proposed.Palette()
	if err := palette.Legible(); err != nil {
		if p.refusal == "" {
			p.tell("Colour not used: " + err.Error())
		}
		p.refusal = words.Sentence("Not used: " + err.Error())
		return
	}
	p.env.Notices.WithdrawReply()
	*p.settings = proposed
	p.basis = color.String()
	p.refusal = ""
}

// tell announces a refusal. A low window has no room for it under the sliders, so there it is a notice.
func (p *colorPicker) tell(refusal string) {
	if p.env.Roomy() {
		p.env.Notices.Announce(refusal)
		return
	}
	p.env.Notices.Reply(refusal)
}

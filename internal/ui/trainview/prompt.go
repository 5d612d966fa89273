package trainview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	promptScroll  = "prompt"
	promptPadding = 12
	badgeSize     = 40
)

// Tone is the kind of thing that a prompt says.
type Tone uint8

// The tones. Each has its own colour and icon.
const (
	Asking Tone = iota
	Hinting
	Right
	Wrong
)

// Prompt is what is asked of the player, or the verdict on what they did.
type Prompt struct {
	Tone       Tone
	Head, Text string // a few words, and a sentence or two
	// Either takes the place of the tone's own icon.
	Icon  []byte
	Piece rules.Piece
}

// String returns the prompt as it is announced.
func (p Prompt) String() string { return words.Join(" ", words.Sentence(p.Head), p.Text) }

// Color returns the colour that goes with a tone.
func (t Tone) Color(c *widget.Context) draw.Color {
	return [...]draw.Color{Asking: c.Theme.Text, Hinting: c.Gold(), Right: c.Theme.Target, Wrong: c.Theme.Alarm()}[t]
}

var toneIcons = [...][]byte{
	Asking: icons.ContentFlag, Hinting: icons.ActionLightbulbOutline, Right: icons.NavigationCheck, Wrong: icons.NavigationClose,
}

type promptBox struct {
	env        *ui.Env
	scroll     string
	shown      Prompt
	layoutText func(*draw.Rect)
}

func (b *promptBox) ready(env *ui.Env, scroll string) {
	*b = promptBox{env: env, scroll: scroll, layoutText: b.text}
}

func (b *promptBox) show(prompt Prompt) {
	if prompt.Text != b.shown.Text {
		b.env.Widgets.Rewind(b.scroll)
	}
	b.shown = prompt
}

func (b *promptBox) styles() (head, text widget.Style) {
	head = widget.Style{Size: 16, Bold: true, Color: b.shown.Tone.Color(b.env.Widgets)}
	const tall = 800
	if !b.env.Roomy() && b.env.Widgets.Size[1] < tall {
		return head, ui.NoteStyle
	}
	head.Size = 18
	return head, widget.Style{Size: 16}
}

// height is what the box needs to show all its text.
func (b *promptBox) height(width float32) float32 {
	c := b.env.Widgets
	head, text := b.styles()
	width -= 3*promptPadding + badgeSize
	return max(badgeSize, c.Height(b.shown.Head, head, width)+c.Height(b.shown.Text, text, width)+2) + 2*promptPadding
}

func (b *promptBox) layout(r draw.Rect) {
	c := b.env.Widgets
	prompt := &b.shown
	color := prompt.Tone.Color(c)
	c.Fill(r, widget.Radius, c.Theme.Control.Fade(.6))
	if prompt.Tone != Asking {
		c.Fill(r, widget.Radius, color.Fade(.07))
		c.Stroke(r, widget.Radius, 1, color.Fade(.7))
	}
	r = r.Inset(promptPadding, promptPadding)
	column := r.CutLeft(badgeSize, promptPadding)
	b.badge(column.CutTop(badgeSize, 0), color)
	if prompt.Head == "" || prompt.Text == "" {
		r = r.Middle(r.W, min(r.H, c.Content(b.scroll)))
	}
	c.Scroll(b.scroll, r, b.layoutText)
}

func (b *promptBox) badge(r draw.Rect, color draw.Color) {
	c := b.env.Widgets
	prompt := &b.shown
	icon := prompt.Icon
	if icon == nil {
		icon = toneIcons[prompt.Tone]
	}
	switch {
	case prompt.Piece.Kind != rules.NoKind:
		c.Fill(r, badgeSize/2, c.Theme.Action)
		c.Figure(r, b.env.Figure(prompt.Piece), 28)
	case prompt.Tone == Asking:
		c.Fill(r, badgeSize/2, c.Theme.Action)
		c.Icon(r, icon, 24, color)
	default:
		c.Fill(r, badgeSize/2, color)
		c.Icon(r, icon, 26, c.Theme.Panel)
	}
}

func (b *promptBox) text(r *draw.Rect) {
	c := b.env.Widgets
	head, text := b.styles()
	if b.shown.Head != "" {
		c.Paragraph(r, b.shown.Head, head)
	}
	if b.shown.Head != "" && b.shown.Text != "" {
		r.CutTop(0, 2-gap)
	}
	if b.shown.Text != "" {
		c.Paragraph(r, b.shown.Text, text)
	}
}

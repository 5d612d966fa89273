package engineview

import (
	"strconv"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/analysis"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	pillWidth = 54
	// playedPlies is how much of a line a tap plays.
	playedPlies = 8
)

var (
	lineIDs    = [analysis.MostLines]string{"line-0", "line-1", "line-2", "line-3", "line-4"}
	lineStyle  = widget.Style{Size: 14}
	scoreStyle = widget.Style{Size: 13, Bold: true, Align: .5}
)

// texts is what is written about the lines, kept from frame to frame.
type texts struct {
	score, status string
	ending        string // in place of the lines, after mate or stalemate
	lines         [analysis.MostLines]lineText
}

type lineText struct{ score, first, rest, label string }

type textsBasis struct {
	asked        question
	lines        *[]analysis.Line
	finished     bool
	width, scale float32
}

func (v *View) write(basis textsBasis) (t texts) {
	position := v.asked.node.After
	if score, known := v.score(); known {
		t.score = score.String()
	}
	switch {
	case !v.options.On:
		t = texts{status: "Off"}
	case v.ended && position.InCheck():
		t.status = "Checkmate"
		t.ending = position.Turn().Other().String() + " has won."
	case v.ended:
		t.status = "Stalemate"
		t.ending = position.Turn().String() + " cannot move, so it is a draw."
	case v.lines == nil && v.finished:
		t.status = "No lines"
	case v.lines == nil:
		t.status = "Thinking…"
	default:
		t.status = "Depth " + strconv.Itoa(v.depth())
	}
	ply := 2*position.MoveNumber() + int(position.Turn())
	if v.asked.threat {
		ply++
	}
	for i, line := range v.Lines() {
		t.lines[i] = v.writeLine(line, ply, basis.width-pillWidth-3*gap)
	}
	return t
}

// writeLine numbers as many moves as fit in a width. The ply is twice the first one's number, plus 1 for Black.
func (v *View) writeLine(line analysis.Line, ply int, width float32) lineText {
	c := v.env.Widgets
	t := lineText{score: line.ScoreText(), first: strconv.Itoa(ply/2) + [...]string{". ", "… "}[ply%2] + line.Names[0]}
	width -= c.Width(t.first, widget.Strong) + 2
	for _, name := range line.Names[1:min(len(line.Names), playedPlies)] {
		ply++
		if ply%2 == 0 {
			name = strconv.Itoa(ply/2) + ". " + name
		}
		if c.Width(t.rest+"  "+name, lineStyle) > width {
			break
		}
		t.rest += "  " + name
	}
	t.label = t.score + ", " + strings.Join(strings.Fields(t.first+t.rest), " ")
	return t
}

// Height is what the view takes with a row for each line, or with one row for them all.
func (v *View) Height(oneRow bool) float32 {
	switch {
	case !v.options.On:
		return touch
	case oneRow:
		return 2 * touch
	}
	return touch * float32(1+v.options.Lines)
}

// Layout draws the engine's row, and its lines in whatever height is left: one below another, side by side, or not at all.
func (v *View) Layout(r draw.Rect) {
	t := v.texts.Of(textsBasis{asked: v.asked, lines: v.lines, finished: v.finished, width: r.W, scale: v.env.Widgets.Scale}, v.write)
	lines := v.Lines()
	v.header(r.CutTop(touch, 0), &t)

	if t.ending != "" && r.H >= touch {
		c := v.env.Widgets
		c.Text(r, t.ending, ui.NoteStyle.In(c.Theme.Quiet).Centered())
	}

	pointedBefore := v.pointed
	v.pointed = rules.Move{}
	count := v.options.Lines
	stacked := r.H >= touch*float32(count)
	for i := 0; i < count && r.H >= touch; i++ {
		at := r.Column(i, count, 0)
		if stacked {
			at = draw.Rect{X: r.X, Y: r.Y + touch*float32(i), W: r.W, H: touch}
		}
		if i < len(lines) {
			v.line(at, i, lines[i], &t.lines[i], stacked)
		} else if !v.finished && v.lines == nil {
			v.waitingLine(at)
		}
	}
	if v.pointed != pointedBefore {
		v.env.Widgets.Stale = true
	}
}

func (v *View) header(r draw.Rect, t *texts) {
	c := v.env.Widgets
	label := "Engine, off"
	if v.options.On {
		label = "Engine, on"
	}
	wide := r.W >= 380
	toggle := r.CutLeft(pillWidth+2*gap, 0)
	if c.Cell(toggle, "engine", label, widget.Flat) {
		v.Toggle()
	}
	c.Switch(toggle, v.options.On)
	if t.score != "" || v.options.On {
		c.Text(r.CutLeft(64, gap/2), t.score, widget.Title)
	}

	settings := r.CutRight(touch, 0)
	threatWidth := float32(touch)
	if wide {
		threatWidth = 92
	}
	threat := r.CutRight(threatWidth, 0)
	if v.finished && v.lines != nil {
		deeper := widget.Button{ID: "deeper", Label: "Search deeper", Icon: icons.ContentAddCircleOutline, Terse: true, Tone: widget.Flat}
		if c.Button(r.CutRight(touch, 0), deeper) {
			v.deeper = true
			v.finished = false
		}
	}
	v.status(r.Middle(r.W, 36), t.status)
	threatButton := widget.Button{ID: "threat", Label: "Threat", Icon: icons.DeviceGPSFixed, Terse: !wide, Tone: widget.Flat, Disabled: v.ended}
	if v.ShowsThreat() {
		threatButton.Says = "Threat, shown"
		threatButton.Tone = widget.Danger
	}
	if c.Button(threat, threatButton) {
		v.ToggleThreat()
	}
	if c.Button(settings, widget.Button{ID: "engine-settings", Label: "Engine and lines", Icon: icons.ImageTune, Terse: true, Tone: widget.Flat}) {
		v.openSettings()
	}
}

func (v *View) status(r draw.Rect, status string) {
	c := v.env.Widgets
	name := v.options.Engine.Name
	style := c.Quiet()
	switch {
	case v.ShowsThreat():
		name = "Threat"
		style.Color = c.Theme.Alarm()
	case v.analyst != nil && !v.analyst.UsesOutside():
		name = v.config.Engines[0].Name
	}
	c.Lines(r.CutTop(r.H/2, 0), name, style)
	c.Text(r, status, widget.Small)
}

// line draws one line in a row of its own, or only its first move.
func (v *View) line(r draw.Rect, i int, line analysis.Line, t *lineText, whole bool) {
	c := v.env.Widgets
	if !v.asked.threat && c.Cell(r, lineIDs[i], t.label, widget.Flat) {
		v.config.Play(line.Moves[:min(len(line.Moves), playedPlies)])
	}
	if focused, shown := c.Focused(); c.Hovering(r) || shown && focused.ID == lineIDs[i] {
		v.pointed = line.Moves[0]
	}
	switch {
	case whole:
		r = r.Inset(gap, 0)
		v.pill(r.CutLeft(pillWidth, gap), t.score)
		c.Text(r.CutLeft(c.Width(t.first, widget.Strong)+1, 0), t.first, widget.Strong)
		c.Text(r, t.rest, lineStyle.In(c.Theme.Text.Mix(c.Theme.Quiet, .45)))
	case r.W >= 2*pillWidth:
		v.pill(r.Inset(gap/2, 0).Column(0, 2, 0), t.score)
		c.Text(r.Column(1, 2, gap), line.Names[0], widget.Strong)
	default:
		r = r.Inset(2, 4)
		c.Text(r.CutTop(r.H/2, 0), line.Names[0], widget.Strong.Centered())
		c.Text(r, t.score, c.Quiet().Centered())
	}
}

func (v *View) pill(r draw.Rect, score string) {
	c := v.env.Widgets
	r = r.Middle(min(r.W, pillWidth), 26)
	c.Fill(r, 7, c.Theme.Control)
	c.Text(r, score, scoreStyle)
}

// waitingLine holds a line's place, so that the panel keeps its shape between positions.
func (v *View) waitingLine(r draw.Rect) {
	c := v.env.Widgets
	r = r.Inset(gap, 0)
	v.pill(r.CutLeft(pillWidth, gap), "")
	c.Fill(r.Middle(r.W, 8), 4, c.Theme.Control.Fade(.6))
}

func (v *View) openSettings() {
	env := v.env
	c := env.Widgets
	counts := make([]widget.Choice[int], analysis.MostLines)
	for i := range counts {
		number := strconv.Itoa(i + 1)
		counts[i] = ui.Choice(i+1, "lines-"+number, number)
		counts[i].Says = number + " lines"
	}
	d := ui.NewDialog(env, ui.Dialog{Name: "engine-settings", Title: "Engine", Width: 400, Focus: counts[v.options.Lines-1].ID})
	d.Body = func(r *draw.Rect) {
		env.Heading(r, "Lines")
		widget.Choose(c, ui.Row(r), &v.options.Lines, counts...)
		env.Heading(r, "Engine")
		for _, engine := range v.config.Engines {
			if c.Option(ui.Row(r), widget.Button{ID: "engine-" + string(engine.ID), Label: engine.Name}, engine == v.options.Engine) {
				v.options.Engine = engine
				v.config.Remembered.AnalysisEngine = engine.ID
			}
		}
		c.Paragraph(r, "Any UCI engine can be added in Settings, under System.", c.Quiet())
	}
	env.Stack.Open(d)
}

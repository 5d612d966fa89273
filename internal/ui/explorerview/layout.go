package explorerview

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/explorer"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/coachview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap

	listID = "explored"
)

var drawColor = draw.Hex(0x8b9498)

// Layout draws the explorer's row, and below it the moves and the games.
func (v *View) Layout(r draw.Rect) {
	if v.source == nil {
		return
	}
	v.header(r.CutTop(touch, 0))
	a := v.answer
	switch {
	case v.indexing.Running():
		v.progress(r)
	case v.source.database == nil:
		if v.offer(r, v.stopped, widget.Button{ID: "explorer-retry", Label: "Read again", Icon: icons.NavigationRefresh}) {
			v.index()
		}
	case a == nil:
	case a.err != nil:
		v.env.Widgets.Lines(r.Inset(gap, 0), a.err.Error(), ui.NoteStyle)
	case len(a.Games) == 0:
		v.noGames(r)
	default:
		v.list(r)
	}
}

func (v *View) header(r draw.Rect) {
	c := v.env.Widgets
	a := v.answer
	var games draw.Rect
	if a != nil && len(a.Games) > 0 {
		games = r.CutRight(c.Width(a.total, widget.Strong)+touch, gap/2)
	}
	if c.Cell(r, "explorer-source", "Choose the games to explore", widget.Flat) {
		v.openChoices()
	}
	r = r.Inset(gap, 4)
	c.Icon(r.CutLeft(20, gap), icons.ContentFilterList, 20, c.Theme.Accent)
	if a != nil && a.filter != "" {
		c.Lines(r.CutBottom(r.H/2, 0), a.filter, c.Quiet())
	}
	c.Lines(r, v.source.Name, widget.Strong)
	if games.Empty() {
		return
	}
	list := widget.Button{ID: "explorer-games", Label: a.total, Icon: icons.ActionList, Tone: widget.Flat}
	if c.Option(games, list, v.onlyGames) {
		v.onlyGames = !v.onlyGames
		c.Rewind(listID)
	}
}

func (v *View) progress(r draw.Rect) {
	c := v.env.Widgets
	r = r.Middle(r.W-2*gap, touch)
	if c.Button(r.CutRight(96, 2*gap), widget.Button{ID: "explorer-cancel", Label: "Cancel"}) {
		v.cancel()
	}
	c.Text(r.CutTop(touch/2, 0), "Reading the games…", c.Quiet())
	c.Progress(r, float32(v.percent.Load())/100)
}

func (v *View) noGames(r draw.Rect) {
	text := "No game reached this position."
	switch {
	case v.source.database.Len() == 0 && !v.options.InFile:
		text = "You have no games yet."
	case v.answer.filter != "":
		text = "No game of this player reached this position."
	}
	if v.offer(r, text, widget.Button{ID: "explorer-open", Label: "Explore a file", Icon: icons.FileFolderOpen}) {
		v.browse()
	}
}

// offer says why there is no list, beside or above what can be done about it. It reports whether that was pressed.
func (v *View) offer(r draw.Rect, text string, b widget.Button) bool {
	const width = 160
	c := v.env.Widgets
	style := ui.NoteStyle.In(c.Theme.Quiet)
	if r.H < 2*touch {
		r = r.Middle(r.W-2*gap, touch)
		button := r.CutRight(width, gap)
		c.Lines(r, text, style)
		return c.Button(button, b)
	}
	r = r.Middle(r.W, 2*touch)
	c.Lines(r.CutTop(touch, 0), text, style.Centered())
	return c.Button(r.Middle(width, touch), b)
}

// current reports whether the answer shown is about the position on the board, and so may be acted on.
func (v *View) current() bool { return v.answer.question == v.asked }

func (v *View) list(r draw.Rect) {
	a := v.answer
	moves := len(a.Moves)
	if v.onlyGames {
		moves = 0
	}
	rows := widget.Rows{ID: listID, Count: moves + len(a.Games), Height: touch, Reveal: -1}
	v.env.Widgets.List(r, rows, func(i int, r draw.Rect) {
		if i < moves {
			v.move(r, rows, i)
		} else {
			v.game(r, rows, i, i-moves)
		}
	})
}

func (v *View) move(r draw.Rect, rows widget.Rows, i int) {
	c := v.env.Widgets
	move := &v.answer.Moves[i]
	t := &v.answer.moves[i]
	if c.Row(r, rows, i, t.label) && v.current() {
		v.config.Play(move.Move)
	}
	r = r.Inset(gap, 0)
	c.Text(r.CutLeft(60, 0), move.SAN, widget.Strong)
	c.Text(r.CutLeft(56, 12), t.count, widget.Style{Size: 14, Color: c.Theme.Quiet, Align: 1})
	v.resultBar(r.Middle(r.W, 22), t)
}

// resultBar shows the shares of White's wins, the draws and Black's wins.
func (v *View) resultBar(r draw.Rect, t *moveText) {
	c := v.env.Widgets
	light := coachview.SideColors[rules.White]
	dark := coachview.SideColors[rules.Black]
	if t.shares == [len(barResults)]float32{} {
		c.Text(r, "no result yet", c.Quiet().Centered())
	}
	rest := r
	for i, share := range t.shares {
		part := rest.CutLeft(r.W*share, 0)
		c.Fill(part, 3, [...]draw.Color{light, drawColor, dark}[i])
		style := widget.Style{Size: 12, Bold: true, Color: [...]draw.Color{dark, dark, light}[i], Align: .5}
		if c.Width(t.percents[i], style)+4 <= part.W {
			c.Text(part, t.percents[i], style)
		}
	}
	c.Stroke(r, 3, 1, c.Theme.Quiet.Fade(.5))
}

func (v *View) game(r draw.Rect, rows widget.Rows, row, i int) {
	c := v.env.Widgets
	t := v.answer.game(i)
	if c.Row(r, rows, row, t.label) && v.current() {
		v.open(v.answer.Games[i])
	}
	r = r.Inset(gap, 2)
	c.Icon(r.CutLeft(20, gap), icons.ActionDescription, 18, c.Theme.Quiet)
	c.Text(r.CutRight(36, gap), t.result, widget.Style{Size: 13, Color: c.Theme.Accent, Align: 1})
	c.Text(r.CutRight(48, gap), t.next, widget.Style{Size: 13, Color: c.Theme.Quiet, Align: 1})
	c.Lines(r, t.players, ui.NoteStyle)
}

func (v *View) browse() {
	v.config.Browse(func(file *Source) {
		v.env.Stack.CloseDialogs()
		v.options.Explore(file)
	})
}

// openChoices asks which games to explore, and whose.
func (v *View) openChoices() {
	env := v.env
	c := env.Widgets
	o := v.options
	d := ui.NewDialog(env, ui.Dialog{Name: "explorer", Title: "Explore", Width: 400, Focus: "source-mine"})
	if o.InFile {
		d.Focus = "source-file"
	}
	d.Accept = d.Leave
	d.Body = func(r *draw.Rect) {
		env.Heading(r, "Games")
		row := ui.Row(r)
		if c.Option(row.Column(0, 2, gap/2), widget.Button{ID: "source-mine", Label: o.Mine.Name}, !o.InFile) {
			o.InFile = false
		}
		open := row.Column(1, 2, gap/2)
		if o.File != nil {
			if c.Option(open, widget.Button{ID: "source-file", Label: o.File.Name}, o.InFile) {
				o.InFile = true
			}
			open = ui.Row(r)
		}
		env.Button(open, widget.Button{ID: "source-open", Label: "Open a file", Icon: icons.FileFolderOpen}, v.browse)
		env.Heading(r, "Player")
		c.Field(ui.Row(r), "player", "Anyone", 60, &o.Filter.Player)
		v.chooseSide(ui.Row(r))
	}
	d.Buttons = func(r draw.Rect) {
		env.Button(r, widget.Button{ID: "done", Label: "Done", Tone: widget.Primary}, d.Leave)
	}
	env.Stack.Open(d)
}

// chooseSide asks for a name if there is none, since a colour is some player's.
func (v *View) chooseSide(r draw.Rect) {
	c := v.env.Widgets
	filter := &v.options.Filter
	pressed := widget.Choose(c, r, &filter.Side, ui.Choice(explorer.EitherSide, "as-either", "Either"),
		ui.Choice(explorer.AsWhite, "as-white", "As White"), ui.Choice(explorer.AsBlack, "as-black", "As Black"))
	switch {
	case !pressed || filter.Side == explorer.EitherSide || filter.Player != "":
	case v.options.InFile:
		c.SetFocus("player")
	default:
		filter.Player = v.config.Player
	}
}

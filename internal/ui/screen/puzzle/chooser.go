package puzzle

import (
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/train/practice"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

const chooserName = "puzzle-kinds"

// mode is a way to be given puzzles, as the panel and the chooser offer it.
type mode struct {
	id, short, title, titleChosen string
	icon                          []byte
	mode                          practice.Mode
	byTheme                       bool
}

func newMode(id, short, title string, icon []byte, kind practice.Mode) mode {
	return mode{id: id, short: short, title: title, titleChosen: title + ", chosen", icon: icon, mode: kind, byTheme: id == "themes"}
}

var modes = []mode{
	newMode("rated", "Rated", "Rated puzzles", icons.ActionTrendingUp, practice.Rated),
	newMode("themes", "Themes", "Themes", icons.ActionDashboard, practice.Rated),
	newMode("daily", "Daily", "Daily puzzle", icons.ActionToday, practice.Daily),
	newMode("run", "Run", "Three-minute run", icons.ImageTimer, practice.Timed),
	newMode("mistakes", "Mistakes", "Your mistakes", icons.ActionHistory, practice.Mistakes),
}

func (m *mode) isCurrent(t *practice.Trainer) bool {
	return t.Mode == m.mode && m.byTheme == (t.Theme != "")
}

// choose leaves the puzzle on the board alone if it is of this mode already.
func (m *mode) choose(s *Screen) {
	switch {
	case m.byTheme:
		openChooser(s, "themes")
	case !m.isCurrent(s.trainer) || s.finished():
		s.enter(m.mode, "")
	}
}

// chooser is the dialog of the modes, the themes and the collections. Its text is written when it opens.
type chooser struct {
	env    *ui.Env
	screen *Screen

	modes, collections []row
	groups             []rowGroup
}

// row is one thing to choose.
type row struct {
	id, title, detail, says string
	icon                    []byte
	piece                   rules.Kind // in place of an icon
	chosen                  bool
	tally                   string // of a theme that has been tried
	share                   float32
	press                   func()
}

type rowGroup struct {
	heading string
	tone    trainview.Tone
	rows    []row
}

// openChooser opens at one of its tabs.
func openChooser(s *Screen, tab string) {
	k := &chooser{env: s.env, screen: s}
	k.listModes()
	k.listCollections()
	k.listThemes()
	d := ui.NewDialog(s.env, ui.Dialog{Name: chooserName, Title: "Puzzles", Width: 640, Tall: true, Focus: "tab-" + tab})
	d.SetTabs(ui.Tab{ID: "modes", Label: "Train", Body: k.layoutModes}, ui.Tab{ID: "themes", Label: "Your themes", Body: k.layoutThemes})
	s.env.Stack.Open(d)
}

func (k *chooser) listModes() {
	t := k.screen.trainer
	p := t.Progress()
	due, next := p.Due(k.env.Now)
	details := [...]string{
		practice.Rated:    fmt.Sprint("Near your puzzle rating of ", p.Rating().Points()),
		practice.Daily:    "The same for everybody today",
		practice.Timed:    "As many as you can, harder and harder",
		practice.Mistakes: "Missed puzzles, and errors from your games",
	}
	if p.SolvedDaily(k.env.Now) {
		details[practice.Daily] = "Solved today: " + counted(p.DailyStreak(k.env.Now), "day") + " in a row"
	}
	if p.BestRun > 0 {
		details[practice.Timed] = "Your best is " + counted(p.BestRun, "puzzle")
	}
	switch {
	case due > 0:
		details[practice.Mistakes] = fmt.Sprint(due, " to go over now")
	case !next.IsZero():
		details[practice.Mistakes] = "The next comes back " + after(next.Sub(k.env.Now))
	}
	for _, m := range modes {
		if !m.byTheme {
			entry := row{id: m.id, title: m.title, detail: details[m.mode], icon: m.icon, chosen: m.isCurrent(t)}
			k.modes = append(k.modes, entry.pressing(func() { m.choose(k.screen) }))
		}
	}
}

func (k *chooser) listCollections() {
	s := k.screen
	use := func(imported bool) func() {
		return func() {
			s.trainer.UseImported(imported)
			s.enter(practice.Rated, "")
		}
	}
	builtIn := row{id: "built-in", title: "Built in", icon: icons.ActionExtension, chosen: !s.trainer.OnImported()}
	builtIn.detail = counted(len(s.config.BuiltIn()), "puzzle")
	k.collections = []row{builtIn.pressing(use(false))}
	importing := row{id: "import", title: "Import puzzles", detail: "Lichess's puzzle CSV, plain or .zst", icon: icons.FileFolderOpen}
	if store := s.supply.imported; store != nil {
		imported := row{id: "imported", title: store.Name(), detail: counted(store.Count(""), "puzzle"), icon: icons.ActionDescription, chosen: s.trainer.OnImported()}
		k.collections = append(k.collections, imported.pressing(use(true)))
		importing.title = "Import another file"
		importing.detail = "It replaces the imported puzzles"
	}
	k.collections = append(k.collections, importing.pressing(s.config.Browse))
}

func (k *chooser) listThemes() {
	t := k.screen.trainer
	standings := practice.StandingsOf(t.Progress(), t.Collection())
	others := "Other themes"
	if len(standings.Weak)+len(standings.Strong) == 0 {
		others = "Your strong and weak themes will show as you solve"
	}
	k.addThemes("Weak: worth training", trainview.Wrong, standings.Weak)
	k.addThemes("Strong", trainview.Right, standings.Strong)
	k.addThemes(others, trainview.Hinting, standings.Others)
}

func (k *chooser) addThemes(heading string, tone trainview.Tone, standings []practice.Standing) {
	group := rowGroup{heading: heading, tone: tone}
	for _, standing := range standings {
		entry := row{id: "theme-" + standing.ID, title: standing.Name, detail: standing.About, piece: standing.Piece}
		entry.chosen = k.screen.trainer.Theme == standing.ID
		if standing.Tried > 0 {
			entry.tally = fmt.Sprintf("%d of %d", standing.Solved, standing.Tried)
			entry.share = float32(standing.Share())
		}
		group.rows = append(group.rows, entry.pressing(func() { k.screen.enter(practice.Rated, standing.ID) }))
	}
	if len(group.rows) > 0 {
		k.groups = append(k.groups, group)
	}
}

// pressing completes a row with what it does.
func (w row) pressing(press func()) row {
	w.press = press
	w.says = w.title + ", " + w.detail
	if w.tally != "" {
		w.says += ", " + w.tally + " solved"
	}
	if w.chosen {
		w.says += ", chosen"
	}
	return w
}

func (k *chooser) layoutModes(r *draw.Rect) {
	k.layoutRows(r, k.modes, 1, trainview.Asking)
	r.CutTop(0, ui.Gap)
	k.env.Heading(r, "Rated puzzles and themes come from")
	k.layoutRows(r, k.collections, 1, trainview.Asking)
}

func (k *chooser) layoutThemes(r *draw.Rect) {
	const leastWidth = 280
	if len(k.groups) == 0 {
		k.env.Placeholder(r.CutTop(240, 0), icons.ActionDashboard, "These puzzles have no themes", "Choose the built-in ones under Train.")
	}
	for _, group := range k.groups {
		k.env.Heading(r, group.heading)
		k.layoutRows(r, group.rows, max(1, int(r.W/leastWidth)), group.tone)
		r.CutTop(0, ui.Gap)
	}
}

func (k *chooser) layoutRows(r *draw.Rect, rows []row, columns int, tone trainview.Tone) {
	var line draw.Rect
	for i := range rows {
		if i%columns == 0 {
			line = r.CutTop(ui.ListRowHeight, ui.Gap)
		}
		k.layoutRow(line.Column(i%columns, columns, ui.Gap), &rows[i], tone)
	}
}

func (k *chooser) layoutRow(r draw.Rect, w *row, tone trainview.Tone) {
	c := k.env.Widgets
	plate := widget.Plain
	detail := c.Quiet()
	if w.chosen {
		plate = widget.Primary
		detail.Color = c.Theme.Text.Fade(.85)
	}
	if c.Cell(r, w.id, w.says, plate) {
		k.env.Stack.Close(chooserName)
		w.press()
	}
	r = r.Inset(12, ui.Gap)
	picture := r.CutLeft(28, 12)
	if w.icon != nil {
		c.Icon(picture, w.icon, 26, c.Gold())
	} else {
		c.Figure(picture, k.env.Figure(rules.Piece{Kind: w.piece}), 30)
	}
	if w.chosen && w.tally == "" {
		c.Icon(r.CutRight(24, ui.Gap), icons.NavigationCheck, 22, c.Theme.Text)
	}
	title := r.CutTop(22, 0)
	if w.tally != "" {
		c.Text(title.CutRight(c.Width(w.tally, widget.Caption)+1, ui.Gap), w.tally, widget.Caption)
		bar := draw.Rect{X: r.X, Y: r.Bottom() + 1, W: r.W, H: 3}
		c.Fill(bar, 1, c.Theme.Panel)
		c.Fill(bar.CutLeft(bar.W*w.share, 0), 1, tone.Color(c))
	}
	c.Text(title, w.title, widget.Strong)
	c.Text(r, w.detail, detail)
}

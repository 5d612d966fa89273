// Package movelist is the panel that lists a game's moves, with the buttons that step through them
// and the note beneath.
package movelist

import (
	"math"
	"sort"
	"strconv"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap
)

// View is what the list shows in one layout.
type View struct {
	Game gameview.Game
	Note Note
	// Header, unless nil, fills a row above the moves where there is room for one.
	Header func(draw.Rect)
	// Autoplay, unless its Press is nil, stands between the buttons that step.
	Autoplay ui.Option
	// Badge, unless nil, draws a sign for each of the first Badges plies.
	Badge  func(r draw.Rect, ply int)
	Badges int
	// Aside says that the board has left the game, so that there is a step back even from its start.
	Aside bool
	// Step, unless nil, takes the buttons for one move back or on, since the board shows some other line.
	Step func(by int)
}

// List keeps the move in view scrolled into sight.
type List struct {
	env  *ui.Env
	look func(plies int)

	view     View
	turns    memo.Last[*game.Node, []turn]
	followed place // the last place that was scrolled to
	noteText string
}

// turn is what the list writes for one side's turn, which may have several actions.
type turn struct {
	id, number, label string
	last              *game.Node
	noted             bool
}

// place is all that decides where the list should be scrolled to.
type place struct {
	shown *game.Node
	rows  int
	size  draw.Point
}

// New returns a list that calls look when the player asks for the position after that many plies.
// The number may lie outside the game.
func New(env *ui.Env, look func(plies int)) *List { return &List{env: env, look: look} }

// Refresh is for after the moves' notes have changed.
func (l *List) Refresh() { l.turns.Forget() }

// Layout fills an area with the list, its buttons and the note.
func (l *List) Layout(r draw.Rect, view View) {
	l.view = view
	switch {
	case r.H < touch:
	case r.H < 5*touch+gap:
		l.layoutCompact(r.Inset(gap, 2))
	default:
		l.layoutFull(r.Inset(gap, gap/2))
	}
}

func (l *List) layoutFull(r draw.Rect) {
	if l.view.Header != nil {
		l.view.Header(r.CutTop(touch, 0))
	}
	buttons := r.CutBottom(touch, gap/2)
	mostForNote := max(r.H-2*touch, min(r.H-touch, 2*touch))
	note := r.CutBottom(min(l.noteHeight(r.W), mostForNote), 0)
	l.moves(r.Inset(0, 2), false)
	l.layoutNote(note)
	l.env.Widgets.Rule(draw.Rect{X: r.X + gap, Y: note.Bottom() + 1, W: r.W - 2*gap})

	autoplay := l.view.Autoplay
	count := 4
	if autoplay.Press != nil {
		count++
	}
	l.stepButton(buttons.Column(0, count, 0), firstStep)
	l.stepButton(buttons.Column(1, count, 0), previousStep)
	if autoplay.Press != nil {
		l.env.Button(buttons.Column(2, count, 0), autoplay.Button, autoplay.Press)
	}
	l.stepButton(buttons.Column(count-2, count, 0), nextStep)
	l.stepButton(buttons.Column(count-1, count, 0), lastStep)
}

// layoutCompact sets the moves between arrows, in the rows that the note leaves. Only an urgent or
// pressing note may leave none.
func (l *List) layoutCompact(r draw.Rect) {
	note := &l.view.Note
	forNote := max(0, l.noteHeight(r.W)-gap/2)
	rows := int((r.H-forNote)/touch + .01)
	if rows < 1 && (note.Urgent || note.Pressing) {
		l.layoutNote(draw.Rect{X: r.X, Y: r.Y + 6, W: r.W, H: r.H - gap})
		return
	}
	if rows > 1 && l.view.Header != nil {
		l.view.Header(r.CutTop(touch, 0))
		rows--
	}
	list := r.CutTop(float32(max(rows, 1))*touch, 0)
	left := list.CutLeft(touch, 0)
	right := list.CutRight(touch, 0)
	// The arrows keep to the top row, so that they stay under the pointer when a note comes.
	l.stepButton(left.CutTop(touch, 0), previousStep)
	l.stepButton(right.CutTop(touch, 0), nextStep)
	if rows > 1 {
		l.stepButton(left.CutTop(touch, 0), firstStep)
		l.stepButton(right.CutTop(touch, 0), lastStep)
	}
	l.moves(list, true)
	if forNote > 0 {
		l.layoutNote(r)
	}
}

// step is a button that moves through the game.
type step struct {
	id, label string
	icon      []byte
	plies     int
}

var (
	firstStep    = step{"first", "First position", icons.NavigationFirstPage, -math.MaxInt32}
	previousStep = step{"previous", "Previous move", icons.NavigationChevronLeft, -1}
	nextStep     = step{"next", "Next move", icons.NavigationChevronRight, 1}
	lastStep     = step{"last", "Latest position", icons.NavigationLastPage, math.MaxInt32}
)

func (l *List) stepButton(r draw.Rect, s step) {
	g := l.view.Game
	b := widget.Button{ID: s.id, Label: s.label, Icon: s.icon, Terse: true, Tone: widget.Flat}
	if l.view.Step != nil && (s.id == previousStep.id || s.id == nextStep.id) {
		if l.env.Widgets.Button(r, b) {
			l.view.Step(s.plies)
		}
		return
	}
	if s.plies < 0 {
		b.Disabled = g.Shown().Ply() == 0 && !l.view.Aside
	} else {
		b.Disabled = g.Live()
	}
	if l.env.Widgets.Button(r, b) {
		l.look(g.Shown().Ply() + s.plies)
	}
}

func (l *List) listTurns(latest *game.Node) []turn {
	var turns []turn
	for _, node := range latest.Line() {
		before := node.Parent()
		if before.OpensTurn() {
			turns = append(turns, turn{id: "move-" + strconv.Itoa(len(turns)+1), number: strconv.Itoa(before.After.MoveNumber()) + "."})
		}
		t := &turns[len(turns)-1]
		t.label = words.Join(",", t.label, l.view.Game.Rules.Short(before.After, node.Step)+gameview.Mark(node))
		t.last = node
		t.noted = gameview.Noted(node)
	}
	return turns
}

func (l *List) moves(r draw.Rect, compact bool) {
	c := l.env.Widgets
	g := l.view.Game
	turns := l.turns.Of(g.Latest, l.listTurns)
	if len(turns) == 0 {
		l.beforeFirstMove(r)
		return
	}
	current := -1
	if ply := g.Shown().Ply(); ply > 0 {
		current = sort.Search(len(turns), func(i int) bool { return turns[i].last.Ply() >= ply })
	}
	skip := int(g.Tree.Root().After.Turn()) // a game that Black starts has an empty first cell
	pairs := max(1, int(r.W/300))
	rows := widget.Rows{ID: "moves", Count: (len(turns)+skip-1)/(2*pairs) + 1, Height: touch, Reveal: -1, Bare: compact}
	if now := (place{shown: g.Shown(), rows: int(r.H/touch + .01), size: c.Size}); now != l.followed {
		l.followed = now
		rows.Reveal = max(current+skip, 0) / (2 * pairs)
	}

	if !compact {
		l.ruling(r)
	}
	reach := c.Reach
	c.Reach = max(reach, widget.PointerOnly) // the arrow keys do this job
	c.List(r, rows, func(row int, r draw.Rect) {
		for column := range pairs {
			if first := 2*(row*pairs+column) - skip; first < len(turns) {
				l.pair(r.Column(column, pairs, gap), turns, first, current)
			}
		}
	})
	c.Reach = reach
}

// ruling draws the lines of a score sheet, which also fill the room that the moves have yet to take.
func (l *List) ruling(r draw.Rect) {
	c := l.env.Widgets
	for y := r.Y + touch; y <= r.Bottom()-touch; y += touch {
		c.Fill(draw.Rect{X: r.X + gap, Y: y, W: r.W - 2*gap, H: 1}, 0, c.Theme.Text.Fade(.05))
	}
}

// beforeFirstMove stands in for the moves: the two sides face each other, where there is room.
func (l *List) beforeFirstMove(r draw.Rect) {
	const figure = 56
	c := l.env.Widgets
	if r.H >= figure+2*touch {
		r = r.Middle(r.W, figure+touch)
		row := r.CutTop(figure, 0).Middle(3*figure*.7, figure)
		for side := range rules.Color(2) {
			c.Figure(row.Column(int(side), 2, 0), l.env.Figure(rules.Piece{Color: side, Kind: rules.King}), figure)
		}
	}
	c.Text(r, "The first move is still to come", ui.NoteStyle.In(c.Theme.Quiet).Centered())
}

// pair draws a move number and the two turns from first on, either of which may not exist.
func (l *List) pair(r draw.Rect, turns []turn, first, current int) {
	c := l.env.Widgets
	c.Text(r.CutLeft(touch, 0).Inset(4, 0), turns[max(first, 0)].number, c.Quiet().Centered())
	for side := range 2 {
		if i := first + side; i >= 0 && i < len(turns) {
			l.cell(r.Column(side, 2, 0), &turns[i], i == current)
		}
	}
}

func (l *List) cell(r draw.Rect, t *turn, current bool) {
	c := l.env.Widgets
	style := widget.Body
	if current {
		style = widget.Strong
		c.Fill(r.Inset(0, 3), widget.Radius, c.Theme.Action)
	}
	ply := t.last.Ply()
	if c.Cell(r, t.id, t.label, widget.Flat) {
		l.look(ply)
	}
	r = r.Inset(10, 0)
	label := t.label
	if ply <= l.view.Badges {
		label = t.last.Name
		badge := r.CutRight(20, 2).Middle(20, 20)
		badge.X = min(badge.X, r.X+c.Width(label, style)+gap)
		l.view.Badge(badge, ply)
	} else if t.noted {
		dot := r.CutRight(5, 2).Middle(5, 5)
		dot.X = min(dot.X, r.X+c.Width(label, style)+6)
		c.Fill(dot, 3, c.Theme.Accent)
	}
	c.Text(r, label, style)
}

// Package gamepanel is all that stands round the board while a game is played or replayed: the
// players' cards, the status line, the moves and the tools. A screen describes the game in a Model,
// and is called back through its Actions.
package gamepanel

import (
	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/memo"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/guide"
	"grandmastergrid/internal/ui/movelist"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

const (
	touch = ui.Touch
	gap   = ui.Gap
)

// Model is what the panel shows.
type Model struct {
	Game gameview.Game

	Status string
	Busy   bool // the status is of work under way
	Cards  [2]Card
	Speech Speech

	Hint     string // as much as HintStep gives away
	HintStep ruleset.HintStep
	Friend   movelist.Note // news of the connection, or an offer
	Standing movelist.Note // about the position, for when there is nothing more to say
	Browsing bool          // the game's commentary stands in the note, beside Standing's button
	Autoplay ui.Option
	Guide    *guide.Guide // unless nil, its tip stands above the moves

	// In an online game, Takeback takes the place of Undo and Redo, and Emotes that of Hint.
	Takeback, Emotes ui.Option
	Tray             []ui.Option // choices that stand under the moves

	CanUndo, CanRedo, CanHint bool
	CanReview                 bool // Review takes Hint's place
	CanPause                  bool
}

// Actions is what the panel's controls and shortcuts do.
type Actions struct {
	Look                func(plies int)
	Undo, Redo          func()
	Advise              func() // a hint during a game, and a review after it
	Analyse             func() // unless nil, it takes the place of Undo and Redo in standard chess
	Book                func()
	Menu, NewGame, Help func()
}

// Panel lays out one game.
type Panel struct {
	// Variant is what the game's rules add.
	Variant ruleset.Panel
	Moves   *movelist.List

	env     *ui.Env
	board   *boardview.View
	actions Actions
	model   Model
	tiles   *tiles.Painter

	cards      [2]card
	opening    openingRow
	commentary memo.Last[commentaryKey, string]
	omen       memo.Last[variant.Position, string]
}

type commentaryKey struct {
	shown, latest *game.Node
	outcome       rules.Outcome
}

// New returns the panel for a game under some rules.
func New(env *ui.Env, board *boardview.View, rules *ruleset.Ruleset, book *Openings, actions Actions) *Panel {
	p := &Panel{Variant: rules.NewPanel(env, board), Moves: movelist.New(env, actions.Look), env: env, board: board, actions: actions}
	p.tiles = tiles.New(env)
	p.opening = openingRow{env: env, book: book, open: actions.Book}
	p.opening.layout = p.opening.layoutRow
	return p
}

// Refresh is for after the moves' notes have changed.
func (p *Panel) Refresh() {
	p.Moves.Refresh()
	p.commentary.Forget()
}

// Commentary is what a game's file says about the position shown.
func (p *Panel) Commentary(g gameview.Game) string {
	key := commentaryKey{shown: g.Shown(), latest: g.Latest, outcome: g.Outcome}
	return p.commentary.Of(key, func(commentaryKey) string { return g.Commentary() })
}

// Opening returns the last named position up to the one shown.
func (p *Panel) Opening(g gameview.Game) openings.Opening { return p.opening.name(g) }

// Shortcut returns what a lower-case letter does, or nil.
func (p *Panel) Shortcut(letter rune) func() {
	switch letter {
	case 'n':
		return p.actions.NewGame
	case 'u':
		return p.actions.Undo
	case 'y':
		return p.actions.Redo
	case 'h':
		return p.actions.Advise
	case 'o':
		return p.actions.Book
	case 'p':
		return p.actions.Menu
	case '?':
		return p.actions.Help
	}
	return p.Variant.Shortcut(letter)
}

// Key reports whether a key is one that steps through the game, scrolls the note or goes to the board.
func (p *Panel) Key(g gameview.Game, e event.Event) bool {
	target := g.KeyTarget(e.Key)
	switch {
	case e.Key == 'y', e.Key == 'z' && e.Shift:
		p.actions.Redo()
	case e.Key == 'z':
		p.actions.Undo()
	case p.env.Stack.Dialogs() > 0:
		return false
	case target != nil:
		p.actions.Look(target.Ply())
	case e.Key == event.Up, e.Key == event.Down, e.Key == event.Enter:
		p.board.Focus()
	default:
		return p.Moves.Page(e.Key)
	}
	return true
}

// history fills a panel with the variant's strip, any tip, the moves and the note.
func (p *Panel) history(r draw.Rect) {
	p.tray(&r)
	if len(p.model.Tray) > 0 && r.H < touch {
		return
	}
	// In a small window, a question's buttons need the room of the strip.
	if r.H >= 4*touch || len(p.Variant.Question().Options) == 0 {
		p.Variant.Strip(r.CutTop(p.Variant.StripHeightIn(r.H), 0))
	}
	view := movelist.View{Game: p.model.Game, Note: p.note(), Autoplay: p.model.Autoplay}
	if p.opening.follow(p.model.Game) {
		view.Header = p.opening.layout
	}
	p.Moves.Layout(p.tip(r, view.Note), view)
}

// tip cuts the guide's card off r, and returns the rest. Where that would leave no room for the note,
// the card has it all, but only while the note has nothing pressing to say.
func (p *Panel) tip(r draw.Rect, note movelist.Note) draw.Rect {
	const steadyHeight = 124 // so that the moves keep still from one tip to the next
	g := p.model.Guide
	if g == nil || g.Shown().ID == "" {
		return r
	}
	height := g.Height(r.W - 2*gap)
	if !p.env.Portrait() {
		height = max(height, steadyHeight)
	}
	pressing := note.Urgent || len(note.Options) > 0 || note.Button.Press != nil || p.model.Hint != "" || p.board.Selected() != rules.NoSquare
	switch {
	case r.H >= height+4*touch:
		g.Layout(r.CutTop(height+gap, 0).Inset(gap, gap/2))
	case !pressing:
		g.Layout(r.CutTop(min(r.H, height+gap), 0).Inset(gap, 2))
	}
	return r
}

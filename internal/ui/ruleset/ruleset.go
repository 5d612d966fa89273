// Package ruleset is how the interface meets a variant: its name, its sentences and what it adds to
// the panel. Screens are handed a Ruleset, and so never ask which variant is being played.
package ruleset

import (
	"context"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/train/lesson"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// Ruleset is all that the interface knows of one variant.
type Ruleset struct {
	Name   variant.Name
	Label  string
	Icon   []byte
	Format string // what its games are copied as

	Summary string // a few words for the home screen

	// Step describes an action and what followed from it, and Short names it in the move list.
	Step, Short func(before variant.Position, step variant.Step) string
	// Turn says who is to act, and Reason why a game was drawn.
	Turn   func(variant.Position) string
	Reason func(rules.Outcome) string
	// Recap, unless nil, tells the turn that led to a node. It stands in place of a file's comments.
	Recap func(*game.Node) string
	// Omen, unless nil, foretells what is about to happen whatever is played, or returns "". A Recap ends with it.
	Omen func(variant.Position) string
	// Tips, unless nil, explains each thing that is to be met in a position.
	Tips func(variant.Position) []Tip

	// Levels are its computer's own. Without any, the chess engines play it.
	Levels []Level
	// Hint, unless nil, finds a hint in place of the coach, who knows only chess.
	Hint func(context.Context, variant.Position) Hint

	// Rules, unless nil, is its page of help, and Keys are the keys that it adds.
	Rules func(*ui.Env, *draw.Rect)
	Keys  []Key
	// NewPanel returns what it adds to the panel during one game.
	NewPanel func(*ui.Env, *boardview.View) Panel

	// Lessons returns its course. Emblems paint those of its chapters' pictures that are its own, by name.
	Lessons func() *lesson.Course
	Emblems map[string]Emblem
	// Learn, unless nil, opens the map of those lessons. The shell sets it.
	Learn func()
}

// Emblem fills a square with a round picture.
type Emblem func(env *ui.Env, r draw.Rect)

// Tip introduces one thing to a player who has not met it.
type Tip struct {
	ID          string // profiles remember it by this
	Title, Text string
	Emblem      Emblem
	Urgent      bool // it bears on the next move
}

// Level is one strength of a variant's own computer.
type Level struct {
	Number   int // on the scale of play.Strength
	ID, Name string
}

// Hint is a good action, and what is said about it. The zero value is none.
type Hint struct {
	Action variant.Action
	Text   string
	// Idea and Piece are sentences that give less away. A hint with no Idea is shown whole at once.
	Idea, Piece string
}

// HintStep is how much of a hint has been given away.
type HintStep uint8

// The steps, in their order.
const (
	NoHint HintStep = iota
	HintIdea
	HintPiece
	HintMove
)

// Key is a line in the help.
type Key struct{ Name, Does string }

// RulesTitle is what its page of help is called.
func (r *Ruleset) RulesTitle() string { return r.Label + "'s rules" }

// RulesID names that page's dialog, and the button that opens it.
func (r *Ruleset) RulesID() string { return string(r.Name) + "-rules" }

// List is every variant, the default first.
type List []*Ruleset

// Named returns a variant's ruleset, or the default if there is none of that name.
func (l List) Named(name variant.Name) *Ruleset {
	return l[max(0, slices.IndexFunc(l, func(r *Ruleset) bool { return r.Name == name }))]
}

// Chess returns the ruleset of standard chess.
func Chess() *Ruleset {
	return &Ruleset{
		Name: variant.Standard, Label: "Chess", Icon: icons.ImageGridOn, Format: "PGN",
		Step:     words.Step,
		Short:    func(_ variant.Position, step variant.Step) string { return step.Name },
		Turn:     words.Turn,
		Reason:   words.Reason,
		NewPanel: func(*ui.Env, *boardview.View) Panel { return NoPanel{} },
		Lessons:  lesson.Chess,
	}
}

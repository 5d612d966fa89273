package game

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// mostUndos is how many edits can be undone.
const mostUndos = 500

// Editor changes a game at its cursor, as a person who annotates it does, with undo and redo. Nodes
// keep their identity throughout. Nothing else may change the game meanwhile, but for the cursor.
//
// A game's result belongs to its main line. Moves played after that has ended go into a variation,
// and an edit that changes the main line leaves the game undecided.
type Editor struct {
	game         *Game
	undos, redos []checkpoint
	version      int
}

// checkpoint is what an edit can change: the nodes from the root to one move, and the result.
type checkpoint struct {
	nodes  []*Node
	values []Node
	result rules.Result
	cursor *Node // where restoring it puts the cursor
	other  *Node // where the cursor stood on the other side of the edit
}

// NewEditor returns an editor with nothing to undo.
func NewEditor(g *Game) *Editor { return &Editor{game: g} }

// Version changes whenever the game does.
func (e *Editor) Version() int { return e.version }

// CanUndo reports whether there is an edit to take back.
func (e *Editor) CanUndo() bool { return len(e.undos) > 0 }

// CanRedo reports whether there is an edit to make again.
func (e *Editor) CanRedo() bool { return len(e.redos) > 0 }

// Undo takes back the last edit, if any, and goes to where it was made.
func (e *Editor) Undo() { e.restore(&e.undos, &e.redos) }

// Redo makes the last undone edit again, if any.
func (e *Editor) Redo() { e.restore(&e.redos, &e.undos) }

func (e *Editor) restore(from, to *[]checkpoint) {
	if len(*from) == 0 {
		return
	}
	last := len(*from) - 1
	c := (*from)[last]
	*from = (*from)[:last]
	reverse := e.capture(c.nodes)
	reverse.cursor = c.other
	reverse.other = c.cursor
	*to = append(*to, reverse)

	for i, n := range c.nodes {
		*n = c.values[i]
	}
	e.game.Result = c.result
	e.game.cursor = c.cursor
	e.version++
}

func (e *Editor) capture(nodes []*Node) checkpoint {
	c := checkpoint{nodes: nodes, values: make([]Node, len(nodes)), result: e.game.Result, cursor: e.game.cursor}
	for i, n := range nodes {
		c.values[i] = *n
		c.values[i].children = slices.Clone(n.children)
	}
	return c
}

func (e *Editor) edit(change func()) { e.editAt(e.game.cursor, change) }

// editAt makes a change, to the nodes from the root to n, that can be undone. The change must replace
// glyphs and shapes, and not write into them.
func (e *Editor) editAt(n *Node, change func()) {
	g := e.game
	before := e.capture(append(n.Line(), g.root))
	end := g.End()
	change()
	if g.End() != end {
		g.Result = rules.Undecided
	}
	before.other = g.cursor
	if len(e.undos) == mostUndos {
		e.undos = slices.Delete(e.undos, 0, 1)
	}
	e.undos = append(e.undos, before)
	e.redos = nil
	e.version++
}

// Play goes on from the cursor with a line of actions, and moves the cursor to the first. Those that
// the game lacks join it, as one edit. If any is illegal, nothing changes.
func (e *Editor) Play(actions ...variant.Action) error {
	var first *Node
	at := e.continuation(e.game.cursor)
	for len(actions) > 0 && at.Child(actions[0]) != nil {
		first = cmp.Or(first, at.Child(actions[0]))
		at = e.continuation(at.Child(actions[0]))
		actions = actions[1:]
	}
	added, err := playOut(at.After, actions)
	if err != nil {
		return err
	}
	if len(added) == 0 {
		e.game.Seek(first)
		return nil
	}
	e.editAt(at, func() {
		if e.isFinalMove(at) {
			at = at.parent.adopt(&Node{Step: at.Step})
		}
		for _, n := range added {
			at = at.adopt(n)
		}
		e.game.cursor = cmp.Or(first, added[0])
	})
	return nil
}

// playOut returns nodes that are in no tree yet.
func playOut(position variant.Position, actions []variant.Action) ([]*Node, error) {
	var line []*Node
	for _, action := range actions {
		step, err := position.Play(action)
		if err != nil {
			return nil, err
		}
		line = append(line, &Node{Step: step})
		position = step.After
	}
	return line, nil
}

// isFinalMove reports whether a node is the last move of a game that has a result.
func (e *Editor) isFinalMove(n *Node) bool {
	return e.game.Result != rules.Undecided && n.parent != nil && n.Next() == nil && n.OnMainLine()
}

// continuation returns the node that play goes on from after n. For the final move that is the
// variation which repeats it, if there is one, since PGN has no other place for what could have followed.
func (e *Editor) continuation(n *Node) *Node {
	if !e.isFinalMove(n) {
		return n
	}
	repeats := n.parent.childrenPlaying(n.Action)
	return repeats[len(repeats)-1]
}

// Promote moves the variation at the cursor up one level. It does nothing on the main line.
func (e *Editor) Promote() {
	if g := e.game; !g.cursor.OnMainLine() {
		e.edit(func() { g.Promote(g.cursor.Path()) })
	}
}

// MakeMain makes the line at the cursor the main line.
func (e *Editor) MakeMain() {
	if g := e.game; !g.cursor.OnMainLine() {
		e.edit(func() { g.MakeMain(g.cursor.Path()) })
	}
}

// Delete removes the move at the cursor, and all that follows it.
func (e *Editor) Delete() {
	if g := e.game; g.cursor.parent != nil {
		e.edit(func() { g.remove(g.cursor) })
	}
}

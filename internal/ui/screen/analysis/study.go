package analysis

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/session"
	"grandmastergrid/internal/timecontrol"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// longestAnnouncedComment is in letters.
const longestAnnouncedComment = 600

// study is the game with all that the player can do to it. It saves each edit, and says what happened.
type study struct {
	env    *ui.Env
	game   gameview.Game
	editor *game.Editor

	store func(*game.Game, time.Time) session.Saved
	saved int // the editor's version that is stored
}

func newStudy(env *ui.Env, tree *game.Game, chess *ruleset.Ruleset, store func(*game.Game, time.Time) session.Saved) *study {
	setup, outcome := play.Describe(tree)
	setup.Clock = timecontrol.Control{} // no clock is shown
	view := gameview.Game{Setup: &setup, Rules: chess, Tree: tree, Latest: tree.End(), Outcome: outcome}
	return &study{env: env, game: view, editor: game.NewEditor(tree), store: store}
}

func (s *study) cursor() *game.Node { return s.game.Shown() }

// save does nothing unless the game has changed.
func (s *study) save() {
	if s.saved == s.editor.Version() {
		return
	}
	tree := s.game.Tree
	s.saved = s.editor.Version()
	s.game.Latest = tree.End()
	_, s.game.Outcome = play.Describe(tree)
	switch s.store(tree, s.env.Now) {
	case session.AsNew:
		s.env.Notices.Notify("This analysis is kept in My games")
	case session.AsBranch:
		s.env.Notices.Notify("The game stays as it was played. This analysis is kept beside it in My games")
	}
}

// edited follows an edit, of which it announces a sentence.
func (s *study) edited(sentence string) {
	s.env.Notices.WithdrawReply()
	s.env.Notices.Announce(sentence)
	s.save()
}

// describe says how the position shown arose and stands, and what is noted about it.
func (s *study) describe() string {
	node := s.cursor()
	sentences := []string{s.game.Arrival()}
	if !node.OnMainLine() {
		sentences = append(sentences, "In a variation")
	}
	judgement, _ := gameview.Judgement(node)
	assessment, _ := gameview.Assessment(node)
	sentences = append(sentences, judgement.Name, assessment.Name, words.Shorten(game.Prose(node.Comment), longestAnnouncedComment))
	var others []string
	for _, other := range node.Alternatives() {
		others = append(others, other.Name)
	}
	if others != nil {
		sentences = append(sentences, "Instead: "+strings.Join(others, ", "))
	}
	for i := range sentences {
		sentences[i] = words.Sentence(sentences[i])
	}
	return words.Join(" ", sentences...)
}

// look goes to a node, unless that is nil.
func (s *study) look(node *game.Node) {
	if node != nil && node != s.cursor() {
		s.game.Tree.Seek(node)
		s.env.Notices.Announce(s.describe())
	}
}

// lookAside goes so many places along the moves that were played instead of this one. If there are
// none, it goes into the variations of the next move.
func (s *study) lookAside(places int) {
	node := s.cursor()
	fork := node.Parent()
	if fork == nil || len(fork.Children()) == 1 {
		fork = node
	}
	lines := fork.Children()
	if len(lines) < 2 {
		s.env.Notices.Announce("No variation begins here")
		return
	}
	at := max(slices.Index(lines, node), 0)
	s.look(lines[(at+places+len(lines))%len(lines)])
}

// lookAtFork goes by steps to the nearest move that has alternatives, or as far as the line goes.
func (s *study) lookAtFork(step func(*game.Node) *game.Node) {
	node := s.cursor()
	for step(node) != nil {
		node = step(node)
		if parent := node.Parent(); parent != nil && len(parent.Children()) > 1 {
			break
		}
	}
	s.look(node)
}

func (s *study) play(actions ...variant.Action) {
	if err := s.editor.Play(actions...); err != nil {
		s.env.Sound(cue.Refused)
		s.env.Notices.Reply("Cannot play that: " + err.Error())
		return
	}
	s.save()
	s.edited(s.describe())
}

func (s *study) playMoves(moves []rules.Move) {
	actions := make([]variant.Action, len(moves))
	for i, m := range moves {
		actions[i] = variant.Action(m.String())
	}
	s.play(actions...)
}

func (s *study) undo() {
	if s.editor.CanUndo() {
		s.editor.Undo()
		s.save()
		s.edited("Undone. " + s.describe())
	}
}

func (s *study) redo() {
	if s.editor.CanRedo() {
		s.editor.Redo()
		s.save()
		s.edited("Redone. " + s.describe())
	}
}

func (s *study) promote() { s.raise(s.editor.Promote) }

func (s *study) makeMain() { s.raise(s.editor.MakeMain) }

func (s *study) raise(edit func()) {
	edit()
	if s.cursor().OnMainLine() {
		s.edited("This is the main line")
	} else {
		s.edited("Promoted by one level")
	}
}

func (s *study) delete() {
	node := s.cursor()
	if node.Parent() == nil {
		return
	}
	s.editor.Delete()
	s.save()
	if node.Next() == nil {
		s.edited("Deleted " + numbered(node))
		return
	}
	s.env.Notices.Reply("Deleted from " + numbered(node) + " on. Undo brings it back")
}

func (s *study) toggleGlyph(glyph gameview.Glyph) {
	node := s.cursor()
	if node.Parent() == nil {
		return
	}
	s.editor.ToggleGlyph(glyph.Number)
	if slices.Contains(node.Glyphs, glyph.Number) {
		s.edited(glyph.Name)
	} else {
		s.edited(glyph.Name + ", removed")
	}
}

func (s *study) toggleShape(shape game.Shape) {
	s.editor.ToggleShape(shape)
	name := fmt.Sprintf("%s arrow from %s to %s", boardview.InkOf(shape.Color).Name, shape.From, shape.To)
	if shape.From == shape.To {
		name = fmt.Sprintf("%s circle on %s", boardview.InkOf(shape.Color).Name, shape.From)
	}
	if !slices.Contains(s.cursor().Shapes, shape) {
		name += ", removed"
	}
	s.edited(name)
}

func (s *study) clearShapes() {
	s.editor.ClearShapes()
	s.edited("Arrows and circles removed")
}

// numbered names a move, as in "12… Nf6".
func numbered(node *game.Node) string {
	before := node.Parent().After
	return strconv.Itoa(before.MoveNumber()) + [...]string{". ", "… "}[before.Turn()] + node.Name
}

package analysis

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/coach/openings"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/game"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/screen/book"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
)

func (s *Screen) openMenu() {
	s.env.Stack.Open(menu.New(s.env, func() menu.Content {
		content := menu.Plain(s.config.Commands())
		content.Wide = s.config.Returns
		return content
	}))
}

func (s *Screen) openComment() {
	s.env.Stack.Open(newCommentDialog(s.env, s.study, s.panel))
	s.env.Widgets.KeepText()
}

func (s *Screen) playOn() { s.config.PlayFromPosition(s.study.game.Tree, s.study.cursor()) }

func (s *Screen) openBook() {
	state := s.boardState()
	state.Marks.Annotations = nil
	book.Open(s.env, s.board, state, s.openingAt(s.study.cursor()), func(action variant.Action) { s.study.play(action) })
}

// openingAt returns the last named position up to a node, or none until the book has loaded.
func (s *Screen) openingAt(node *game.Node) openings.Opening {
	book := s.config.Openings.Book()
	for ; node != nil && book != nil; node = node.Parent() {
		if opening, named := book.Name(variant.Chess(node.After)); named {
			return opening
		}
	}
	return openings.Opening{}
}

// openMore offers what the panel has no room for.
func (s *Screen) openMore() {
	option := func(id, label string, icon []byte, press func()) ui.Option {
		return ui.Option{Button: widget.Button{ID: id, Label: label, Icon: icon}, Press: press}
	}
	makeMain := option("make-main", "Make main line", icons.EditorVerticalAlignTop, s.study.makeMain)
	makeMain.Disabled = s.study.cursor().OnMainLine()
	setUp := s.config.SetUp
	setUp.Label = "Set up from here"
	options := []ui.Option{
		setUp, makeMain,
		option("flip", "Flip the board", icons.ActionSwapVert, s.board.Camera.Flip),
		option("view", "Next view", icons.AVVideocam, s.board.Camera.NextPreset),
		option("opening", "Opening book", icons.ActionBook, s.openBook),
		option("new-analysis", "New analysis", icons.ContentAdd, s.config.NewAnalysis),
	}

	d := ui.NewDialog(s.env, ui.Dialog{Name: "more", Title: "More", Width: 420, Focus: setUp.ID, Passing: true})
	choose := func(r draw.Rect, o ui.Option) {
		if s.env.Widgets.Button(r, o.Button) {
			d.Leave()
			o.Press()
		}
	}
	d.Body = func(r *draw.Rect) {
		for i := 0; i < len(options); i += 2 {
			row := ui.Row(r)
			choose(row.Column(0, 2, gap), options[i])
			choose(row.Column(1, 2, gap), options[i+1])
		}
		for _, back := range s.config.Returns {
			choose(ui.Row(r), back)
		}
	}
	s.env.Stack.Open(d)
}

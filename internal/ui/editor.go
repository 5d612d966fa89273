package ui

import (
	"cmp"
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// editor sets up a position on the 3D board.
type editor struct {
	*UI
	draft rules.Setup
	brush rules.Piece // the zero Piece rubs out
}

func (u *UI) editor() *editor {
	if d := u.top(); d != nil {
		return d.editor
	}
	return nil
}

func (u *UI) openEditor() {
	for u.opened(editorDialog) && u.editor() == nil {
		u.close()
	}
	if u.editor() != nil {
		return
	}
	from := cmp.Or(variant.Chess(u.table.Shown()), rules.Start())
	e := &editor{UI: u, draft: from.Setup(), brush: rules.Piece{Kind: rules.Pawn}}
	u.open(&dialog{
		name: editorDialog, title: "Set up a position", place: docked, focus: "brush-white-pawn",
		board: &e.draft.Board, editor: e, body: e.body, buttons: e.buttons,
	})
}

func (e *editor) occupied() (squares draw.Squares) {
	for sq, piece := range e.draft.Board {
		if piece.Kind != rules.NoKind {
			squares.Add(rules.Square(sq))
		}
	}
	return squares
}

// touch drops the piece carried from one square on another or off the board; with none carried, it
// paints the square.
func (e *editor) touch(carried, sq rules.Square) {
	board, piece := &e.draft.Board, e.brush
	if carried != rules.NoSquare {
		piece, board[carried] = board[carried], rules.Piece{}
	}
	if sq != rules.NoSquare {
		if board[sq] == piece && carried == rules.NoSquare {
			piece = rules.Piece{}
		}
		board[sq] = piece
		e.sound(cue.Move)
		e.announce(words.Square(*board, sq))
	}
	e.draft.EnPassant, e.draft.HalfMoves, e.draft.MoveNumber = rules.NoSquare, 0, 1
}

func (e *editor) body(r *draw.Rect) {
	c := e.c
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		line := r.CutTop(touch+4, gap/2)
		for kind := rules.Pawn; kind <= rules.King; kind++ {
			piece := rules.Piece{Color: side, Kind: kind}
			name := strings.ToLower(side.String()) + " " + kind.String()
			b := widget.Button{ID: "brush-" + strings.ReplaceAll(name, " ", "-"), Label: name, Figure: e.figure(piece)}
			if c.Option(line.Column(int(kind-rules.Pawn), 6, gap/2), b, e.brush == piece) {
				e.brush = piece
			}
		}
	}
	line := row(r)
	if c.Option(line.Column(0, 3, gap/2), widget.Button{ID: "brush-none", Label: "Remove", Icon: icons.ActionDelete}, e.brush == rules.Piece{}) {
		e.brush = rules.Piece{}
	}
	e.button(line.Column(1, 3, gap/2), widget.Button{ID: "clear", Label: "Clear", Icon: icons.ContentClear}, func() {
		e.draft = rules.Setup{EnPassant: rules.NoSquare, MoveNumber: 1}
	})
	e.button(line.Column(2, 3, gap/2), widget.Button{ID: "reset", Label: "Reset", Icon: icons.AVReplay}, func() { e.draft = rules.Start().Setup() })

	if _, err := e.draft.Position(); err != nil {
		c.Paragraph(r, words.Sentence(err.Error()), noteStyle.In(c.Theme.Alarm()))
	} else {
		c.Paragraph(r, "Tap squares to place the chosen piece. Drag a piece to move it, or off the board to remove it.", c.Quiet())
	}
	widget.Choose(c, row(r), &e.draft.Turn,
		choice(rules.White, "turn-white", "White to move", nil), choice(rules.Black, "turn-black", "Black to move", nil))
	e.castling(r)
}

// castling offers only the rights that the king and rooks stand ready for.
func (e *editor) castling(r *draw.Rect) {
	for _, side := range [...]rules.Color{rules.White, rules.Black} {
		board, rank := &e.draft.Board, 7*int(side)
		for wing, name := range [...]string{"kingside", "queenside"} {
			if board[rules.SquareAt(4, rank)] == (rules.Piece{Color: side, Kind: rules.King}) &&
				board[rules.SquareAt(7-7*wing, rank)] == (rules.Piece{Color: side, Kind: rules.Rook}) {
				id := "castle-" + strings.ToLower(side.String()) + "-" + name
				e.c.Toggle(r.CutTop(touch, 0), id, side.String()+" may castle "+name, "", &e.draft.Castling[side][wing])
			}
		}
	}
	r.CutTop(0, gap)
}

func (e *editor) buttons(r draw.Rect) {
	position, err := e.draft.Position()
	e.button(r.Column(0, 2, gap), widget.Button{ID: "copy-fen", Label: "Copy FEN", Icon: icons.ContentContentCopy, Disabled: err != nil}, e.copyFEN)
	e.button(r.Column(1, 2, gap), widget.Button{ID: "play", Label: "Play", Icon: icons.AVPlayArrow, Tone: widget.Primary, Disabled: err != nil}, func() {
		d := e.top()
		e.closeAll()
		e.open(d) // under the card, so that leaving the card does not lose the position
		e.openNewGame(position)
	})
}

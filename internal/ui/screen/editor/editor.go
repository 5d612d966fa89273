// Package editor is the screen that sets up a position on the board.
package editor

import (
	"strings"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/cue"
	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/event"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/boardview"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
	"grandmastergrid/rules/pgn"
)

// Name is the screen's.
const Name = "editor"

const gap = ui.Gap

type screen struct {
	*ui.Dialog
	env   *ui.Env
	board *boardview.View

	play, analyse func(*rules.Position)

	draft rules.Setup
	brush rules.Piece // the zero Piece rubs out
}

// New returns an editor that starts from a position, and hands the finished one to play or to analyse.
func New(env *ui.Env, board *boardview.View, from *rules.Position, play, analyse func(*rules.Position)) ui.Screen {
	s := &screen{env: env, board: board, play: play, analyse: analyse, draft: from.Setup(), brush: rules.Piece{Kind: rules.Pawn}}
	s.Dialog = ui.NewDialog(env, ui.Dialog{
		Name: Name, Title: "Set up a position", Place: ui.Docked, Board: true, Focus: "brush-white-pawn", Body: s.body, Buttons: s.buttons,
	})
	return s
}

func (s *screen) Update() {
	if s.env.Stack.HasBoard(Name) {
		s.board.Set(boardview.State{Layout: draw.Layout{Board: s.draft.Board}, Free: true, Covered: !s.env.Stack.OnTop(Name)})
	}
}

func (s *screen) Layout(window draw.Rect) {
	stage, dock := s.Split(window)
	s.board.Layout(stage)
	s.LayoutCard(dock)
}

func (s *screen) Handle(e event.Event) bool {
	switch {
	case e.Key == 'c':
		s.copyFEN()
	case e.Kind == event.Paste && pgn.IsFEN(e.Text):
		s.paste(e.Text)
	case s.board.Handle(e, nil):
		s.takeChoices()
	default:
		return s.Dialog.Handle(e)
	}
	return true
}

func (s *screen) takeChoices() {
	for choice, ok := s.board.Next(); ok; choice, ok = s.board.Next() {
		if choice.Kind == boardview.Placed {
			s.place(choice.Move.From, choice.Move.To)
		}
	}
}

// place drops the piece carried from one square on another, or off the board. With none carried, it
// paints the square, or clears one that has the brush's piece already.
func (s *screen) place(from, to rules.Square) {
	board := &s.draft.Board
	piece := s.brush
	if from != rules.NoSquare {
		piece = board[from]
		board[from] = rules.Piece{}
	}
	if to != rules.NoSquare {
		if board[to] == piece && from == rules.NoSquare {
			piece = rules.Piece{}
		}
		board[to] = piece
		s.env.Sound(cue.Move)
		s.env.Notices.Announce(words.Square(*board, to))
	}
	s.draft.EnPassant = rules.NoSquare
	s.draft.HalfMoves = 0
	s.draft.MoveNumber = 1
}

func (s *screen) paste(fen string) {
	position, err := rules.ParseFEN(fen)
	if err != nil {
		s.env.Notices.Reply("That position cannot be used: " + err.Error())
		return
	}
	s.draft = position.Setup()
}

func (s *screen) copyFEN() {
	position, err := s.draft.Position()
	if err != nil {
		s.env.Notices.Reply(err.Error())
		return
	}
	s.env.Host.SetClipboard(position.FEN())
	s.env.Notices.Reply("The position is copied as FEN")
}

func (s *screen) body(r *draw.Rect) {
	c := s.env.Widgets
	for side := range rules.Color(2) {
		s.brushes(r.CutTop(ui.Touch+4, gap/2), side)
	}
	row := ui.Row(r)
	if c.Option(row.Column(0, 3, gap/2), widget.Button{ID: "brush-none", Label: "Remove", Icon: icons.ActionDelete}, s.brush == rules.Piece{}) {
		s.brush = rules.Piece{}
	}
	if c.Button(row.Column(1, 3, gap/2), widget.Button{ID: "clear", Label: "Clear", Icon: icons.ContentClear}) {
		s.draft = rules.Setup{EnPassant: rules.NoSquare, MoveNumber: 1}
	}
	if c.Button(row.Column(2, 3, gap/2), widget.Button{ID: "reset", Label: "Reset", Icon: icons.AVReplay}) {
		s.draft = rules.Start().Setup()
	}
	s.note(r)
	widget.Choose(c, ui.Row(r), &s.draft.Turn,
		ui.Choice(rules.White, "turn-white", "White to move"), ui.Choice(rules.Black, "turn-black", "Black to move"))
	s.castling(r)
}

// note says how to edit, or what is wrong. A short one takes the room of the usual, so that the controls below stay put.
func (s *screen) note(r *draw.Rect) {
	const usual = "Tap squares to place the chosen piece. Drag a piece to move it, or off the board to remove it."
	c := s.env.Widgets
	text, style := usual, c.Quiet()
	if _, err := s.draft.Position(); err != nil {
		text = words.Sentence(err.Error())
		style = ui.NoteStyle.In(c.Theme.Alarm())
	}
	room := r.CutTop(max(c.Height(usual, c.Quiet(), r.W), c.Height(text, style, r.W)), gap)
	c.Paragraph(&room, text, style)
}

func (s *screen) brushes(row draw.Rect, side rules.Color) {
	for kind := rules.Pawn; kind <= rules.King; kind++ {
		piece := rules.Piece{Color: side, Kind: kind}
		name := strings.ToLower(side.String()) + " " + kind.String()
		b := widget.Button{ID: "brush-" + strings.ReplaceAll(name, " ", "-"), Label: name, Figure: s.env.Figure(piece)}
		if s.env.Widgets.Option(row.Column(int(kind-rules.Pawn), 6, gap/2), b, s.brush == piece) {
			s.brush = piece
		}
	}
}

// castling offers only the rights that a king and a rook stand ready for, where the usual start has them.
func (s *screen) castling(r *draw.Rect) {
	usual := variant.ChessPosition{Position: rules.Start()}
	start := usual.Board()
	board := &s.draft.Board
	for side := range rules.Color(2) {
		for wing, castling := range usual.Castlings(side) {
			king := castling.King.From
			rook := castling.Rook.From
			if board[king] != start[king] || board[rook] != start[rook] {
				continue
			}
			name := [...]string{"kingside", "queenside"}[wing]
			id := "castle-" + strings.ToLower(side.String()) + "-" + name
			s.env.Widgets.Toggle(r.CutTop(ui.Touch, 0), id, side.String()+" may castle "+name, "", &s.draft.Castling[side][wing])
		}
	}
	r.CutTop(0, gap)
}

func (s *screen) buttons(r draw.Rect) {
	position, err := s.draft.Position()
	s.env.Button(r.Column(0, 3, gap), widget.Button{ID: "copy-fen", Label: "Copy FEN", Icon: icons.ContentContentCopy, Disabled: err != nil}, s.copyFEN)
	if s.env.Widgets.Button(r.Column(1, 3, gap), widget.Button{ID: "analyse", Label: "Analyse", Icon: icons.ActionTimeline, Disabled: err != nil}) {
		s.analyse(position)
	}
	play := widget.Button{ID: "play", Label: "Play", Icon: icons.AVPlayArrow, Tone: widget.Leading, Disabled: err != nil}
	if s.env.Widgets.Button(r.Column(2, 3, gap), play) {
		// The editor stays open beneath the new game's card, so that leaving the card does not lose the position.
		s.env.Stack.CloseDialogs()
		s.env.Stack.Open(s)
		s.play(position)
	}
}

package help

import (
	"grandmastergrid/rules"
)

// line is a term and what it means.
type line struct{ term, text string }

var (
	typingKeys = line{"Nf3, g1f3", "Type a move, then Enter. / opens an empty line for one."}
	cursorKeys = line{"Up or Down", "Put a cursor on the board. The arrows move it, Enter selects and moves, Esc leaves."}
)

var gameKeys = []line{
	typingKeys,
	cursorKeys,
	{"Left and Right", "Step through the moves. Home and End go all the way."},
	{"Page Up, Down", "Scroll a long comment."},
	{"Space", "Skip a move or a battle. In a replay, play or pause."},
	{"Tab", "Go to the next control. Enter or Space presses it."},
	{"Esc", "Leave or finish anything; otherwise the menu."},
	{"N", "New game."},
	{"U, Y", "Undo, redo."},
	{"H", "A hint. Each press tells more. After a game, its review."},
	{"W", "In a review, show why a move is an error."},
	{"O", "Opening book."},
}

// trainingKeys take the place of gameKeys in a lesson, a puzzle or a drill.
var trainingKeys = []line{
	typingKeys,
	cursorKeys,
	{"Enter, Space", "The gold button: go on, or try again."},
	{"H", "A hint. Each press tells more."},
	{"U", "Take a move back, or start again."},
	{"M", "The list of lessons, drills or kinds of puzzle."},
	{"S", "In a drill, another start. In League, the shop."},
	{"Tab", "Go to the next control. Enter or Space presses it."},
	{"Esc", "Leave or finish anything; otherwise the menu."},
	{"N", "New game."},
}

var windowKeys = []line{
	{"F", "Flip the board."},
	{"V, R", "Next camera, reset the view."},
	{"Shift+arrows", "Turn the camera. + and - zoom."},
	{"P", "Pause."},
	{"Ctrl+O, Ctrl+S", "Open a game, save as."},
	{"Ctrl+C", "Copy PGN. With Shift, copy FEN."},
	{"Ctrl+V", "Paste a game, a FEN or an invitation."},
	{"Ctrl+G, Ctrl+E", "My games, set up a position."},
	{"Ctrl+L", "Lessons and drills."},
	{"Ctrl+A", "Analyse the position shown."},
	{"F1, F11, F12", "Help, fullscreen, screenshot."},
	{"Ctrl+Q", "Quit. The game is always saved."},
}

var analysisKeys = []line{
	{"Left and Right", "Step along a line. With Ctrl, to where it forks."},
	{"Home, End", "The start, the end of this line."},
	{"Ctrl+Up, Down", "Go through the variations of a move."},
	{"T", "Type a comment, or choose a glyph."},
	{"1 to 6", "Mark the move ! ? !! ?? !? or ?!"},
	{"M", "Move this variation up a level."},
	{"Delete", "Delete from this move on."},
	{"U, Y", "Undo, redo."},
	{"L", "Engine lines on or off."},
	{"Space", "Play the engine's best move."},
	{"X", "Show the threat."},
	{"O", "Explorer: how this position has gone before."},
	{"I", "Draw in ink. Drag on the board, or press Enter on two squares."},
	{"Right button", "Drag for a green arrow, click for a circle. Shift makes it red, Alt blue and both yellow."},
}

var pointerHelp = []line{
	{"Move", "Tap a piece and then a marked square, or drag the piece there."},
	{"Castle", "Move the king two squares, or onto its rook."},
	{"Look around", "Drag anywhere else. The wheel zooms."},
	{"Draw", "Drag with the right button for an arrow, click for a circle. A tap clears them."},
	{"Premove", "Move or type a move while the other side thinks. A tap calls it off."},
	{"Look back", "Click a move in the list."},
	{"Open", "Drop a game, or lichess's file of puzzles, on the window."},
}

var pieceHelp = []struct {
	kind rules.Kind
	text string
}{
	{rules.King, "The king steps one square in any direction, but never into attack."},
	{rules.Queen, "The queen slides any distance, straight or diagonally. She is worth about nine pawns."},
	{rules.Rook, "The rook slides any distance along a row or column. Five pawns."},
	{rules.Bishop, "The bishop slides any distance diagonally. Three pawns."},
	{rules.Knight, "The knight jumps in an L, two squares one way and one across, over anything. Three pawns."},
	{rules.Pawn, "The pawn steps one square forward, or two from its start. It captures one square diagonally forward."},
}

var ruleHelp = []line{
	{"Capturing", "Land on an enemy piece to take it off the board. Only the knight passes over others."},
	{"Check", "A king under attack is in check. You must move it, block the attack or take the attacker."},
	{"Checkmate", "If nothing gets the king out of check, its side has lost."},
	{"Castling", "Once a game the king may go two squares towards a rook, which hops over it. Neither may have moved, " +
		"nothing may stand between them, and the king may not leave, cross or enter check."},
	{"Promotion", "A pawn that reaches the far row becomes a queen, rook, bishop or knight."},
	{"En passant", "If a pawn steps two squares and lands beside an enemy pawn, that pawn may take it at once, as if it had stepped one."},
	{"Draws", "Nobody wins if the side to move has no move and is not in check (stalemate), too few pieces are left to mate, " +
		"a position comes up three times, or fifty moves each pass with no capture or pawn move."},
	{"Clocks", "Whoever runs out of time loses, unless the other side could never mate."},
}

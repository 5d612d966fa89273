package sentences

import (
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// Section is a part of the page of help.
type Section struct {
	Heading    string
	Paragraphs []Paragraph
}

// Paragraph is the rules of one thing.
type Paragraph struct {
	Thing Thing
	Text  string
}

// Introduction opens the page of help.
const Introduction = "League is chess with new powers, a shop and three monsters. Checkmate still wins. " +
	"A turn is one side's go. Point at anything in the game to have it explained."

// Rules is the rest of that page.
var Rules = []Section{
	{"The pieces", []Paragraph{
		{Thing{Piece: rules.Knight}, "Knights cannot jump. One of the two ways round the L must be clear."},
		{Thing{Piece: rules.Rook}, "Rooks move at most 3 squares. From turn 16 that grows by one every five turns, up to 7. " +
			"No piece may cross the whole centre along a file, from the first two ranks to the last two."},
		{Thing{Piece: rules.Bishop}, "After a bishop moves, each piece that it threatens gets a mark, a pink shard. At three you may execute that piece. " +
			"Moving gives it blue rings of energy: at 100 it takes a piece by landing diagonally beside it. But any enemy that lands beside a bishop takes it."},
		{Thing{Piece: rules.Queen}, "A queen that lands without capturing stuns the enemies beside her for a turn, and they see stars. " +
			"If she captures, or threatens a piece that another captures, and is safe, she may move again."},
		{Thing{Piece: rules.Pawn}, "When your pieces are worth 2 more than the other side's on average, your pawns carry short spears, and capture pawns straight ahead. " +
			"At 3 they have shields too, and no pawn can capture them. Black's d-pawn starts on d6."},
	}},
	{"Gold and the sword", []Paragraph{
		{Thing{}, "Each capture pays 1 gold, unless the king makes it. With your king on its starting square, " +
			"buy a piece instead of moving and place it in your half: pawn 2 gold, knight or bishop 6, rook 10."},
		{Thing{Sword: true}, "The sword appears every 10 turns. A king that steps onto it wears it as Divine Right, and may ignore the next check for a turn."},
	}},
	{"Monsters", []Paragraph{
		{Thing{Piece: rules.King}, "A monster holds its clawed square and the five round it, its zone, and checks a king there. " +
			"Each move that lands in the zone takes one of its hit points, the green crystals, and the last hit wins its prize. " +
			"A piece that ends a turn there stands in fangs, and is destroyed if it ends the next there too. A monster heals if left alone for 6 turns."},
		{Thing{Monster: league.Dragon}, "The Dragon comes to h4 every 10 turns. Each one slain is a lasting stack: 1, pawns advance further; 2, double hits; " +
			"3, pass over your pawns; 4, over all your pieces. A fifth gives Elder's wings for 6 turns: land beside enemies, and one must be given up."},
		{Thing{Monster: league.Herald}, "The Herald comes to a5 every 10 turns, if no monster is there. " +
			"For 8 turns its slayer wears its horns, and your pawns beside that piece capture anything straight ahead."},
		{Thing{Monster: league.Baron}, "The Baron takes a5 after turn 35 and then every 15, and is twice as tough. Slay it, and for 8 turns all your pawns " +
			"capture anything straight ahead and are safe from pawns."},
	}},
}

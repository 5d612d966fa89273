package panel

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
	"grandmastergrid/rules/league"
)

// paragraph is a text beside its emblem, or with no emblem a heading.
type paragraph struct {
	emblem
	text string
}

func ruleParagraphs() []paragraph {
	piece := func(kind rules.Kind) emblem { return emblem{piece: kind} }
	return []paragraph{
		{text: "The pieces"},
		{piece(rules.Knight), "Knights cannot jump. One of the two ways round the L must be clear."},
		{piece(rules.Rook), "Rooks move at most 3 squares. From turn 16 that grows by one every five turns, up to 7. " +
			"No piece may cross the whole centre along a file, from the first two ranks to the last two."},
		{piece(rules.Bishop), "After a bishop moves, each piece that it threatens gets a pink mark, and at three marks you may execute that piece. " +
			"Moving fills its blue tube: at 100 energy it takes a piece by landing diagonally beside it. But any enemy that lands beside a bishop takes it."},
		{piece(rules.Queen), "A queen that lands without capturing stuns the enemies beside her for a turn, and they see stars. " +
			"If she captures, or threatens a piece that another captures, and is safe, she may move again."},
		{piece(rules.Pawn), "When your pieces are worth 2 more than the other side's on average, your pawns capture pawns straight ahead. " +
			"At 3, no pawn can capture yours. Black's d-pawn starts on d6."},
		{text: "Gold and the sword"},
		{goldEmblem, "Each capture pays 1 gold, unless the king makes it."},
		{emblem{icon: icons.ActionStore}, "With your king on its starting square, buy a piece instead of moving and place it in your half: " +
			"pawn 2 gold, knight or bishop 6, rook 10."},
		{swordEmblem(), "The sword appears every 10 turns. A king that steps onto it gains Divine Right, and may ignore the next check for a turn."},
		{text: "Monsters"},
		{emblem{icon: icons.AlertWarning, color: goldEmblem.color}, "Each move that lands in a monster's fenced zone hits it, and the last hit wins its prize. " +
			"A piece that ends a turn there gets a warning sign, and is destroyed if it ends the next there too. " +
			"A monster checks a king in its zone, and heals if left alone for 6 turns."},
		{monsterEmblem(league.Dragon), "The Dragon comes to h4 every 10 turns. Each one slain is a lasting stack: 1, pawns advance further; 2, double hits; " +
			"3, pass over your pawns; 4, over all your pieces. A fifth gives Elder for 6 turns: land beside enemies, and one must be given up."},
		{monsterEmblem(league.Herald), "The Herald comes to a5 every 10 turns, if no monster is there. For 8 turns, your pawns beside its slayer capture anything straight ahead."},
		{monsterEmblem(league.Baron), "The Baron takes a5 after turn 35 and then every 15, and is twice as tough. Slay it, and for 8 turns all your pawns " +
			"capture anything straight ahead and are safe from pawns."},
	}
}

func layoutRules(env *ui.Env, r *draw.Rect) {
	c := env.Widgets
	c.Paragraph(r, "League is chess with new powers, a shop and three monsters. Checkmate still wins. "+
		"A turn is one side's go. Point at anything in the game to have it explained.", widget.Body)
	for _, p := range ruleParagraphs() {
		if p.mesh == nil && p.icon == nil && p.piece == rules.NoKind {
			c.Paragraph(r, p.text, widget.Strong.In(c.Theme.Accent))
		} else {
			p.draw(env, env.Illustrated(r, p.text), 36)
		}
	}
}

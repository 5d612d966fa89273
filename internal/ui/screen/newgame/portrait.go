package newgame

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

// portraits gives each level a piece, which grows with it, and a few words.
var portraits = [play.Levels]struct {
	kind rules.Kind
	says string
}{
	{rules.Pawn, "Has just learnt the moves"},
	{rules.Pawn, "Often leaves a piece to be taken"},
	{rules.Knight, "Plays for fun, and slips now and then"},
	{rules.Knight, "Sees simple threats, misses deeper ones"},
	{rules.Bishop, "Seldom gives anything away"},
	{rules.Bishop, "Punishes a loose move"},
	{rules.Rook, "Calculates well, and does not blunder"},
	{rules.Queen, "Makes only small mistakes"},
	{rules.Queen, "Very hard to beat"},
	{rules.King, "Holds nothing back"},
}

// layoutPictures shows the opponent as a portrait.
func (p *opponentPicker) layoutPictures(r *draw.Rect, ruleset *ruleset.Ruleset) {
	caption(p.env, r, "Your opponent")
	if len(ruleset.Levels) > 0 {
		p.levelTiles(r.CutTop(min(100, sizesFor(p.env).tile), gap), ruleset)
		return
	}
	c := p.env.Widgets
	card := r.CutTop(sizesFor(p.env).portrait, gap)
	c.Fill(card, widget.Radius, c.Theme.Control.Fade(.55))
	card = card.Inset(4, 4)
	picture := card.CutLeft(min(120, card.H), 12)
	card.W -= 4

	choices := p.choices
	choices.Engine = p.engines.Usable(choices.Engine)
	if choices.Engine != play.BuiltIn || choices.Depth > 0 {
		p.tiles.Piece(picture, p.piece(rules.King))
		p.describeCustom(card)
		return
	}
	p.levelSteps(card.CutBottom(ui.Touch+4, 0).Middle(card.W, ui.Touch))
	portrait := portraits[choices.Level-1]
	p.tiles.Piece(picture, p.piece(portrait.kind))
	record := words.Sentence(words.Record(p.settings.Record(choices.Level)))
	p.describe(card, opponent.LevelName(choices.Level), cmp.Or(record, portrait.says))
}

// piece is in the colour that the computer will play.
func (p *opponentPicker) piece(kind rules.Kind) rules.Piece {
	if p.choices.Color == "black" {
		return rules.Piece{Color: rules.White, Kind: kind}
	}
	return rules.Piece{Color: rules.Black, Kind: kind}
}

func (p *opponentPicker) describe(r draw.Rect, name, detail string) {
	c := p.env.Widgets
	r.CutTop(gap/2, 0)
	c.Text(r.CutTop(34, 2), name, widget.Style{Size: 24, Bold: true})
	if r.H >= 40 { // two lines
		c.Paragraph(&r, detail, ui.NoteStyle.In(c.Theme.Quiet))
	}
}

// describeCustom is for an opponent that only the other page can change.
func (p *opponentPicker) describeCustom(r draw.Rect) {
	choices := p.choices
	name := map[play.Engine]string{play.BuiltIn: "Built-in", play.Stockfish: "Stockfish", play.Other: "Your engine"}[choices.Engine]
	strength := play.Strength{Depth: choices.EngineDepth, Elo: choices.EngineElo}
	if choices.Engine == play.BuiltIn {
		strength = play.Strength{Depth: choices.Depth}
	}
	p.describe(r, name, strength.String()+".\nChange it under More.")
}

// levelSteps sets a rising bar for each level between the buttons that step through them.
func (p *opponentPicker) levelSteps(r draw.Rect) {
	c := p.env.Widgets
	level := &p.choices.Level
	shown := fmt.Sprintf("%d  ·  %s", *level, opponent.LevelName(*level))
	number := widget.Number{ID: "level", Label: "Level", Shown: shown, Low: 1, High: play.Levels, Step: 1}
	r = c.Steps(r, number, level, icons.NavigationChevronLeft, icons.NavigationChevronRight)
	r = r.Middle(r.W-2*gap, 28)
	for i := range play.Levels {
		bar := r.Column(i, play.Levels, 3)
		color := c.Theme.Text.Fade(.14)
		if i < *level {
			color = c.Gold()
		}
		c.Fill(bar.CutBottom(ui.Round(r.H*float32(i+2)/(play.Levels+1)), 0), 2, color)
	}
}

func (p *opponentPicker) levelTiles(r draw.Rect, ruleset *ruleset.Ruleset) {
	chosen := p.choices.LevelOf(ruleset.Name)
	for i, level := range ruleset.Levels {
		tile := r.Column(i, len(ruleset.Levels), gap)
		if p.env.Widgets.Tile(tile, widget.Button{ID: level.ID, Label: level.Name}, *chosen == level.Number) {
			*chosen = level.Number
		}
		p.tiles.Piece(widget.TileFace(tile), p.piece(portraits[level.Number-1].kind))
	}
}

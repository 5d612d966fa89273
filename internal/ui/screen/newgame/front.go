package newgame

import (
	"cmp"
	"fmt"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/draw"
	"grandmastergrid/internal/engine"
	"grandmastergrid/internal/engine/opponent"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/tiles"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

const (
	smallFront = 176 // the least height of the front
	wideFront  = 520 // from this width on, all the words stand beside the portrait
)

// description is what the gallery says of the opponent in front.
type description struct {
	name, about string
	rating      string
	facts       []fact
	stars       int
}

type fact struct {
	icon []byte
	text string
}

// String is the description as it is announced.
func (d description) String() string {
	text := words.Join(" ", words.Sentence(d.name), words.Sentence(d.rating), words.Sentence(d.about))
	for _, f := range d.facts {
		text += " " + words.Sentence(f.text)
	}
	if d.stars > 0 {
		text += " " + words.Sentence(starsInWords(d.stars))
	}
	return text
}

func starsInWords(stars int) string { return fmt.Sprintf("%d of %d stars", stars, progress.MostStars) }

func estimate(rating int) string { return fmt.Sprint("Estimated rating ", rating) }

func (g *gallery) describe() description {
	who := g.chosen()
	if who == nil {
		return g.describePlain()
	}
	standing := g.progress.Profile().Against(who)
	facts := []fact{{icons.ImageFlashOn, who.Style}, {icons.ActionBook, who.Openings}, g.recordFact(standing.Record)}
	return description{name: who.Name, about: who.About, rating: estimate(who.Rating), facts: facts, stars: standing.Stars()}
}

// describePlain is for a level, a depth or an outside engine, which only the other page can change.
func (g *gallery) describePlain() description {
	choices := g.choices
	d := description{about: "Change it under More, or choose a rival."}
	switch {
	case choices.Engine != play.BuiltIn:
		d.name = engineLabel(choices.Engine)
		d.rating = play.Strength{Depth: choices.EngineDepth, Elo: choices.EngineElo}.String()
	case choices.Depth > 0:
		d.name = engineLabel(choices.Engine)
		d.rating = play.Strength{Depth: choices.Depth}.String()
	default:
		d.name = opponent.LevelName(choices.Level)
		d.rating = estimate(engine.EstimatedRating(choices.Level))
		d.facts = []fact{{icons.ImageTune, fmt.Sprintf("Level %d of %d", choices.Level, play.Levels)}, g.recordFact(g.progress.Profile().Level(choices.Level))}
	}
	return d
}

func (g *gallery) recordFact(record progress.Record) fact {
	if g.unrated {
		return fact{icons.ActionInfoOutline, "A game from this position is unrated"}
	}
	return fact{icons.ActionHistory, cmp.Or(words.Sentence(words.Record(record.Counts())), "No games yet")}
}

// tallestFront is the height that the front can fill at a width.
func tallestFront(width float32) float32 {
	if width >= wideFront {
		return ui.Round(width * .44)
	}
	return max(smallFront, ui.Round(width*.4)+72)
}

// front draws the chosen opponent.
func (g *gallery) front(r draw.Rect) {
	c := g.env.Widgets
	d := g.describe()
	if r.W >= wideFront && r.H >= 240 {
		g.largeFront(r, d)
		return
	}
	r = r.Inset(tileInset, 0)
	facts := r.CutBottom(3*21, 5)
	g.portrait(r.CutLeft(r.H, 12))
	g.nameAndStars(r.CutTop(26, 0), d, 22)
	c.Text(r.CutTop(20, 4), d.rating, widget.Style{Size: 13, Bold: true, Color: c.Gold()})
	c.Paragraph(&r, d.about, c.Quiet())
	g.listFacts(facts, d.facts, 21, ui.NoteStyle)
}

func (g *gallery) largeFront(r draw.Rect, d description) {
	c := g.env.Widgets
	r = r.Inset(2*tileInset, 0)
	g.portrait(r.CutLeft(r.H, 3*gap))
	name, about, row := float32(44), widget.Style{Size: 19}, float32(32)
	if r.W < 400 || r.H < 300 {
		name, about, row = 32, widget.Style{Size: 16}, 26
	}
	// Every rival's words take the same room, so that nothing jumps from one to the next.
	aboutHeight := 3 * about.Size * 1.4
	r = r.Middle(r.W, name+gap+28+gap+aboutHeight+3*row)
	g.nameAndStars(r.CutTop(name+gap, 0), d, name)
	c.Text(r.CutTop(28, gap), d.rating, widget.Style{Size: 16, Bold: true, Color: c.Gold()})
	text := r.CutTop(aboutHeight, 0)
	c.Paragraph(&text, d.about, about)
	g.listFacts(r, d.facts, row, widget.Body)
}

func (g *gallery) portrait(r draw.Rect) {
	if who := g.chosen(); who != nil {
		g.tiles.Rival(r, who.ID)
		return
	}
	g.tiles.Piece(r, plainPiece(g.choices, g.choices.Level))
}

// plainPiece stands for a level. It grows with that, and is in the colour that the computer will play.
func plainPiece(choices *store.Choices, level int) rules.Piece {
	kinds := [play.Levels]rules.Kind{
		rules.Pawn, rules.Pawn, rules.Knight, rules.Knight, rules.Bishop, rules.Bishop, rules.Rook, rules.Queen, rules.Queen, rules.King,
	}
	if choices.Color == "black" {
		return rules.Piece{Color: rules.White, Kind: kinds[level-1]}
	}
	return rules.Piece{Color: rules.Black, Kind: kinds[level-1]}
}

func (g *gallery) nameAndStars(r draw.Rect, d description, size float32) {
	if g.chosen() != nil {
		star := ui.Round(size * .75)
		tiles.Stars(g.env, r.CutRight(star*progress.MostStars, 0), d.stars, progress.MostStars)
	}
	g.env.Widgets.Text(r, d.name, widget.Style{Size: size, Bold: true})
}

func (g *gallery) listFacts(r draw.Rect, facts []fact, height float32, style widget.Style) {
	c := g.env.Widgets
	for _, f := range facts {
		row := r.CutTop(height, 0)
		c.Icon(row.CutLeft(style.Size+4, gap), f.icon, style.Size+3, c.Theme.Quiet)
		c.Text(row, f.text, style)
	}
}

// starGoals says what earns each star, as progress.Standing counts them.
var starGoals = [progress.MostStars]string{"Win a game", "Win with no hint or undo", "Do that with each colour"}

// layoutGoals stands on the card beside the wing, and says what there is to win.
func (g *gallery) layoutGoals(r *draw.Rect, height float32) {
	c := g.env.Widgets
	heading, earned := "Stars are won from rivals", 0
	if who := g.chosen(); who != nil {
		heading = "Your stars against " + who.Name
		earned = g.progress.Profile().Against(who).Stars()
	}
	caption(g.env, r, heading)
	box := r.CutTop(height, gap)
	c.Fill(box, widget.Radius, c.Theme.Control.Fade(.55))
	box = box.Inset(12, gap)
	rowHeight := box.H / progress.MostStars
	for i, goal := range starGoals {
		row := box.CutTop(rowHeight, 0)
		star, color, style := icons.ToggleStarBorder, c.Theme.Quiet, widget.Body.In(c.Theme.Quiet)
		switch {
		case i < earned:
			star, color = icons.ToggleStar, c.Gold()
		case i == earned && g.chosen() != nil:
			color, style = c.Gold(), widget.Strong
		}
		c.Icon(row.CutLeft(32, gap), star, min(30, rowHeight), color)
		c.Text(row, goal, style)
	}
}

package practice

import (
	"cmp"
	"slices"

	"grandmastergrid/internal/store/progress"
	"grandmastergrid/internal/train/puzzle"
	"grandmastergrid/rules"
)

// Theme is a kind of puzzle that can be trained.
type Theme struct {
	ID, Name string // the ID is lichess's
	About    string
	Piece    rules.Kind // stands for it in a list
}

// Themes lists the ideas first, then the mates, and then the phases of a game.
var Themes = []Theme{
	{"hangingPiece", "Hanging piece", "Take what is not defended", rules.Rook},
	{"fork", "Fork", "Attack two things at once", rules.Knight},
	{"pin", "Pin", "Use a piece that cannot move", rules.Bishop},
	{"skewer", "Skewer", "Win what stands behind", rules.Rook},
	{"discoveredAttack", "Discovered attack", "Unmask one piece with another", rules.Bishop},
	{"doubleCheck", "Double check", "Check with two pieces", rules.Knight},
	{"deflection", "Deflection", "Draw a defender away", rules.Queen},
	{"trappedPiece", "Trapped piece", "Leave it nowhere to go", rules.Bishop},
	{"promotion", "Promotion", "Get a pawn through", rules.Pawn},
	{"sacrifice", "Sacrifice", "Give now, and gain later", rules.Queen},
	{"quietMove", "Quiet move", "No check and no capture", rules.King},
	{"attraction", "Attraction", "Lure a piece to a bad square", rules.Queen},
	{"capturingDefender", "Take the defender", "Then take what it guarded", rules.Knight},
	{"clearance", "Clearance", "Free a square or a line", rules.Rook},
	{"interference", "Interference", "Come between two pieces", rules.Bishop},
	{"intermezzo", "In-between move", "Threaten before you take back", rules.Knight},
	{"xRayAttack", "X-ray", "Act through another piece", rules.Rook},
	{"zugzwang", "Zugzwang", "Leave only bad moves", rules.King},
	{"defensiveMove", "Defence", "Find the one way to hold", rules.Rook},
	{"mateIn1", "Mate in 1", "End it at once", rules.King},
	{"mateIn2", "Mate in 2", "See one reply ahead", rules.King},
	{"mateIn3", "Mate in 3", "See two replies ahead", rules.King},
	{"mateIn4", "Mate in 4", "Hunt the king down", rules.King},
	{"backRankMate", "Back-rank mate", "Its own men shut the king in", rules.Rook},
	{"smotheredMate", "Smothered mate", "A knight is enough", rules.Knight},
	{"opening", "Opening", "Punish an early slip", rules.Knight},
	{"middlegame", "Middlegame", "Tactics on a full board", rules.Queen},
	{"endgame", "Endgame", "Few pieces, exact play", rules.Pawn},
}

// ThemeName returns what a theme is called, or "" if it is not one of Themes.
func ThemeName(id string) string {
	i := slices.IndexFunc(Themes, func(t Theme) bool { return t.ID == id })
	if i < 0 {
		return ""
	}
	return Themes[i].Name
}

// ThemesOf returns the IDs of those of Themes that a puzzle has, in their order.
func ThemesOf(p puzzle.Puzzle) (ids []string) {
	for _, theme := range Themes {
		if p.Has(theme.ID) {
			ids = append(ids, theme.ID)
		}
	}
	return ids
}

// Standing is how a player does at a theme.
type Standing struct {
	Theme
	progress.Tally
}

// Standings is the themes that a collection has, sorted by how a player does at them.
type Standings struct {
	Weak, Strong []Standing // the weakest first, and the strongest
	Others       []Standing
}

// StandingsOf singles out the few themes that are solved clearly less or more often than puzzles in all.
func StandingsOf(p *progress.Puzzles, collection puzzle.Collection) Standings {
	const (
		mostNamed  = 4
		leastTried = 3
		clearLead  = .05
	)
	usual := p.Total.Share()
	// Three more puzzles at the usual share keep a few lucky ones from counting for much.
	lead := func(s Standing) float64 {
		return (s.Share() - usual) * float64(s.Tried) / float64(s.Tried+leastTried)
	}
	var all []Standing
	for _, theme := range Themes {
		if collection.Count(theme.ID) > 0 {
			all = append(all, Standing{Theme: theme, Tally: p.Themes[theme.ID]})
		}
	}
	ranked := slices.DeleteFunc(slices.Clone(all), func(s Standing) bool { return s.Tried < leastTried })
	slices.SortStableFunc(ranked, func(a, b Standing) int { return cmp.Compare(lead(a), lead(b)) })

	var standings Standings
	for _, s := range ranked {
		if lead(s) <= -clearLead && len(standings.Weak) < mostNamed {
			standings.Weak = append(standings.Weak, s)
		}
	}
	for _, s := range slices.Backward(ranked) {
		if lead(s) >= clearLead && len(standings.Strong) < mostNamed {
			standings.Strong = append(standings.Strong, s)
		}
	}
	standings.Others = slices.DeleteFunc(all, func(s Standing) bool {
		return slices.Contains(standings.Weak, s) || slices.Contains(standings.Strong, s)
	})
	return standings
}

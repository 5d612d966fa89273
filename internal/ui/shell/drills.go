package shell

import (
	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/train/drill"
	"grandmastergrid/internal/train/squares"
	drillscreen "grandmastergrid/internal/ui/screen/drill"
	squaresscreen "grandmastergrid/internal/ui/screen/squares"
	"grandmastergrid/internal/ui/trainview"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules"
)

// drillEntries lists the drills, each with the stars that the player has earned in it.
func drillEntries(s *screens) []trainview.Entry {
	earned := s.session.Progress.Profile().Drills
	bestScore := 0
	for _, score := range earned.Squares {
		bestScore = max(bestScore, score)
	}
	entries := []trainview.Entry{{
		ID: "drill-squares", Title: "Squares", Detail: "Learn their names", Icon: icons.ImageGridOn,
		Stars: squares.Stars(bestScore), Most: len(squares.StarScores), Press: func() { showSquares(s) },
	}}
	for _, d := range drill.All {
		piece := rules.Piece{Kind: d.Piece}
		if d.Holding() {
			piece.Color = rules.Black
		}
		entries = append(entries, trainview.Entry{
			ID: "drill-" + d.ID, Title: d.Name, Detail: d.Task, Piece: piece,
			Stars: min(max(earned.Endgames[d.ID].Stars, 0), drill.MostStars), Most: drill.MostStars, Press: func() { showDrill(s, d) },
		})
	}
	return entries
}

func showDrill(s *screens, d *drill.Drill) {
	s.leaveGame()
	s.session.Leave(s.env.Now)
	s.env.Stack.SetBottom(drillscreen.New(drillscreen.Config{
		Env: s.env, Board: s.board, Rules: s.rulesets.Named(variant.Standard), Settings: s.settings,
		Progress: s.session.Progress, Drill: d, Seed: s.session.Seed, Exits: trainingExits(s), Back: s.command("learn"),
	}))
}

func showSquares(s *screens) {
	s.leaveGame()
	s.session.Leave(s.env.Now)
	s.env.Stack.SetBottom(squaresscreen.New(squaresscreen.Config{
		Env: s.env, Board: s.board, Rules: s.rulesets.Named(variant.Standard), Progress: s.session.Progress,
		Seed: s.session.Seed, Exits: trainingExits(s), Back: s.command("learn"),
	}))
}

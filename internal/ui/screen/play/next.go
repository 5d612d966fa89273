package play

import (
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/ruleset"
	"grandmastergrid/internal/ui/screen/result"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/rules"
)

// nextOpponent suggests whom to play after a finished game, unless that is the same opponent again.
func nextOpponent(c *Config) result.Next {
	g := c.Table.Game()
	owner := c.Results.Owner(g)
	if g.Rival() == nil {
		return result.Next{Option: nextLevel(c)}
	}
	if owner == nil || !g.Outcome().Over() || owner.NextRival() == g.Rival() {
		return result.Next{}
	}
	next := owner.NextRival()
	setup := g.Setup
	setup.Start = nil
	setup.Strength = play.RivalStrength(next, g.Strength.Seed+1)
	button := widget.Button{ID: "next-rival", Label: "Play " + next.Name, Icon: icons.NavigationArrowUpward}
	button.Says = fmt.Sprintf("Next rival: %s, rated about %d", next.Name, next.Rating)
	press := func() {
		c.Settings.Rival = next.ID
		startNext(c, setup)
	}
	return result.Next{Option: ui.Option{Button: button, Press: press}, Rival: next, Leads: g.Outcome().Result == rules.Win(g.Side)}
}

// nextLevel offers a stronger computer, after a win against one that has a stronger.
func nextLevel(c *Config) ui.Option {
	g := c.Table.Game()
	if g.Mode != play.Computer || g.Outcome().Result != rules.Win(g.Side) {
		return ui.Option{}
	}
	setup := g.Setup
	button := widget.Button{ID: "next-level", Icon: icons.NavigationArrowUpward}
	stronger := slices.IndexFunc(c.Rules.Levels, func(level ruleset.Level) bool {
		return level.Number > g.Strength.Level && level.Name != g.Strength.String()
	})
	switch {
	case stronger >= 0:
		setup.Strength.Level = c.Rules.Levels[stronger].Number
		button.Label = "Try " + setup.Strength.String()
	case g.Strength.Ranked() && g.Usual() && g.Strength.Level < play.Levels:
		setup.Strength.Level++
		button.Label = fmt.Sprintf("Try level %d, %s", setup.Strength.Level, setup.Strength)
	default:
		return ui.Option{}
	}
	return ui.Option{Button: button, Press: func() {
		c.Settings.ChooseLevel(c.Rules.Name, setup.Strength.Level)
		startNext(c, setup)
	}}
}

// startNext begins another game for the same player.
func startNext(c *Config, setup play.Setup) {
	next := play.NewGame(setup, c.Env.Now)
	next.Entry.Profile = c.Table.Game().Entry.Profile
	c.Start(next, "")
}

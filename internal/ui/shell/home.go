package shell

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/exp/shiny/materialdesign/icons"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/rival"
	"grandmastergrid/internal/ui"
	"grandmastergrid/internal/ui/gameview"
	"grandmastergrid/internal/ui/screen/games"
	"grandmastergrid/internal/ui/screen/home"
	"grandmastergrid/internal/ui/screen/menu"
	"grandmastergrid/internal/ui/screen/newgame"
	"grandmastergrid/internal/ui/screen/profile"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
)

// showHome fills the window with the home screen. Dialogs stay open.
func (s *screens) showHome() {
	s.env.Stack.SetBottom(home.New(home.Config{
		Env: s.env, Board: s.board, Left: &s.left, Progress: s.session.Progress,
		Opponent: func() *rival.Rival { return rival.ByID(rivalInFront(s.session, s.settings.Rival)) },
		Play:     func() { s.offerGame(play.Computer, variant.Standard) }, Continue: s.resume, Menu: s.openHomeMenu,
		Entries: s.homeEntries(), Profile: s.command(profile.Name), Settings: s.command("settings"), Help: s.command("help"),
	}))
}

// homeEntries are the other kinds of game, and then the commands that are described.
func (s *screens) homeEntries() []home.Entry {
	entry := func(b widget.Button, detail string, mode play.Mode, rules variant.Name) home.Entry {
		return home.Entry{Option: ui.Option{Button: b, Press: func() { s.offerGame(mode, rules) }}, Detail: detail}
	}
	friend := widget.Button{ID: "mode-hotseat", Label: "With a friend", Icon: icons.SocialPeople}
	entries := []home.Entry{entry(friend, "At this screen, or online", play.Hotseat, variant.Standard)}
	for _, rules := range s.rulesets[1:] {
		button := widget.Button{ID: "variant-" + string(rules.Name), Label: rules.Label, Icon: rules.Icon}
		entries = append(entries, entry(button, rules.Summary, play.Computer, rules.Name))
	}
	var minor []home.Entry
	for _, c := range s.commands {
		entry := home.Entry{Option: c.option(), Detail: c.onHome, Minor: c.id == "analysis" || c.id == "my-games"}
		if c.id == puzzlesID {
			entry.Detail = cmp.Or(s.puzzles.dueNews(), entry.Detail)
		}
		switch {
		case entry.Minor:
			minor = append(minor, entry)
		case c.onHome != "":
			entries = append(entries, entry)
		}
	}
	return append(entries, minor...)
}

// offerGame opens the new-game card at one kind of game, whatever was played last.
func (s *screens) offerGame(mode play.Mode, rules variant.Name) {
	config := s.newGameConfig(nil)
	config.Choices.Mode = mode
	config.Choices.Variant = rules
	s.env.Stack.Open(newgame.New(config))
}

func (s *screens) openHomeMenu() {
	s.env.Stack.Open(menu.New(s.env, func() menu.Content {
		isHome := func(o ui.Option) bool { return o.ID == home.Name }
		return menu.Content{Title: "Menu", Resume: "Back", Returns: true, Items: slices.DeleteFunc(s.menu(), isHome)}
	}))
}

// goHome leaves the game in play saved, for the home screen to offer.
func (s *screens) goHome() {
	s.leaveGame()
	s.session.Leave(s.env.Now)
	s.showHome()
}

// forget is told of a game that is about to be deleted. If that is in play it leaves the table
// unsaved, with the dialogs that were opened over it, such as its menu.
func (s *screens) forget(id string) {
	if id == s.left.ID {
		s.left = home.Unfinished{}
	}
	if id != s.session.ID() {
		return
	}
	s.env.Stack.CloseBelow(games.Name)
	s.session.Discard()
	s.showHome()
}

func (s *screens) callOff() {
	s.env.Stack.CloseDialogs()
	s.session.CallOff()
	s.showHome()
}

// unfinished describes the game on a table, unless it is over or only watched, or nothing has been played in it.
func (s *screens) unfinished(table *play.Table) home.Unfinished {
	g := table.Game()
	if g.Outcome().Over() || g.Watching() || play.Blank(table.Record(s.env.Now)) {
		return home.Unfinished{}
	}
	latest := g.Latest()
	against := map[play.Mode]string{play.Computer: "Against the computer", play.Online: "Online"}[g.Mode]
	if opponent := g.Rival(); opponent != nil {
		against = "Against " + opponent.Name
	}
	if friend := g.Name(g.Side.Other()); g.Mode == play.Online && friend != play.NamelessFriend {
		against = "Against " + friend
	}
	left := home.Unfinished{
		ID:       s.session.ID(),
		Detail:   cmp.Or(against, "Two players"),
		Rival:    g.Rival(),
		Position: latest.After,
		Layout:   gameview.LayoutAt(latest),
	}
	if latest.Parent() != nil {
		left.Detail += fmt.Sprint(", move ", latest.Parent().After.MoveNumber()) // the last one played, as in My games
		left.LastMove = latest.Action.Move()
	}
	return left
}

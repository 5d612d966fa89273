package soak

import (
	"slices"
	"strings"

	"grandmastergrid/internal/e2e/rig"
)

// A run of at least fullRun inputs must have shown each of these.
const fullRun = 10_000

var (
	everyScreen = strings.Fields("home game replay analysis puzzle lesson drill squares")
	mainDialogs = strings.Fields("new-game game-over review reel my-games editor settings help learn puzzle-kinds progress players invitation")
)

// visit opens an entry of the menu and stays there for a while. Chance alone seldom leads away from a game.
func (m *monkey) visit() {
	for tries := 4; tries > 0 && m.now.Dialog != "pause"; tries-- {
		m.key("Escape")
	}
	if m.now.Phase == "over" && m.clickIfOffered(pick(m, "review", "reel")) {
		m.tryControl()
		return
	}
	entry := pick(m, "home", "puzzles", "learn", "learn", "learn", "analysis", "progress", "settings")
	if !m.clickIfOffered(entry) {
		m.key("ctrl+l") // a small window's menu shows only its first entries
	}
	m.chooseLesson()
	for range 15 {
		if m.IntN(2) == 0 {
			m.move()
		} else {
			m.tryControl()
		}
	}
}

// chooseLesson opens any lesson or drill, if their map is open.
func (m *monkey) chooseLesson() {
	if m.now.Dialog != "learn" {
		return
	}
	isTab := func(c rig.Control) bool { return strings.HasPrefix(c.ID, "tab-") }
	tabs := slices.DeleteFunc(slices.Clone(m.now.Controls), func(c rig.Control) bool { return !isTab(c) })
	if len(tabs) > 0 {
		m.clickIfOffered(pick(m, tabs...).ID)
	}
	for range len(tabs) + m.IntN(12) {
		m.key("Tab") // it scrolls to tiles that the window has no room for
	}
	m.key("Return")
}

// unseen lists the screens and dialogs that a run should have reached, and did not.
func (c *coverage) unseen() (names []string) {
	for _, name := range slices.Concat(everyScreen, mainDialogs) {
		if c.screens[name]+c.dialogs[name] == 0 {
			names = append(names, name)
		}
	}
	return names
}

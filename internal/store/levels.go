package store

import (
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
)

// LevelOf returns the level that is chosen for a variant's computer.
func (c *Choices) LevelOf(name variant.Name) *int {
	if name == variant.League {
		return &c.LeagueLevel
	}
	return &c.Level
}

// ChooseLevel makes a plain level of a variant's own computer the next opponent.
func (c *Choices) ChooseLevel(name variant.Name, level int) {
	*c.LevelOf(name) = level
	if name == variant.Standard {
		c.Rival = ""
		c.Depth = 0
		c.Engine = play.BuiltIn
	}
}

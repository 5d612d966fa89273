package main

import (
	"path/filepath"
	"regexp"
	"strings"
)

// installedName is what the packages call the game.
const installedName = "grandmaster-grid"

var (
	helpLine = regexp.MustCompile(`(?m)^  game `)
	advice   = regexp.MustCompile(`(see|just|or|input:|measure:) game (--help|uci|bench|\w+ FILE)`)
)

// asCalled makes the commands in help and advice name the program as it is installed.
func asCalled(program, text string) string {
	if strings.TrimSuffix(filepath.Base(program), ".exe") != installedName {
		return text
	}
	return advice.ReplaceAllString(helpLine.ReplaceAllString(text, "  "+installedName+" "), "$1 "+installedName+" $2")
}

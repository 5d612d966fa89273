package help

import (
	"slices"
	"strings"
	"testing"

	"grandmastergrid/internal/words"
)

func TestAMacIsToldOfCmd(t *testing.T) {
	for system, want := range map[string]string{"darwin": "Cmd+Q", "linux": "Ctrl+Q", "windows": "Ctrl+Q"} {
		lines := keyLines(nil, system)
		if got := lines[len(lines)-1].term; got != want {
			t.Errorf("%s quits with %q, want %q", system, got, want)
		}
		lines = append(lines, namedFor(system, analysisKeys)...)
		mentionsCtrl := func(l line) bool { return strings.Contains(l.term+l.text, "Ctrl") }
		if system == "darwin" && slices.ContainsFunc(lines, mentionsCtrl) {
			t.Errorf("a Mac is told of Ctrl: %v", lines)
		}
	}
}

func TestEveryLineEndsAsASentence(t *testing.T) {
	for _, l := range slices.Concat(gameKeys, trainingKeys, windowKeys, analysisKeys, pointerHelp, ruleHelp) {
		if l.text != words.Sentence(l.text) {
			t.Errorf("%s: %q", l.term, l.text)
		}
	}
}

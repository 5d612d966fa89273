package main

import (
	"strings"
	"testing"
)

func TestAdviceNamesTheInstalledCommand(t *testing.T) {
	for _, args := range [][]string{{"--help"}, {"--nonsense"}, {"bench"}, {"check"}, {"uci", "x"}} {
		var said strings.Builder
		run(args, streams{strings.NewReader(""), &said, &said})
		text := asCalled("/usr/bin/grandmaster-grid", said.String())
		if asCalled("bin/game", said.String()) != said.String() || !strings.Contains(text, " grandmaster-grid ") ||
			strings.Contains(text, "game bench") || strings.Contains(text, "game --help") {
			t.Errorf("%q gives:\n%s", args, text)
		}
	}
}

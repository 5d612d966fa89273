package ui

import (
	"cmp"
	"strings"

	"grandmastergrid/internal/league/sentences"
	"grandmastergrid/internal/play"
	"grandmastergrid/internal/variant"
	"grandmastergrid/internal/words"
	"grandmastergrid/rules"
)

func sayStep(before variant.Position, s variant.Step) string {
	if before.Variant() == variant.League {
		return sentences.Step(before, s)
	}
	return words.Step(before, s)
}

func sayShort(before variant.Position, s variant.Step) string {
	if before.Variant() == variant.League {
		return sentences.Short(before, s)
	}
	return s.Name
}

func sayTurn(p variant.Position) string {
	if p.Variant() == variant.League {
		return sentences.Turn(p)
	}
	return words.Turn(p)
}

func sayReason(setup *play.Setup, o rules.Outcome) string {
	if variant.LeagueOf(setup.Start) != nil {
		return cmp.Or(sentences.Reason(o), words.Reason(o))
	}
	return words.Reason(o)
}

func sayEnding(setup *play.Setup, o rules.Outcome) string {
	return strings.TrimSpace(words.Sentence(sayReason(setup, o)) + " " + words.Sentence(words.Headline(setup, o)))
}

package rival

import (
	"maps"
	"slices"
	"testing"
	"unicode/utf8"

	"grandmastergrid/rules"
)

func TestEveryRivalHasItsOwnShortWordsForEveryMoment(t *testing.T) {
	const longest = 60 // letters, which is what the player's card has room for
	speakers := map[string]*Rival{}
	for _, r := range All {
		all := slices.Collect(maps.Values(r.openingRemarks))
		for moment := range MomentCount {
			silent := moment == OwnOpening || moment == Resigned && !r.Resigns()
			if (r.Remark(moment, rules.Start(), 1) == "") != silent {
				t.Errorf("%s has the remarks %q for moment %d", r.Name, r.remarks[moment], moment)
			}
			all = append(all, r.remarks[moment]...)
		}
		for _, text := range all {
			if other := speakers[text]; other != nil && other != r || utf8.RuneCountInString(text) > longest {
				t.Errorf("%s's %q is too long, or another rival's too", r.Name, text)
			}
			speakers[text] = r
		}
	}
}

func TestARematchBringsAnotherGreeting(t *testing.T) {
	for _, r := range All {
		if first := r.Remark(Greeting, rules.Start(), 7); first == r.Remark(Greeting, rules.Start(), 8) {
			t.Errorf("%s says %q twice running", r.Name, first)
		}
	}
}

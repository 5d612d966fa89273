package league

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestScenarios(t *testing.T) {
	for _, s := range slices.Concat(worked, moving, capturing, kings, monsters, endingScenarios) {
		t.Run(s.name, s.run)
	}
}

// L57 and L58, the notation, have tests of their own: TestSpelling and TestReadRecord.
func TestEveryRuleAndExampleHasAScenario(t *testing.T) {
	var cited []string
	for _, s := range slices.Concat(worked, moving, capturing, kings, monsters, endingScenarios) {
		cited = append(cited, strings.Fields(s.name)...)
	}
	for n := 1; n <= 56; n++ {
		if !slices.Contains(cited, fmt.Sprint("L", n)) {
			t.Errorf("no scenario cites L%d", n)
		}
		if n <= 30 && !slices.Contains(cited, fmt.Sprint(n, ":")) {
			t.Errorf("example %d is missing", n)
		}
	}
}

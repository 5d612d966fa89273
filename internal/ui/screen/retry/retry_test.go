package retry

import "testing"

func TestTheAnswerIsNotGivenTwice(t *testing.T) {
	for sentence, want := range map[string]string{
		"e3 is best.":     "The answer is e3.",
		"e3 wins a pawn.": "The answer is e3. e3 wins a pawn.",
	} {
		if got := answer("e3", sentence); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

package words

import "testing"

func TestOnlyAChangeHasASign(t *testing.T) {
	for change, want := range map[int]string{12: "+12", 0: "0", -3: "−3"} {
		got := Signed(change)
		if got != want {
			t.Errorf("%d is written as %q, want %q", change, got, want)
		}
	}
}

package glicko

import (
	"math"
	"math/rand/v2"
	"testing"
)

// The figures are those of Glickman's "Example of the Glicko-2 system". It rounds at each step, so
// they hold to their last digit but one.
func TestTheWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	if math.Abs(got.Value-1464.06) > .01 || math.Abs(got.Deviation-151.52) > .01 || math.Abs(got.Volatility-.05999) > .00001 {
		t.Errorf("got %+v, want 1464.06, 151.52 and 0.05999", got)
	}
}

func TestIdlenessOnlyAddsDoubt(t *testing.T) {
	r := Rating{1500, 200, 0.06}
	if got := r.After(); got.Value != 1500 || math.Abs(got.Deviation-200.27) > .01 {
		t.Errorf("after a period: %+v", got)
	}
	if got := r.Idle(1e6); got.Deviation != MostDeviation {
		t.Errorf("after ages: %+v", got)
	}
	if got := r.Idle(-5); got != r {
		t.Errorf("after the clock was put back: %+v", got)
	}
}

func TestARatingFindsThePlayersStrength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, strength := range []float64{500, 1300, 2200} {
		r := New(1000)
		for range 200 {
			opponent := Rating{Value: r.Value + 400*random.Float64() - 200, Deviation: 60}
			result := Result{Opponent: opponent}
			if random.Float64() < 1/(1+math.Pow(10, (opponent.Value-strength)/400)) {
				result.Score = 1
			}
			next := r.After(result)
			if !next.Valid() || (next.Value > r.Value) != (result.Score == 1) {
				t.Fatalf("%+v became %+v after %+v", r, next, result)
			}
			r = next
		}
		if math.Abs(r.Value-strength) > 2*r.Deviation || r.Provisional() {
			t.Errorf("a player of %v is rated %+v", strength, r)
		}
	}
}

// Package glicko is Mark Glickman's Glicko-2 rating system.
package glicko

import "math"

// The uncertainty of a player who has not played yet. A deviation never grows past it.
const (
	MostDeviation   = 350
	startVolatility = 0.06
)

const (
	scale     = 173.7178 // rating points to a unit of the system's own scale
	tau       = 0.5      // limits how fast a volatility changes
	tolerance = 1e-6     // of the search for a new volatility
)

// Rating is an estimate of a player's strength.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`  // the true value is very likely within two of these
	Volatility float64 `json:"volatility"` // how much the strength is expected to change in a period
}

// New returns the rating of a player who has not played, and is guessed to be near a value.
func New(value float64) Rating {
	return Rating{Value: value, Deviation: MostDeviation, Volatility: startVolatility}
}

// Result is one game. The opponent's volatility is not used.
type Result struct {
	Opponent Rating
	Score    float64 // 1 for a win, 0.5 for a draw and 0 for a loss
}

// Points returns the value as it is shown.
func (r Rating) Points() int { return int(math.Round(r.Value)) }

// Provisional reports whether too little is known for the value to be trusted.
func (r Rating) Provisional() bool { return r.Deviation > 110 }

// Valid reports whether the numbers are ones that the system can work with.
func (r Rating) Valid() bool {
	return math.Abs(r.Value) < 10000 && r.Deviation > 0 && r.Deviation <= MostDeviation && r.Volatility > 0 && r.Volatility < 10
}

// Idle returns the rating after some periods with no games, which only make it less certain.
func (r Rating) Idle(periods float64) Rating {
	drift := r.Volatility * scale * math.Sqrt(max(periods, 0))
	r.Deviation = min(math.Hypot(r.Deviation, drift), MostDeviation)
	return r
}

// After returns the rating after one period with these results.
func (r Rating) After(results ...Result) Rating {
	if len(results) == 0 {
		return r.Idle(1)
	}
	var information, surprise float64
	for _, result := range results {
		weight := weightOf(result.Opponent.Deviation / scale)
		expected := 1 / (1 + math.Exp(-weight*(r.Value-result.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (result.Score - expected)
	}
	// A result that was thought certain would otherwise divide by zero.
	information = max(information, 1e-9)
	deviation := r.Deviation / scale
	volatility := newVolatility(r.Volatility, deviation*deviation+1/information, surprise/information)
	variance := 1 / (1/(deviation*deviation+volatility*volatility) + information)
	return Rating{
		Value:      r.Value + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), MostDeviation),
		Volatility: volatility,
	}
}

// weightOf is the paper's g: a game says less the less is known of the opponent.
func weightOf(deviation float64) float64 {
	return 1 / math.Sqrt(1+3*deviation*deviation/(math.Pi*math.Pi))
}

// newVolatility is the paper's fifth step, which finds a root by the Illinois method. The variance is
// that of the rating and the results together, and the improvement is what the results alone suggest.
func newVolatility(volatility, variance, improvement float64) float64 {
	start := math.Log(volatility * volatility)
	excess := improvement*improvement - variance
	f := func(x float64) float64 {
		square := math.Exp(x)
		total := variance + square
		return square*(excess-square)/(2*total*total) - (x-start)/(tau*tau)
	}
	a := start
	b := start - tau
	if excess > 0 {
		b = math.Log(excess)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	fa := f(a)
	fb := f(b)
	for math.Abs(b-a) > tolerance {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a = b
			fa = fb
		} else {
			fa /= 2
		}
		b = c
		fb = fc
	}
	return math.Exp(a / 2)
}

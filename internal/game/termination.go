package game

import "strings"

// TimeForfeit is the Termination tag of a game in which a clock ran out.
const TimeForfeit = "time forfeit"

// OutOfTime reports whether the game's tags say that a clock ran out.
func (g *Game) OutOfTime() bool { return strings.EqualFold(g.Tags.Get("Termination"), TimeForfeit) }

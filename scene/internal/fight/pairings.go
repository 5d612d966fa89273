package fight

import (
	"grandmastergrid/rules"
	"grandmastergrid/scene/internal/anim"
)

// pairing is the story of one fight: a first blow, the defender's answer to it, the blow that lands,
// and the defeat. With no first blow, the defender strikes first, or can only watch the one long wind-up.
type pairing struct {
	first  *strike
	answer *answer
	last   *strike
	defeat *defeat
}

// pairings holds the thirty fights, by attacker and then defender.
var pairings = [rules.King + 1][rules.King]pairing{
	rules.Pawn: {
		rules.Pawn:   {jab, duck, trip, toppled},
		rules.Knight: {jab, rear, pounce, bolts},
		rules.Bishop: {jab, repel, pounce, toppled},
		rules.Rook:   {pounce, stonewall, jab, crumbles(anim.Undermined)},
		rules.Queen:  {nil, highCut, trip, swoons},
	},
	rules.Knight: {
		rules.Pawn:   {nil, cower, toss, launched},
		rules.Knight: {joust, tilts, dive, toppled},
		rules.Bishop: {joust, hover, dive, shatters(anim.Splashed)},
		rules.Rook:   {dive, stonewall, joust, crumbles(anim.Bowled)},
		rules.Queen:  {dive, parry, toss, launched},
	},
	rules.Bishop: {
		rules.Pawn:   {hook, hop, rap, flattened},
		rules.Knight: {rap, rear, whirl, launched},
		rules.Bishop: {whirl, ward, rap, ascends},
		rules.Rook:   {rap, brace, whirl, crumbles(anim.Spiralled)},
		rules.Queen:  {rap, parry, hook, spun},
	},
	rules.Rook: {
		rules.Pawn:   {nil, cower, smash, flattened},
		rules.Knight: {smash, rear, drive, batted},
		rules.Bishop: {smash, repel, ram, shatters(anim.Bowled)},
		rules.Rook:   {ram, brace, smash, crumbles(anim.Splashed)},
		rules.Queen:  {smash, parry, drive, spun},
	},
	rules.Queen: {
		rules.Pawn:   {pirouette, duck, flick, launched},
		rules.Knight: {lunge, rear, pirouette, bolts},
		rules.Bishop: {lunge, hover, flick, shatters(anim.Fountain)},
		rules.Rook:   {lunge, brace, pirouette, crumbles(anim.Sliced)},
		rules.Queen:  {flick, bind, lunge, swoons},
	},
	rules.King: {
		rules.Pawn:   {nil, cower, dub, toppled},
		rules.Knight: {sweep, vault, cleave, bolts},
		rules.Bishop: {cleave, ward, sweep, batted},
		rules.Rook:   {sweep, brace, cleave, crumbles(anim.Halved)},
		rules.Queen:  {cleave, parry, sweep, toppled},
	},
}

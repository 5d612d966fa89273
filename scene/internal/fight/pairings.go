package fight

import "grandmastergrid/rules"

// pairing is the story of one fight: a first blow, the defender's answer to it, the blow that lands,
// and the defeat. With no first blow, the defender can only watch the one long wind-up.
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
		rules.Bishop: {pounce, ward, trip, toppled},
		rules.Rook:   {pounce, brace, jab, crumbles},
		rules.Queen:  {jab, parry, pounce, swoons},
	},
	rules.Knight: {
		rules.Pawn:   {nil, cower, toss, launched},
		rules.Knight: {joust, vault, dive, toppled},
		rules.Bishop: {dive, ward, joust, shatters},
		rules.Rook:   {joust, brace, dive, crumbles},
		rules.Queen:  {dive, parry, toss, launched},
	},
	rules.Bishop: {
		rules.Pawn:   {hook, hop, rap, flattened},
		rules.Knight: {rap, rear, whirl, launched},
		rules.Bishop: {whirl, ward, rap, ascends},
		rules.Rook:   {rap, brace, whirl, crumbles},
		rules.Queen:  {rap, parry, hook, spun},
	},
	rules.Rook: {
		rules.Pawn:   {nil, cower, smash, flattened},
		rules.Knight: {smash, rear, drive, launched},
		rules.Bishop: {ram, ward, smash, shatters},
		rules.Rook:   {ram, brace, smash, crumbles},
		rules.Queen:  {smash, parry, drive, spun},
	},
	rules.Queen: {
		rules.Pawn:   {pirouette, duck, flick, launched},
		rules.Knight: {lunge, rear, pirouette, bolts},
		rules.Bishop: {lunge, ward, flick, shatters},
		rules.Rook:   {lunge, brace, pirouette, crumbles},
		rules.Queen:  {flick, parry, lunge, swoons},
	},
	rules.King: {
		rules.Pawn:   {nil, cower, dub, toppled},
		rules.Knight: {sweep, vault, cleave, bolts},
		rules.Bishop: {cleave, ward, sweep, ascends},
		rules.Rook:   {sweep, brace, cleave, crumbles},
		rules.Queen:  {cleave, parry, sweep, toppled},
	},
}

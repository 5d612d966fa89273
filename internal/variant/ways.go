package variant

import "grandmastergrid/rules"

// Ways returns those of the actions that make a move. A move that names no piece to promote to
// stands for every promotion.
func Ways(actions []Action, m rules.Move) []Action {
	var ways []Action
	for _, action := range actions {
		way := action.Move()
		if m.Promotion == rules.NoKind {
			way.Promotion = rules.NoKind
		}
		if way == m && m.From != m.To {
			ways = append(ways, action)
		}
	}
	return ways
}

// Promotes reports whether a move between those squares is a promotion among the actions.
func Promotes(actions []Action, m rules.Move) bool {
	m.Promotion = rules.Queen
	return len(Ways(actions, m)) > 0
}

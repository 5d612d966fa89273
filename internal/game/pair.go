package game

import (
	"slices"

	"grandmastergrid/internal/variant"
)

// pair returns, for each child of theirs, the child of ours that is the same line, or nil.
//
// Several lines may begin with one action. Each then goes to a line that holds all of it or,
// failing that, to the first that is still free.
func pair(ours, theirs *Node) []*Node {
	partners := make([]*Node, len(theirs.children))
	candidates := candidatesFor(ours, theirs)
	taken := func(n *Node) bool { return slices.Contains(partners, n) }
	for i, child := range theirs.children {
		if len(candidates[i]) == 1 && len(theirs.childrenPlaying(child.Action)) == 1 {
			continue
		}
		holders := slices.DeleteFunc(slices.Clone(candidates[i]), func(n *Node) bool { return !holds(n, child) })
		free := slices.DeleteFunc(slices.Clone(holders), taken)
		if len(free) > 0 {
			partners[i] = free[0]
		} else if len(holders) > 0 {
			partners[i] = holders[0]
		}
	}
	for i := range partners {
		free := slices.DeleteFunc(candidates[i], taken)
		if partners[i] == nil && len(free) > 0 {
			partners[i] = free[0]
		}
	}
	return partners
}

// candidatesFor returns, for each child of theirs, the children of ours with its action. A review's
// variation goes only with a line that holds all of it, and so is never mixed into a person's.
func candidatesFor(ours, theirs *Node) [][]*Node {
	ourReviewLine, theirReviewLine := ours.reviewLine(), theirs.reviewLine()
	candidates := make([][]*Node, len(theirs.children))
	for i, child := range theirs.children {
		candidates[i] = slices.DeleteFunc(ours.childrenPlaying(child.Action), func(n *Node) bool {
			return (n == ourReviewLine && !holds(child, n)) || (child == theirReviewLine && !holds(n, child))
		})
	}
	return candidates
}

func (n *Node) childrenPlaying(action variant.Action) []*Node {
	var playing []*Node
	for _, child := range n.children {
		if child.Action == action {
			playing = append(playing, child)
		}
	}
	return playing
}

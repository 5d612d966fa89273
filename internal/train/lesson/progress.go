package lesson

import "slices"

// MostStars is what a step earns when it is done without a slip, and what a chapter of such steps earns.
const MostStars = 3

// Earned gives the stars that the step with an ID has earned, or 0 if it has not been done.
type Earned func(id string) int

// FirstUndone returns the first of some steps that has not been done, or nil.
func (e Earned) FirstUndone(steps []*Step) *Step {
	for _, step := range steps {
		if e(step.ID) == 0 {
			return step
		}
	}
	return nil
}

// Done counts those of some steps that have been done.
func (e Earned) Done(steps []*Step) (done int) {
	for _, step := range steps {
		if e(step.ID) > 0 {
			done++
		}
	}
	return done
}

// Stars returns the average of a chapter's steps, rounded down, or 0 until all are done.
func (e Earned) Stars(chapter *Chapter) int {
	if e.FirstUndone(chapter.Steps) != nil {
		return 0
	}
	sum := 0
	for _, step := range chapter.Steps {
		sum += e(step.ID)
	}
	return sum / len(chapter.Steps)
}

// After returns the step that follows another, or nil after the last.
func (c *Course) After(step *Step) *Step {
	next := slices.Index(c.Steps, step) + 1
	if next == len(c.Steps) {
		return nil
	}
	return c.Steps[next]
}

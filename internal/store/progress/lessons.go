package progress

// mostLessonStars is what one step can earn.
const mostLessonStars = 3

// Lessons is how far a player has come with the lessons.
type Lessons struct {
	Steps map[string]int `json:"steps,omitempty"` // the most stars that each has earned, by its ID
}

// Stars returns the most that a step has earned, or 0 if it has not been done.
func (l *Lessons) Stars(step string) int { return max(0, min(l.Steps[step], mostLessonStars)) }

// Earn notes that a step has been done. A better result stays.
func (l *Lessons) Earn(step string, stars int) {
	if l.Steps == nil {
		l.Steps = map[string]int{}
	}
	l.Steps[step] = max(l.Stars(step), stars)
}

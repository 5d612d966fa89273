package words

import "fmt"

// Record words the player's results at a level, or returns "" if there are none.
func Record(wins, draws, losses int) string {
	if wins+draws+losses == 0 {
		return ""
	}
	return fmt.Sprintf("you have won %d, drawn %d, lost %d", wins, draws, losses)
}

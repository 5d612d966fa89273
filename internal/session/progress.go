package session

import (
	"grandmastergrid/internal/store"
	"grandmastergrid/internal/store/progress"
)

// openProgress opens the profiles. The first inherits the record that the settings hold.
func openProgress(config Config, settings *store.Settings) *progress.Store {
	c := progress.Config{Dir: config.Progress, Wake: config.Wake, Notify: config.Post}
	for i := range c.Earlier {
		c.Earlier[i] = progress.Record{Wins: settings.Wins[i], Draws: settings.Draws[i], Losses: settings.Losses[i]}
	}
	return progress.Open(c)
}

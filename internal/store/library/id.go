package library

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

const extension = ".pgn"

// NewID returns the id for a game that is not in play, such as an analysis. It is listed once it is
// saved, but never resumed unless it is claimed and played on.
func (l *Library) NewID() string {
	return time.Now().Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:8]) + extension
}

func checkID(id string) error {
	isGame := strings.EqualFold(filepath.Ext(id), extension) && !strings.HasPrefix(id, ".")
	inFolder := filepath.Base(id) == id && filepath.IsLocal(id)
	if !isGame || !inFolder {
		return fmt.Errorf("%q does not name a saved game", id)
	}
	return nil
}

func (l *Library) path(id string) string { return filepath.Join(l.dir, id) }

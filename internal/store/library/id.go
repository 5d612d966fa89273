package library

import (
	"crypto/rand"
	"fmt"
	"path/filepath"
	"strings"
	"time"
)

const extension = ".pgn"

func newID() string {
	return time.Now().Format("2006-01-02-150405-") + strings.ToLower(rand.Text()[:8]) + extension
}

func checkID(id string) error {
	if !strings.EqualFold(filepath.Ext(id), extension) || id[0] == '.' || filepath.Base(id) != id || !filepath.IsLocal(id) {
		return fmt.Errorf("%q does not name a saved game", id)
	}
	return nil
}

func (l *Library) path(id string) string { return filepath.Join(l.dir, id) }

package app

import (
	"os"
	"path/filepath"

	"github.com/adrg/xdg"
)

type folders struct{ settings, progress, games, crashes, hosted, resignations, cache, documents, pictures string }

// userFolders keeps everything that the game writes unasked inside dataDir, if there is one.
func userFolders(dataDir string) folders {
	const name = "grandmaster-grid"
	f := folders{
		settings: filepath.Join(xdg.ConfigHome, name), games: filepath.Join(xdg.DataHome, name, "games"),
		cache:     filepath.Join(xdg.CacheHome, name),
		documents: xdg.UserDirs.Documents, pictures: xdg.UserDirs.Pictures,
	}
	if dataDir != "" {
		f.settings = dataDir
		f.cache = filepath.Join(dataDir, "cache")
		f.games = filepath.Join(dataDir, "games")
		f.pictures = filepath.Join(dataDir, "screenshots")
	}
	f.progress = filepath.Dir(f.games)
	f.crashes = filepath.Join(filepath.Dir(f.games), "crashes")
	f.hosted = filepath.Join(filepath.Dir(f.games), "hosted")
	f.resignations = filepath.Join(filepath.Dir(f.games), "resignations")
	if _, err := os.Stat(f.documents); err != nil {
		f.documents = xdg.Home
	}
	return f
}

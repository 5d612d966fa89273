package session

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/session/gamefile"
)

// Listing is what a path turned out to be: a folder and what it offers, or else a file, which need not exist.
type Listing struct {
	Path     string
	IsFolder bool
	Items    []Item
}

// Item is a folder or a chess file in a Listing.
type Item struct {
	Name     string
	IsFolder bool
}

// Look resolves what the player typed or chose in a folder. It waits for the disk.
func Look(folder, typed string) (Listing, error) {
	path := strings.Trim(strings.TrimSpace(typed), `"`)
	if path == "~" || strings.HasPrefix(path, "~/") {
		home, err := os.UserHomeDir()
		if err != nil {
			return Listing{Path: path}, err
		}
		path = home + path[1:]
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(folder, path)
	}
	listing := Listing{Path: filepath.Clean(path), IsFolder: isFolder(path)}
	if !listing.IsFolder {
		return listing, nil
	}
	var err error
	listing.Items, err = listFolder(listing.Path)
	return listing, fileerr.WithoutPath(err)
}

// listFolder returns the folders and then the chess files, leaving out hidden ones.
func listFolder(folder string) ([]Item, error) {
	entries, err := os.ReadDir(folder)
	var folders, files []Item
	for _, e := range entries {
		name := e.Name()
		switch {
		case name[0] == '.':
		case e.IsDir(), e.Type()&os.ModeSymlink != 0 && isFolder(filepath.Join(folder, name)):
			folders = append(folders, Item{Name: name, IsFolder: true})
		case gamefile.Recognised(name), gamefile.NamesTable(name):
			files = append(files, Item{Name: name})
		}
	}
	byName := func(a, b Item) int { return strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)) }
	slices.SortFunc(folders, byName)
	slices.SortFunc(files, byName)
	return append(folders, files...), err
}

// Exists reports whether anything is at a path. It waits for the disk.
func Exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

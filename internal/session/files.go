package session

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"sync"
	"time"

	"grandmastergrid/internal/game"
	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/session/export"
	"grandmastergrid/internal/session/fileerr"
	"grandmastergrid/internal/session/gamefile"
)

// Files is the player's files outside the library: importing from them and exporting to them.
type Files struct {
	// Folder is where the next file dialog starts.
	Folder string

	pictures      string
	pendingWrites *sync.WaitGroup
	post          func(notice string)
}

// Import replays one game of a file. It waits for the disk. A game with a fault comes back as far as
// the fault, with the error, and is nil if none of it could be read.
func Import(collection *gamefile.Collection, entry gamefile.Entry) (*game.Game, error) {
	stored, readErr := collection.Game(entry)
	if stored == nil {
		return nil, fileerr.WithoutPath(readErr)
	}
	g, err := game.FromPGN(stored)
	err = cmp.Or(readErr, err)
	if err != nil && g.End().Ply() == 0 {
		return nil, err
	}
	return g, err
}

// Write begins a write to a file of the player's choosing, and returns what waits to hear whether it
// worked. The player is told either way, even if the dialog has closed by then.
func (f *Files) Write(path string, write func() error) (wait func() error) {
	return begin(f.pendingWrites, func() error {
		err := write()
		if err != nil {
			f.post(fmt.Sprintf("Could not save %s: %v", filepath.Base(path), err))
		} else {
			f.post("Saved as " + path)
		}
		return err
	})
}

// SaveScreenshot writes a picture in the background, under the time that it was taken.
func (f *Files) SaveScreenshot(picture *image.RGBA, taken time.Time) {
	path := f.picturePath(taken, ".png")
	f.pendingWrites.Go(func() {
		defer crash.Guard()
		if err := createPNG(path, picture); err != nil {
			f.post(fmt.Sprintf("Could not save the screenshot in %s: %v", f.pictures, fileerr.WithoutPath(err)))
			return
		}
		f.post("Screenshot saved as " + path)
	})
}

// SaveReel writes a GIF beside the screenshots, in the background. It leaves the whole file or none.
func (f *Files) SaveReel(gif []byte, made time.Time) {
	path := f.picturePath(made, ".gif")
	f.pendingWrites.Go(func() {
		defer crash.Guard()
		if err := createWithFolder(path, gif); err != nil {
			f.post(fmt.Sprintf("Could not save the reel in %s: %v", f.pictures, fileerr.WithoutPath(err)))
			return
		}
		f.post("Reel saved as " + path)
	})
}

func (f *Files) picturePath(made time.Time, extension string) string {
	return filepath.Join(f.pictures, "grandmaster-grid-"+made.Format("2006-01-02-150405.000")+extension)
}

func createPNG(path string, picture *image.RGBA) error {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		return err
	}
	return createWithFolder(path, file.Bytes())
}

func createWithFolder(path string, content []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	return export.Create(path, content)
}

package ui

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/natefinch/atomic"

	"grandmastergrid/internal/platform/crash"
	"grandmastergrid/internal/ui/widget"
	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// formats are the files that each variant's games are given to others in.
var formats = map[variant.Name]struct{ name, extension string }{variant.Standard: {"PGN", ".pgn"}, variant.League: {"a League record", ".league"}}

func (u *UI) saveAs(record *pgn.Game) {
	var text bytes.Buffer
	if err := variant.Export(&text, record); err != nil {
		u.reply("Could not save the game: " + err.Error())
		return
	}
	u.saveFile(fileName(record), text.Bytes())
}

// saveFile asks where to put some content, suggesting a name.
func (u *UI) saveFile(suggested string, content []byte) {
	const name = "save-as"
	write := func(path string) {
		u.chore(u.top(), func() func() {
			if err := overwrite(path, content); err != nil {
				u.host.Post(fmt.Sprintf("Could not save %s: %v", filepath.Base(path), withoutPath(err)))
				return func() {}
			}
			u.host.Post("Saved as " + path)
			return func() { u.closeNamed(name) }
		})
	}
	u.browseFiles(name, "Save as", suggested, func(path string) {
		if !isChessFile(path) { // or Open would not list it
			path += filepath.Ext(suggested)
		}
		if _, err := os.Stat(path); err != nil {
			write(path)
			return
		}
		u.confirm("Replace the file?", filepath.Base(path)+" already exists. All that it holds will be lost.",
			widget.Button{Label: "Replace", Tone: widget.Danger}, func() { write(path) })
	})
}

func overwrite(path string, content []byte) error {
	if err := create(path, content); !errors.Is(err, fs.ErrExist) {
		return err
	}
	return atomic.WriteFile(path, bytes.NewReader(content))
}

// create writes a new file, and leaves none if it fails.
func create(path string, content []byte) error {
	f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = f.Write(content)
	if err = errors.Join(err, f.Close()); err != nil {
		_ = os.Remove(path) // the first failure is the one to report
	}
	return err
}

// fileName is made of letters, digits and hyphens, whatever the players are called.
func fileName(record *pgn.Game) string {
	parts := strings.FieldsFunc(record.Tags.Get("White")+" vs "+record.Tags.Get("Black")+" "+record.Tags.Get("Date"),
		func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	name := []rune(strings.Join(parts, "-"))
	return string(name[:min(len(name), 60)]) + formats[variant.Of(record)].extension
}

func (u *UI) screenshot() {
	folder, stamp := u.config.Pictures, u.now.Format("2006-01-02-150405.000")
	u.host.Screenshot(func(shot *image.RGBA) {
		u.chores.Go(func() {
			defer crash.Guard()
			var file bytes.Buffer
			path := filepath.Join(folder, "grandmaster-grid-"+stamp+".png")
			err := errors.Join(png.Encode(&file, shot), os.MkdirAll(folder, 0o755))
			if err == nil {
				err = create(path, file.Bytes())
			}
			if err != nil {
				u.host.Post(fmt.Sprintf("Could not save the screenshot in %s: %v", folder, withoutPath(err)))
				return
			}
			u.host.Post("Screenshot saved as " + path)
		})
	})
}

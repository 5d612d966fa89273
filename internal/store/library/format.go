package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/game"
	"grandmastergrid/rules/pgn"
)

// Every saved game carries the version of the stored format in this tag.
const (
	versionTag = "GrandmasterGrid"
	version    = 1
)

// unplayedTag marks a game that was only analysed or reviewed here, and so is not resumed.
const unplayedTag = "GrandmasterGridUnplayed"

// maxFile is the size past which a file cannot be one game.
const maxFile = 16 << 20

// Files with these faults are sound, so they stay where they are.
var (
	errNewer   = errors.New("it was saved by a newer version of the game; update to open it")
	errSeveral = errors.New("it holds several games; use Open to choose one")
)

// damage is a fault in what a file says.
type damage struct{ error }

// stored is a game as a file holds it, without the library's own tags.
type stored struct {
	game   *game.Game
	played bool // whether it was played here, and so may be resumed
}

func encode(s stored) ([]byte, error) {
	tagged := s.game.PGN()
	if !s.played {
		tagged.Tags.Set(unplayedTag, "1")
	}
	tagged.Tags.Set(versionTag, strconv.Itoa(version))
	var text bytes.Buffer
	err := pgn.Write(&text, tagged)
	return text.Bytes(), err
}

// decode finds the one game in a file's text, without replaying it.
func decode(text []byte) (*pgn.Record, error) {
	reader := pgn.NewReader(bytes.NewReader(text))
	record, err := reader.Next()
	if err != nil {
		return nil, damage{err}
	}
	versionText := record.Tags.Get(versionTag)
	fileVersion, err := strconv.Atoi(versionText)
	if versionText != "" && err != nil {
		return record, damage{fmt.Errorf("its %s tag is not a version", versionTag)}
	}
	if fileVersion > version {
		return record, errNewer
	}
	_, err = reader.Next()
	if !errors.Is(err, io.EOF) {
		return record, errSeveral
	}
	// We always write a result, and the version tag before any move.
	if !record.Terminated && (versionText != "" || record.Plies == 0) {
		return record, damage{errors.New("it is cut short")}
	}
	return record, nil
}

func replay(text []byte) (stored, error) {
	record, err := decode(text)
	if err != nil {
		return stored{}, err
	}
	read, err := record.Game()
	if err != nil {
		return stored{}, damage{err}
	}
	g, err := game.FromPGN(read)
	if err != nil {
		return stored{}, damage{err}
	}
	g.Tags = withoutOwnTags(g.Tags)
	return stored{game: g, played: playedHere(record.Tags)}, nil
}

func playedHere(tags pgn.Tags) bool {
	return tags.Get(versionTag) != "" && tags.Get(unplayedTag) == ""
}

func withoutOwnTags(tags pgn.Tags) pgn.Tags {
	return slices.DeleteFunc(tags, func(tag pgn.Tag) bool {
		return strings.EqualFold(tag.Name, versionTag) || strings.EqualFold(tag.Name, unplayedTag)
	})
}

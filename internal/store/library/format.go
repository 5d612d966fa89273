package library

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"grandmastergrid/internal/variant"
	"grandmastergrid/rules/pgn"
)

// Every saved game carries the version of the stored format in this tag.
const (
	versionTag = "GrandmasterGrid"
	version    = 1
)

// unplayedTag marks a game that was only annotated here, and so is not resumed.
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

func encode(g *pgn.Game, played bool) ([]byte, error) {
	tagged := *g
	tagged.Tags = slices.DeleteFunc(slices.Clone(g.Tags), func(t pgn.Tag) bool { return strings.EqualFold(t.Name, unplayedTag) })
	if !played {
		tagged.Tags.Set(unplayedTag, "1")
	}
	tagged.Tags.Set(versionTag, strconv.Itoa(version))
	var text bytes.Buffer
	err := pgn.Write(&text, &tagged)
	return text.Bytes(), err
}

// decode finds the one game in a file's text, without replaying it.
func decode(text []byte) (*pgn.Record, error) {
	reader := pgn.NewReader(bytes.NewReader(text))
	record, err := reader.Next()
	if err != nil {
		return nil, damage{err}
	}
	stored := record.Tags.Get(versionTag)
	switch n, err := strconv.Atoi(stored); {
	case stored != "" && err != nil:
		return record, damage{fmt.Errorf("its %s tag is not a version", versionTag)}
	case n > version:
		return record, errNewer
	}
	if _, err := reader.Next(); !errors.Is(err, io.EOF) {
		return record, errSeveral
	}
	// We always write a result, and the version tag before any move.
	if !record.Terminated && (stored != "" || record.Plies == 0) {
		return record, damage{errors.New("it is cut short")}
	}
	return record, nil
}

func replay(text []byte) (*pgn.Game, error) {
	record, err := decode(text)
	if err != nil {
		return nil, err
	}
	g, err := record.Game()
	if err == nil {
		_, err = variant.FromPGN(g)
	}
	if err != nil {
		return nil, damage{err}
	}
	return g, nil
}

package openings

import (
	_ "embed"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"grandmastergrid/internal/engine/board"
)

//go:generate go run ./generate
//go:embed names.tsv
var names string

// Load returns the book. The first call builds it, which takes longer than a
// frame: make that one on a goroutine, once the first frame is drawn.
func Load() *Book { return load() }

var load = sync.OnceValue(func() *Book {
	book, err := parse(names)
	if err != nil {
		panic(err) // the text is embedded, and the tests parse it
	}
	return book
})

func parse(text string) (*Book, error) {
	b := &Book{positions: map[uint64]entry{}}
	path := []board.Position{board.Start()}
	for row := range strings.Lines(text) {
		if strings.HasPrefix(row, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(row), "\t")
		shared, err := strconv.Atoi(fields[0])
		if err != nil || len(fields) != 4 || shared < 0 || shared >= len(path) {
			return nil, fmt.Errorf("opening %q is malformed", row)
		}
		path = path[:shared+1]
		for move := range strings.FieldsSeq(fields[1]) {
			p := path[len(path)-1]
			m, legal := p.ParseMove(move)
			if !legal {
				return nil, fmt.Errorf("opening %q has an illegal move", row)
			}
			p.Play(m)
			path = append(path, p)
		}
		b.add(Opening{fields[2], fields[3]}, path[1:])
	}
	return b, nil
}

// add gives a line's name to each of its positions that has no nearer one.
func (b *Book) add(o Opening, line []board.Position) {
	for i := range line {
		e := b.positions[line[i].Key]
		distance := uint16(len(line) - 1 - i)
		if e.lines == 0 || distance < e.distance {
			e.name = uint16(len(b.names))
			e.distance = distance
		}
		e.lines++
		b.positions[line[i].Key] = e
	}
	b.names = append(b.names, o)
}

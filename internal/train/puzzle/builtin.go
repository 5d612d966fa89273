package puzzle

import (
	_ "embed"
	"strings"
	"sync"
)

//go:embed builtin.csv
var builtInCSV string

// BuiltIn returns the puzzles that come with the game. The first call takes some milliseconds.
var BuiltIn = sync.OnceValue(func() Set {
	set, err := ReadAll(strings.NewReader(builtInCSV))
	if err != nil {
		panic(err) // the file is part of the program, and a test reads it
	}
	return set
})

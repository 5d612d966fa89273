// Dist makes the parts of a package that come from code. The rest lie in the folders beside it, and
// .ci/dist puts them together.
//
//	dist png SIZE                   the icon, that many pixels wide
//	dist ico                        the icon for Windows
//	dist licences GOOS PACKAGE...   the licences of all that those programs link on that system
//
// Each is written to standard output.
package main

import (
	"errors"
	"fmt"
	"image/png"
	"io"
	"os"
	"strconv"

	"grandmastergrid/internal/glyph"
)

func main() {
	if err := run(os.Stdout, os.Args[1:]); err != nil {
		fmt.Fprintln(os.Stderr, "dist:", err)
		os.Exit(1)
	}
}

func run(out io.Writer, args []string) error {
	switch {
	case len(args) == 2 && args[0] == "png":
		size, err := strconv.ParseUint(args[1], 10, 12)
		if err != nil {
			return err
		}
		return png.Encode(out, glyph.Logo(int(size)))
	case len(args) == 1 && args[0] == "ico":
		return writeICO(out, 16, 24, 32, 48, 64, 256)
	case len(args) > 2 && args[0] == "licences":
		return writeLicences(out, args[1], args[2:])
	}
	return errors.New("give png SIZE, ico, or licences GOOS PACKAGE")
}

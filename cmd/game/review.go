package main

import (
	"io"
	"os"

	"grandmastergrid/internal/coach"
	"grandmastergrid/internal/pgntool"
)

func (f *flags) review(in io.Reader, stdout, stderr io.Writer) error {
	r := pgntool.Reviewer{Coach: coach.New(coach.Config{Engine: f.engine}), Progress: isTerminal(stderr), Plain: f.plain}
	return r.Review(in, stdout, stderr)
}

func (f *flags) hint(in io.Reader, stdout, stderr io.Writer) error {
	return pgntool.Hinter{Coach: coach.New(coach.Config{Engine: f.engine})}.Hint(in, stdout, stderr)
}

// isTerminal also holds for the null device, where progress does no harm.
func isTerminal(w io.Writer) bool {
	file, ok := w.(*os.File)
	if !ok {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0
}

// Package fileerr shortens the errors of file operations for the player to read.
package fileerr

import (
	"errors"
	"io/fs"
	"os"
)

// WithoutPath drops the operation and the paths from a file error, for a sentence that names the file itself.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

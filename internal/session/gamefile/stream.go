package gamefile

import (
	"errors"
	"io"
)

// Stream calls use with a source's text, of any length, which for an archive is unpacked as it is read.
// It calls progress, unless nil, each time that another hundredth of the stored bytes has been read.
func (s Source) Stream(progress func(share float32), use func(text io.Reader) error) error {
	return s.withBytes(func(stored *io.SectionReader) error {
		counted := &progressReaderAt{stored: stored, progress: progressReader{size: stored.Size(), report: progress}}
		content := io.NewSectionReader(counted, 0, stored.Size())
		if !isArchive(s.name) {
			return use(content)
		}
		text, err := openArchive(s.name, content)
		if err != nil {
			return err
		}
		err = use(text)
		return errors.Join(err, text.Close())
	})
}

// progressReaderAt reports how much has been read, wherever it lay.
type progressReaderAt struct {
	stored   io.ReaderAt
	progress progressReader
}

func (r *progressReaderAt) ReadAt(p []byte, offset int64) (int, error) {
	n, err := r.stored.ReadAt(p, offset)
	r.progress.count(n)
	return n, err
}

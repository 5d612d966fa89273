package progress

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"

	"grandmastergrid/internal/play"
	"grandmastergrid/internal/store/atomicfile"
	"grandmastergrid/internal/store/sharedfile"
)

const (
	fileName   = "progress.json"
	backupName = "progress.backup.json"
	tempName   = ".progress.tmp" // only the lock's holder writes it, so a kill leaves at most one
)

// change is one edit of the document. It is made once to each copy that should have it.
type change func(*document)

// file is the document on disk. One goroutine at a time uses it.
type file struct {
	dir     string
	earlier [play.Levels]Record // the record in the settings
	notify  func(string)
	known   []byte // the last sound content, which stands in for a file that is lost or damaged
}

func (f *file) path() string { return filepath.Join(f.dir, fileName) }

// update makes changes to the file as it now is, and returns the result. With no changes it only
// reads, unless the file needs repair. After an error none of the changes is in the file.
func (f *file) update(changes []change) (*document, error) {
	if len(changes) == 0 {
		d, damage, err := f.read()
		if damage == nil {
			return d, err
		}
	}
	if err := os.MkdirAll(f.dir, 0o755); err != nil {
		return nil, sharedfile.Cause(err)
	}
	unlock := sharedfile.Lock(f.path())
	defer unlock()
	d, damage, err := f.read()
	if err != nil {
		return nil, err
	}
	notice := ""
	if damage != nil {
		notice, err = f.setAside(damage)
		if err != nil {
			return nil, err
		}
	}
	for _, apply := range changes {
		apply(d)
	}
	if err := f.write(d); err != nil {
		return nil, sharedfile.Cause(err)
	}
	if notice != "" {
		f.notify(notice)
	}
	return d, nil
}

// damaged is a file that cannot be used.
type damaged struct {
	content []byte
	reason  error
}

// read returns the document. For a file that is missing or damaged, it returns the stand-in.
func (f *file) read() (*document, *damaged, error) {
	content, err := readSmall(f.path())
	if errors.Is(err, fs.ErrNotExist) {
		return f.standIn(), nil, nil
	}
	if err != nil {
		return nil, nil, sharedfile.Cause(err)
	}
	d, err := decode(content)
	if errors.Is(err, errNewer) {
		return nil, nil, err
	}
	if err != nil {
		f.recallBackup()
		return f.standIn(), &damaged{content, err}, nil
	}
	f.known = content
	d.migrate(f.earlier)
	return d, nil, nil
}

// readSmall refuses a file that is far larger than any number of games could make it.
func readSmall(path string) ([]byte, error) {
	const mostMegabytes = 32
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > mostMegabytes<<20:
		return nil, fmt.Errorf("it is larger than %d MB", mostMegabytes)
	}
	return os.ReadFile(path)
}

// recallBackup makes the backup the stand-in, if it is sound. It has every window's last write.
func (f *file) recallBackup() {
	content, err := readSmall(filepath.Join(f.dir, backupName))
	if err == nil {
		_, err = decode(content)
	}
	if err == nil {
		f.known = content
	}
}

// standIn returns the last sound document, or else a new one.
func (f *file) standIn() *document {
	d, err := decode(f.known)
	if err != nil {
		d = newDocument()
	}
	d.migrate(f.earlier)
	return d
}

// setAside keeps a damaged file, and returns the notice to give once it has been replaced.
func (f *file) setAside(damage *damaged) (notice string, err error) {
	name, err := sharedfile.SetAside(f.path(), damage.content)
	if err != nil {
		return "", fmt.Errorf("the file is damaged and could not be set aside: %w", sharedfile.Cause(err))
	}
	next := "Your progress is restored from its last good copy."
	if f.known == nil {
		next = "Progress starts afresh."
	}
	return fmt.Sprintf("The progress file was damaged (%v), so it is set aside as %s. %s", damage.reason, name, next), nil
}

func (f *file) write(d *document) error {
	content, err := encode(d)
	if err != nil {
		return err
	}
	options := atomicfile.Options{Private: true, Temp: filepath.Join(f.dir, tempName)}
	if err := atomicfile.Write(f.path(), bytes.NewReader(content), options); err != nil {
		return err
	}
	f.known = content
	// The changes are stored by now, so this failure must not have them made again.
	if err := atomicfile.Write(filepath.Join(f.dir, backupName), bytes.NewReader(content), options); err != nil {
		slog.Debug("backing up the progress", "error", err)
	}
	return nil
}

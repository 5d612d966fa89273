package library

import (
	"bytes"
	"crypto/sha256"
	"encoding/gob"
	"os"

	"github.com/natefinch/atomic"
)

// indexName is a cache of rows after their checksum. The number changes with
// what a row holds or means. Losing the file costs only time.
const indexName = "index-2"

// updateIndex leaves one up-to-date row for each file.
func (l *Library) updateIndex(files []file) {
	if l.rows == nil {
		l.rows = l.readIndex()
	}
	rows := make(map[string]row, len(files))
	var stale []file
	for _, f := range files {
		r, ok := l.rows[f.id]
		if ok && r.Stamp == f.stamp {
			rows[f.id] = r
		} else {
			stale = append(stale, f)
		}
	}
	fresh := make([]row, len(stale))
	inParallel(len(stale), func(i int) { fresh[i] = l.readRow(stale[i].id) })
	for i, f := range stale {
		rows[f.id] = fresh[i]
	}
	changed := len(stale) > 0 || len(rows) != len(l.rows)
	l.rows = rows
	if changed {
		logFailure("writing the index", l.writeIndex())
	}
}

func (l *Library) readIndex() map[string]row {
	data, err := os.ReadFile(l.workPath(indexName))
	if err != nil || len(data) < sha256.Size {
		return nil
	}
	body := data[sha256.Size:]
	if sha256.Sum256(body) != [sha256.Size]byte(data) {
		return nil
	}
	var rows map[string]row
	if err := gob.NewDecoder(bytes.NewReader(body)).Decode(&rows); err != nil {
		return nil
	}
	return rows
}

func (l *Library) writeIndex() error {
	if err := l.locks.try(indexName, 1); err != nil {
		return err
	}
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(l.rows); err != nil {
		return err
	}
	sum := sha256.Sum256(body.Bytes())
	temp := l.workPath(indexName + tempSuffix)
	if err := os.WriteFile(temp, append(sum[:], body.Bytes()...), 0o644); err != nil {
		return err
	}
	return atomic.ReplaceFile(temp, l.workPath(indexName))
}

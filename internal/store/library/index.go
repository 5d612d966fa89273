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
const indexName = "index-1"

// updateIndex leaves one up-to-date row for each file.
func (l *Library) updateIndex(files []file) {
	if l.rows == nil {
		l.rows = l.readIndex()
	}
	rows := make(map[string]row, len(files))
	var stale []file
	for _, f := range files {
		if r, ok := l.rows[f.id]; ok && r.Stamp == f.stamp {
			rows[f.id] = r
		} else {
			stale = append(stale, f)
		}
	}
	fresh := make([]row, len(stale))
	inParallel(len(stale), func(i int) { fresh[i] = l.readRow(stale[i]) })
	for i, f := range stale {
		rows[f.id] = fresh[i]
	}
	changed := len(stale) > 0 || len(rows) != len(l.rows)
	if l.rows = rows; changed {
		_ = l.writeIndex() // without it, the next start reads the files again
	}
}

func (l *Library) readIndex() map[string]row {
	data, err := os.ReadFile(l.workPath(indexName))
	if err != nil || len(data) < sha256.Size {
		return nil
	}
	sum, body := [sha256.Size]byte(data), data[sha256.Size:]
	var rows map[string]row
	if sha256.Sum256(body) != sum || gob.NewDecoder(bytes.NewReader(body)).Decode(&rows) != nil {
		return nil
	}
	return rows
}

func (l *Library) writeIndex() error {
	if err := l.tryLock(indexName, 1); err != nil {
		return err
	}
	var body bytes.Buffer
	if err := gob.NewEncoder(&body).Encode(l.rows); err != nil {
		return err
	}
	sum, temp := sha256.Sum256(body.Bytes()), l.workPath(indexName+tempSuffix)
	if err := os.WriteFile(temp, append(sum[:], body.Bytes()...), 0o644); err != nil {
		return err
	}
	return atomic.ReplaceFile(temp, l.workPath(indexName))
}

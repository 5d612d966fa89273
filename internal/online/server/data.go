package server

import (
	"bufio"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"grandmastergrid/internal/online"
)

// Data is a server's database as its host uses it, whether or not the server is running.
type Data struct{ db *sql.DB }

// OpenData opens the database that a server keeps in a folder.
func OpenData(dir string) (*Data, error) {
	db, err := openDatabase(dir, false)
	if err != nil {
		return nil, err
	}
	return &Data{db}, nil
}

// Close releases the database.
func (d *Data) Close() error { return d.db.Close() }

// CountFeedback returns the number of messages.
func (d *Data) CountFeedback() (count int, err error) {
	err = d.db.QueryRow("SELECT count(*) FROM feedback").Scan(&count)
	return count, err
}

// ExportFeedback writes the messages as JSON Lines, oldest first.
func (d *Data) ExportFeedback(w io.Writer) error {
	rows, err := d.db.Query("SELECT id, received, category, message FROM feedback ORDER BY id")
	if err != nil {
		return err
	}
	defer rows.Close()
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	for rows.Next() {
		var received int64
		var line struct {
			ID       int64     `json:"id"`
			Received time.Time `json:"received"`
			online.Feedback
		}
		if err := rows.Scan(&line.ID, &received, &line.Category, &line.Message); err != nil {
			return err
		}
		line.Received = time.Unix(received, 0).UTC()
		if err := encoder.Encode(line); err != nil {
			return err
		}
	}
	return errors.Join(rows.Err(), out.Flush())
}

// PruneFeedback removes the messages received up to a time, and returns how many they were.
func (d *Data) PruneFeedback(until time.Time) (int64, error) {
	result, err := d.db.Exec("DELETE FROM feedback WHERE received <= ?", until.Unix())
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// Check has SQLite verify the file, replays every game, and returns how many they are.
func (d *Data) Check() (games int, err error) {
	var verdict string
	err = d.db.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		err = errors.New(verdict)
	}
	if err != nil {
		return 0, damaged("the database", err)
	}
	records, err := readRecords(d.db)
	if err != nil {
		return 0, damaged("the table of games", err)
	}
	for _, r := range records {
		if _, err := r.replay(); err != nil {
			return 0, damaged("game "+r.id, err)
		}
	}
	return len(records), nil
}

// Backup writes the database as it is at one moment to a new file, which appears only when whole.
func (d *Data) Backup(path string) error {
	if _, err := os.Lstat(path); err == nil {
		return fmt.Errorf("%s exists already; name a new file", path)
	}
	if err := d.copyTo(path); err != nil {
		if fault, ok := errors.AsType[*os.PathError](err); ok {
			err = fault.Err
		}
		return fmt.Errorf("cannot write %s (%w); name a file in a folder that has room and that you can write to", path, err)
	}
	return nil
}

func (d *Data) copyTo(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(path), ".backup-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())
	_, err = d.db.Exec("VACUUM INTO ?", partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), path)
}

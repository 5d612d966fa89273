package server

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

const databaseFile = "server.db"

// migrations[n] takes the schema from version n to the next. Once released, an entry never changes.
var migrations = []string{`
CREATE TABLE games (
	id TEXT PRIMARY KEY,
	variant TEXT NOT NULL,
	seed INTEGER NOT NULL,
	clock TEXT NOT NULL,
	creator TEXT NOT NULL,
	white_token TEXT NOT NULL,
	black_token TEXT NOT NULL,
	actions TEXT NOT NULL,
	actors TEXT NOT NULL,
	actor INTEGER NOT NULL,
	turns INTEGER NOT NULL,
	mid_turn INTEGER NOT NULL,
	white_ns INTEGER NOT NULL,
	black_ns INTEGER NOT NULL,
	result INTEGER NOT NULL,
	reason INTEGER NOT NULL,
	draw_offer TEXT NOT NULL,
	white_next_offer INTEGER NOT NULL,
	black_next_offer INTEGER NOT NULL,
	rematch_offer TEXT NOT NULL,
	rematch TEXT NOT NULL,
	updated_us INTEGER NOT NULL
) STRICT;
CREATE TABLE feedback (
	id INTEGER PRIMARY KEY,
	received INTEGER NOT NULL,
	category TEXT NOT NULL,
	message TEXT NOT NULL
) STRICT;
CREATE INDEX feedback_by_time ON feedback (received);
CREATE TABLE senders (
	hash BLOB PRIMARY KEY,
	since INTEGER NOT NULL,
	posts INTEGER NOT NULL
) STRICT;`, `
ALTER TABLE games ADD COLUMN white_delay_ns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_delay_ns INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN white_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN black_name TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN takeback_offer TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN white_next_takeback INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_next_takeback INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN takebacks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN white_features INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN black_features INTEGER NOT NULL DEFAULT 0;`,
}

// openDatabase returns the folder's database at the current version. Only a server may create it.
func openDatabase(dir string, create bool) (*sql.DB, error) {
	path, err := filepath.Abs(filepath.Join(dir, databaseFile))
	if err != nil {
		return nil, err
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		if !create {
			return nil, fmt.Errorf("there is no server's data in %s; name its folder with --data-dir", dir)
		}
		if err := os.WriteFile(path, nil, 0o600); err != nil { // SQLite would let everyone read it
			return nil, fmt.Errorf("cannot keep data in %s (%w); choose a folder that you can write to", dir, err)
		}
	}
	source := url.URL{
		Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"),
		RawQuery: "_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=secure_delete(1)",
	}
	db, err := sql.Open("sqlite", source.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(1)
	if err := migrate(db, path); err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return db, nil
}

func migrate(db *sql.DB, path string) error {
	var version int
	err := db.QueryRow("PRAGMA user_version").Scan(&version)
	if version < 0 || version > len(migrations) {
		return fmt.Errorf("%s has schema %d, and this server knows up to %d; run a newer server", path, version, len(migrations))
	}
	if err == nil {
		_, err = db.Exec("PRAGMA journal_mode = WAL")
	}
	for ; err == nil && version < len(migrations); version++ {
		err = transact(db, func(tx *sql.Tx) error {
			_, err := tx.Exec(fmt.Sprintf("%s PRAGMA user_version = %d", migrations[version], version+1))
			return err
		})
	}
	if err != nil {
		return damaged(path, err)
	}
	return nil
}

func damaged(what string, err error) error {
	return fmt.Errorf("%s cannot be read (%w); restore a backup", what, err)
}

func transact(db *sql.DB, do func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	if err := do(tx); err != nil {
		return errors.Join(err, tx.Rollback())
	}
	return tx.Commit()
}

package server

import (
	"bytes"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"grandmastergrid/internal/online"
)

// keyFile is never in the database or a backup, since with it a sender's hash could be reversed.
const keyFile = "feedback.key"

// feedbackStore keeps feedback. Senders are counted in a table of their own, which names no message.
type feedbackStore struct {
	db     *sql.DB
	key    []byte
	limits Limits
}

func openFeedbackStore(s *store, c Config) (*feedbackStore, error) {
	path := filepath.Join(c.DataDir, keyFile)
	key, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(key) < sha256.Size {
		key = make([]byte, sha256.Size)
		rand.Read(key)
		err = atomic.WriteFile(path, bytes.NewReader(key))
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use the key for feedback (%w); remove it, and a new one is made", err)
	}
	return &feedbackStore{s.db, key, c.Limits}, nil
}

func (s *Server) feedback(w http.ResponseWriter, r *http.Request) error {
	f, err := readJSON[online.Feedback](r)
	if err != nil {
		return err
	}
	f.Message, err = online.CheckFeedback(f.Category, f.Message)
	if err != nil {
		return refuse(http.StatusBadRequest, "%v", err)
	}
	if f.Website == "" {
		if err := s.feedbackStore.add(f, s.throttle.caller(r), time.Now()); err != nil {
			return err
		}
	}
	return writeJSON(w, http.StatusAccepted, &online.Receipt{Received: true})
}

// add stores a message, unless the same came within a day.
func (store *feedbackStore) add(f online.Feedback, sender netip.Addr, now time.Time) error {
	mac := hmac.New(sha256.New, store.key)
	mac.Write(sender.AsSlice())
	who := mac.Sum(nil)
	return transact(store.db, func(tx *sql.Tx) error {
		since := now.Unix()
		posts := 0
		err := tx.QueryRow("SELECT since, posts FROM senders WHERE hash = ? AND since > ?", who, now.Add(-time.Hour).Unix()).Scan(&since, &posts)
		if err != nil && !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		if posts >= store.limits.FeedbackPerHour {
			return tooMany("too much feedback has come from your address", time.Unix(since, 0).Add(time.Hour).Sub(now))
		}
		var duplicate bool
		var stored int
		err = tx.QueryRow(`SELECT EXISTS (SELECT 1 FROM feedback WHERE received > ? AND category = ? AND message = ?), (SELECT count(*) FROM feedback)`,
			now.Add(-24*time.Hour).Unix(), f.Category, f.Message).Scan(&duplicate, &stored)
		switch {
		case err != nil || duplicate:
			return err
		case stored >= store.limits.Feedback:
			return refuse(http.StatusInsufficientStorage, "the server holds as much feedback as it may; tell whoever runs it")
		}
		if _, err := tx.Exec("REPLACE INTO senders VALUES (?, ?, ?)", who, since, posts+1); err != nil {
			return err
		}
		_, err = tx.Exec("INSERT INTO feedback (received, category, message) VALUES (?, ?, ?)", now.Unix(), f.Category, f.Message)
		return err
	})
}

// forget removes the senders whose hour has passed.
func (store *feedbackStore) forget(now time.Time) error {
	_, err := store.db.Exec("DELETE FROM senders WHERE since <= ?", now.Add(-time.Hour).Unix())
	return err
}

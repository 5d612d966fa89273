package server

import (
	"database/sql"
	"errors"
	"strings"

	"grandmastergrid/internal/platform/crash"
)

// store writes games. The changes that come in during one commit share the next, and so one sync.
type store struct {
	db      *sql.DB
	upsert  *sql.Stmt
	changes chan change
	closing chan struct{}
	closed  chan struct{}
}

// change is written whole or not at all.
type change struct {
	save   []*record
	remove string // a game's id
	done   chan error
}

const columns = `id, variant, seed, clock, creator, white_token, black_token, actions, actors, actor, turns,
	mid_turn, white_ns, black_ns, result, reason, draw_offer, white_next_offer, black_next_offer,
	rematch_offer, rematch, updated_us,
	white_delay_ns, black_delay_ns,
	white_name, black_name, white_features, black_features,
	takeback_offer, white_next_takeback, black_next_takeback, takebacks`

// fields points at what each column holds, for reading and for writing.
func (r *record) fields() []any {
	return []any{
		&r.id, &r.variant, &r.seed, &r.clock, &r.creator, &r.tokens[0], &r.tokens[1], &r.actions, &r.actors, &r.actor, &r.turns,
		&r.midTurn, &r.left[0], &r.left[1], &r.outcome.Result, &r.outcome.Reason, &r.drawOffer, &r.nextOffer[0], &r.nextOffer[1],
		&r.rematchOffer, &r.rematch, &r.updated,
		&r.delay[0], &r.delay[1],
		&r.names[0], &r.names[1], &r.features[0], &r.features[1],
		&r.takebackOffer, &r.nextTakeback[0], &r.nextTakeback[1], &r.takebacks,
	}
}

func openStore(dir string) (*store, error) {
	db, err := openDatabase(dir, true)
	if err != nil {
		return nil, err
	}
	upsert, err := db.Prepare("REPLACE INTO games (" + columns + ") VALUES (?" + strings.Repeat(", ?", strings.Count(columns, ",")) + ")")
	if err != nil {
		return nil, errors.Join(damaged("the table of games", err), db.Close())
	}
	s := &store{db, upsert, make(chan change), make(chan struct{}), make(chan struct{})}
	go crash.Try(s.write)
	return s, nil
}

func (s *store) close() error {
	close(s.closing)
	<-s.closed
	return errors.Join(s.upsert.Close(), s.db.Close())
}

// commit returns once the change is on disk.
func (s *store) commit(c change) error {
	c.done = make(chan error, 1)
	select {
	case s.changes <- c:
		return <-c.done
	case <-s.closing:
		return errClosing
	}
}

func (s *store) write() {
	defer close(s.closed)
	for {
		var batch []change
		select {
		case c := <-s.changes:
			batch = append(batch, c)
		case <-s.closing:
			return
		}
		batch = append(batch, s.waitingChanges()...)
		err := transact(s.db, func(tx *sql.Tx) error { return s.apply(tx, batch) })
		for _, c := range batch {
			c.done <- err
		}
	}
}

// waitingChanges takes those that have been sent already.
func (s *store) waitingChanges() (changes []change) {
	for {
		select {
		case c := <-s.changes:
			changes = append(changes, c)
		default:
			return changes
		}
	}
}

func (s *store) apply(tx *sql.Tx, batch []change) error {
	upsert := tx.Stmt(s.upsert)
	for _, c := range batch {
		for _, r := range c.save {
			if _, err := upsert.Exec(r.fields()...); err != nil {
				return err
			}
		}
		if c.remove != "" {
			if _, err := tx.Exec("DELETE FROM games WHERE id = ?", c.remove); err != nil {
				return err
			}
		}
	}
	return nil
}

func readRecords(db *sql.DB) (records []record, err error) {
	rows, err := db.Query("SELECT " + columns + " FROM games ORDER BY id")
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var r record
		if err := rows.Scan(r.fields()...); err != nil {
			return nil, err
		}
		records = append(records, r)
	}
	return records, rows.Err()
}

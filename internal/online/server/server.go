// Package server keeps and judges network games, and collects feedback. Both cmd/server and the
// game's Host button run it. The routes are described in docs/server.md.
package server

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"grandmastergrid/internal/platform/crash"
)

// Server is a running server.
type Server struct {
	config        Config
	lock          *flock.Flock
	store         *store
	games         *games
	throttle      *throttle
	feedbackStore *feedbackStore
	listener      net.Listener
	http          *http.Server

	connections atomic.Int64
	closing     chan struct{}
	failed      chan error
	work        sync.WaitGroup
	close       func() error
}

// Start opens the data folder, creating it if need be, and serves until Close.
func Start(c Config) (_ *Server, err error) {
	if c.Log == nil {
		c.Log = slog.New(slog.DiscardHandler)
	}
	s := &Server{config: c, throttle: newThrottle(c), closing: make(chan struct{}), failed: make(chan error, 1)}
	defer func() {
		if err != nil {
			err = errors.Join(err, s.release())
		}
	}()
	s.lock, err = lockFolder(c.DataDir)
	if err != nil {
		return nil, err
	}
	s.store, err = openStore(c.DataDir)
	if err != nil {
		return nil, err
	}
	s.feedbackStore, err = openFeedbackStore(s.store, c)
	if err != nil {
		return nil, err
	}
	s.games, err = loadGames(s.store, c)
	if err != nil {
		return nil, err
	}
	s.listener, err = net.Listen("tcp", c.Addr)
	if err != nil {
		return nil, listenError{c.Addr, err}
	}
	s.http = &http.Server{
		Handler:        s.routes(),
		ReadTimeout:    c.RequestTimeout,
		WriteTimeout:   2 * c.RequestTimeout,
		IdleTimeout:    c.IdleTimeout,
		MaxHeaderBytes: 8 << 10,
		ConnState:      s.countConnection,
		ErrorLog:       slog.NewLogLogger(addressFilter{c.Log.Handler()}, slog.LevelError),
	}
	s.close = sync.OnceValue(s.shutDown)
	s.work.Go(func() { crash.Try(s.removeExpired) })
	s.work.Go(func() { crash.Try(s.watchForStalls) })
	s.work.Go(func() {
		defer crash.Guard()
		if err := s.http.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
			s.failed <- err
		}
	})
	return s, nil
}

type listenError struct {
	addr  string
	cause error
}

func (e listenError) Error() string {
	if op, ok := errors.AsType[*net.OpError](e.cause); ok {
		e.cause = op.Err
	}
	return fmt.Sprintf("cannot listen on %s (%v); choose another address or port", e.addr, e.cause)
}

// lockFolder keeps a second server out, since each holds its games in memory.
func lockFolder(dir string) (*flock.Flock, error) {
	lock := flock.New(filepath.Join(dir, "server.lock"))
	locked := false
	err := os.MkdirAll(dir, 0o700)
	if err == nil {
		locked, err = lock.TryLock()
	}
	switch {
	case err != nil:
		return nil, fmt.Errorf("cannot keep data in %s (%w); choose a folder that you can write to", dir, err)
	case !locked:
		return nil, fmt.Errorf("another server is using %s; stop it, or choose another folder", dir)
	}
	return lock, nil
}

// Addr returns the address that the server listens on.
func (s *Server) Addr() string { return s.listener.Addr().String() }

// Failed yields the error if the server can no longer accept connections.
func (s *Server) Failed() <-chan error { return s.failed }

// Close ends the streams, lets requests finish for up to two seconds, and stops the clocks.
func (s *Server) Close() error { return s.close() }

func (s *Server) shutDown() error {
	close(s.closing)
	stopped := s.games.stopClocks()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Second)
	defer cancel()
	var closed error
	if s.http.Shutdown(ctx) != nil {
		closed = s.http.Close() // what is cut off was not acknowledged
	}
	s.work.Wait()
	return errors.Join(stopped, closed, s.release())
}

func (s *Server) release() (err error) {
	if s.store != nil {
		err = s.store.close()
	}
	if s.lock != nil {
		err = errors.Join(err, s.lock.Close())
	}
	return err
}

func (s *Server) countConnection(conn net.Conn, state http.ConnState) {
	switch state {
	case http.StateNew:
		open := s.connections.Add(1)
		if open <= int64(3*s.config.Streams) {
			return
		}
		if conn.Close() != nil {
			s.config.Log.Debug("cannot close a connection over the limit") // the error would name the caller
		}
	case http.StateClosed:
		s.connections.Add(-1)
	}
}

// removeExpired removes what has been idle too long.
func (s *Server) removeExpired() {
	ticker := time.NewTicker(max(10*time.Millisecond, min(time.Minute, s.config.KeepGames/2, s.config.KeepUnjoined/2)))
	defer ticker.Stop()
	for {
		select {
		case <-s.closing:
			return
		case now := <-ticker.C:
			s.throttle.forget(now)
			if err := errors.Join(s.games.expire(now), s.feedbackStore.forget(now)); err != nil {
				s.config.Log.Error("cannot remove what has expired", "error", err)
			}
		}
	}
}

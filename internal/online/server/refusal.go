package server

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"grandmastergrid/internal/online"
)

// refusal is an error that the caller may see. Any other is the server's own fault.
type refusal struct {
	status int
	text   string
	wait   time.Duration // before trying again
}

func (r refusal) Error() string { return r.text }

func refuse(status int, format string, args ...any) refusal {
	return refusal{status: status, text: fmt.Sprintf(format, args...)}
}

var errClosing = refuse(http.StatusServiceUnavailable, "the server is shutting down; try again shortly")

// writeError answers with a handler's error, unless the caller has left.
func (s *Server) writeError(w http.ResponseWriter, err error) error {
	if errors.Is(err, errCallerLeft) {
		return err
	}
	r := refuse(http.StatusServiceUnavailable, "the server cannot use its database; try again shortly")
	if !errors.As(err, &r) && !errors.Is(err, context.Canceled) {
		s.config.Log.Error("a request failed", "error", err)
	}
	if r.wait > 0 {
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(r.wait.Seconds()))))
	}
	if r.status == http.StatusUnauthorized {
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	return writeJSON(w, r.status, &online.Problem{Error: Sentence(r.text)})
}

// Sentence gives one of this package's errors a capital and a full stop.
func Sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text + "."
}

func tooMany(why string, wait time.Duration) error {
	wait = max(wait, time.Second)
	r := refuse(http.StatusTooManyRequests, "%s; try again in %.0f s", why, math.Ceil(wait.Seconds()))
	if wait > 2*time.Minute {
		r = refuse(http.StatusTooManyRequests, "%s; try again in %.0f minutes", why, math.Ceil(wait.Minutes()))
	}
	r.wait = wait
	return r
}

package server

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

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

func (s *Server) writeError(w http.ResponseWriter, err error) {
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
	_ = writeJSON(w, r.status, &online.Problem{Error: Sentence(r.text)})
}

// Sentence gives one of this package's errors a capital and a full stop.
func Sentence(text string) string {
	if word, _, _ := strings.Cut(text, " "); word != "" && strings.Trim(word, "abcdefghijklmnopqrstuvwxyz") == "" {
		text = strings.ToUpper(text[:1]) + text[1:]
	}
	return text + "."
}

// writeJSON returns nil, so that a handler can end with it.
func writeJSON[T online.Grant | online.State | online.Problem | online.Receipt | health](w http.ResponseWriter, status int, v *T) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(v) // only a caller who has left can make this fail
	return nil
}

// readJSON reads one object with no unknown field. An empty body is an empty object.
func readJSON[T online.Options | online.Request | online.Feedback](r *http.Request) (v T, err error) {
	body, err := io.ReadAll(r.Body)
	var tooLarge *http.MaxBytesError
	switch {
	case errors.As(err, &tooLarge):
		return v, refuse(http.StatusRequestEntityTooLarge, "the request is too large; send at most %d bytes", tooLarge.Limit)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return v, refuse(http.StatusRequestTimeout, "the request took too long to arrive; send it again")
	case err != nil:
		return v, refuse(http.StatusBadRequest, "the request was cut short; send it again")
	case !utf8.Valid(body):
		return v, refuse(http.StatusBadRequest, "the request is not UTF-8; send one JSON object")
	}
	if body = bytes.TrimSpace(body); len(body) == 0 {
		return v, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&v)
	if err == nil && decoder.InputOffset() == int64(len(body)) {
		return v, nil
	}
	if wrong := (*json.UnmarshalTypeError)(nil); errors.As(err, &wrong) && wrong.Field != "" {
		want := "a string"
		if wrong.Field == "ply" {
			want = "a whole number"
		}
		return v, refuse(http.StatusBadRequest, "the field %q has the wrong type; give %s", wrong.Field, want)
	}
	if name, unknown := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); unknown {
		return v, refuse(http.StatusBadRequest, "there is no field %.40s; leave it out", name)
	}
	return v, refuse(http.StatusBadRequest, "the request is not one JSON object; check its syntax")
}

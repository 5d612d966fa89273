package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"unicode/utf8"

	"grandmastergrid/internal/online"
)

// errCallerLeft stands for a failed write, whose own error would put the caller's address in the log.
var errCallerLeft = errors.New("the caller left before the reply")

func writeJSON[T online.About | online.Grant | online.State | online.Problem | online.Receipt | health](w http.ResponseWriter, status int, v *T) error {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	if json.NewEncoder(w).Encode(v) != nil {
		return errCallerLeft
	}
	return nil
}

// readJSON reads one object. An empty body is an empty object. Anything else, and an unknown field, is
// refused, except in joining, where the first release let any body pass.
func readJSON[T online.Options | online.Joiner | online.Request | online.Feedback](r *http.Request) (v T, err error) {
	body, err := io.ReadAll(r.Body)
	var tooLarge *http.MaxBytesError
	switch {
	case errors.As(err, &tooLarge):
		return v, refuse(http.StatusRequestEntityTooLarge, "the request is too large; send at most %d bytes", tooLarge.Limit)
	case errors.Is(err, os.ErrDeadlineExceeded):
		return v, refuse(http.StatusRequestTimeout, "the request took too long to arrive; send it again")
	case err != nil:
		return v, refuse(http.StatusBadRequest, "the request was cut short; send it again")
	}
	body = bytes.TrimSpace(body)
	joining := strings.HasSuffix(r.Pattern, "/join")
	if len(body) == 0 || joining && !isObject(body) {
		return v, nil
	}
	if !utf8.Valid(body) {
		return v, refuse(http.StatusBadRequest, "the request is not UTF-8; send one JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	if !joining {
		decoder.DisallowUnknownFields()
	}
	err = decoder.Decode(&v)
	if err == nil && decoder.InputOffset() == int64(len(body)) {
		return v, nil
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && wrong.Field != "" {
		want := "a string"
		if wrong.Field == "ply" || wrong.Field == "takebacks" {
			want = "a whole number"
		}
		return v, refuse(http.StatusBadRequest, "the field %q has the wrong type; give %s", wrong.Field, want)
	}
	if name, unknown := strings.CutPrefix(fmt.Sprint(err), "json: unknown field "); unknown {
		return v, refuse(http.StatusBadRequest, "there is no field %.40s; leave it out", name)
	}
	return v, refuse(http.StatusBadRequest, "the request is not one JSON object; check its syntax")
}

func isObject(body []byte) bool { return bytes.HasPrefix(body, []byte("{")) && json.Valid(body) }

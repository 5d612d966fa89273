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

// readJSON reads one object. An empty body is an empty object. Anything else, and an unknown field, is refused.
func readJSON[T online.Options | online.Request | online.Feedback](r *http.Request) (v T, err error) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return v, refuseUnread(err)
	}
	body = bytes.TrimSpace(body)
	if len(body) == 0 {
		return v, nil
	}
	if !utf8.Valid(body) {
		return v, refuse(http.StatusBadRequest, "the request is not UTF-8; send one JSON object")
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	decoder.DisallowUnknownFields()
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

// readJoinerName returns the name in a request to join, or "". The first release let any body pass, so
// only one that gives a name is ever refused for what it holds.
func readJoinerName(r *http.Request) (name string, err error) {
	body, err := io.ReadAll(r.Body)
	_, tooLarge := errors.AsType[*http.MaxBytesError](err)
	if tooLarge && !bytes.Contains(body, []byte(`"name"`)) {
		return "", nil
	}
	if err != nil {
		return "", refuseUnread(err)
	}
	var fields struct{ Name json.RawMessage }
	if json.Unmarshal(body, &fields) != nil || fields.Name == nil {
		return "", nil
	}
	if !utf8.Valid(fields.Name) {
		return "", refuse(http.StatusBadRequest, "the name is not UTF-8; send it as that")
	}
	if json.Unmarshal(fields.Name, &name) != nil {
		return "", refuse(http.StatusBadRequest, `the field "name" has the wrong type; give a string`)
	}
	return checkName(name)
}

// refuseUnread says why a body could not be read.
func refuseUnread(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refuse(http.StatusRequestEntityTooLarge, "the request is too large; send at most %d bytes", tooLarge.Limit)
	}
	if errors.Is(err, os.ErrDeadlineExceeded) {
		return refuse(http.StatusRequestTimeout, "the request took too long to arrive; send it again")
	}
	return refuse(http.StatusBadRequest, "the request was cut short; send it again")
}

package server

import (
	"context"
	"log/slog"
	"regexp"
)

// addressFilter keeps callers' addresses out of what net/http logs.
type addressFilter struct{ slog.Handler }

var endpoint = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[0-9a-f:.]+(%\w+)?\]):\d+`)

func (a addressFilter) Handle(ctx context.Context, r slog.Record) error {
	r.Message = endpoint.ReplaceAllString(r.Message, "(address)")
	return a.Handler.Handle(ctx, r)
}

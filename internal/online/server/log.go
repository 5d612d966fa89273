package server

import (
	"context"
	"log/slog"
	"regexp"
)

// anonymous keeps callers' addresses out of what net/http logs.
type anonymous struct{ slog.Handler }

var endpoint = regexp.MustCompile(`(\d+\.\d+\.\d+\.\d+|\[[0-9a-f:.]+(%\w+)?\]):\d+`)

func (a anonymous) Handle(ctx context.Context, r slog.Record) error {
	r.Message = endpoint.ReplaceAllString(r.Message, "(address)")
	return a.Handler.Handle(ctx, r)
}

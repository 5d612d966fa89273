package online

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"strings"
	"time"
	"unicode"
)

// Refusal is a server's own error, cleaned for showing.
type Refusal struct {
	Status int
	text   string
	wait   time.Duration
}

func (r *Refusal) Error() string { return r.text }

// final reports whether asking again would be refused again.
func (r *Refusal) final() bool {
	return r.Status/100 == 4 && r.Status != http.StatusRequestTimeout && r.Status != http.StatusTooManyRequests ||
		r.Status == http.StatusInsufficientStorage
}

// gone reports whether the seat is lost for good.
func (r *Refusal) gone() bool {
	return r.Status == http.StatusNotFound || r.Status == http.StatusUnauthorized
}

func refusedWith(err error, status int) bool {
	refusal, refused := errors.AsType[*Refusal](err)
	return refused && refusal.Status == status
}

// badReply is a reply that no honest server gives.
type badReply string

func (b badReply) Error() string { return string(b) }

// lostError is a request with no reply, which may or may not have arrived.
type lostError struct {
	address string
	cause   error
}

func (e *lostError) Unwrap() error { return e.cause }

func (e *lostError) timedOut() bool {
	var n net.Error
	return errors.As(e.cause, &n) && n.Timeout()
}

func (e *lostError) Error() string {
	switch {
	case errors.Is(e.cause, context.Canceled):
		return "the request was cancelled"
	case errors.As(e.cause, new(*net.DNSError)):
		return "no server is known as " + e.address + "; check the address and your connection"
	case errors.As(e.cause, new(*tls.CertificateVerificationError)):
		return "the certificate of " + e.address + " cannot be trusted; tell whoever runs the server"
	case errors.Is(e.cause, http.ErrSchemeMismatch):
		return "the server at " + e.address + " does not use TLS; leave out https://"
	case e.timedOut():
		return "the server at " + e.address + " does not answer; check the address, and that no firewall is in the way"
	}
	return "the server at " + e.address + " cannot be reached; check the address, and that the server is running"
}

// clean makes a stranger's text one short line of visible characters.
func clean(text string) string {
	const longest = 200
	text = strings.Map(func(r rune) rune {
		if !unicode.IsPrint(r) || r == unicode.ReplacementChar {
			return ' '
		}
		return r
	}, text)
	runes := []rune(strings.Join(strings.Fields(text), " "))
	if len(runes) > longest {
		return string(runes[:longest-1]) + "…"
	}
	return string(runes)
}

package online

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"time"
)

const (
	requestTimeout = 8 * time.Second // for one request
	largestReply   = 1 << 20         // the longest game of chess takes a tenth of this
)

type (
	request interface {
		Options | Joiner | Request | Feedback
	}
	reply interface {
		About | Grant | State | Receipt | Problem
	}
)

// post returns a call that sends a value.
func post[T request](c call, v T) (call, error) {
	body, err := json.Marshal(v)
	c.method = http.MethodPost
	c.body = body
	return c, err
}

// newClient follows no redirect and uses no proxy, so that a token goes only to its own server.
func newClient() *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Timeout: requestTimeout}).DialContext,
			TLSHandshakeTimeout:    requestTimeout,
			IdleConnTimeout:        45 * time.Second,
			MaxResponseHeaderBytes: 16 << 10,
			DisableCompression:     true,
		},
	}
}

// call is a request that can be made again.
type call struct {
	address, method, path string
	token, key            string
	body                  []byte
}

// open returns a successful response, whose body the caller closes.
func (c call) open(ctx context.Context, client *http.Client) (*http.Response, error) {
	url := c.address + c.path
	if !strings.HasPrefix(url, "https://") {
		url = "http://" + url
	}
	req, err := http.NewRequestWithContext(ctx, c.method, url, bytes.NewReader(c.body))
	if err != nil {
		return nil, err
	}
	req.Header.Set(FeaturesHeader, AllFeatures.String())
	if c.body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	if c.key != "" {
		req.Header.Set(RetryKey, c.key)
	}
	res, err := client.Do(req)
	if err != nil {
		return nil, &lostError{c.address, err}
	}
	if res.StatusCode/100 == 2 {
		return res, nil
	}
	defer res.Body.Close()
	return nil, c.failure(res)
}

// failure returns the error for a response that is not a success.
func (c call) failure(res *http.Response) error {
	var p Problem
	err := json.NewDecoder(io.LimitReader(res.Body, largestReply)).Decode(&p)
	text := clean(p.Error)
	switch {
	case res.StatusCode/100 == 3:
		return badReply("the server at " + c.address + " points elsewhere; check the address, and whether it needs https://")
	case err == nil && text != "":
		return &Refusal{res.StatusCode, text, retryAfter(res)}
	case res.StatusCode >= http.StatusBadGateway: // a proxy whose server is down
		return &lostError{c.address, io.ErrUnexpectedEOF}
	}
	return c.unexpectedReply()
}

// retryAfter is how long the server asks us to wait, or 0 if it names no number of seconds.
func retryAfter(res *http.Response) time.Duration {
	seconds, err := strconv.ParseUint(res.Header.Get("Retry-After"), 10, 32)
	if err != nil {
		return 0
	}
	return time.Duration(seconds) * time.Second
}

// fetch makes a call once. A nil into asks for a reply with no content.
func fetch[T reply](ctx context.Context, client *http.Client, c call, into *T) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	res, err := c.open(ctx, client)
	if err != nil {
		return err
	}
	defer res.Body.Close()
	body, err := io.ReadAll(io.LimitReader(res.Body, largestReply))
	switch {
	case err != nil:
		return &lostError{c.address, err}
	case into == nil && res.StatusCode == http.StatusNoContent:
		return nil
	case into == nil || json.Unmarshal(body, into) != nil:
		return c.unexpectedReply()
	}
	return nil
}

func (c call) unexpectedReply() error {
	return badReply("the reply from " + c.address + " makes no sense; check that it is a Grandmaster Grid server")
}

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
	patience     = 8 * time.Second // for one request
	largestReply = 1 << 20         // the longest game of chess takes a tenth of this
)

type (
	request interface{ Options | Request | Feedback }
	reply   interface {
		Grant | State | Receipt | Problem
	}
)

func encode[T request](v T) []byte {
	body, _ := json.Marshal(v) // strings and numbers always encode
	return body
}

// newClient follows no redirect and uses no proxy, so that a token goes only to its own server.
func newClient() *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            (&net.Dialer{Timeout: patience}).DialContext,
			TLSHandshakeTimeout:    patience,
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
	var p Problem
	_ = json.NewDecoder(io.LimitReader(res.Body, largestReply)).Decode(&p) // p stays empty
	switch text := clean(p.Error); {
	case res.StatusCode/100 == 3:
		return nil, badReply("the server at " + c.address + " points elsewhere; check the address, and whether it needs https://")
	case text != "":
		seconds, _ := strconv.ParseUint(res.Header.Get("Retry-After"), 10, 16)
		return nil, &Refusal{res.StatusCode, text, time.Duration(seconds) * time.Second}
	case res.StatusCode >= http.StatusBadGateway: // a proxy whose server is down
		return nil, &lostError{c.address, io.ErrUnexpectedEOF}
	}
	return nil, c.nonsense()
}

// fetch makes a call once. A nil into asks for a reply with no content.
func fetch[T reply](ctx context.Context, client *http.Client, c call, into *T) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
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
		return c.nonsense()
	}
	return nil
}

func (c call) nonsense() error {
	return badReply("the reply from " + c.address + " makes no sense; check that it is a Grandmaster Grid server")
}

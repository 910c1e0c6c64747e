// Package github speaks GitHub's REST API, as an App, as one of its installations, or with a plain token.
//
// A request passes through these layers, and each guards against a trap in the one above:
//
//	go-github → httpcache → revalidate → token → wire → network
//
// Every failure is an [*Error], whose [Cause] says whether a retry can help.
package github

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	gogithub "github.com/google/go-github/v62/github"
)

// Client makes requests with one identity. It is safe for concurrent use.
type Client struct {
	api *gogithub.Client
	// tokens is nil unless the client is an installation's.
	tokens       *installationTokens
	installation int64
}

// Installation is the id of the client's installation, or 0.
func (c *Client) Installation() int64 { return c.installation }

// NewClient returns a client that sends token, or nothing if token is empty.
func NewClient(options Options, token string) (*Client, error) {
	network, err := newNetwork(options)
	if err != nil {
		return nil, err
	}
	var transport http.RoundTripper = network.wire(0)
	if token != "" {
		transport = plainToken{token, transport}
	}
	return network.client(network.cached(0, transport)), nil
}

func (n *network) client(transport http.RoundTripper) *Client {
	api := gogithub.NewClient(&http.Client{Transport: transport, CheckRedirect: checkRedirect})
	// WithEnterpriseURLs would append api/v3, and the root is to be used as given.
	api.BaseURL, api.UserAgent = n.root, userAgent
	return &Client{api: api}
}

// checkRedirect lets a renamed repository be followed. Go turns a write into a GET on a 301, which would pass
// for success. The wire refuses other hosts.
func checkRedirect(next *http.Request, via []*http.Request) error {
	const most = 5
	switch {
	case next.Method != via[0].Method:
		return &Error{Cause: Misdirected, Message: "a redirect would turn " + via[0].Method + " into " + next.Method}
	case len(via) > most:
		return &Error{Cause: Misdirected, Message: "too many redirects"}
	}
	return nil
}

// get reads the JSON at path, which is relative to the root and already escaped.
func get[T any](ctx context.Context, c *Client, path string) (T, *gogithub.Response, error) {
	var answer T
	request, err := c.api.NewRequest(http.MethodGet, path, nil)
	if err != nil {
		return answer, nil, failed("preparing a request", err)
	}
	response, err := c.api.BareDo(ctx, request)
	if err != nil {
		return answer, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	// httpcache stores a body only once it is read to its end, and go-github's decoder can stop short of that.
	body := bytes.NewBuffer(make([]byte, 0, max(response.ContentLength, 0)+bytes.MinRead))
	if _, err := body.ReadFrom(response.Body); err != nil {
		return answer, nil, err
	}
	err = json.Unmarshal(body.Bytes(), &answer)
	return answer, response, err
}

// pageSize is the most that GitHub lists at once.
const pageSize = 100

// list passes each page to use, up to mostPages or until use returns false.
//
// A full page counts as having a next one: a revalidated page comes with the Link header that it had when stored.
func list[T any](ctx context.Context, c *Client, path string, mostPages int, use func([]T) bool) error {
	for page := 1; page <= mostPages; page++ {
		items, response, err := get[[]T](ctx, c, fmt.Sprintf("%s?per_page=%d&page=%d", path, pageSize, page))
		if err != nil {
			return err
		}
		if !use(items) || len(items) < pageSize && response.NextPage == 0 {
			break
		}
	}
	return nil
}

// failed wraps err with what was being done, and makes it an *Error if it is none yet.
func failed(doing string, err error) error {
	if err == nil {
		return nil
	}
	known, ok := errors.AsType[*Error](err)
	if !ok {
		if address, ok := errors.AsType[*url.Error](err); ok {
			err = address.Err // the address can hold a one-time code
		}
		known = &Error{Cause: Transient, Message: err.Error(), MayHaveLanded: true, wrapped: err}
	}
	return fmt.Errorf("%s: %w", doing, known)
}

// incomplete is the error for an answer that lacks what it must hold.
func incomplete(doing, field string) error {
	return failed(doing, errors.New("the answer has no "+field))
}

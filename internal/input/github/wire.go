package github

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// largestBody limits an answer. A page of files, each with a patch, is the largest that GitHub sends.
const largestBody = 32 << 20

// bodyLimit is the context key of a lower limit for one request.
type bodyLimit struct{}

// wire is the lowest layer, one for each identity. It sends a request to the API's host and no other, reads the
// whole answer in time, and turns every refusal into an *Error before a library can misread it.
type wire struct {
	network      *network
	installation int64
	limit        rateLimit
}

func (n *network) wire(installation int64) *wire {
	return &wire{network: n, installation: installation}
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	if err := w.admit(request); err != nil {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, err
	}
	response, body, err := w.exchange(request)
	call := Call{Installation: w.installation, Method: request.Method, Remaining: -1}
	if err == nil {
		call.Status, call.Remaining = response.StatusCode, remaining(response.Header)
	}
	w.network.observe(call)
	if err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusBadRequest {
		return nil, w.refused(request, response, body)
	}
	w.limit.passed(response.Header)
	if status := response.StatusCode; (status == http.StatusOK || status == http.StatusCreated) && blank(body) {
		return nil, errors.New("the answer is empty") // go-github would decode it as a zero value
	}
	if cut, asked := request.Context().Value(slimming{}).(func([]byte) []byte); asked && request.Method == http.MethodGet && response.StatusCode == http.StatusOK {
		body = cut(body)
	}
	response.Header = essential(response.Header)
	response.Body = io.NopCloser(bytes.NewReader(body))
	response.ContentLength, response.TransferEncoding = int64(len(body)), nil
	return response, nil
}

func (w *wire) admit(request *http.Request) error {
	root, to := w.network.root, request.URL
	if to.Scheme != root.Scheme || !strings.EqualFold(to.Host, root.Host) {
		return &Error{Cause: Misdirected, Message: fmt.Sprintf("%s://%s is not the API's address", to.Scheme, to.Host)}
	}
	if wait := w.limit.left(); wait > 0 {
		return &Error{Cause: RateLimited, Wait: wait, Message: "waiting as GitHub asked, " + wait.Round(time.Second).String() + " more"}
	}
	return nil
}

func (w *wire) exchange(request *http.Request) (*http.Response, []byte, error) {
	ctx, cancel := context.WithTimeout(request.Context(), RequestTimeout)
	defer cancel()
	// go-github names an API version that GitHub will retire, and an older Enterprise Server refuses the next one.
	// A request that names none gets the server's default.
	request = request.Clone(ctx)
	request.Header.Del("X-GitHub-Api-Version")
	response, err := w.network.transport.RoundTrip(request)
	if err != nil {
		return nil, nil, err
	}
	defer func() { _ = response.Body.Close() }()
	most, lowered := ctx.Value(bodyLimit{}).(int64)
	if !lowered {
		most = largestBody
	}
	body := bytes.NewBuffer(make([]byte, 0, min(max(response.ContentLength, 0), most)+bytes.MinRead))
	if _, err := body.ReadFrom(io.LimitReader(response.Body, most+1)); err != nil {
		return nil, nil, fmt.Errorf("reading the answer: %w", err)
	}
	if int64(body.Len()) > most {
		return nil, nil, &Error{Cause: TooLarge, Message: fmt.Sprintf("over %d bytes", most), MayHaveLanded: true}
	}
	return response, body.Bytes(), nil
}

func (w *wire) refused(request *http.Request, response *http.Response, body []byte) *Error {
	e := refusal(response, body)
	asApp := strings.HasPrefix(request.URL.Path, w.network.root.Path+"app")
	switch skew := clockSkew(response.Header); {
	case e.Cause == RateLimited:
		e.Wait = w.limit.reached(response.Header)
		e.Message += " (for " + e.Wait.Round(time.Second).String() + ")"
	case e.Cause == WrongClock, e.Cause == Unauthorized && asApp && (skew > toleratedFast || skew < -toleratedSlow):
		e.Cause = WrongClock
		e.Message += fmt.Sprintf(" (it differs from GitHub's by %v)", skew.Round(time.Second))
	}
	return e
}

func blank(body []byte) bool {
	body = bytes.TrimSpace(body)
	return len(body) == 0 || string(body) == "null"
}

// essential drops the headers that would mislead the layers above, and would fill the cache. Quota headers make
// go-github block by our clock, and Last-Modified is exact only to the second.
func essential(header http.Header) http.Header {
	kept := make(http.Header, 5)
	for _, name := range [...]string{"Date", "Etag", "Link", "Location"} {
		if values := header[name]; values != nil {
			kept[name] = values
		}
	}
	return kept
}

// clockSkew is how far our clock is ahead of GitHub's, or 0 if the answer has no date.
func clockSkew(header http.Header) time.Duration {
	date, err := http.ParseTime(header.Get("Date"))
	if err != nil {
		return 0
	}
	return time.Since(date)
}

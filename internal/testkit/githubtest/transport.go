package githubtest

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"maps"
	"net/http"
	"strconv"
	"testing/iotest"
	"time"
)

var errBroken = errors.New("githubtest: connection reset")

// RoundTrip answers a request without a socket, whatever its host.
func (h *Hub) RoundTrip(r *http.Request) (*http.Response, error) {
	c, err := h.read(r)
	if err != nil {
		return nil, err
	}
	fault := h.faultFor(c.log)
	a := h.perform(c, fault)
	if fault.Delay > 0 {
		select {
		case <-time.After(fault.Delay):
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
	}
	if fault.Drop || fault.Lose {
		return nil, errBroken
	}
	if fault.Empty {
		a.body = nil
	}
	var body io.Reader = bytes.NewReader(a.body)
	if fault.Truncate {
		body = io.MultiReader(bytes.NewReader(a.body[:len(a.body)/2]), iotest.ErrReader(io.ErrUnexpectedEOF))
	}
	a.header.Set("Date", h.now().Format(http.TimeFormat))
	a.header.Set("Content-Length", strconv.Itoa(len(a.body)))
	return &http.Response{
		Status: strconv.Itoa(a.status) + " " + http.StatusText(a.status), StatusCode: a.status,
		Proto: "HTTP/1.1", ProtoMajor: 1, ProtoMinor: 1,
		Header: a.header, Body: io.NopCloser(body), ContentLength: int64(len(a.body)), Request: r,
	}, nil
}

// ServeHTTP answers as [Hub.RoundTrip] does, and breaks the connection where that fails.
func (h *Hub) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	response, err := h.RoundTrip(r)
	if err != nil {
		panic(http.ErrAbortHandler)
	}
	defer response.Body.Close()
	maps.Copy(w.Header(), response.Header)
	w.WriteHeader(response.StatusCode)
	if _, err := io.Copy(w, response.Body); err != nil {
		_ = http.NewResponseController(w).Flush() // the half must arrive before the break
		panic(http.ErrAbortHandler)
	}
}

func (h *Hub) read(r *http.Request) (*call, error) {
	c := &call{Request: r}
	if r.Body != nil {
		defer r.Body.Close()
		var err error
		if c.body, err = io.ReadAll(r.Body); err != nil {
			return nil, err
		}
	}
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	h.match(c)
	defer h.lock()()
	c.log = Request{At: h.now(), Route: c.route.name, Method: r.Method, URL: r.URL.RequestURI()}
	if t := h.tokens[bearer(r)]; t != nil && t.installation != nil {
		c.log.Installation = t.installation.ID
	}
	return c, nil
}

// perform does the request's work as far as the fault allows, and logs it.
func (h *Hub) perform(c *call, fault Fault) answer {
	if fault.Before != nil {
		fault.Before()
	}
	if fault.After != nil {
		defer fault.After()
	}
	defer h.lock()()
	var a answer
	if !fault.Drop && (fault.Status == 0 || fault.CarryOut) {
		a = h.serve(c)
	}
	if fault.Status != 0 {
		a = refusal(fault.Status, cmp.Or(fault.Message, http.StatusText(fault.Status)))
		for name := range fault.Header {
			a.header.Set(name, fault.Header[name][0])
		}
	}
	c.log.Status = a.status
	h.requests = append(h.requests, c.log)
	return a
}

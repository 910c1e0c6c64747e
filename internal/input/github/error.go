package github

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"
)

// Cause is why a request failed. Its value reads well in a log.
type Cause string

// The causes.
const (
	Transient    Cause = "GitHub did not answer properly"
	RateLimited  Cause = "rate limit reached"
	Unauthorized Cause = "credentials refused"
	WrongClock   Cause = "this machine's clock is wrong"
	Uninstalled  Cause = "App uninstalled"
	Suspended    Cause = "App suspended"
	Archived     Cause = "repository archived"
	Locked       Cause = "conversation locked"
	Forbidden    Cause = "permission missing"
	NotFound     Cause = "not found or gone"
	NoFile       Cause = "not a file"
	Invalid      Cause = "request rejected"
	TooLarge     Cause = "answer too large"
	Misdirected  Cause = "redirect refused"
)

// Error is a failed request.
type Error struct {
	Cause Cause
	// Status is 0 if GitHub gave none.
	Status  int
	Message string
	// Wait is how long a rate limit lasts.
	Wait time.Duration
	// MayHaveLanded is set if GitHub may have carried the request out, or may yet.
	MayHaveLanded bool

	wrapped error
}

func (e *Error) Error() string {
	if e.Status == 0 {
		return fmt.Sprintf("%s: %s", e.Cause, e.Message)
	}
	return fmt.Sprintf("%s: %d %s", e.Cause, e.Status, e.Message)
}

func (e *Error) Unwrap() error { return e.wrapped }

// CauseOf returns the cause of a failed request, or "" for nil and for any other error.
func CauseOf(err error) Cause {
	if known, ok := errors.AsType[*Error](err); ok {
		return known.Cause
	}
	return ""
}

// refusal reads an answer with a status of 400 or more.
func refusal(response *http.Response, body []byte) *Error {
	status := response.StatusCode
	e := &Error{Cause: Invalid, Status: status, Message: messageOf(status, body)}
	says := func(words string) bool { return strings.Contains(strings.ToLower(e.Message), words) }
	switch {
	case status >= 500 || status == http.StatusRequestTimeout || status == http.StatusProxyAuthRequired:
		e.Cause, e.MayHaveLanded = Transient, true
	case status == http.StatusTooManyRequests, says("rate limit"), says("submitted too quickly"), says("abuse detection"):
		e.Cause = RateLimited
	case status == http.StatusUnauthorized && (says("'iat'") || says("'exp'")):
		e.Cause = WrongClock
	case status == http.StatusUnauthorized:
		e.Cause = Unauthorized
	case status == http.StatusNotFound || status == http.StatusGone || status == http.StatusUnavailableForLegalReasons:
		e.Cause = NotFound
	case status != http.StatusForbidden:
	case says("suspended"):
		e.Cause = Suspended
	case says("archived"):
		e.Cause = Archived
	case says("is locked"):
		e.Cause = Locked
	case says("too large") || says("too_large"):
		e.Cause = TooLarge
	case response.Header.Get("Retry-After") != "" || remaining(response.Header) == 0:
		e.Cause = RateLimited
	default:
		e.Cause = Forbidden
		if needed := response.Header.Get("X-Accepted-GitHub-Permissions"); needed != "" {
			e.Message += " (needs " + needed + ")"
		}
	}
	return e
}

// messageOf joins what an error's body says. A gateway's HTML says nothing of use.
func messageOf(status int, body []byte) string {
	const longest = 400
	var said struct {
		Message string
		Errors  []json.RawMessage
	}
	if json.Unmarshal(body, &said) != nil || said.Message == "" {
		return http.StatusText(status)
	}
	message := said.Message
	for _, raw := range said.Errors[:min(len(said.Errors), 3)] {
		var detail struct{ Code, Message string }
		if json.Unmarshal(raw, &detail) == nil || json.Unmarshal(raw, &detail.Message) == nil {
			message += "; " + strings.TrimSpace(detail.Code+" "+detail.Message)
		}
	}
	return strings.Join(strings.Fields(strings.ToValidUTF8(message[:min(len(message), longest)], "")), " ")
}

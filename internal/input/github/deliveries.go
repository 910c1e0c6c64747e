package github

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"
	"time"

	gogithub "github.com/google/go-github/v62/github"
)

// Attempt is one try of GitHub's at a delivery. The attempts of one delivery share a GUID.
type Attempt struct {
	ID     int64     `json:"id"`
	GUID   string    `json:"guid"`
	At     time.Time `json:"delivered_at"`
	Event  string    `json:"event"`
	Action string    `json:"action"`
	// Redelivery is set on any attempt but the first.
	Redelivery bool `json:"redelivery"`
	// Status is free text. StatusCode may be 0 after a timeout.
	Status     string `json:"status"`
	StatusCode int    `json:"status_code"`
}

// Acknowledged reports whether the attempt got a 2xx.
func (a Attempt) Acknowledged() bool { return a.StatusCode/100 == 2 }

// Deliveries lists a page of attempts, newest first. The first page's cursor is empty, as is the last page's next.
func (a *App) Deliveries(ctx context.Context, cursor string) (attempts []Attempt, next string, err error) {
	path := fmt.Sprint("app/hook/deliveries?per_page=", pageSize)
	if cursor != "" {
		path += "&cursor=" + url.QueryEscape(cursor)
	}
	attempts, response, err := get[[]Attempt](ctx, a.client, path)
	if err != nil {
		return nil, "", failed("listing deliveries", err)
	}
	return attempts, response.Cursor, nil
}

// Payload returns the JSON that an attempt carried, or nil if GitHub has not kept it.
func (a *App) Payload(ctx context.Context, attempt int64) ([]byte, error) {
	type detail struct {
		Request struct{ Payload *json.RawMessage }
	}
	answer, _, err := get[detail](ctx, a.client, fmt.Sprint("app/hook/deliveries/", attempt))
	if err != nil || answer.Request.Payload == nil {
		return nil, failed("reading a delivery", err)
	}
	return *answer.Request.Payload, nil
}

// Redeliver asks GitHub to make an attempt again.
func (a *App) Redeliver(ctx context.Context, attempt int64) error {
	_, _, err := a.client.api.Apps.RedeliverHookDelivery(ctx, attempt)
	if _, accepted := errors.AsType[*gogithub.AcceptedError](err); accepted {
		return nil
	}
	return failed("asking for a redelivery", err)
}

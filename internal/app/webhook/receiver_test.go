package webhook_test

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/webhook"
	"pr-walkthrough/internal/testkit/githubtest"
)

const opened = `{"action":"opened","installation":{"id":7},"repository":{"id":8,"full_name":"Acme/shop"},"pull_request":{"number":9}}`

func newReceiver(t testing.TB, owners ...string) (*webhook.Receiver, *queue.Queue) {
	q, err := queue.Open(t.Context(), filepath.Join(t.TempDir(), "queue.db"))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = q.Close() })
	intake := &webhook.Intake{Queue: q, Owners: owners, Log: slog.New(slog.DiscardHandler), Count: func(webhook.Outcome) {}}
	return webhook.NewReceiver(intake, []string{"new", "old", ""}), q
}

type request struct{ event, guid, signature, body string }

func signed(secret, event, body string) request {
	return request{event, "guid", githubtest.Signature(secret, []byte(body)), body}
}

// post sends the body in chunks, so that its length is not known beforehand.
func (r request) post(to http.Handler) int {
	sent := httptest.NewRequest(http.MethodPost, "/webhook", io.MultiReader(strings.NewReader(r.body)))
	sent.Header = http.Header{"X-Github-Event": {r.event}, "X-Github-Delivery": {r.guid}, "X-Hub-Signature-256": {r.signature}}
	answer := httptest.NewRecorder()
	to.ServeHTTP(answer, sent)
	return answer.Code
}

func TestAnswers(t *testing.T) {
	good := signed("new", "pull_request", opened)
	for name, c := range map[string]struct {
		request
		owners []string
		want   int
	}{
		"the secret":             {good, nil, http.StatusAccepted},
		"the previous secret":    {signed("old", "pull_request", opened), nil, http.StatusAccepted},
		"a form":                 {signed("new", "pull_request", url.Values{"payload": {opened}}.Encode()), nil, http.StatusAccepted},
		"a large payload":        {signed("new", "pull_request", opened+strings.Repeat(" ", 2<<20)), nil, http.StatusAccepted},
		"an allowed owner":       {good, []string{"other", "ACME"}, http.StatusAccepted},
		"a stranger":             {good, []string{"other"}, http.StatusOK},
		"a ping":                 {signed("new", "ping", `{"zen":"?"}`), nil, http.StatusOK},
		"an event of the future": {signed("new", "telepathy", `[]`), nil, http.StatusOK},
		"an action of it":        {signed("new", "pull_request", `{"action":"levitated","changes":7}`), nil, http.StatusOK},
		"another secret":         {signed("guess", "pull_request", opened), nil, http.StatusUnauthorized},
		"the empty secret":       {signed("", "pull_request", opened), nil, http.StatusUnauthorized},
		"no signature":           {request{"pull_request", "guid", "", opened}, nil, http.StatusUnauthorized},
		"half a signature":       {request{"pull_request", "guid", good.signature[:39], opened}, nil, http.StatusUnauthorized},
		"another body":           {request{"pull_request", "guid", good.signature, opened + " "}, nil, http.StatusUnauthorized},
		"no GUID":                {request{"pull_request", "", good.signature, opened}, nil, http.StatusBadRequest},
		"no JSON":                {signed("new", "pull_request", opened[:40]), nil, http.StatusBadRequest},
		"too much":               {request{"pull_request", "guid", good.signature, strings.Repeat(" ", webhook.MaxBody+1)}, nil, http.StatusRequestEntityTooLarge},
	} {
		t.Run(name, func(t *testing.T) {
			receiver, q := newReceiver(t, c.owners...)
			status := c.post(receiver)
			backlog, err := q.Backlog(t.Context())
			if status != c.want || err != nil || (backlog.Waiting == 1) != (status == http.StatusAccepted) {
				t.Fatalf("status %d, want %d; %+v, %v", status, c.want, backlog, err)
			}
		})
	}
}

func TestLargeBodiesGiveTheirPlacesBack(t *testing.T) {
	receiver, _ := newReceiver(t)
	for range 6 {
		if status := signed("new", "ping", strings.Repeat(" ", 1<<20)).post(receiver); status != http.StatusOK {
			t.Fatal(status)
		}
	}
}

func FuzzReceiver(f *testing.F) {
	f.Add("pull_request", "guid", []byte(opened))
	f.Add("pull_request", "\xff", []byte("payload=%7B%7D&x"))
	receiver, _ := newReceiver(f)
	f.Fuzz(func(t *testing.T, event, guid string, body []byte) {
		r := request{event, guid, githubtest.Signature("new", body), string(body)}
		if status := r.post(receiver); status >= http.StatusInternalServerError || status == http.StatusUnauthorized {
			t.Fatalf("a signed delivery got %d", status)
		}
		r.body = string(append(bytes.Clone(body), 'x'))
		if status := r.post(receiver); status != http.StatusUnauthorized {
			t.Fatalf("a changed delivery got %d", status)
		}
	})
}

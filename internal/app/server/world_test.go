package server_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"pr-walkthrough/internal/app/server"
	"pr-walkthrough/internal/testkit/githubtest"
)

const rulesPath = ".github/pr-walkthrough/rules.yaml"

// zoneRules has one rule for each zone, so that a comment's questions tell which push it was made from.
// They match Markdown files, on which no built-in rule speaks.
func zoneRules() string {
	text := "rules:\n"
	for n := 1; n <= 4; n++ {
		text += fmt.Sprintf("  - {id: zone-%d, ask: '%s', paths: [zone%d/], added: debit}\n", n, asks(n), n)
	}
	return text
}

func asks(zone int) string { return fmt.Sprintf("Who pays in zone %d?", zone) }

// touching raises the questions of these zones.
func touching(line string, zones ...int) githubtest.Files {
	files := githubtest.Files{}
	for _, n := range zones {
		files[fmt.Sprintf("zone%d/ledger.md", n)] = fmt.Sprintf("debit %s in %d\n", line, n)
	}
	return files
}

// world is the whole App between a fake GitHub and a real SQLite file. Its clock is synctest's, so waiting is free.
type world struct {
	*testing.T
	hub    *githubtest.Hub
	config server.Config
	log    *lockedBuffer
	*replica
}

// inWorld runs a test in which the server has not started yet.
func inWorld(t *testing.T, options githubtest.Options, test func(*world)) {
	t.Helper()
	t.Parallel()
	synctest.Test(t, func(t *testing.T) { test(newWorld(t, githubtest.New(options))) })
}

// running runs a test against a server with the default settings, and a repository that has the zone rules.
func running(t *testing.T, test func(*world, *githubtest.Repo)) {
	t.Helper()
	inWorld(t, githubtest.Options{}, func(w *world) {
		w.start()
		test(w, w.repo("acme"))
	})
}

func newWorld(t *testing.T, hub *githubtest.Hub) *world {
	app := hub.App()
	return &world{T: t, hub: hub, log: &lockedBuffer{}, config: server.Config{
		AppID: app.ID, PrivateKey: app.PrivateKey, WebhookSecrets: []string{app.WebhookSecret}, APIURL: hub.APIURL(),
		DatabaseURL: filepath.Join(t.TempDir(), "app.db"), Listen: "127.0.0.1:0", MetricsListen: "127.0.0.1:0", Transport: hub,
	}}
}

func (w *world) repo(owner string) *githubtest.Repo {
	return w.hub.Install(owner).Repo("shop", githubtest.Files{rulesPath: zoneRules()})
}

// start starts a replica, and sends the deliveries to it.
func (w *world) start() {
	w.replica = w.newReplica(slog.NewJSONHandler(w.log, nil))
	w.hub.DeliverTo(w.handler)
	w.Cleanup(w.stop)
}

// replica is a server that can be stopped or killed.
type replica struct {
	github  http.RoundTripper
	server  *server.Server
	handler http.Handler
	cancel  context.CancelFunc
	ended   chan struct{}
	dead    atomic.Bool
}

func (w *world) newReplica(logs slog.Handler) *replica {
	r := &replica{github: w.config.Transport, ended: make(chan struct{})}
	config := w.config
	config.Transport = r
	var err error
	if r.server, err = server.New(w.Context(), config, slog.New(logs)); err != nil {
		w.Fatal(err)
	}
	var ctx context.Context
	ctx, r.cancel = context.WithCancel(context.Background())
	r.handler = r.server.Handler()
	go func() {
		defer close(r.ended)
		r.server.Work(ctx)
	}()
	return r
}

// RoundTrip lets a dead replica neither speak nor hear. What it has sent already is still carried out.
func (r *replica) RoundTrip(request *http.Request) (*http.Response, error) {
	if !r.dead.Load() {
		response, err := r.github.RoundTrip(request)
		if !r.dead.Load() {
			return response, err
		}
	}
	return nil, errors.New("the process is dead")
}

func (r *replica) stop() {
	r.cancel()
	<-r.ended
	if !r.dead.Swap(true) {
		_ = r.server.Close()
	}
}

// kill is kill -9: from this instant the replica leaves no trace, at GitHub or in the database.
func (r *replica) kill() {
	if !r.dead.Swap(true) {
		_ = r.server.Close()
		r.cancel()
	}
}

func (r *replica) get(path string) (int, string) {
	answer := httptest.NewRecorder()
	r.handler.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, path, nil))
	return answer.Code, answer.Body.String()
}

// promptly is time enough for work that meets no fault, and eventually for any that will be done.
const (
	promptly   = 6 * time.Second
	eventually = 5 * time.Minute
)

// send delivers events, and wants each acknowledged.
func (w *world) send(deliveries ...*githubtest.Delivery) {
	w.Helper()
	for _, d := range deliveries {
		if status := d.Send(); status/100 != 2 {
			w.Fatalf("a %s delivery got %d\n%s", d.Event, status, w.log)
		}
	}
}

// settle sends events, and then also those that the App's own writes give rise to.
func (w *world) settle(deliveries ...*githubtest.Delivery) {
	w.Helper()
	w.send(deliveries...)
	time.Sleep(promptly)
	w.send(w.hub.Echoes()...)
	time.Sleep(time.Second)
}

func (w *world) open(repo *githubtest.Repo, zones ...int) *githubtest.Pull {
	w.Helper()
	pull, opened := repo.Open(githubtest.Draft{Files: touching("once", zones...)})
	w.settle(opened)
	return pull
}

func (w *world) say(pull *githubtest.Pull, author, text string) {
	w.Helper()
	_, created := pull.Say(author, text)
	w.settle(created)
}

// comment wants one comment of the App's, about the newest head. It holds each text, but none that follows a "!".
func (w *world) comment(pull *githubtest.Pull, texts ...string) githubtest.Comment {
	w.Helper()
	own := pull.AppComments()
	if len(own) != 1 {
		w.Fatalf("pull request %d has %d comments of the App's, want 1\n%s", pull.Number, len(own), w.log)
	}
	_, shown, _ := strings.Cut(own[0].Body, "\n")
	for _, text := range append(texts, pull.Head()[:7]) {
		if text, banned := strings.CutPrefix(text, "!"); strings.Contains(shown, text) == banned {
			w.Fatalf("the comment holds %q: %t\n%s\n%s", text, banned, own[0].Body, w.log)
		}
	}
	return own[0]
}

func (w *world) silent(pulls ...*githubtest.Pull) {
	w.Helper()
	for _, pull := range pulls {
		if own := pull.AppComments(); len(own) > 0 {
			w.Fatalf("pull request %d has a comment:\n%s", pull.Number, own[0].Body)
		}
	}
}

func (w *world) wantRequests(want int, routes ...githubtest.Route) {
	w.Helper()
	if got := w.hub.Requests(routes...); len(got) != want {
		w.Fatalf("%d requests of %v, want %d: %v", len(got), routes, want, got)
	}
}

func (w *world) wantMetrics(lines ...string) {
	w.Helper()
	_, page := w.get("/metrics")
	for _, line := range lines {
		if !strings.Contains(page, "\n"+line) {
			w.Errorf("/metrics lacks %s", line)
		}
	}
}

type lockedBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

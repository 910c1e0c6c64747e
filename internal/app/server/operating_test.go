package server_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/app/server"
	"pr-walkthrough/internal/testkit/githubtest"
	"pr-walkthrough/internal/testkit/postgrestest"
)

func TestNoCodeTextOrSecretIsStoredOrLogged(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Title: "PRIVATE title", Body: "PRIVATE words", Head: "PRIVATE", Files: touching("PRIVATE code", 1, 2)})
		w.hub.Inject(githubtest.CreateComment, 1, githubtest.Fault{Status: http.StatusBadGateway})
		w.send(opened)
		time.Sleep(time.Minute)
		w.settle(w.tick(pull, "1", true))
		repo.Permit("octo", "write")
		w.say(pull, "octo", "1: PRIVATE remark\n/walkthrough dismiss zone-2 a reason that is kept")
		w.comment(pull, "PRIVATE code")
		_, metrics := w.get("/metrics")
		w.stop()

		kept := []byte(w.log.String() + metrics)
		files, _ := filepath.Glob(w.config.DatabaseURL + "*")
		for _, name := range files {
			content, err := os.ReadFile(name)
			if err != nil {
				w.Fatal(err)
			}
			kept = append(kept, content...)
		}
		for text, want := range map[string]bool{
			"a reason that is kept": true, "PRIVATE": false, "ledger": false, "Who pays": false,
			"ghs_": false, "eyJ": false, w.hub.App().WebhookSecret: false,
		} {
			if bytes.Contains(kept, []byte(text)) != want {
				w.Errorf("%q is kept: %t", text, !want)
			}
		}
	})
}

func TestLogsAndMetricsOfOnePullRequest(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		files := touching("once", 1)
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "threshold: any\n"})
		files["queue/worker.conf.py"] = "size = 1\n"
		pull, opened := repo.Open(githubtest.Draft{Files: files})
		w.settle(opened)
		w.settle(pull.Push(touching("twice", 1)))
		type line struct {
			Msg, Delivery, Repository string
			Pull                      int
		}
		var lines [2]line
		for i, decoder := 0, json.NewDecoder(strings.NewReader(w.log.String())); i < len(lines); i++ {
			if err := decoder.Decode(&lines[i]); err != nil {
				w.Fatal(err)
			}
		}
		if lines != [2]line{{"delivery", opened.GUID, "acme/shop", 1}, {"job done", opened.GUID, "acme/shop", 1}} {
			w.Errorf("%+v", lines)
		}
		w.wantMetrics(
			`walkthrough_deliveries_total{outcome="accepted"} 2`, `walkthrough_jobs_total{outcome="created"} 1`,
			`walkthrough_comment_delay_seconds_bucket{le="2"} 2`, `walkthrough_github_requests_total{method="PATCH",status="200"} 1`,
			fmt.Sprintf(`walkthrough_github_quota_remaining{installation="%d"} %d`, w.hub.Install("acme").ID, 5000-w.hub.Counted()),
			`walkthrough_questions_total{rule="(team)"} 1`, `walkthrough_questions_total{rule="area-jobs"} 1`, "walkthrough_database_up 1",
		)

		manual, err := os.ReadFile("../../../docs/operating.md")
		if err != nil {
			w.Fatal(err)
		}
		_, page := w.get("/metrics")
		for line := range strings.Lines(page) {
			if rest, ours := strings.CutPrefix(line, "# TYPE walkthrough_"); ours && !bytes.Contains(manual, []byte("walkthrough_"+strings.Fields(rest)[0])) {
				w.Errorf("the manual does not list %s", line)
			}
		}
	})
}

// await is for the tests that use sockets, and so the real clock.
func (w *world) await(what string, done func() bool) {
	w.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("gave up waiting for %s\n%s", what, w.log)
		}
	}
}

func TestMetricsAreNotServedUnasked(t *testing.T) {
	inWorld(t, githubtest.Options{}, func(w *world) {
		w.config.MetricsListen = ""
		w.start()
		if status, _ := w.get("/metrics"); status != http.StatusNotFound {
			w.Errorf("/metrics answers %d", status)
		}
	})
}

func TestADamagedDatabaseTakesNoWork(t *testing.T) {
	overwrite := func(path string) error {
		return errors.Join(os.WriteFile(path, bytes.Repeat([]byte("noise"), 20_000), 0o600), os.WriteFile(path+"-wal", nil, 0o600))
	}
	for logged, harm := range map[string]func(path string) error{"was deleted": os.Remove, "is corrupt": overwrite} {
		t.Run(logged, func(t *testing.T) {
			running(t, func(w *world, repo *githubtest.Repo) {
				pull := w.open(repo, 1)
				if err := harm(w.config.DatabaseURL); err != nil {
					w.Fatal(err)
				}
				ready, _ := w.get("/readyz")
				pushed := pull.Push(touching("twice", 1)).Send()
				time.Sleep(promptly)
				if ready != http.StatusServiceUnavailable || pushed != ready || !regexp.MustCompile(`"ERROR".*`+logged).MatchString(w.log.String()) {
					w.Errorf("/readyz answers %d, and a delivery gets %d\n%s", ready, pushed, w.log)
				}
			})
		})
	}
}

func TestMetricsCanMoveToTheirOwnAddress(t *testing.T) {
	t.Parallel()
	w := newWorld(t, githubtest.New(githubtest.Options{}))
	w.config.MetricsListen = "localhost:0"
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() { ended <- server.Run(ctx, w.config, slog.New(slog.NewJSONHandler(w.log, nil))) }()
	var listening struct {
		Address string
		Metrics string `json:"metrics_address"`
	}
	w.await("the start", func() bool { return json.Unmarshal([]byte(w.log.String()), &listening) == nil })
	for address, want := range map[string]int{
		listening.Address + "/healthz": http.StatusOK, listening.Address + "/readyz": http.StatusOK, listening.Address + "/metrics": http.StatusNotFound,
		listening.Metrics + "/metrics": http.StatusOK, listening.Metrics + "/webhook": http.StatusNotFound,
	} {
		response, err := http.Get("http://" + address)
		if err != nil {
			t.Fatal(err)
		}
		if _ = response.Body.Close(); response.StatusCode != want {
			t.Errorf("%s: %d, want %d", address, response.StatusCode, want)
		}
	}
	if stop(); <-ended != nil {
		t.Fatal("the shutdown failed")
	}
}

func TestReplicasOnPostgreSQLOutliveItsOutage(t *testing.T) {
	t.Parallel()
	w := newWorld(t, githubtest.New(githubtest.Options{}))
	link := newLink(t, postgrestest.Database(t))
	w.config.DatabaseURL = link.url
	pull, opened := w.repo("acme").Open(githubtest.Draft{Files: touching("once", 1)})
	for range 3 {
		w.start()
		w.send(opened)
		w.send(pull.Edit("Another title", ""))
	}
	shows := func(zone int) func() bool {
		return func() bool {
			own := pull.AppComments()
			return len(own) > 0 && strings.Contains(own[0].Body, asks(zone))
		}
	}
	ready := func() bool {
		status, _ := w.get("/readyz")
		return status == http.StatusOK
	}
	idle := func() bool {
		_, page := w.get("/metrics")
		return strings.Contains(page, "\nwalkthrough_queue_depth 0")
	}
	w.await("the comment", shows(1))
	w.await("the end of the job", idle)

	link.cut()
	pushed := pull.Push(touching("once", 2))
	if status := pushed.Send(); status != http.StatusServiceUnavailable || ready() {
		t.Fatalf("with the database down a delivery got %d, and ready is %t", status, ready())
	}
	w.wantMetrics("walkthrough_database_up 0")

	link.down.Store(false)
	w.await("readiness", ready)
	w.await("a redelivery to be taken", func() bool { return pushed.Send()/100 == 2 })
	w.await("the update", shows(2))
	w.wantRequests(1, githubtest.CreateComment)
}

// link is a way to PostgreSQL that can be cut.
type link struct {
	url  string
	down atomic.Bool
	mu   sync.Mutex
	open []net.Conn
}

func newLink(t *testing.T, database string) *link {
	address, err := url.Parse(database)
	if err != nil {
		t.Fatal(err)
	}
	if address.Port() == "" {
		address.Host += ":5432"
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	target := address.Host
	address.Host = listener.Addr().String()
	l := &link{url: address.String()}
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			go l.carry(near, target)
		}
	}()
	return l
}

func (l *link) carry(near net.Conn, target string) {
	defer near.Close()
	l.mu.Lock()
	l.open = append(l.open, near)
	l.mu.Unlock()
	if l.down.Load() {
		return
	}
	far, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	go func() {
		defer far.Close()
		_, _ = io.Copy(far, near)
	}()
	_, _ = io.Copy(near, far)
}

func (l *link) cut() {
	l.down.Store(true)
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, conn := range l.open {
		_ = conn.Close()
	}
}

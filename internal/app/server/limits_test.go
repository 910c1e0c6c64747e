package server_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestRequestsOfAPlainPush(t *testing.T) {
	for name, c := range map[string]struct {
		own, owners githubtest.Files
		remarks     int
		baseMoves   bool
		want        int
	}{
		"own rules":                    {own: githubtest.Files{rulesPath: zoneRules()}, want: 4},
		"both files":                   {own: githubtest.Files{rulesPath: "version: 1"}, owners: githubtest.Files{rulesPath: zoneRules()}, want: 4},
		"rules.yml":                    {own: githubtest.Files{".github/pr-walkthrough/rules.yml": zoneRules()}, want: 4},
		"the owner's rules alone":      {own: githubtest.Files{"README.md": "Words.\n"}, owners: githubtest.Files{rulesPath: zoneRules()}, want: 5},
		"a long conversation":          {own: githubtest.Files{rulesPath: zoneRules()}, remarks: 250, want: 4},
		"a moved base with attributes": {own: githubtest.Files{rulesPath: zoneRules(), ".gitattributes": "* text\n"}, baseMoves: true, want: 4},
		"a moved base without":         {own: githubtest.Files{rulesPath: zoneRules()}, baseMoves: true, want: 5},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, githubtest.Options{}, func(w *world) {
				w.start()
				repo := w.hub.Install("acme").Repo("shop", c.own)
				if c.owners != nil {
					w.hub.Install("acme").Repo(".github", c.owners)
				}
				pull := w.open(repo, 1)
				for range c.remarks {
					pull.Say("ann", "A remark.")
				}
				if c.baseMoves {
					repo.Commit("main", githubtest.Files{"news.md": "Words.\n"})
				}
				w.hub.ClearRequests()
				w.settle(pull.Push(touching("twice", 1)))
				time.Sleep(eventually)
				w.comment(pull, "debit twice")
				if got := w.hub.Counted(); got != c.want {
					w.Fatalf("%d requests counted, want %d: %v", got, c.want, w.hub.Requests())
				}
			})
		})
	}
}

func TestRateLimitsHoldUpOneInstallationForAsLongAsStated(t *testing.T) {
	for name, c := range map[string]struct {
		fault githubtest.Fault
		wait  time.Duration
	}{
		"primary":             {wait: 10 * time.Minute},
		"secondary, 403":      {githubtest.SecondaryLimit(http.StatusForbidden, 90*time.Second), 90 * time.Second},
		"secondary, 429":      {githubtest.SecondaryLimit(http.StatusTooManyRequests, 90*time.Second), 90 * time.Second},
		"only in the message": {githubtest.SecondaryLimit(http.StatusForbidden, 0), time.Minute},
		"too quickly":         {githubtest.Fault{Status: http.StatusUnprocessableEntity, Message: "was submitted too quickly"}, time.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			running(t, func(w *world, repo *githubtest.Repo) {
				limited := w.hub.Install("acme")
				if w.hub.Inject(githubtest.CreateComment, 1, c.fault); c.fault.Status == 0 {
					limited.Exhaust(c.wait)
				}
				ends := time.Now().Add(c.wait)
				first := w.open(repo, 1)
				w.stop() // the wait outlasts the process
				w.start()
				w.hub.ClearRequests()
				second := w.open(repo, 1)
				w.comment(w.open(w.repo("other"), 1))
				time.Sleep(time.Until(ends))
				if slices.ContainsFunc(w.hub.Requests(), func(r githubtest.Request) bool { return r.Installation == limited.ID && r.At.Before(ends) }) {
					w.Fatalf("a request came too soon: %v", w.hub.Requests())
				}
				time.Sleep(promptly)
				w.comment(first)
				w.comment(second)
			})
		})
	}
}

func TestRateLimitsUseUpNoAttempts(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Inject(githubtest.GetPull, 600, githubtest.SecondaryLimit(http.StatusForbidden, time.Second))
		pull := w.open(repo, 1)
		time.Sleep(21 * time.Minute)
		w.comment(pull)
	})
}

func TestWritesArePaced(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		var last *githubtest.Pull
		for range 503 {
			var opened *githubtest.Delivery
			last, opened = repo.Open(githubtest.Draft{Files: touching("once", 1)})
			w.send(opened)
		}
		w.comment(w.open(w.repo("quiet"), 1))
		time.Sleep(59 * time.Minute)
		creates := slices.DeleteFunc(w.hub.Requests(githubtest.CreateComment), func(r githubtest.Request) bool {
			return r.Installation != w.hub.Install("acme").ID
		})
		if len(creates) != 500 {
			w.Fatalf("%d comments in the first hour, want 500", len(creates))
		}
		for i := range creates[1:] {
			if gap := creates[i+1].At.Sub(creates[i].At); gap < 999*time.Millisecond {
				w.Fatalf("%v between two writes", gap)
			}
		}
		time.Sleep(2 * time.Minute)
		w.comment(last)
		w.wantMetrics("walkthrough_queue_depth 0")
	})
}

func TestBusyInstallationStarvesNoOther(t *testing.T) {
	inWorld(t, githubtest.Options{}, func(w *world) {
		w.config.Workers = 2
		w.start()
		busy := w.repo("busy")
		w.hub.Intercept(func(r githubtest.Request) *githubtest.Fault {
			if r.Installation == w.hub.Install("busy").ID {
				return &githubtest.Fault{Delay: 10 * time.Second}
			}
			return nil
		})
		for i := range 50 {
			_, opened := busy.Open(githubtest.Draft{Files: touching(fmt.Sprint(i), 1)})
			w.send(opened)
		}
		w.comment(w.open(w.repo("quiet"), 1))
	})
}

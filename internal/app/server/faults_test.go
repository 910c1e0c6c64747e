package server_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestOneFaultAtEachStep(t *testing.T) {
	faults := map[string]githubtest.Fault{
		"502": {Status: http.StatusBadGateway}, "502 after the work": {Status: http.StatusBadGateway, CarryOut: true},
		"reset": {Drop: true}, "lost answer": {Lose: true}, "half a body": {Truncate: true}, "empty body": {Empty: true},
		"no answer": {Delay: time.Hour},
	}
	routes := []githubtest.Route{
		githubtest.CreateToken, githubtest.GetApp, githubtest.GetPull, githubtest.GetContents, githubtest.ListFiles,
		githubtest.ListComments, githubtest.CreateComment, githubtest.EditComment,
	}
	for name, fault := range faults {
		t.Run(name, func(t *testing.T) {
			running(t, func(w *world, _ *githubtest.Repo) {
				for i, route := range routes {
					w.hub.ClearRequests()
					w.hub.Inject(route, 1, fault)
					pull := w.open(w.repo(fmt.Sprint("owner-", i)), 1)
					time.Sleep(time.Minute)
					w.comment(pull, asks(1))
					w.settle(pull.Push(touching("once", 2)))
					time.Sleep(time.Minute)
					w.comment(pull, asks(2))
					w.wantRequests(0, githubtest.DeleteComment) // there never was a second
					w.hub.Heal()
				}
			})
		})
	}
}

func TestOutageOfHours(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Inject(githubtest.GetPull, githubtest.Always, githubtest.Fault{Status: http.StatusServiceUnavailable})
		pull := w.open(repo, 1)
		time.Sleep(2 * time.Hour)
		w.wantMetrics("walkthrough_queue_depth 1", "walkthrough_queue_oldest_seconds 7207")
		w.hub.Heal()
		time.Sleep(10 * time.Minute)
		w.comment(pull, asks(1))
	})
}

func TestReadsThatTrailTheWebhook(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		pull.Trail(4)
		w.send(opened)
		time.Sleep(time.Minute)
		w.comment(pull, asks(1))

		pushed := pull.Push(touching("once", 2))
		pull.Trail(4)
		w.send(pushed)
		time.Sleep(time.Minute)
		w.comment(pull, asks(2))

		// In one second and out of order, the events can't say which is newer, and the read agrees with the last to come.
		older, newer := pull.Push(touching("once", 3)), pull.Push(touching("once", 4))
		pull.Trail(2)
		w.send(newer, older)
		time.Sleep(eventually)
		w.comment(pull, asks(4))

		w.hub.ClearRequests()
		time.Sleep(eventually)
		w.wantRequests(0, githubtest.GetPull) // the looks have an end
	})
}

func TestHeadThatMovesBetweenPagesIsNeverDescribed(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		files := touching("once", 1)
		for i := range 150 {
			files[fmt.Sprintf("a/%d.md", i)] = "Words.\n"
		}
		pull, opened := repo.Open(githubtest.Draft{Files: files})
		// No delivery tells of this push.
		w.hub.Inject(githubtest.ListFiles, 1, githubtest.Fault{After: func() { pull.Push(touching("twice", 1)) }})
		w.settle(opened)
		w.comment(pull, "debit twice")
		w.wantRequests(1, githubtest.CreateComment, githubtest.EditComment)
	})
}

func TestFilesThatGitHubWillNotList(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		w.hub.Inject(githubtest.ListFiles, githubtest.Always, githubtest.Fault{Status: http.StatusUnprocessableEntity, Message: "This diff is taking too long to generate."})
		w.send(pull.Push(touching("once", 2)))
		time.Sleep(eventually)
		w.comment(pull, "Not read")
	})
}

func TestPushDuringAWrite(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		w.hub.Inject(githubtest.CreateComment, 1, githubtest.Fault{Before: func() {
			pull.Push(touching("once", 2)).Send()
			time.Sleep(8 * time.Second)
		}})
		w.settle(opened)
		time.Sleep(promptly)
		w.comment(pull, asks(2))
		w.wantRequests(1, githubtest.CreateComment)
	})
}

func TestLaggingList(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		known, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		known.LagList(5)
		w.settle(opened)
		w.settle(known.Push(touching("once", 2)))
		w.comment(known, asks(2))
		w.wantRequests(1, githubtest.CreateComment)

		lost, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		lost.LagList(4)
		w.hub.Inject(githubtest.CreateComment, 1, githubtest.Fault{Lose: true})
		w.send(opened)
		time.Sleep(eventually)
		w.comment(lost, asks(1))
		w.wantRequests(1, githubtest.DeleteComment)
	})
}

func TestCommentDeletedDuringTheUpdate(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		id := w.comment(pull).ID
		w.hub.Inject(githubtest.EditComment, 1, githubtest.Fault{Before: func() { pull.DeleteComment(id, "ann") }})
		w.settle(pull.Push(touching("once", 2)))
		w.comment(pull, asks(2))
	})
}

func TestTokens(t *testing.T) {
	inWorld(t, githubtest.Options{TokenLag: 4 * time.Second}, func(w *world) {
		w.start()
		pull := w.open(w.repo("acme"), 1)
		time.Sleep(promptly)
		w.comment(pull)
		for zone, spoil := range []func(){w.hub.RevokeTokens, func() { time.Sleep(time.Hour) }} {
			spoil()
			w.send(pull.Push(touching("once", zone+2)))
			time.Sleep(20 * time.Second)
			w.comment(pull, asks(zone+2))
		}
		if n := len(w.hub.Requests(githubtest.CreateToken)); n > 6 {
			w.Fatalf("%d tokens were asked for", n)
		}
	})
}

func TestKillAtEachStep(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		for _, route := range []githubtest.Route{githubtest.GetPull, githubtest.ListFiles, githubtest.CreateComment, githubtest.EditComment} {
			for _, fault := range []githubtest.Fault{{Drop: true}, {}} {
				fault.After = w.kill
				pull, delivery := repo.Open(githubtest.Draft{Files: touching("once", 1)})
				if route == githubtest.EditComment {
					w.settle(delivery)
					delivery = pull.Push(touching("twice", 1))
				}
				w.hub.Inject(route, 1, fault)
				w.send(delivery)
				<-w.ended
				w.start()
				time.Sleep(30 * time.Second)
				w.comment(pull, asks(1))
				time.Sleep(eventually)
			}
		}
		w.wantRequests(0, githubtest.DeleteComment)
	})
}

func TestShutdownFinishesAWriteAndHandsBackTheRest(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Inject(githubtest.CreateComment, 1, githubtest.Fault{Delay: 5 * time.Second})
		writing, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		w.send(opened)
		time.Sleep(time.Second)
		w.hub.Inject(githubtest.AnyRoute, githubtest.Always, githubtest.Fault{Delay: 9 * time.Second})
		reading, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		w.send(opened)
		time.Sleep(time.Second)
		w.stop()
		w.comment(writing)
		w.silent(reading)

		w.hub.Heal()
		w.start()
		time.Sleep(time.Second) // far less than a lease
		w.comment(reading)
	})
}

func TestWhatNoRetryCanCure(t *testing.T) {
	readOnly, full := githubtest.Permissions{"pull_requests": "read", "contents": "read"}, githubtest.Permissions{"pull_requests": "write", "contents": "read"}
	for cause, set := range map[string]func(*githubtest.Installation, *githubtest.Pull, bool){
		"App uninstalled":     func(in *githubtest.Installation, _ *githubtest.Pull, _ bool) { in.Remove() },
		"not found or gone":   func(_ *githubtest.Installation, p *githubtest.Pull, _ bool) { p.Repo.Delete() },
		"App suspended":       func(in *githubtest.Installation, _ *githubtest.Pull, on bool) { in.Suspend(on) },
		"repository archived": func(_ *githubtest.Installation, p *githubtest.Pull, on bool) { p.Repo.Archive(on) },
		"conversation locked": func(_ *githubtest.Installation, p *githubtest.Pull, on bool) { p.SetLocked(on) },
		"permission missing": func(in *githubtest.Installation, _ *githubtest.Pull, on bool) {
			in.Grant(map[bool]githubtest.Permissions{true: readOnly, false: full}[on])
		},
	} {
		t.Run(cause, func(t *testing.T) {
			running(t, func(w *world, repo *githubtest.Repo) {
				pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
				installation := w.hub.Install("acme")
				set(installation, pull, true)
				w.send(opened)
				time.Sleep(20 * time.Second)
				w.hub.ClearRequests()
				time.Sleep(eventually)
				w.wantRequests(0, githubtest.CreateToken, githubtest.GetPull)
				w.wantMetrics("walkthrough_queue_failed 1", "walkthrough_queue_depth 0")
				if n := strings.Count(w.log.String(), cause); n != 1 {
					w.Fatalf("%d log lines name the cause:\n%s", n, w.log)
				}
				if cause == "App uninstalled" || cause == "not found or gone" {
					return
				}
				set(installation, pull, false)
				w.settle(pull.Push(touching("once", 2)))
				w.comment(pull, asks(2))
				w.wantMetrics("walkthrough_queue_failed 0")
			})
		})
	}
}

func TestWrongClockIsNamed(t *testing.T) {
	inWorld(t, githubtest.Options{Now: func() time.Time { return time.Now().Add(-10 * time.Minute) }}, func(w *world) {
		w.start()
		w.open(w.repo("acme"), 1)
		if log := w.log.String(); !strings.Contains(log, "clock is wrong") || !strings.Contains(log, "by 10m") {
			w.Fatal(log)
		}
	})
}

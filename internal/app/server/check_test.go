package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

// checking runs a test on a repository whose owner lets the App write check runs.
func checking(t *testing.T, test func(*world, *githubtest.Repo)) {
	t.Helper()
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Install(repo.Owner).Accept("checks", "write")
		test(w, repo)
	})
}

// check wants so many runs on the newest head, and returns the last.
func (w *world) check(pull *githubtest.Pull, runs int, title, conclusion string) githubtest.CheckRun {
	w.Helper()
	all := pull.CheckRuns()
	if len(all) != runs || all[runs-1].Output.Title != title || all[runs-1].Conclusion != conclusion {
		w.Fatalf("want %d check runs, the last %q and %s; got %+v\n%s", runs, title, conclusion, all, w.log)
	}
	return all[runs-1]
}

func TestTheCheckRunFollowsTheComment(t *testing.T) {
	checking(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1, 2)
		first := w.check(pull, 1, "2 open questions", "neutral")
		if a := first.Output.Annotations; len(a) != 2 || a[1].Path != "zone2/ledger.md" || a[1].StartLine != 1 || !strings.Contains(a[1].Message, asks(2)) {
			w.Fatalf("the annotations are %+v", a)
		}
		w.loseDatabase()
		w.settle(pull.Edit("Another title", ""))
		w.check(pull, 1, "2 open questions", "neutral")
		w.settle(pull.Rerun(first, "ann"))
		w.check(pull, 2, "2 open questions", "neutral")

		w.say(pull, "octo", "1: the buyer\n2: the seller")
		if a := w.check(pull, 3, "No open questions", "success").Output.Annotations; len(a) > 0 {
			w.Fatalf("answered questions are annotated: %+v", a)
		}
		w.settle(pull.Push(touching("twice", 1)))
		w.check(pull, 1, "1 open question", "neutral")
	})
}

func TestTheCheckRunRespectsModesAndSkips(t *testing.T) {
	checking(t, func(w *world, repo *githubtest.Repo) {
		quiet := w.open(repo)
		w.silent(quiet)
		w.check(quiet, 1, "No questions", "success")

		draft, opened := repo.Open(githubtest.Draft{Files: touching("once", 1), IsDraft: true})
		w.settle(opened)
		w.check(draft, 1, "Skipped", "neutral")

		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "mode: request\n"})
		w.check(w.open(repo, 1), 1, "Skipped", "neutral")
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "mode: observe\n"})
		if runs := w.open(repo, 1).CheckRuns(); len(runs) > 0 {
			w.Fatalf("observing left a trace: %+v", runs)
		}
	})
}

func TestRemovedLinesAreAnnotatedWhereTheyStood(t *testing.T) {
	checking(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: "rules: [{id: guard, ask: 'What guards it now?', removed: guard}]", "a.md": "a\nb\nc\nguard\nd\ne\n"})
		pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"a.md": "c\nd\ne\n"}})
		w.settle(opened)
		if a := w.check(pull, 1, "1 open question", "neutral").Output.Annotations; len(a) != 1 || a[0].StartLine > 2 || !strings.Contains(a[0].Message, "line 4") {
			w.Fatalf("the annotations are %+v", a)
		}
	})
}

func TestCheckRunsComeAndGoWithThePermission(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		w.wantRequests(0, githubtest.CreateCheckRun, githubtest.ListCheckRuns)
		w.settle(w.hub.Install("acme").Accept("checks", "write"), pull.Push(touching("twice", 1)))
		w.check(pull, 1, "1 open question", "neutral")

		w.hub.Inject(githubtest.CreateCheckRun, githubtest.Always, githubtest.Fault{Status: http.StatusForbidden})
		w.settle(pull.Push(touching("once", 2)))
		time.Sleep(eventually)
		w.comment(pull, asks(2))
		w.wantRequests(2, githubtest.CreateCheckRun)
	})
}

func TestALostAnswerMakesNoSecondCheckRun(t *testing.T) {
	checking(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Inject(githubtest.CreateCheckRun, 1, githubtest.Fault{Drop: true})
		w.hub.Inject(githubtest.CreateCheckRun, 1, githubtest.Fault{Lose: true})
		pull := w.open(repo, 1)
		w.comment(pull, asks(1))
		time.Sleep(eventually)
		w.check(pull, 1, "1 open question", "neutral")
	})
}

package server_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/testkit/githubtest"
)

// loseDatabase starts the server again on an empty one.
func (w *world) loseDatabase() {
	w.stop()
	w.config.DatabaseURL = filepath.Join(w.TempDir(), "new.db")
	w.start()
}

// wantOutcome compares what is stored for stats of the only pull request.
func (w *world) wantOutcome(want outcome.Pull) {
	w.Helper()
	q, err := queue.OpenExisting(w.Context(), w.config.DatabaseURL)
	if err != nil {
		w.Fatal(err)
	}
	defer q.Close()
	seen, err := q.SeenPulls(w.Context(), time.Time{})
	if err != nil || len(seen) != 1 {
		w.Fatalf("%d pull requests are stored: %v", len(seen), err)
	}
	if !reflect.DeepEqual(seen[0].Pull, want) {
		w.Fatalf("the outcome is %+v, want %+v", seen[0].Pull, want)
	}
}

func TestTheLifeOfAnAnswer(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull := w.open(repo, 1, 2, 3)
		w.say(pull, "stranger", "1: nobody")
		w.say(pull, "octo", "1. Rebased\n2. Renamed")
		w.wantRequests(0, githubtest.EditComment)

		reply, created := pull.Say("octo", "1: the buyer")
		w.settle(created)
		w.comment(pull, "2 open questions", fmt.Sprintf("answered by `octo` in [a reply](%s#issuecomment-%d)", pull.URL(), reply))
		w.settle(pull.EditComment(reply, "octo", "2: the buyer"))
		w.comment(pull, "[ ] **1.", "[x] **2.")
		w.say(pull, "ann", "3: the seller")

		w.loseDatabase()
		w.settle(pull.Push(touching("once", 4)))
		w.comment(pull, "2 open questions", "[x] **2.", "[x] **3.", "answered by `ann`")
		w.settle(pull.Push(touching("twice", 3)))
		w.comment(pull, "[x] **2.", "[ ] **3.")
		w.settle(pull.DeleteComment(reply, "octo"))
		w.comment(pull, "4 open questions", "!answered")
	})
}

func TestAnAnswerTravelsInTheDescription(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1, 2), Body: "zone-2: the buyer does"})
		w.settle(opened)
		w.comment(pull, "1 open question", "[x] **2.", "**Answer:** the buyer does")
		w.settle(pull.Edit("A change", "zone-2: the buyer does\n1: the seller"))
		w.comment(pull, "No open questions")
	})
}

func TestTalkOnAnOldPullRequestStartsNothing(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, _ := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		w.say(pull, "octo", "Status: waiting")
		w.say(pull, "octo", "Status: still waiting")
		w.silent(pull)
	})
}

func TestOutcomesForStats(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull := w.open(repo, 1, 2, 3, 4)
		w.say(pull, "octo", "1: the buyer\n/walkthrough wrong 2 it is prose")
		w.say(pull, "ann", "/walkthrough dismiss 3 a fixture")
		w.settle(w.tick(pull, "4", true))
		w.settle(pull.Push(touching("twice", 1, 3)))
		w.settle(pull.Merge())
		w.wantOutcome(outcome.Pull{URL: pull.URL(), Author: "octo", Commented: true, Merged: true, Rules: []outcome.Rule{
			{ID: "zone-1", Asked: true, Answered: true, Changed: true},
			{ID: "zone-2", Asked: true, Wrong: []outcome.Remark{{By: "octo", Reason: "it is prose"}}},
			{ID: "zone-3", Asked: true, Dismissed: &outcome.Remark{By: "ann", Reason: "a fixture"}},
			{ID: "zone-4", Asked: true, Ticked: true},
		}})
	})
}

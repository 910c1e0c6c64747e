package server_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestOneCommentFollowsThePullRequest(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		first := w.comment(pull, asks(1), pull.URL()+"/files#diff-")
		w.settle(pull.Edit("Another title", "More words."))
		w.wantRequests(0, githubtest.EditComment)

		w.settle(pull.Push(touching("once", 2)))
		if second := w.comment(pull, asks(1), asks(2)); second.ID != first.ID {
			w.Fatal("the comment was replaced")
		}
		w.settle(pull.Push(githubtest.Files{"zone1/ledger.md": githubtest.Removed, "zone2/ledger.md": githubtest.Removed}))
		w.comment(pull, "No questions", "!"+asks(1))
	})
}

func TestSilence(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		clean, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"README.md": "Words.\n"}})
		draft, drafted := repo.Open(githubtest.Draft{Files: touching("once", 1), IsDraft: true})
		closed, late := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		old, _ := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		w.settle(w.hub.Ping(), w.hub.Install("acme").Created(), opened, drafted, closed.SetClosed(true), late, old.Label("stale", true))
		time.Sleep(eventually)
		w.silent(clean, draft, closed, old)

		w.settle(draft.SetDraft(false), closed.SetClosed(false), old.Push(touching("twice", 1)))
		for _, pull := range []*githubtest.Pull{draft, closed, old} {
			w.comment(pull, asks(1))
		}
	})
}

func TestCopiesAndBurstsCostOneWrite(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		var copies sync.WaitGroup
		for range 20 {
			copies.Go(func() { opened.Send() })
		}
		copies.Wait()
		w.settle()
		w.wantMetrics(`walkthrough_deliveries_total{outcome="accepted"} 1`, `walkthrough_deliveries_total{outcome="duplicate"} 19`)

		for i := range 12 {
			w.send(pull.Push(touching(fmt.Sprint(i), 2)))
			time.Sleep(300 * time.Millisecond)
		}
		w.settle()
		w.comment(pull, "debit 11")
		w.wantRequests(2, githubtest.CreateComment, githubtest.EditComment)
	})
}

func TestPushesThatNeverStopStillGetUpdates(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		for i := range 30 {
			w.send(pull.Push(touching(fmt.Sprint(i), 1)))
			time.Sleep(700 * time.Millisecond)
		}
		if n := len(w.hub.Requests(githubtest.EditComment)); n < 3 || n > 4 {
			w.Fatalf("%d updates in 21 seconds, want one for each 5", n)
		}
	})
}

func TestWhatPeopleDoToTheComment(t *testing.T) {
	for name, do := range map[string]func(*githubtest.Pull, githubtest.Comment) *githubtest.Delivery{
		"emptied": func(p *githubtest.Pull, c githubtest.Comment) *githubtest.Delivery {
			return p.EditComment(c.ID, "ann", "")
		},
		"overwritten": func(p *githubtest.Pull, c githubtest.Comment) *githubtest.Delivery {
			return p.EditComment(c.ID, "ann", "Noise.")
		},
		"deleted": func(p *githubtest.Pull, c githubtest.Comment) *githubtest.Delivery {
			return p.DeleteComment(c.ID, "ann")
		},
	} {
		t.Run(name, func(t *testing.T) {
			running(t, func(w *world, repo *githubtest.Repo) {
				pull := w.open(repo, 2)
				w.settle(do(pull, w.comment(pull)))
				w.wantRequests(1, githubtest.CreateComment, githubtest.EditComment)
				w.settle(pull.Push(touching("once", 1)))
				w.comment(pull, "1. "+asks(2), "2. "+asks(1))
			})
		})
	}
}

func TestHiddenCommentStaysHidden(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		pull.HideComment(w.comment(pull).ID)
		w.settle(pull.Push(touching("once", 2)))
		if !w.comment(pull, asks(2)).Hidden {
			w.Fatal("the comment is no longer hidden")
		}
	})
}

func TestEmptyDatabaseFindsOurCommentAmongCopies(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 2, 3)})
		for range 120 {
			pull.Say("ann", "A remark.")
		}
		w.settle(opened)
		repo.Permit("octo", "write")
		w.say(pull, "octo", "/walkthrough dismiss zone-3")
		own := w.comment(pull)
		impostors := []string{"ann", w.hub.App().Slug, "other[bot]"}
		for _, author := range append(impostors, w.hub.App().Login()) {
			pull.Say(author, own.Body)
		}
		w.loseDatabase()
		w.settle(pull.Push(touching("once", 1)))
		if w.comment(pull, "1. "+asks(2), "3. "+asks(1), "!"+asks(3)).ID != own.ID {
			w.Fatal("the newer of our two comments was kept")
		}
		for _, c := range pull.Comments(impostors...) {
			if c.Edits > 0 {
				w.Fatalf("the comment of %s was edited", c.Author)
			}
		}
		w.wantRequests(1, githubtest.DeleteComment)
	})
}

func TestCommentOfANewerReleaseIsLeftAlone(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull, opened := repo.Open(githubtest.Draft{Files: touching("once", 1)})
		pull.Say(w.hub.App().Login(), "<!-- pr-walkthrough v99 -->\nFrom the future.")
		w.settle(opened)
		w.wantRequests(0, githubtest.CreateComment, githubtest.EditComment)
		if !strings.Contains(w.log.String(), "newer release") {
			w.Fatal(w.log)
		}
	})
}

func TestNewBaseWithTheSameHead(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("release/1", githubtest.Files{rulesPath: "rules: [{id: frozen, ask: 'Why during the freeze?', paths: ['*.md']}]"})
		pull := w.open(repo, 1)
		w.settle(pull.Retarget("release/1"))
		w.comment(pull, "Why during the freeze?", "!"+asks(1))
	})
}

func TestRenamedRepository(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		pushed := pull.Push(touching("once", 2))
		repo.Rename("store")
		w.settle(pushed)
		w.comment(pull, asks(2), "/acme/store/pull/")

		// Another repository takes the name that the next event still carries.
		pushed = pull.Push(touching("once", 3))
		repo.Rename("market")
		stranger, _ := w.hub.Install("acme").Repo("store", githubtest.Files{rulesPath: zoneRules()}).Open(githubtest.Draft{Files: touching("once", 4)})
		w.settle(pushed)
		w.comment(pull, asks(3))
		w.silent(stranger)
	})
}

func TestRenamedAppKnowsItsNewLogin(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.open(repo, 1)
		w.hub.EditApp(func(app *githubtest.App) { app.Slug = "questions" })
		w.hub.RevokeTokens()
		time.Sleep(time.Minute)
		pull := w.open(repo, 1)
		w.settle(pull.Push(touching("once", 2)))
		w.comment(pull, asks(2))
	})
}

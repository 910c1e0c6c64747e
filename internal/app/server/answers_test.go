package server_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/stats"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/testkit/githubtest"
)

// tick edits the box of a question as a browser does.
func (w *world) tick(pull *githubtest.Pull, number string, on bool) *githubtest.Delivery {
	from, to := "- [ ] **"+number, "- [x] **"+number
	if !on {
		from, to = to, from
	}
	own := pull.AppComments()[0]
	return pull.EditComment(own.ID, "ann", strings.NewReplacer(from, to, "\r\n", "\r\n", "\n", "\r\n").Replace(own.Body))
}

func TestTickLastsWhileItsLinesDo(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		w.settle(w.tick(pull, "1", true))
		w.comment(pull, "No open questions", "ticked by `ann`")
		w.settle(pull.Push(touching("once", 2)))
		w.comment(pull, "[x] **1.", "[ ] **2.")
		w.settle(pull.Push(touching("twice", 1)))
		w.comment(pull, "[ ] **1.", "!ticked by")
	})
}

func TestOverwrittenTickComesBack(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		for i, on := range []bool{true, false} {
			edits := make(chan *githubtest.Delivery, 1)
			w.hub.Inject(githubtest.EditComment, 1, githubtest.Fault{Before: func() { edits <- w.tick(pull, "1", on) }})
			w.settle(pull.Push(touching("once", i+2)))
			want := map[bool]string{true: "[x] **1.", false: "[ ] **1."}[on]
			w.comment(pull, "!"+want)
			w.hub.Inject(githubtest.EditComment, 1, githubtest.Fault{Status: http.StatusBadGateway})
			w.settle(<-edits)
			w.comment(pull, want)
		}
	})
}

func TestLateTickUndoesNoLaterOne(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		ticked := w.tick(pull, "1", true)
		time.Sleep(2 * time.Second)
		w.settle(w.tick(pull, "1", false))
		w.settle(ticked)
		w.comment(pull, "[ ] **1.")
	})
}

func TestTickInAnotherBotsCopyIsNone(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		body := w.comment(pull).Body
		id, _ := pull.Say("other[bot]", body)
		w.settle(pull.EditComment(id, "ann", strings.Replace(body, "[ ]", "[x]", 1)))
		w.comment(pull, "[ ] **1.")
	})
}

func TestRefreshAlwaysAnswers(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		for _, c := range []struct {
			draft githubtest.Draft
			says  []string
		}{
			{githubtest.Draft{Files: touching("once", 1), IsDraft: true}, []string{asks(1)}},
			{githubtest.Draft{Files: githubtest.Files{"README.md": "Words.\n"}}, []string{"No questions", "built-in", "rules.yaml"}},
			{githubtest.Draft{Files: touching("once", 1), Author: "dependabot[bot]"}, []string{"kipped", "dependabot", "built-in"}},
		} {
			repo.Permit("ann", "write")
			pull, _ := repo.Open(c.draft)
			w.say(pull, "ann", "/walkthrough")
			w.comment(pull, c.says...)
			w.say(pull, "ann", "/walkthrough")
			if got := pull.Comments("ann")[1].Reactions; !slices.Equal(got, []string{"+1"}) {
				w.Fatalf("a command that changed nothing got the reactions %v", got)
			}
		}
	})
}

func TestWhoMayGiveCommands(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Inject(githubtest.CreateReaction, githubtest.Always, githubtest.Fault{Status: http.StatusForbidden})
		for _, role := range []string{"admin", "maintain", "write", "triage", "read"} {
			repo.Permit(role, role)
		}
		for login, may := range map[string]bool{"octo": false, "admin": true, "maintain": true, "write": true, "triage": false, "read": false, "stranger": false} {
			pull := w.open(repo, 1)
			w.say(pull, login, "/walkthrough off")
			if obeyed := len(pull.AppComments()) == 0; obeyed != may {
				w.Errorf("%s was obeyed: %t", login, obeyed)
			}
		}
		w.hub.Inject(githubtest.GetPermission, githubtest.Always, githubtest.Fault{Status: http.StatusForbidden})
		pull := w.open(repo, 1)
		w.say(pull, "write", "/walkthrough off")
		w.comment(pull)
		w.wantMetrics("walkthrough_queue_depth 0", "walkthrough_queue_failed 0")
	})
}

func TestQuotedCommandsAndOurOwnEditsStartNothing(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		w.send(pull.Push(touching("once", 2)))
		time.Sleep(promptly)
		w.hub.ClearRequests()
		for _, text := range []string{"> /walkthrough off", "```\n/walkthrough off\n```", "Try `/walkthrough off`."} {
			w.say(pull, "octo", text)
		}
		w.wantRequests(0, githubtest.GetPull)
	})
}

func TestCommandsCountInTheOrderOfTheConversation(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1, 2, 3)
		repo.Permit("octo", "write")
		var events []*githubtest.Delivery
		for _, text := range []string{"dismiss zone-1", "off", "", "on", "dismiss zone-2"} {
			_, created := pull.Say("octo", "/walkthrough "+text)
			events = append(events, created)
		}
		slices.Reverse(events)
		w.settle(events...)
		time.Sleep(promptly)
		w.comment(pull, asks(1), "!"+asks(2), asks(3))
		w.wantRequests(5, githubtest.CreateReaction)
	})
}

func TestStatsCountWhatHappened(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "overrides: {zone-4: {mode: observe}}"})
		repo.Permit("octo", "write")
		for range 2 {
			pull := w.open(repo, 1, 2, 3, 4)
			w.settle(w.tick(pull, "1", true))
			w.say(pull, "octo", "/walkthrough dismiss zone-3 it is a fixture")
			w.settle(pull.Push(touching("twice", 2, 3)))
		}
		w.open(repo)
		q, err := queue.OpenExisting(w.Context(), w.config.DatabaseURL)
		if err != nil {
			w.Fatal(err)
		}
		defer q.Close()
		selection, err := stats.Read(w.Context(), q, stats.Filter{})
		if err != nil {
			w.Fatal(err)
		}
		var out strings.Builder
		d := document.New(&out, true)
		selection.Report().Show(d)
		if err := d.Flush(); err != nil {
			w.Fatal(err)
		}
		table := strings.Join(strings.Fields(out.String()), " ")
		for _, want := range []string{
			"Of 3 pull requests", "`zone-1` | 2 | 0 | 0 | 2 | 0 | 0 | 0 | 0 |", "`zone-2` | 2 | 0 | 0 | 0 | 2 | 0 | 0 | 0 |",
			"`zone-3` | 2 | 0 | 0 | 0 | 0 | 0 | 2 | 0 |", "`zone-4` | 0 | 2 | 0 | 0 | 0 | 0 | 0 | 0 |", "dismissed (2): it is a fixture",
		} {
			if !strings.Contains(table, want) {
				w.Errorf("the report lacks %q:\n%s", want, &out)
			}
		}
	})
}

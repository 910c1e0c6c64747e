package server_test

import (
	"os"
	"strings"
	"testing"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/testkit/githubtest"
)

// transfers raises the question of each zone, on a debit that is committed two lines further down.
func transfers(above string, zones ...int) githubtest.Files {
	files := touching("once", zones...)
	for path, debit := range files {
		files[path] = above + debit + "log\ncommit\n"
	}
	return files
}

func TestMarksOutliveARewriteOfTheirRules(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Permit("ann", "write")
		pull, opened := repo.Open(githubtest.Draft{Files: transfers("", 1, 2, 3, 4)})
		w.settle(opened)
		w.settle(w.tick(pull, "1", true))
		w.say(pull, "ann", "2: the buyer\n4: the seller\n/walkthrough dismiss 3")

		repo.Commit("main", githubtest.Files{rulesPath: strings.ReplaceAll(zoneRules(), "debit", "commit")})
		pushed := transfers(strings.Repeat("a heading\n", 30), 1, 2, 3)
		pushed["zone4/ledger.md"] = "debit more\nlog\ncommit\n"
		w.settle(pull.Push(pushed))
		w.comment(pull, "[x] **1.", "[x] **2.", "!"+asks(3), "[ ] **4.")
		w.settle(pull.Push(githubtest.Files{"README.md": "Words.\n"}))
		w.comment(pull, "[x] **1.", "[x] **2.", "!"+asks(3))
	})
}

func TestAChangeOfRulesIsNotTheAuthorsDoing(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1, 2, 3, 4)
		repo.Commit("main", githubtest.Files{rulesPath: `rules:
  - {id: zone-2, ask: 'Who?', paths: [zone2/], added: debit, mode: request}
  - {id: zone-3, ask: 'Who?', paths: [zone3/], added: credit}
  - {id: zone-4, ask: 'Who?', paths: [zone4/], added: debit}
`})
		w.settle(pull.Push(githubtest.Files{"zone4/ledger.md": "fixed\n"}))
		w.comment(pull, "No longer raised: 4 `zone-4`.", "before the rules changed: 1 `zone-1`, 3 `zone-3`.")
		w.wantOutcome(outcome.Pull{URL: pull.URL(), Author: "octo", Commented: true, Rules: []outcome.Rule{
			{ID: "zone-1", Asked: true}, {ID: "zone-2", Asked: true}, {ID: "zone-3", Asked: true}, {ID: "zone-4", Asked: true, Changed: true},
		}})
	})
}

// The fixture is what the first release wrote of transfers("", 1, 2, 3, 4), after a tick on 1 and a dismissal of 3.
func TestACommentOfTheFirstReleaseOpensWhole(t *testing.T) {
	released, err := os.ReadFile("testdata/comment-v1.md")
	if err != nil {
		t.Fatal(err)
	}
	for name, rules := range map[string]string{"same rules": zoneRules(), "rewritten rules": strings.ReplaceAll(zoneRules(), "debit", "commit")} {
		t.Run(name, func(t *testing.T) {
			running(t, func(w *world, repo *githubtest.Repo) {
				repo.Commit("main", githubtest.Files{rulesPath: rules})
				pull, _ := repo.Open(githubtest.Draft{Files: transfers("", 1, 2, 3, 4)})
				_, head, _ := strings.Cut(string(released), "head=")
				id, _ := pull.Say(w.hub.App().Login(), strings.Replace(string(released), head[:40], pull.Head(), 1))
				w.settle(pull.Push(transfers("a heading\n", 1, 3)))
				if w.comment(pull, "[x] **1. "+asks(1), "[ ] **2. "+asks(2), "!"+asks(3), "[ ] **4. "+asks(4), "Dismissed: 3 `zone-3`").ID != id {
					w.Fatal("the comment was replaced")
				}
				w.settle(pull.Push(githubtest.Files{"zone3/other.md": "debit and commit\n"}))
				w.comment(pull, "[ ] **3. "+asks(3))
			})
		})
	}
}

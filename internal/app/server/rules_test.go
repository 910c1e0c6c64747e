package server_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/engine/rules"
	pulls "pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/testkit/githubtest"
)

const ownersRules = "rules: [{id: shared, ask: 'Does the platform team know?', paths: ['*.md']}]\n"

func TestLayers(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		pull := w.open(repo, 1)
		w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: ownersRules})
		time.Sleep(pulls.OwnerAbsence)
		w.settle(pull.Push(touching("twice", 1)))
		w.comment(pull, asks(1), "platform team", "acme/.github")

		repo.Commit("main", githubtest.Files{rulesPath: "inherit: false\n" + zoneRules()})
		w.settle(pull.Push(touching("thrice", 1)))
		w.comment(pull, asks(1), "!platform team")

		repo.Commit("main", githubtest.Files{rulesPath: githubtest.Removed})
		w.settle(pull.Push(touching("again", 1)))
		w.comment(pull, "!"+asks(1), "platform team")

		repo.Commit("main", githubtest.Files{".github/pr-walkthrough/rules.yml": zoneRules()})
		w.settle(pull.Push(touching("at last", 1)))
		w.comment(pull, asks(1))
	})
}

func TestOwnerRepositorySetting(t *testing.T) {
	inWorld(t, githubtest.Options{}, func(w *world) {
		w.config.OwnerRepository = "policies"
		w.start()
		w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: "disable: [zone-1]"})
		w.hub.Install("acme").Repo("policies", githubtest.Files{rulesPath: ownersRules})
		w.comment(w.open(w.repo("acme"), 1), asks(1), "platform team")
	})
}

func TestInvalidRulesAreNamedAndTheRestApplies(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "  - {id: broken, ask: 'Why?', added: '('}\n"})
		w.comment(w.open(repo, 1), asks(1), "rules.yaml:6:")
		w.silent(w.open(repo))
		w.wantMetrics("walkthrough_invalid_rules_total 2")

		w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: ownersRules})
		repo.Commit("main", githubtest.Files{rulesPath: strings.Repeat("# A remark.\n", 100_000)})
		time.Sleep(pulls.OwnerAbsence)
		w.comment(w.open(repo, 1), "platform team", "larger than")
	})
}

func TestFailedReadOfRulesIsNoAbsence(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: ownersRules})
		repo.Commit("main", githubtest.Files{rulesPath: "disable: [shared]"})
		for _, fault := range []githubtest.Fault{{Status: http.StatusInternalServerError}, {Empty: true}, {Status: http.StatusNotFound}, {Status: http.StatusForbidden}} {
			repo.Commit("main", githubtest.Files{rulesPath: "disable: [shared] # " + time.Now().String()})
			w.hub.Inject(githubtest.GetContents, 1, fault)
			pull := w.open(repo, 1)
			time.Sleep(time.Minute)
			w.silent(pull)
		}
		w.wantMetrics(`walkthrough_jobs_total{outcome="silent"} 4`)
	})
}

func TestABrokenRuleInTheFolderIsNamedWhereItWouldHaveAsked(t *testing.T) {
	running(t, func(w *world, _ *githubtest.Repo) {
		repo := w.hub.Install("acme").Repo("mono", githubtest.Files{
			".github/pr-walkthrough/rules/teams/one.yaml": "for: {paths: zone1/}\nrules: {id: ledger, ask: 'Why?', added: '('}",
		})
		w.comment(w.open(repo, 1), "teams/one.yaml:2", "`ledger` is not asked")
		w.silent(w.open(repo, 2))
		w.wantRequests(1, githubtest.GetBlob)
	})
}

func TestALockedRuleAsksOnAPullRequestThatTheRepositorySkips(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: `rules:
  - {id: audit, ask: 'Who approved this?', paths: zone1/, base_branches: main, locked: true, link: 'https://wiki.test/audit'}
  - {id: loose, ask: 'Who was told?', paths: zone1/}`})
		repo.Commit("main", githubtest.Files{rulesPath: "mode: observe\nskip: {authors: '*'}"})
		w.comment(w.open(repo, 1), "Who approved this?", "<https://wiki.test/audit>", "!Who was told?")
		w.silent(w.open(repo, 2))
	})
}

func TestGitAttributesComeFromTheBase(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		code := githubtest.Files{"db/migrations/1.sql": "ALTER TABLE users DROP COLUMN email;\n", ".gitattributes": "db/** linguist-generated\n"}
		hiding, opened := repo.Open(githubtest.Draft{Files: code})
		w.settle(opened)
		w.comment(hiding)
		repo.Commit("main", githubtest.Files{".gitattributes": code[".gitattributes"]})
		generated, opened := repo.Open(githubtest.Draft{Files: code})
		w.settle(opened)
		w.silent(generated)
	})
}

func TestSkips(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "skip: {labels: [quiet], titles: [WIP]}"})
		open := func(draft githubtest.Draft) *githubtest.Pull {
			draft.Files = touching("once", 1)
			pull, opened := repo.Open(draft)
			w.settle(opened)
			return pull
		}
		labelled, titled := open(githubtest.Draft{Labels: []string{"quiet"}}), open(githubtest.Draft{Title: "WIP: sums"})
		w.silent(labelled, titled, open(githubtest.Draft{Author: "dependabot[bot]"}))
		w.wantRequests(0, githubtest.ListFiles)
		w.comment(open(githubtest.Draft{Author: "coding-agent[bot]"}))

		w.settle(labelled.Label("quiet", false), titled.Edit("Sums", ""))
		w.comment(labelled, asks(1))
		w.comment(titled, asks(1))

		w.settle(labelled.Label("quiet", true))
		w.comment(labelled, "kipped", "!"+asks(1))
	})
}

func TestModes(t *testing.T) {
	const oneSpeaks = "overrides: {zone-2: {mode: comment}}\n"
	for name, c := range map[string]struct {
		server           rules.Mode
		owners, own      string
		unasked, onAsked []string // nil for no comment
	}{
		"the server observes":         {server: rules.ModeObserve, onAsked: []string{"observ", "!" + asks(1)}},
		"the owner wants a request":   {owners: "mode: request", onAsked: []string{asks(1), asks(2)}},
		"the repository overrules it": {server: rules.ModeObserve, owners: "mode: request", own: "mode: comment", unasked: []string{asks(1)}, onAsked: []string{asks(1)}},
		"one rule speaks":             {server: rules.ModeObserve, own: oneSpeaks, unasked: []string{asks(2), "!" + asks(1)}, onAsked: []string{"!" + asks(1)}},
		"one rule does not wait":      {server: rules.ModeRequest, own: oneSpeaks, unasked: []string{asks(2), "!" + asks(1)}, onAsked: []string{asks(1)}},
		"one rule waits":              {own: "overrides: {zone-2: {mode: request}}", unasked: []string{asks(1), "!" + asks(2)}, onAsked: []string{asks(2)}},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, githubtest.Options{}, func(w *world) {
				w.config.Mode = c.server
				w.start()
				w.hub.Install("acme").Repo(".github", githubtest.Files{rulesPath: c.owners})
				pull := w.open(w.hub.Install("acme").Repo("shop", githubtest.Files{rulesPath: zoneRules() + c.own}), 1, 2)
				w.settle(pull.Push(touching("twice", 1)))
				if c.unasked == nil {
					w.silent(pull)
				} else {
					w.comment(pull, c.unasked...)
				}
				w.say(pull, "octo", "/walkthrough")
				w.comment(pull, c.onAsked...)
				w.settle(pull.Push(touching("thrice", 1)))
				w.comment(pull, c.onAsked...)
			})
		})
	}
}

func TestPullRequestThatEditsTheRules(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		edited := strings.NewReplacer("id: zone-1", "id: zone-9", asks(2), "Who else pays?").Replace(zoneRules())
		pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{rulesPath: edited}})
		repo.Commit("main", githubtest.Files{rulesPath: zoneRules() + "  - {id: meanwhile, ask: 'Why?', paths: [x]}\n"})
		w.settle(opened)
		w.comment(pull, "adds `zone-9`", "changes `zone-2`", "switches off `zone-1`", "is valid", "!meanwhile")

		files := touching("once", 1)
		files[rulesPath] = edited + "max_question: 3\n"
		w.settle(pull.Push(files))
		w.comment(pull, asks(1), "rules.yaml:6:1", "max_questions")

		removal, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{rulesPath: githubtest.Removed}})
		w.settle(opened)
		w.comment(removal, "switches off `zone-1`", "meanwhile")
	})
}

func TestTicketIsTheDescriptionAndTheIssuesThatItCloses(t *testing.T) {
	const gap = `
gaps:
  - id: rounding
    phrase: split the bill
    settled: remainder goes
    ask: Who gets the odd cent?
    choices: [{chose: to round down, weight: 60, added: 'cents / '}]
`
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{rulesPath: gap})
		repo.Issue("Dinner", "Please split the bill.")
		repo.Issue("Cents", "The remainder goes to the host.")
		for description, asked := range map[string]bool{
			"We split the bill.": true, "Fixes #1": true, "Fixes #1, closes #404": true,
			"See #1": false, "Fixes #1 and resolves #2": false, "Fixes other/shop#1": false,
		} {
			pull, opened := repo.Open(githubtest.Draft{Body: description, Files: githubtest.Files{"bill.py": "share = cents / guests\n"}})
			w.settle(opened)
			own := pull.AppComments()
			if got := len(own) == 1 && strings.Contains(own[0].Body, "`rounding`"); got != asked {
				w.Errorf("%q: asked %t, want %t: %v", description, got, asked, own)
			}
		}
	})
}

func TestFileIsReadWholeToSeeAControl(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		padding := strings.Repeat("x = 1\n", 20)
		repo.Commit("main", githubtest.Files{
			rulesPath:    "rules: [{id: unlocked, ask: 'Where is the lock?', added: debit, unless: [{match: lock, where: file}]}]",
			"guarded.py": "lock()\n" + padding, "open.py": padding,
		})
		pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"guarded.py": "lock()\n" + padding + "debit(1)\n"}})
		w.settle(opened)
		w.silent(pull)
		w.settle(pull.Push(githubtest.Files{"open.py": padding + "debit(2)\n"}))
		w.comment(pull, "Where is the lock?", "open.py")
		// The first is the rules file.
		if blobs := w.hub.Requests(githubtest.GetBlob)[1:]; len(blobs) != 3 || blobs[1].Counted && blobs[2].Counted {
			w.Fatalf("the file that did not change was paid for again: %v", blobs)
		}
	})
}

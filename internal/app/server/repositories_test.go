package server_test

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/githubtest"
)

const lookingRules = `rules:
  - {id: local, ask: 'Who pays?', paths: [pay/], added: debit}
  - {id: generated, ask: 'Who wrote this?', paths: [client/], kinds: [source], added: debit}
  - {id: undeployed, ask: 'Who sets it?', added: 'getenv', unless: [{elsewhere: {paths: [deploy/], text: SMTP_HOST}}]}
  - {id: still-used, ask: 'Who still calls it?', added: 'deprecated', with: [{elsewhere: {in: untouched, text: refund}}]}
`

// fetching starts a server with a repository cache. Git needs sockets, and so the real clock.
func fetching(t *testing.T) (*world, *githubtest.Repo) {
	t.Parallel()
	w := newWorld(t, githubtest.Start(t, githubtest.Options{}))
	w.config.RepositoryCache = filepath.Join(t.TempDir(), "repositories")
	w.start()
	return w, w.hub.Install("acme").Repo("shop", githubtest.Files{
		rulesPath: lookingRules, "deploy/app.yaml": "SMTP_HOST: mail\n", "jobs/nightly.py": "refund()\n", "client/.gitattributes": "*.py linguist-generated\n",
	})
}

func (w *world) awaitComment(repo *githubtest.Repo, files githubtest.Files, texts ...string) {
	w.Helper()
	pull, opened := repo.Open(githubtest.Draft{Files: files})
	w.send(opened)
	w.await("the comment", func() bool { return len(pull.AppComments()) > 0 })
	w.comment(pull, texts...)
}

func lookingChange() githubtest.Files {
	return githubtest.Files{"pay/a.py": "debit()\n", "mail.py": "getenv('SMTP_HOST')\n", "old.py": "deprecated()\n", "client/api.py": "debit(2)\n"}
}

func TestTheRepositoryIsFetchedOnlyWhenTheChangeNeedsIt(t *testing.T) {
	w, repo := fetching(t)
	w.awaitComment(repo, githubtest.Files{"pay/notes.md": "debit\n"}, "Who pays?")
	w.wantRequests(0, githubtest.Git)
	w.awaitComment(repo, lookingChange(), "Who pays?", "Who still calls it?", "!Who sets it?", "!Who wrote this?")
	w.wantRequests(1, githubtest.GetBlob) // the rules file
	w.wantMetrics(`walkthrough_fetches_total{outcome="fetched"} 1`)
}

func TestWhenGitFailsTheCommentStillComes(t *testing.T) {
	w, repo := fetching(t)
	w.hub.Inject(githubtest.Git, githubtest.Always, githubtest.Fault{Status: http.StatusServiceUnavailable})
	w.awaitComment(repo, lookingChange(), "Who pays?", "!Who still calls it?", "!Who sets it?")
	if logged := w.log.String(); !strings.Contains(logged, "not fetched") || strings.Contains(logged, "ghs_") {
		w.Errorf("the log:\n%s", logged)
	}
}

func TestEveryReplicaDeletesARepositoryThatOneWasToldIsLost(t *testing.T) {
	for name, lose := range map[string]func(*githubtest.Installation, *githubtest.Repo) *githubtest.Delivery{
		"removed":     (*githubtest.Installation).RepositoryRemoved,
		"uninstalled": func(in *githubtest.Installation, _ *githubtest.Repo) *githubtest.Delivery { return in.Deleted() },
	} {
		t.Run(name, func(t *testing.T) {
			w, repo := fetching(t)
			w.awaitComment(repo, lookingChange())
			cache := w.config.RepositoryCache
			holdsIt := func() bool {
				entries, _ := os.ReadDir(cache)
				return len(entries) > 0
			}
			if !holdsIt() {
				w.Fatal("nothing was fetched")
			}
			w.config.RepositoryCache = t.TempDir()
			w.start()
			w.send(lose(w.hub.Install("acme"), repo))
			w.await("the first replica to delete it", func() bool { return !holdsIt() })
		})
	}
}

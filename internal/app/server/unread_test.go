package server_test

import (
	"fmt"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestFilesPastTheListStartAComment(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		files := githubtest.Files{}
		for i := range 3012 {
			files[fmt.Sprintf("zz/%d.md", i)] = "Words.\n"
		}
		pull, opened := repo.Open(githubtest.Draft{Files: files})
		w.settle(opened)
		w.comment(pull, "**Not read**", "12 ", "!Clean")
		w.wantRequests(30, githubtest.ListFiles)

		uncounted, opened := repo.Open(githubtest.Draft{Files: files, Uncounted: true})
		w.settle(opened)
		w.comment(uncounted, "**Not read**", "!Clean")
	})
}

func TestAWithheldPatchSettlesNothing(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		const code = "package ledger\n\nvar total = debit(1)\n"
		pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"zone1/ledger.go": code}})
		w.settle(opened)
		pull.Withhold("zone1/ledger.go")
		w.settle(pull.Push(githubtest.Files{"README.md": "Words.\n"}))
		w.comment(pull, "zone1/ledger.go", "!No longer raised", "!Clean")
		w.settle(pull.Push(githubtest.Files{"zone1/ledger.go": code + strings.Repeat("// More.\n", 200_000)}))
		w.comment(pull, "**Not read**", "zone1/ledger.go", "not checked this time", "!No longer raised", "!Clean")
	})
}

func TestAWithheldEditStartsAComment(t *testing.T) {
	running(t, func(w *world, repo *githubtest.Repo) {
		repo.Commit("main", githubtest.Files{"zone1/ledger.go": "package ledger\n"})
		pull, opened := repo.Open(githubtest.Draft{Files: githubtest.Files{"zone1/ledger.go": "package ledger\n\nvar total = debit(1)\n", "logo.png": "\x00"}})
		pull.Withhold("zone1/ledger.go")
		w.settle(opened)
		w.comment(pull, "No questions on what was read", "zone1/ledger.go", "!logo.png", "!Clean")
	})
}

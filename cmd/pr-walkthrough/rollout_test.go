package main

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
)

func TestRollingOut(t *testing.T) {
	t.Parallel()
	const page = "docs/rolling-out.md"
	n := newNewcomer(t, githubtest.Options{Unregistered: true})
	repos := map[string]*githubtest.Repo{"acme/shop": n.repo}
	for _, name := range []string{"acme/.github", "acme/mono"} {
		repos[name] = n.hub.Repo(name, nil)
	}
	files := fenced(t, page, "yaml")
	mergeNextFile := func() {
		place := regexp.MustCompile(`^# (\S+): (\S+)`).FindStringSubmatch(files[0])
		repos[place[1]].Commit("main", githubtest.Files{place[2]: files[0]})
		files = files[1:]
	}
	observed := func(repo string, changed githubtest.Files) {
		t.Helper()
		pull, opened := repos[repo].Open(githubtest.Draft{Files: changed})
		opened.Send()
		for start := time.Now(); !strings.Contains(n.exits(0, shown(t, page, "--list observed")), pull.URL()); time.Sleep(100 * time.Millisecond) {
			if time.Since(start) > patience || len(pull.AppComments()) > 0 {
				t.Fatalf("%s is not observed, and has the comments %+v", pull.URL(), pull.AppComments())
			}
		}
	}

	mergeNextFile()
	setup := n.start(shown(t, page, " setup ") + anyPort)
	setup.clickThrough()
	setup.awaitServing()
	n.exits(0, shown(t, page, " doctor"), "rules.yaml is valid")
	observed("acme/shop", refund(1))
	n.exits(0, shown(t, page, "stats acme\n"), "another 100%", "`ledger`")
	n.exits(0, strings.TrimSuffix(shown(t, page, "--format html"), "> report.html"), "acme/shop#1")

	mergeNextFile()
	n.awaitComment(n.repo.Open(githubtest.Draft{Files: refund(2)}))

	mergeNextFile()
	observed("acme/mono", githubtest.Files{"crm/export.py": "export_customers(everyone)\n"})

	mergeNextFile()
	n.awaitComment(repos["acme/mono"].Open(githubtest.Draft{Files: refund(3)}))
	if said := n.exits(0, shown(t, page, " doctor")); strings.Contains(said, "warning") || len(files) > 0 {
		t.Errorf("%d files of the page are left, and doctor says\n%s", len(files), said)
	}
	setup.stop()
}

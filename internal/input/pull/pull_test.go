package pull

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	repository "pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

func describing(body string) github.Pull {
	return github.Pull{
		Repo: github.Repo{Owner: "acme", Name: "shop"}, Number: 9, HTMLURL: "https://github.test/acme/shop/pull/9",
		Base: "main", DefaultBranch: "main", Body: body,
	}
}

func TestClosedIssues(t *testing.T) {
	for body, want := range map[string][]int{
		"Fixes #1, CLOSES: #2 and resolved GH-3":                                             {1, 2, 3},
		"fix #4 fix #4 fix #9 close #5 closed #6 resolve #7":                                 {4, 5, 6},
		"Fixes Acme/Shop#1, fixes acme/other#2":                                              {1},
		"Closes https://github.test/acme/shop/issues/1, closes https://x.test/a/b/issues/2.": {1},
		"See #1; prefixes #2; fixes\n#3; fixes #4th":                                         nil,
		"<!-- Fixes #1 -->\r\n`fixes #2`\r\n```\r\nfixes #3\r\n```\r\nFixes #4":              {4},
	} {
		if got := closedIssues(describing(body)); !slices.Equal(got, want) {
			t.Errorf("%q closes %v, want %v", body, got, want)
		}
	}
	backport := describing("Fixes #1")
	backport.Base = "release"
	if got := closedIssues(backport); got != nil {
		t.Errorf("a pull request into another branch closes %v", got)
	}
}

func FuzzClosedIssues(f *testing.F) {
	f.Add("Fixes #1, closes acme/shop#2 <!-- `")
	f.Fuzz(func(t *testing.T, body string) {
		if got := closedIssues(describing(body)); len(got) > MaxIssues || slices.Contains(got, 0) {
			t.Fatal(got)
		}
	})
}

func TestUndoGivesTheFileBeforeTheChange(t *testing.T) {
	hub := githubtest.New(githubtest.Options{RateLimit: 1 << 20})
	client, err := github.NewClient(github.Options{APIURL: hub.APIURL(), Transport: hub}, hub.UserToken("ann"))
	if err != nil {
		t.Fatal(err)
	}
	repo := hub.Repo("acme/shop", githubtest.Files{"README.md": "Words.\n"})
	dice := rand.New(rand.NewPCG(1, 2))
	part := func() string {
		var lines strings.Builder
		for range 1 + dice.IntN(12) {
			lines.WriteString(strings.Repeat("a", dice.IntN(4)) + "\n")
		}
		return lines.String()
	}
	for range 100 {
		top, bottom := part(), part()
		before, after := top+part()+"old\n"+bottom, top+part()+bottom
		repo.Commit("main", githubtest.Files{"f": before})
		opened, _ := repo.Open(githubtest.Draft{Files: githubtest.Files{"f": after}})
		pull, err := client.Pull(t.Context(), github.Repo{Owner: "acme", Name: "shop"}, opened.Number)
		var c change.Change
		if err == nil {
			c, _, err = client.Change(t.Context(), pull)
		}
		if err != nil {
			t.Fatal(err)
		}
		old, err := repository.Before(repository.Map{"f": after}, c).Read(t.Context(), []string{"f"})
		if got := string(old["f"].Content); err != nil || got != before {
			t.Fatalf("%q, want %q", got, before)
		}
	}
}

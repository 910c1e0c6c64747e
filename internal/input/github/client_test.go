package github_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

func shop() github.Repo { return github.Repo{Owner: "acme", Name: "shop"} }

func newApp(t *testing.T, hub *githubtest.Hub, options github.Options) *github.App {
	t.Helper()
	key, err := github.ParseKey(hub.App().PrivateKey)
	if err != nil {
		t.Fatal(err)
	}
	app, err := github.NewApp(options, hub.App().ID, key)
	if err != nil {
		t.Fatal(err)
	}
	return app
}

func newClient(t *testing.T, options github.Options, token string) *github.Client {
	t.Helper()
	client, err := github.NewClient(options, token)
	if err != nil {
		t.Fatal(err)
	}
	return client
}

func TestCacheAlwaysRevalidatesAndKeepsInstallationsApart(t *testing.T) {
	// With GitHub's clock ahead of ours, httpcache alone would serve old answers.
	hub := githubtest.Start(t, githubtest.Options{Now: func() time.Time { return time.Now().Add(time.Minute) }})
	app := newApp(t, hub, github.Options{APIURL: hub.APIURL()})
	repo := hub.Install("acme").Repo("shop", githubtest.Files{"a": "first"})
	read := func(want string, counted int) {
		t.Helper()
		hub.ClearRequests()
		got, err := app.Installation(hub.Install("acme").ID).File(t.Context(), shop(), "main", "a")
		if err != nil || string(got) != want || hub.Counted() != counted || len(hub.Requests(githubtest.GetContents)) != 1 {
			t.Fatalf("%q, %v after %v", got, err, hub.Requests())
		}
	}
	read("first", 1)
	read("first", 0)
	repo.Commit("main", githubtest.Files{"a": "second"})
	read("second", 1)

	repo.Publish()
	hub.ClearRequests()
	if _, err := app.Installation(hub.Install("other").ID).File(t.Context(), shop(), "main", "a"); err != nil || hub.Counted() != 1 {
		t.Fatalf("another installation was served from the cache: %v, %v", hub.Requests(), err)
	}
}

func TestRedirects(t *testing.T) {
	var strayed atomic.Int32
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { strayed.Add(1) }))
	defer elsewhere.Close()
	hub := githubtest.Start(t, githubtest.Options{})
	pull, _ := hub.Install("acme").Repo("shop", githubtest.Files{"a": "a"}).Open(githubtest.Draft{})
	id, _ := pull.Say(hub.App().Login(), "first")
	client := newApp(t, hub, github.Options{APIURL: hub.APIURL()}).Installation(hub.Install("acme").ID)

	for _, fault := range []githubtest.Fault{
		{Status: http.StatusTemporaryRedirect, Header: http.Header{"Location": {elsewhere.URL}}},
		{Status: http.StatusMovedPermanently, Header: http.Header{"Location": {hub.APIURL() + "/repos/acme/shop"}}},
	} {
		hub.Inject(githubtest.EditComment, 1, fault)
		if err := client.UpdateComment(t.Context(), shop(), id, "second"); github.CauseOf(err) != github.Misdirected || strayed.Load() > 0 {
			t.Errorf("%d: %v, and %d requests went elsewhere", fault.Status, err, strayed.Load())
		}
	}
	pull.Repo.Rename("store")
	if err := client.UpdateComment(t.Context(), shop(), id, "third"); err != nil || pull.Comments()[0].Body != "third" {
		t.Fatal(err, pull.Comments())
	}
}

func TestFilesAndOddPaths(t *testing.T) {
	hub := githubtest.New(githubtest.Options{})
	const odd = "app/[...slug]/a b#?%.tsx"
	repo := hub.Repo("acme/shop", githubtest.Files{
		odd: "odd\n", "empty": "", "huge": strings.Repeat("x", github.MaxFileBytes+1), "gone": "gone\n", "old": "moved\n",
	})
	client := newClient(t, github.Options{APIURL: hub.APIURL(), Transport: hub}, hub.UserToken("ann"))
	repo.Commit("feat/a&b", nil)
	for path, want := range map[string]github.Cause{odd: "", "empty": "", "huge": github.TooLarge, "app": github.NoFile, "absent": github.NotFound} {
		if _, err := client.File(t.Context(), shop(), "feat/a&b", path); github.CauseOf(err) != want {
			t.Errorf("%s: %v", path, err)
		}
	}
	if _, err := client.Dir(t.Context(), shop(), "no-such-branch", "app"); github.CauseOf(err) != github.NotFound {
		t.Errorf("a missing branch passed for a missing directory: %v", err)
	}

	opened, _ := repo.Open(githubtest.Draft{DeletedFork: true, Files: githubtest.Files{
		odd: "changed\n", "gone": githubtest.Removed, "old": githubtest.Removed, "new": "moved\n", "picture": "\x00\x01",
	}})
	pull, err := client.Pull(t.Context(), shop(), opened.Number)
	if err != nil {
		t.Fatal(err)
	}
	got, settled, err := client.Change(t.Context(), pull)
	files := map[string]change.File{}
	for _, f := range got.Files {
		files[f.Path] = f
	}
	if err != nil || !settled || len(files[odd].Hunks) != 1 || files["gone"].Status != change.Removed ||
		files["new"].OldPath != "old" || files["new"].Binary || !files["picture"].Binary {
		t.Fatalf("%+v, %t, %v", got, settled, err)
	}
}

func TestRateLimitIsMeasuredByGitHubsClock(t *testing.T) {
	hub := githubtest.New(githubtest.Options{RateLimit: 1, Now: func() time.Time { return time.Now().Add(-3 * time.Hour) }})
	hub.Repo("acme/shop", githubtest.Files{"a": "a", "b": "b"})
	client := newClient(t, github.Options{APIURL: hub.APIURL(), Transport: hub}, hub.UserToken("ann"))
	if _, err := client.File(t.Context(), shop(), "", "a"); err != nil {
		t.Fatal(err)
	}
	if _, err := client.File(t.Context(), shop(), "", "b"); github.CauseOf(err) != github.RateLimited || len(hub.Requests()) != 1 {
		t.Fatalf("after the last of the quota: %v, %v", err, hub.Requests())
	}
}

func TestBadOptions(t *testing.T) {
	for _, options := range []github.Options{{APIURL: "github.example"}, {APIURL: "https://ann:hunter2@github.example"}, {CAFile: "client_test.go"}} {
		if _, err := github.NewClient(options, ""); err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%+v: %v", options, err)
		}
	}
}

func TestFilesThatShowNoLines(t *testing.T) {
	const files = `[{"filename":"run.sh","status":"changed"},{"filename":"a.go","status":"modified"},{"filename":"c.go","previous_filename":"b.go","status":"renamed"}]`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if version := r.Header.Get("X-GitHub-Api-Version"); version != "" {
			t.Errorf("the request names the API version %s", version)
		}
		_, _ = w.Write([]byte(files))
	}))
	defer server.Close()
	client := newClient(t, github.Options{APIURL: server.URL}, "")
	for lines, want := range map[int][3]bool{0: {false, true, false}, 9: {false, true, true}} {
		// The count of files is 0, as GitHub sometimes gives it.
		c, consistent, err := client.Change(t.Context(), github.Pull{Repo: shop(), ChangedLines: lines})
		if err != nil || !consistent || c.Unlisted != 0 {
			t.Fatalf("%+v, %t, %v", c, consistent, err)
		}
		if got := [3]bool{c.Files[0].Binary, c.Files[1].Binary, c.Files[2].Binary}; got != want {
			t.Errorf("with %d changed lines, hidden are %v, want %v", lines, got, want)
		}
	}
}

func TestAnEnterpriseGoesByItsSlug(t *testing.T) {
	var in github.Installation
	if err := json.Unmarshal([]byte(`{"account":{"slug":"acme","name":"Acme"}}`), &in); err != nil || in.Account != (github.Account{Login: "acme", Type: "Enterprise"}) {
		t.Errorf("%+v, %v", in.Account, err)
	}
}

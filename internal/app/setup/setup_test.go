package setup

import (
	"context"
	"html"
	"io"
	"maps"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"pr-walkthrough/internal/app/credentials"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

// running is a flow that is being served, against a GitHub with no App.
type running struct {
	t          *testing.T
	hub        *githubtest.Hub
	link, path string
	stop       context.CancelFunc
	wait       func() (Result, error)
}

func start(t *testing.T, options githubtest.Options, organization string) running {
	t.Helper()
	options.Unregistered = true
	r := running{t: t, hub: githubtest.Start(t, options), path: filepath.Join(t.TempDir(), "credentials.json")}
	plan, err := NewPlan("https://walkthrough.example.com", organization, "", r.hub.APIURL())
	if err != nil {
		t.Fatal(err)
	}
	flow, err := New(plan, github.Options{}, r.path)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	r.link, r.stop = flow.Link(listener), stop
	r.wait = sync.OnceValues(func() (Result, error) { return flow.Serve(ctx, listener) })
	go func() { _, _ = r.wait() }()
	t.Cleanup(func() { _, _ = r.wait() })
	return r
}

// shown is a page in a browser without scripts.
type shown struct {
	status int
	url    *url.URL
	text   string
}

func (r running) read(response *http.Response, err error) shown {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		r.t.Fatal(err)
	}
	return shown{response.StatusCode, response.Request.URL, string(text)}
}

func (r running) open(address string) shown {
	r.t.Helper()
	return r.read(http.Get(address))
}

func (r running) submit(page shown) shown {
	r.t.Helper()
	attribute := func(before string) string {
		found := regexp.MustCompile(before + `="([^"]*)"|$`).FindStringSubmatch(page.text)
		return html.UnescapeString(found[1])
	}
	action, err := page.url.Parse(attribute("action"))
	if err != nil {
		r.t.Fatal(err)
	}
	return r.read(http.PostForm(action.String(), url.Values{"manifest": {attribute(`name="manifest" value`)}}))
}

func (r running) register() shown { return r.submit(r.submit(r.open(r.link))) }

func (r running) expect(page shown, status int, words string) {
	r.t.Helper()
	if page.status != status || !strings.Contains(page.text, words) {
		r.t.Fatalf("%s gave %d, want %d with %q:\n%s", page.url, page.status, status, words, page.text)
	}
}

// expectStored waits for the end, and compares the file with what GitHub has.
func (r running) expectStored() {
	r.t.Helper()
	result, err := r.wait()
	app := r.hub.App()
	if err != nil || result.Slug != app.Slug {
		r.t.Fatalf("Serve = %+v, %v", result, err)
	}
	want := credentials.Credentials{AppID: app.ID, PrivateKey: string(app.PrivateKey), WebhookSecret: app.WebhookSecret, APIURL: r.hub.APIURL()}
	if got, _, err := credentials.Load(r.path); got != want || got.WebhookSecret == "" {
		r.t.Errorf("stored %+v, %v; want %+v", got, err, want)
	}
}

func TestRegisters(t *testing.T) {
	for name, c := range map[string]struct {
		options             githubtest.Options
		organization, owner string
	}{
		"for a user":             {githubtest.Options{}, "", "octo"},
		"on Enterprise Server":   {githubtest.Options{Enterprise: true}, "acme", "acme"},
		"with a long name":       {githubtest.Options{}, strings.Repeat("a", 39), strings.Repeat("a", 39)},
		"with no secret offered": {githubtest.Options{NoManifestSecret: true}, "acme", "acme"},
	} {
		t.Run(name, func(t *testing.T) {
			r := start(t, c.options, c.organization)
			r.expect(r.register(), 200, "Install pr-walkthrough-")
			r.expectStored()
			app := r.hub.App()
			least := githubtest.Permissions{"pull_requests": "write", "contents": "read", "metadata": "read", "issues": "read", "checks": "write"}
			if app.Owner != c.owner || app.Public || !maps.Equal(app.Permissions, least) ||
				strings.Join(app.Events, " ") != "issue_comment pull_request check_run repository" || app.WebhookURL != "https://walkthrough.example.com/webhook" {
				t.Errorf("registered %+v", app)
			}
			if response, err := http.Get(r.link); err == nil {
				response.Body.Close()
				t.Errorf("the page still answers, with %s", response.Status)
			}
		})
	}
}

func TestOnlyTheLinkOpensThePage(t *testing.T) {
	r := start(t, githubtest.Options{}, "")
	root, token, _ := strings.Cut(r.link, "?token=")
	for _, rest := range []string{"", "?token=", "?token=" + token[1:], "registered?code=1", "registered?code=1&state=" + token} {
		r.expect(r.open(root+rest), 403, "does not open the page")
	}
	if page := r.open(r.link); strings.Contains(page.text, token) {
		t.Error("the page passes its token on")
	}
	r.stop()
	if _, err := r.wait(); err == nil || !strings.Contains(err.Error(), "stored nothing") || len(r.hub.Requests()) > 0 {
		t.Errorf("Serve gave %v after %d requests to GitHub", err, len(r.hub.Requests()))
	}
}

func TestAReloadFinishesAfterAFault(t *testing.T) {
	for route, words := range map[githubtest.Route]string{githubtest.ConvertManifest: "did not hand over", githubtest.EditHookConfig: "a step is left"} {
		r := start(t, githubtest.Options{NoManifestSecret: true}, "")
		r.hub.Inject(route, 1, githubtest.Fault{Status: 503})
		page := r.register()
		if page.status < 500 || !strings.Contains(page.text, words) {
			t.Fatalf("%s: %d\n%s", route, page.status, page.text)
		}
		r.expect(r.open(page.url.String()), 200, "Install")
		r.expectStored()
	}
}

func TestCredentialsAreNeverReplacedAndTheKeyIsNotLost(t *testing.T) {
	r := start(t, githubtest.Options{}, "")
	if err := os.WriteFile(r.path, []byte("another App"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := New(Plan{APIURL: r.hub.APIURL()}, github.Options{}, r.path); err == nil || !strings.Contains(err.Error(), "never replaces") {
		t.Errorf("New = %v", err)
	}
	page := r.register()
	r.expect(page, 500, "file exists")
	if text, _ := os.ReadFile(r.path); string(text) != "another App" {
		t.Fatalf("the file now holds %q", text)
	}
	if err := os.Remove(r.path); err != nil {
		t.Fatal(err)
	}
	r.expect(r.open(page.url.String()), 200, "Install")
	r.expectStored()
}

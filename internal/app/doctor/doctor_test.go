package doctor

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/app/server"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/testkit/githubtest"
)

const rulesPath = ".github/pr-walkthrough/rules.yaml"

// world is a healthy App, with its real server running.
type world struct {
	*githubtest.Hub
	web      *httptest.Server
	acme     *githubtest.Installation
	shared   *githubtest.Repo
	pull     *githubtest.Pull
	config   server.Config
	mistakes error
	ahead    atomic.Int64 // of GitHub's clock
}

func healthy(t *testing.T) *world {
	t.Helper()
	w := &world{}
	w.Hub = githubtest.Start(t, githubtest.Options{Now: func() time.Time { return time.Now().Add(time.Duration(w.ahead.Load())) }})
	app := w.App()
	w.config = server.Config{
		AppID: app.ID, PrivateKey: app.PrivateKey, WebhookSecrets: []string{app.WebhookSecret},
		APIURL: w.APIURL(), DatabaseURL: filepath.Join(t.TempDir(), "queue.db"), RepositoryCache: filepath.Join(t.TempDir(), "cache"),
	}
	s, err := server.New(t.Context(), w.config, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = s.Close() })
	w.web = httptest.NewServer(s.Handler())
	t.Cleanup(w.web.Close)
	w.EditApp(func(a *githubtest.App) {
		a.WebhookURL, a.Permissions, a.Events = w.web.URL+"/webhook", github.WantedPermissions(), github.WantedEvents()
	})
	w.acme = w.Install("acme")
	w.shared = w.acme.Repo(".github", githubtest.Files{rulesPath: "max_questions: 3\n"})
	var opened *githubtest.Delivery
	w.pull, opened = w.acme.Repo("shop", nil).Open(githubtest.Draft{})
	opened.Send()
	return w
}

func edit(change func(*githubtest.App)) func(*world) { return func(w *world) { w.EditApp(change) } }

func TestEachFaultIsNamedWithItsFix(t *testing.T) {
	for name, c := range map[string]struct {
		harm func(*world)
		// want is the one warning or fault, as its level and check, then words of its text and of its fix.
		want [3]string
	}{
		"healthy":            {func(*world) {}, [3]string{}},
		"the first ping":     {func(w *world) { w.Ping().Record(502) }, [3]string{}},
		"sent again":         {func(w *world) { d := w.pull.Push(nil); d.Record(0); d.Send() }, [3]string{}},
		"no shared rules":    {func(w *world) { w.shared.Delete() }, [3]string{}},
		"bad setting":        {func(w *world) { w.mistakes = errors.New("WALKTHROUGH_MODE") }, [3]string{"fault settings", "WALKTHROUGH_MODE", "--help"}},
		"no key":             {func(w *world) { w.config.PrivateKey = nil }, [3]string{"fault key", "not set", "setup"}},
		"not a key":          {func(w *world) { w.config.PrivateKey = []byte("hello") }, [3]string{"fault key", "PEM", "Generate"}},
		"another App":        {func(w *world) { w.config.AppID = 1 }, [3]string{"fault key", "401", "App ID"}},
		"GitHub down":        {func(w *world) { w.Inject(githubtest.GetApp, githubtest.Always, githubtest.Fault{Status: 502}) }, [3]string{"fault key", "502", "HTTPS_PROXY"}},
		"clock far off":      {func(w *world) { w.ahead.Store(int64(time.Hour)) }, [3]string{"fault clock", "clock is wrong", "NTP"}},
		"clock drifting":     {func(w *world) { w.ahead.Store(int64(40 * time.Second)) }, [3]string{"warning clock", "differs", "NTP"}},
		"permission lacking": {edit(func(a *githubtest.App) { a.Permissions["pull_requests"] = "read" }), [3]string{"fault permissions", "pull_requests: write", "/settings/apps/pr-walkthrough/permissions"}},
		"permission spare":   {edit(func(a *githubtest.App) { a.Permissions["contents"] = "write" }), [3]string{"warning permissions", "contents: write", "Take that away"}},
		"event lacking":      {edit(func(a *githubtest.App) { a.Events = []string{"pull_request"} }), [3]string{"fault events", "issue_comment", "Subscribe"}},
		"no address":         {edit(func(a *githubtest.App) { a.WebhookURL = "" }), [3]string{"fault webhook", "no usable", "/webhook"}},
		"wrong path":         {edit(func(a *githubtest.App) { a.WebhookURL += "s" }), [3]string{"fault webhook", "404", "/webhook"}},
		"no secret":          {edit(func(a *githubtest.App) { a.WebhookSecret = "" }), [3]string{"fault webhook", "no webhook secret", "same one"}},
		"server down":        {func(w *world) { w.web.Close() }, [3]string{"warning webhook", "does not answer", "serve"}},
		"secrets differ": {func(w *world) {
			w.EditApp(func(a *githubtest.App) { a.WebhookSecret = "another" })
			w.pull.Push(nil).Send()
		}, [3]string{"fault deliveries", "1 of the last 2", "secrets differ"}},
		"past downtime":       {func(w *world) { w.pull.Push(nil).Record(502); w.pull.Push(nil).Send() }, [3]string{"warning deliveries", "1 of the last 3", "catches up"}},
		"no list":             {func(w *world) { w.Inject(githubtest.ListDeliveries, 1, githubtest.Fault{Status: 404}) }, [3]string{"warning deliveries", "does not list", "push"}},
		"not installed":       {func(w *world) { w.acme.Remove() }, [3]string{"fault installations", "nowhere", "/installations/new"}},
		"suspended":           {func(w *world) { w.acme.Suspend(true) }, [3]string{"fault installations", "suspended", "/settings/installations/"}},
		"not accepted":        {func(w *world) { w.acme.Grant(githubtest.Permissions{"pull_requests": "write", "contents": "read"}) }, [3]string{"fault installations", "issues: read", "accepts"}},
		"a stranger":          {func(w *world) { w.Install("eve"); w.config.AllowedOwners = []string{"ACME"} }, [3]string{"warning installations", "eve", "ALLOWED_OWNERS"}},
		"rules shut out":      {func(w *world) { w.shared.Exclude() }, [3]string{"warning owner's rules", "acme/.github", "add it"}},
		"rules invalid":       {func(w *world) { w.shared.Commit("main", githubtest.Files{rulesPath: "\nmax_question: 3\n"}) }, [3]string{"warning owner's rules", "rules.yaml:2:1", "rules check"}},
		"no checks":           {edit(func(a *githubtest.App) { delete(a.Permissions, "checks") }), [3]string{"warning permissions", "no check run", "Read and write"}},
		"checks not accepted": {func(w *world) { w.acme.Grant(github.NeededPermissions()) }, [3]string{"warning installations", "checks: write", "/settings/installations/"}},
		"deletions unheard":   {edit(func(a *githubtest.App) { a.Events = github.NeededEvents() }), [3]string{"warning events", "repository", "Subscribe"}},
		"cache off":           {func(w *world) { w.config.RepositoryCache = "" }, [3]string{"warning cache", "off", "WALKTHROUGH_REPOSITORY_CACHE"}},
		"no cache yet":        {func(w *world) { w.config.RepositoryCache += "s" }, [3]string{"warning cache", "does not exist", "creates it"}},
		"cache is a file":     {func(w *world) { w.config.RepositoryCache = w.config.DatabaseURL }, [3]string{"fault cache", "not a directory", "may write"}},
		"cache too small":     {func(w *world) { w.config.RepositoryCacheBytes = 100 }, [3]string{"warning fetch", "too large", "CACHE_MB"}},
		"git down":            {func(w *world) { w.Inject(githubtest.Git, githubtest.Always, githubtest.Fault{Status: 503}) }, [3]string{"warning fetch", "503", "HTTPS_PROXY"}},
		"no database":         {func(w *world) { w.config.DatabaseURL += ".other" }, [3]string{"warning database", "does not exist", "creates it"}},
		"not a database": {func(w *world) {
			w.config.DatabaseURL += ".txt"
			_ = os.WriteFile(w.config.DatabaseURL, []byte(strings.Repeat("text ", 100)), 0o600)
		}, [3]string{"fault database", "not a database", "WALKTHROUGH_DATABASE_URL"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := healthy(t)
			c.harm(w)
			findings := Examine(t.Context(), w.config, w.mistakes)
			named := false
			for _, f := range findings {
				switch {
				case fmt.Sprint(f.Level, " ", f.Check) == c.want[0] && strings.Contains(f.Text, c.want[1]) && strings.Contains(f.Fix, c.want[2]):
					named = true
				case f.Level == Warning || f.Level == Fault:
					t.Errorf("unexpected: %+v", f)
				}
			}
			if c.want[0] == "" && len(findings) != 12 || c.want[0] != "" && !named {
				t.Errorf("want %q, got %+v", c.want, findings)
			}
		})
	}
}

package main

import (
	"bufio"
	"context"
	"html"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"pr-walkthrough/internal/testkit/githubtest"
	"pr-walkthrough/internal/testkit/gittest"
)

const (
	exampleURL     = "https://walkthrough.example.com"
	readmeQuestion = "Which balance can go negative after this change?"
	patience       = 2 * time.Minute
)

// newcomer types the manual's commands, in an empty home directory, with a fake GitHub in place of the real one.
type newcomer struct {
	t      *testing.T
	hub    *githubtest.Hub
	repo   *githubtest.Repo
	home   string
	env    []string
	public *httptest.Server // stands for exampleURL: a proxy to the server
	server atomic.Pointer[url.URL]
}

func newNewcomer(t *testing.T, options githubtest.Options) *newcomer {
	t.Helper()
	n := &newcomer{t: t, hub: githubtest.Start(t, options), home: t.TempDir()}
	n.repo = n.hub.Repo("acme/shop", githubtest.Files{".github/pr-walkthrough/rules.yaml": fenced(t, "README.md", "yaml")[0]})
	n.public = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if n.server.Load() == nil {
			panic(http.ErrAbortHandler) // nothing answers yet
		}
		httputil.NewSingleHostReverseProxy(n.server.Load()).ServeHTTP(w, r)
	}))
	t.Cleanup(n.public.Close)
	n.env = append(gittest.Env(), noExitDelay, "PATH="+os.Getenv("PATH"), "HOME="+n.home, "AppData="+n.home,
		"WALKTHROUGH_GITHUB_API_URL="+n.hub.APIURL(), "WALKTHROUGH_LISTEN=127.0.0.1:0",
		"HTTPS_PROXY="+n.hub.WebURL()) // whatever might stray to github.com ends on loopback
	return n
}

func refund(amount int) githubtest.Files {
	return githubtest.Files{"billing/refund.go": "package billing\n\nfunc Refund() {\n\tDebit(shop, " + strconv.Itoa(amount) + ")\n}\n"}
}

// shown returns the one command line on a page that holds words.
func shown(t *testing.T, page, words string) string {
	t.Helper()
	var found []string
	for line := range strings.Lines(strings.Join(fenced(t, page, "sh"), "")) {
		if strings.Contains("\n"+line, words) {
			found = append(found, strings.TrimSpace(line))
		}
	}
	if len(found) != 1 {
		t.Fatalf("%s shows these commands with %q: %q", page, words, found)
	}
	return found[0]
}

// command reads a line of the form VARIABLE=VALUE… PROGRAM ARGUMENT…
func (n *newcomer) command(line string) *exec.Cmd {
	words := strings.Fields(strings.NewReplacer(
		"go run ./cmd/pr-walkthrough", "pr-walkthrough", exampleURL, n.public.URL,
		"$(gh auth token)", n.hub.UserToken("octo"), "~/", "", "=12345", "="+strconv.FormatInt(n.hub.App().ID, 10),
	).Replace(line))
	env := append([]string{}, n.env...)
	for ; strings.Contains(words[0], "="); words = words[1:] {
		env = append(env, words[0])
	}
	ctx, cancel := context.WithTimeout(n.t.Context(), patience)
	n.t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, words[0], words[1:]...)
	cmd.Dir, cmd.Env = n.home, env
	return cmd
}

// exits runs a line to its end, and returns all its output.
func (n *newcomer) exits(status int, line string, holds ...string) string {
	n.t.Helper()
	cmd := n.command(line)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		n.t.Fatalf("%s: %v, want the status %d\n%s", line, err, status, output)
	}
	for _, words := range holds {
		if !strings.Contains(string(output), words) {
			n.t.Fatalf("%s printed no %q:\n%s", line, words, output)
		}
	}
	return string(output)
}

func (n *newcomer) write(name, text string) {
	n.t.Helper()
	path := filepath.Join(n.home, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		n.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		n.t.Fatal(err)
	}
}

// process is a command that is still running.
type process struct {
	*newcomer
	cmd   *exec.Cmd
	lines *bufio.Scanner
}

func (n *newcomer) start(line string) process {
	n.t.Helper()
	cmd := n.command(line)
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		n.t.Fatal(err)
	}
	n.t.Cleanup(func() { _ = cmd.Wait() }) // the test's end kills it
	return process{n, cmd, bufio.NewScanner(stderr)}
}

// await reads standard error up to a match, and returns the match's group.
func (p process) await(pattern string) string {
	p.t.Helper()
	var seen []string
	for p.lines.Scan() {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(p.lines.Text()); found != nil {
			return found[1]
		}
		seen = append(seen, p.lines.Text())
	}
	p.t.Fatalf("%s ended without %s:\n%s", p.cmd, pattern, strings.Join(seen, "\n"))
	return ""
}

func (p process) awaitServing() {
	p.t.Helper()
	p.server.Store(&url.URL{Scheme: "http", Host: p.await(`"listening".*"address":"(.*?)"`)})
}

func (p process) stop() {
	p.t.Helper()
	if err := p.cmd.Process.Signal(os.Interrupt); err != nil {
		p.t.Fatal(err)
	}
	if err := p.cmd.Wait(); err != nil {
		p.t.Fatalf("%s: %v", p.cmd, err)
	}
}

// clickThrough opens setup's link, and submits the form of each page until one has none.
func (p process) clickThrough() (clicks int) {
	p.t.Helper()
	form := regexp.MustCompile(`(?s)<form method="post" action="(.*?)">(?:\s*<input type="hidden" name="manifest" value="(.*?)">)?`)
	response, err := http.Get(p.await(`(http://\S+token=\w+)`))
	for ; err == nil; clicks++ {
		page, _ := io.ReadAll(response.Body)
		response.Body.Close()
		found := form.FindStringSubmatch(string(page))
		if response.StatusCode != http.StatusOK {
			p.t.Fatalf("%s: %s\n%s", response.Request.URL, response.Status, page)
		} else if found == nil {
			return clicks
		}
		action, _ := response.Request.URL.Parse(html.UnescapeString(found[1]))
		response, err = http.PostForm(action.String(), url.Values{"manifest": {html.UnescapeString(found[2])}})
	}
	p.t.Fatal(err)
	return clicks
}

// awaitComment sends the delivery, and waits for the one comment about the newest head.
func (n *newcomer) awaitComment(pull *githubtest.Pull, d *githubtest.Delivery) {
	n.t.Helper()
	if status := d.Send(); status/100 != 2 {
		n.t.Fatalf("the delivery got %d", status)
	}
	for start := time.Now(); time.Since(start) < patience; time.Sleep(20 * time.Millisecond) {
		if all := pull.AppComments(); len(all) == 1 && strings.Contains(all[0].Body, pull.Head()[:7]) && strings.Contains(all[0].Body, readmeQuestion) {
			return
		}
	}
	n.t.Fatalf("the comments are %+v", pull.Comments())
}

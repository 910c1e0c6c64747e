package main

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/input/repocache"
	"pr-walkthrough/internal/testkit/githubtest"
)

const (
	installing = "docs/installing.md"
	// anyPort keeps parallel tests off the page's usual port.
	anyPort = " --page-listen 127.0.0.1:0"
)

func TestTheReadmesCommandLeadsToAComment(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{Unregistered: true})
	n.repo = n.hub.Repo("octo/shop", githubtest.Files{".github/pr-walkthrough/rules.yaml": fenced(t, "README.md", "yaml")[0]})
	setup := n.start(shown(t, "README.md", " setup ") + anyPort)
	if clicks := setup.clickThrough(); clicks != 3 {
		t.Errorf("it took %d clicks, and the manual has 3", clicks)
	}
	setup.awaitServing()
	n.awaitComment(n.repo.Open(githubtest.Draft{Files: refund(1)}))
	setup.stop()
}

func TestSetupThenServeThenDoctor(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{Unregistered: true})
	old, _ := n.repo.Open(githubtest.Draft{Files: refund(1)})
	n.exits(1, "pr-walkthrough doctor", "fault    key", "Fix: Run `pr-walkthrough setup")

	command := shown(t, installing, "--org acme") + anyPort
	n.exits(1, command+" --listen "+n.public.Listener.Addr().String(), "could not start afterwards")
	setup := n.start(command)
	setup.clickThrough()
	setup.awaitServing()
	n.hub.Install("acme").Created().Send()
	setup.stop()
	if asked := n.hub.Requests(githubtest.GetPull); len(asked) > 0 {
		t.Errorf("the new App turned to an open pull request: %+v", asked)
	}
	n.exits(1, command, "never replaces")
	n.exits(2, "WALKTHROUGH_APP_ID=7 "+command, "WALKTHROUGH_APP_ID is set")

	n.env = append(n.env, "WALKTHROUGH_GITHUB_API_URL=") // that was stored too
	n.env = append(n.env, "WALKTHROUGH_METRICS_LISTEN=127.0.0.1:0")
	serve := n.start(shown(t, installing, "\npr-walkthrough serve"))
	serve.awaitServing()
	n.awaitComment(old, old.Push(refund(2)))

	line, want, _ := strings.Cut(strings.TrimPrefix(fenced(t, installing, "console")[0], "$ "), "\n")
	gitVersion, err := repocache.GitVersion(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	cacheHome := filepath.Join(n.home, map[string]string{"linux": ".cache", "darwin": "Library/Caches"}[runtime.GOOS])
	want = strings.NewReplacer(exampleURL, n.public.URL, "12345", fmt.Sprint(n.hub.App().ID), "2.39.5", gitVersion, "/home/ann/.cache", cacheHome).Replace(want)
	// The job ends a moment after its comment is written.
	for start, got := time.Now(), n.exits(0, line); got != want; got = n.exits(0, line) {
		if time.Since(start) > patience/4 {
			t.Fatalf("doctor printed\n%swant\n%s", got, want)
		}
	}
	n.exits(1, "WALKTHROUGH_WEBHOOK_SECRET=another "+line, "answers 401", "The secrets differ") // the environment wins

	expectAlertsMetrics(t, n.public.URL+"/metrics")

	health := "pr-walkthrough health --listen :" + n.server.Load().Port()
	n.exits(0, health, "ready")
	serve.stop()
	n.exits(1, health, "does not answer")
}

// expectAlertsMetrics fails if an alert watches a metric that the server lacks: it would never fire.
func expectAlertsMetrics(t *testing.T, address string) {
	t.Helper()
	response, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	served, _ := io.ReadAll(response.Body)
	for _, name := range regexp.MustCompile(`walkthrough_\w+(\{outcome="\w+"\})?`).FindAllString(read(t, "deploy/prometheus/alerts.yaml"), -1) {
		if !strings.Contains(string(served), "\n"+name) {
			t.Errorf("the alerts use %s, which /metrics lacks", name)
		}
	}
}

func TestRegisteringByHand(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	rows := regexp.MustCompile(`(?m)^\| ([\w ]+) \| (read|write) \|`).FindAllStringSubmatch(read(t, installing), -1)
	granted := githubtest.Permissions{}
	for _, row := range rows {
		granted[strings.ReplaceAll(strings.ToLower(row[1]), " ", "_")] = row[2]
	}
	if fmt.Sprint(granted) != fmt.Sprint(github.WantedPermissions()) {
		t.Errorf("the manual grants %v, and setup %v", granted, github.WantedPermissions())
	}
	n.hub.EditApp(func(a *githubtest.App) {
		a.Permissions, a.WebhookSecret, a.WebhookURL, a.ContentType = granted, "SECRET", n.public.URL+"/webhook", "form"
	})
	n.hub.Install("acme")
	n.write("app.pem", string(n.hub.App().PrivateKey))
	n.start(shown(t, installing, "WALKTHROUGH_APP_ID")).awaitServing()
	n.awaitComment(n.repo.Open(githubtest.Draft{Files: refund(1)}))
}

// The tools around these commands need an engine, a cluster or root; deploy/check covers their files.
func TestSetupForADeployment(t *testing.T) {
	t.Parallel()
	for words, file := range map[string]string{
		"app setup":                          "data/credentials.json",
		"deploy/kubernetes/credentials.json": "deploy/kubernetes/credentials.json",
		"/etc/pr-walkthrough/credentials":    "etc/pr-walkthrough/credentials.json",
	} {
		n := newNewcomer(t, githubtest.Options{Unregistered: true, Enterprise: true})
		n.env = append(n.env, "WALKTHROUGH_CREDENTIALS_FILE=data/credentials.json") // as in the image
		_, flags, _ := strings.Cut(shown(t, installing, words), " setup ")
		setup := n.start("pr-walkthrough setup " + strings.ReplaceAll(flags, " /etc", " etc") + anyPort)
		setup.clickThrough()
		if err := setup.cmd.Wait(); err != nil {
			t.Fatalf("%s: %v", setup.cmd, err)
		}
		n.exits(0, "pr-walkthrough doctor --credentials-file "+file, "GitHub accepts it")
	}
}

func TestDeploymentsSetOnlyRealSettings(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	n.exits(0, shown(t, installing, "--version"), "pr-walkthrough version ")
	help := n.exits(0, "pr-walkthrough serve --help")
	files, _ := filepath.Glob(root + "/deploy/*/*")
	for _, file := range append(files, root+"/Dockerfile", root+"/"+installing) {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, variable := range regexp.MustCompile(`WALKTHROUGH_\w+`).FindAllString(string(text), -1) {
			if !strings.Contains(help, "["+variable+"]") {
				t.Errorf("%s sets %s, which serve does not read", file, variable)
			}
		}
	}
}

func TestTheAction(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	pull, opened := n.repo.Open(githubtest.Draft{Files: refund(1)})
	n.write("event.json", string(opened.Payload()))
	n.env = append(n.env, "GITHUB_API_URL="+n.hub.APIURL(), "GITHUB_EVENT_PATH=event.json", "GITHUB_STEP_SUMMARY=summary.md")
	command := shown(t, installing, " action")
	n.exits(1, command, "this command is for GitHub Actions")
	n.exits(0, "GITHUB_EVENT_NAME=push "+command, "Nothing to do")
	n.exits(0, "GITHUB_EVENT_NAME=pull_request GITHUB_TOKEN="+n.hub.ActionsToken(false)+" "+command, "job summary")

	step := regexp.MustCompile(`run: '"\$RUNNER_TEMP/(pr-walkthrough)"( .* )"\$\w+"'`).FindStringSubmatch(read(t, "action.yml"))
	n.exits(0, "GITHUB_EVENT_NAME=pull_request GITHUB_TOKEN="+n.hub.ActionsToken(true)+" "+step[1]+step[2]+"github-actions[bot]", "Comment created.")
	summary, _ := os.ReadFile(filepath.Join(n.home, "summary.md"))
	if all := pull.Comments(); len(all) != 1 || !strings.Contains(all[0].Body, readmeQuestion) || all[0].Body+"\n" != string(summary) {
		t.Errorf("the comments are %+v, and the summary is %q", all, summary)
	}
}

func TestTheReadmesDiff(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	command := shown(t, "README.md", " --diff ")
	_, diff, _ := strings.Cut(command, " --diff ")
	n.write(diff, read(t, diff))
	n.exits(0, command, "check-then-act")
}

func TestTheReadmesBranch(t *testing.T) {
	t.Parallel()
	n := newNewcomer(t, githubtest.Options{})
	n.write("src/shop/.github/pr-walkthrough/rules.yaml", fenced(t, "README.md", "yaml")[0])
	for _, line := range []string{"init -b main", "add .", "commit -m Start", "switch -c refunds"} {
		n.exits(0, "git -C src/shop "+line)
	}
	n.write("src/shop/billing/refund.go", refund(1)["billing/refund.go"])
	n.exits(0, "git -C src/shop add .")
	n.exits(0, "git -C src/shop commit -m Refund")
	var result struct {
		Questions []struct{ Question string }
		Warnings  []string
	}
	output := n.exits(0, shown(t, "README.md", " -C ")+" --format json")
	if err := json.Unmarshal([]byte(output), &result); err != nil || len(result.Warnings) > 0 || result.Questions[0].Question != readmeQuestion {
		t.Errorf("%v\n%s", err, output)
	}
}

package action

import (
	"encoding/pem"
	"io"
	"log"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"pr-walkthrough/internal/testkit/githubtest"
)

const (
	question  = "Which balance can go negative?"
	teamRules = "rules:\n  - {id: ledger, ask: '" + question + "', added: 'Debit\\('}\n"
)

type workflow struct {
	*githubtest.Hub
	t      *testing.T
	pull   *githubtest.Pull
	opened *githubtest.Delivery
	job    Job
	runner strings.Builder
}

func newWorkflow(t *testing.T, canWrite bool) *workflow {
	t.Helper()
	w := &workflow{Hub: githubtest.Start(t, githubtest.Options{}), t: t}
	repo := w.Repo("acme/shop", githubtest.Files{".github/pr-walkthrough/rules.yaml": teamRules})
	w.pull, w.opened = repo.Open(githubtest.Draft{Files: githubtest.Files{"pay.go": "package pay\n\nfunc Pay() { Debit(1) }\n"}})
	dir := t.TempDir()
	w.job = Job{Token: w.ActionsToken(canWrite), APIURL: w.APIURL(), EventPath: filepath.Join(dir, "event.json"), SummaryPath: filepath.Join(dir, "summary.md"), Runner: &w.runner}
	return w
}

func (w *workflow) try(d *githubtest.Delivery) (string, error) {
	if err := os.WriteFile(w.job.EventPath, d.Payload(), 0o600); err != nil {
		w.t.Fatal(err)
	}
	w.job.EventName = d.Event
	return w.job.Run(w.t.Context())
}

func (w *workflow) run(d *githubtest.Delivery, want string) {
	w.t.Helper()
	if outcome, err := w.try(d); err != nil || !strings.Contains(outcome, want) {
		w.t.Fatalf("Run = %q, %v; want %q", outcome, err, want)
	}
}

// comment returns the only comment of the workflows', which must be about the newest head.
func (w *workflow) comment() githubtest.Comment {
	w.t.Helper()
	all := w.pull.Comments(DefaultAuthor)
	if len(all) != 1 || !strings.Contains(all[0].Body, w.pull.Head()[:7]) || !strings.Contains(all[0].Body, question) {
		w.t.Fatalf("at %s the comments are %+v", w.pull.Head(), all)
	}
	return all[0]
}

func TestKeepsOneCommentAndItsTicks(t *testing.T) {
	w := newWorkflow(t, true)
	other, _ := w.pull.Say(DefaultAuthor, "Coverage is 80%. <!-- pr-walkthrough is another workflow -->")
	w.run(w.opened, "created")
	w.run(w.opened, "unchanged")
	w.pull.DeleteComment(other, "octo") // fails if the action had
	first := w.comment()
	if strings.Contains(first.Body, "/walkthrough") {
		t.Errorf("the comment offers commands:\n%s", first.Body)
	}
	w.pull.EditComment(first.ID, "octo", strings.Replace(first.Body, "- [ ]", "- [x]", 1))
	w.run(w.pull.Push(githubtest.Files{"notes.md": "hello\n"}), "updated")
	if now := w.comment(); now.ID != first.ID || !strings.Contains(now.Body, "- [x]") {
		t.Errorf("after the push: %+v", now)
	}
}

func TestAForkGetsTheSummary(t *testing.T) {
	w := newWorkflow(t, false)
	if err := os.WriteFile(w.job.SummaryPath, []byte("An earlier step.\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	w.run(w.opened, "job summary")
	summary, _ := os.ReadFile(w.job.SummaryPath)
	if text := string(summary); !strings.HasPrefix(text, "An earlier step.\n") || !strings.Contains(text, question) || len(w.pull.Comments()) > 0 {
		t.Errorf("the summary is %q, and the comments are %+v", text, w.pull.Comments())
	}
}

func TestOtherEventsAskNothingOfGitHub(t *testing.T) {
	w := newWorkflow(t, true)
	w.job.Token = ""
	_, said := w.pull.Say("octo", "/walkthrough")
	for _, d := range []*githubtest.Delivery{w.Ping(), said, w.pull.SetClosed(true)} {
		w.run(d, "Nothing to do")
	}
	if _, err := w.try(w.opened); err == nil || !strings.Contains(err.Error(), "GITHUB_TOKEN") || len(w.Requests()) > 0 {
		t.Errorf("without a token: %v, after %d requests", err, len(w.Requests()))
	}
}

func TestOneCommentThroughFaults(t *testing.T) {
	for name, harm := range map[string]func(*workflow){
		"5xx":          func(w *workflow) { w.Inject(githubtest.ListFiles, 2, githubtest.Fault{Status: 502}) },
		"rate limit":   func(w *workflow) { w.Inject(githubtest.CreateComment, 1, githubtest.SecondaryLimit(403, 1e9)) },
		"not there":    func(w *workflow) { w.Inject(githubtest.GetPull, 2, githubtest.Fault{Status: 404}) },
		"lost create":  func(w *workflow) { w.Inject(githubtest.CreateComment, 1, githubtest.Fault{Lose: true}) },
		"reads behind": func(w *workflow) { w.opened = w.pull.Push(githubtest.Files{"b.md": "b\n"}); w.pull.Trail(2) },
		"lost and unlisted": func(w *workflow) {
			w.pull.LagList(1)
			w.Inject(githubtest.CreateComment, 1, githubtest.Fault{Lose: true})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkflow(t, true)
			harm(w)
			w.run(w.opened, "Comment")
			w.comment()
		})
	}
}

func TestAFaultThatStaysFailsTheJob(t *testing.T) {
	for status, want := range map[int]string{502: "502", 403: "contents: read"} {
		w := newWorkflow(t, true)
		w.Inject(githubtest.GetContents, githubtest.Always, githubtest.Fault{Status: status})
		if _, err := w.try(w.opened); err == nil || !strings.Contains(err.Error(), want) || len(w.pull.Comments()) > 0 {
			t.Errorf("after %d: %v, with the comments %+v", status, err, w.pull.Comments())
		}
	}
}

func TestAnnotatesOpenQuestionsAndReadsAnswers(t *testing.T) {
	w := newWorkflow(t, true)
	w.run(w.pull.Push(githubtest.Files{"pay.go": githubtest.Removed, "a,b:100%.go": "package pay\n\nfunc Pay() { Debit(1) }\n"}), "created")
	if want := "::notice file=a%2Cb%3A100%25.go,line=3,title=Question 1 · ledger::" + question + "\n"; w.runner.String() != want {
		t.Errorf("the runner got %q, want %q", w.runner.String(), want)
	}
	w.runner.Reset()
	reply, _ := w.pull.Say("octo", "1: none")
	w.run(w.pull.Push(githubtest.Files{"README.md": "Words.\n"}), "updated")
	if body := w.comment().Body; !strings.Contains(body, "answered by `octo`") || w.runner.Len() > 0 {
		t.Errorf("after an answer the runner got %q, and the comment is:\n%s", w.runner.String(), body)
	}
	w.pull.DeleteComment(reply, "octo")
	w.run(w.pull.Edit("Another title", ""), "updated")
	if body := w.comment().Body; strings.Contains(body, "answered by") {
		t.Errorf("a deleted answer stays:\n%s", body)
	}
}

func TestTrustsTheCAFile(t *testing.T) {
	w := newWorkflow(t, true)
	private := httptest.NewUnstartedServer(w.Hub)
	private.Config.ErrorLog = log.New(io.Discard, "", 0)
	private.StartTLS()
	defer private.Close()
	w.job.APIURL = private.URL
	if _, err := w.try(w.opened); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Fatalf("without the file: %v", err)
	}
	w.job.CAFile = filepath.Join(t.TempDir(), "ca.pem")
	if err := os.WriteFile(w.job.CAFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: private.Certificate().Raw}), 0o600); err != nil {
		t.Fatal(err)
	}
	w.run(w.opened, "created")
}

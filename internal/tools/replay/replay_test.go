package replay_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
	"pr-walkthrough/internal/tools/replay"
)

// history builds a repository with git fast-import, from a first commit on main.
type history struct {
	script strings.Builder
	marks  int
}

// commit adds a commit that writes one file. more holds fast-import's from and merge lines.
func (h *history) commit(branch, author, message, more, path, text string) {
	h.marks++
	fmt.Fprintf(&h.script, "commit refs/heads/%s\nmark :%d\ncommitter %s <a@example.com> %d +0000\ndata %d\n%s\n%s",
		branch, h.marks, author, 1e9+h.marks, len(message), message, more)
	if path != "" {
		fmt.Fprintf(&h.script, "M 644 inline %s\ndata %d\n%s\n", path, len(text), text)
	}
}

func (h *history) open(t testing.TB) (*replay.Replay, string) {
	t.Helper()
	dir := t.TempDir()
	for _, args := range [][]string{{"init", "--bare", "-b", "main"}, {"fast-import"}} {
		cmd := exec.CommandContext(t.Context(), "git", args...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader(h.script.String())
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
	}
	repo, err := git.Open(t.Context(), dir)
	if err != nil {
		t.Fatal(err)
	}
	commits, err := replay.History(t.Context(), repo, "main", 500)
	if err != nil {
		t.Fatal(err)
	}
	return &replay.Replay{Repo: repo, Commits: commits}, dir
}

func ruleSet(t testing.TB, text string) *rules.Set {
	t.Helper()
	layer, problems := rules.Parse("rules.yaml", []byte(text))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	set, _ := rules.Combine(layer)
	return set
}

func run(t testing.TB, r *replay.Replay, sets ...*rules.Set) [][]replay.Outcome {
	t.Helper()
	outcomes, err := r.Run(t.Context(), sets...)
	if err != nil {
		t.Fatal(err)
	}
	return outcomes
}

const payRules = `
skip: {authors: "dependabot[bot]"}
rules:
  - {id: pay, ask: 'Why pay?', added: 'pay\(', unless: 'guard\('}
  - {id: never, ask: 'Why?', added: nothing}
`

func TestMergesAndSquashes(t *testing.T) {
	guarded := "func f() {\n\tguard()\n" + strings.Repeat("\tstep()\n", 10)
	var h history
	h.commit("main", "Ada", "Start", "", "guarded.go", guarded+"}\n")
	h.commit("topic", "Ada", "First half", "from :1\n", "a.go", "pay(1)\n")
	h.commit("topic", "Ada", "Second half", "", "a.go", "pay(1)\npay(2)\n")
	h.commit("main", "Bo", "Merge pull request #7 from acme/topic\n\nTake payments", "merge :3\n", "a.go", "pay(1)\npay(2)\n")
	h.commit("main", "Ada", "Change nothing", "", "", "")
	h.commit("main", "Ada", "Pay behind a guard that the hunk does not show", "", "guarded.go", guarded+"\tpay(3)\n}\n")
	h.commit("main", "dependabot[bot]", "Bump", "", "b.go", "pay(4)\n")
	h.commit("main", "Ada", "Squashed (#9)", "", "c.go", strings.Repeat("x", 100_000)+"\npay(5)\n")
	r, _ := h.open(t)
	set, other := ruleSet(t, payRules), ruleSet(t, payRules+"ignore: a.go")
	outcomes := run(t, r, set, other)

	s := replay.Summarise(set, outcomes[0], 3)
	if got := fmt.Sprint(s.Changes, s.Skipped, s.Comments, s.Rules[0].Fired, s.Rules[0].Share, s.Rules[1].Fired); got != "4 1 2 2 0.5 0" {
		t.Fatalf("got %+v", s)
	}
	if samples := s.Rules[0].Samples; samples[0].Title != "Squashed (#9)" || samples[1].Title != "Take payments (#7)" {
		t.Errorf("samples: %+v", samples)
	}
	c := replay.Against("other", outcomes[1], outcomes[0], 3)
	if c.Comments != 1 || len(c.Rules) != 1 || c.Rules[0].FiredBefore != 1 || c.Rules[0].Gained[0].Evidence.Path != "a.go" {
		t.Errorf("contrast: %+v", c)
	}
}

func payments(n int) *history {
	var h history
	for i := range n + 1 {
		h.commit("main", "Ada", fmt.Sprint("Change ", i), "", fmt.Sprintf("f%d.go", i), fmt.Sprintf("pay(%d)\n", i))
	}
	return &h
}

func TestEveryCommitCountsOnce(t *testing.T) {
	r, _ := payments(60).open(t)
	last := 0
	r.Progress = func(done int) { last = done }
	set := ruleSet(t, payRules)
	rate := replay.Summarise(set, run(t, r, set)[0], 60).Rules[0]
	if rate.Fired != 60 || !rate.TooOften || last != 60 {
		t.Errorf("fired %d, too often %v, progress %d", rate.Fired, rate.TooOften, last)
	}
	for _, sample := range rate.Samples {
		if sample.Evidence.Path != "f"+strings.TrimPrefix(sample.Title, "Change ")+".go" {
			t.Errorf("a commit got another's diff: %+v", sample)
		}
	}
}

func TestAMissingObjectCostsOneChange(t *testing.T) {
	for _, name := range []string{"main:f5.go", "main:f3.go", "main:f1.go"} {
		r, dir := payments(5).open(t)
		id, err := r.Repo.Output(t.Context(), nil, "rev-parse", name)
		if err != nil || os.Remove(filepath.Join(dir, "objects", id[:2], strings.TrimSpace(id[2:]))) != nil {
			t.Fatalf("removing %s: %v", name, err)
		}
		set := ruleSet(t, payRules)
		if s := replay.Summarise(set, run(t, r, set)[0], 0); len(s.Unread) != 1 || s.Rules[0].Fired != 4 {
			t.Errorf("without %s: %+v", name, s)
		}
	}
}

// BenchmarkReplay runs the built-in rules over the last 500 changes of the repository that REPLAY_REPOSITORY names.
func BenchmarkReplay(b *testing.B) {
	dir := os.Getenv("REPLAY_REPOSITORY")
	if dir == "" {
		b.Skip("set REPLAY_REPOSITORY to a repository with some history")
	}
	repo, err := git.Open(b.Context(), dir)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		commits, err := replay.History(b.Context(), repo, "HEAD", 500)
		if err != nil {
			b.Fatal(err)
		}
		builtIn, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
		set, _ := rules.Combine(builtIn)
		run(b, &replay.Replay{Repo: repo, Commits: commits}, set)
	}
}

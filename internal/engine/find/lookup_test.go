package find_test

import (
	"context"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/repo"
)

const (
	reads      = "import os\nhost = os.environ['SMTP_HOST']\n"
	common     = `added: drop, with: [{elsewhere: {text: keep, count: 2, among: 2}}]`
	undeployed = `find: {python: {pattern: 'os.environ[$NAME]', not: {elsewhere: {paths: [deploy/], text: '\b${NAME}\b'}}}}`
)

func TestLookingElsewhere(t *testing.T) {
	stillUsed := `removed: 'def (?P<name>\w+)', with: [{elsewhere: {in: untouched, text: '\b${name}\b'}}]`
	calledElsewhere := `find: {python: {pattern: 'drop($X)', elsewhere: {text: '${X}', find: {python: {kind: call, regex: '^use'}}}}}`
	play(t, []scene{
		{"absent", undeployed, repo.Map{"deploy/app.yaml": "PORT: 1\n"}, repo.Map{"a.py": reads}, "a.py+2"},
		{"in an untouched file", undeployed, repo.Map{"deploy/app.yaml": "SMTP_HOST: x\n"}, repo.Map{"a.py": reads}, ""},
		{"in a changed file", undeployed, nil, repo.Map{"a.py": reads, "deploy/app.yaml": "SMTP_HOST: x\n"}, ""},
		{"only in a comment", undeployed, repo.Map{"deploy/app.yaml": "# SMTP_HOST: x\n"}, repo.Map{"a.py": reads}, "a.py+2"},
		{"only in the base", undeployed, repo.Map{"deploy/app.yaml": "SMTP_HOST: x\n"}, repo.Map{"a.py": reads, "deploy/app.yaml": "PORT: 1\n"}, "a.py+2"},
		{"a text rule points to it", stillUsed, repo.Map{"a.py": other + pay, "b.py": "\nother()\n", "README.md": "other\n"}, repo.Map{"a.py": pay}, "a.py-1>b.py:2"},
		{"text and find together", calledElsewhere, repo.Map{"b.py": "keep('nick')\nuse('nick')\n"}, repo.Map{"a.py": "drop('nick')\n"}, "a.py+1>b.py:2"},
		{"text that find refuses", calledElsewhere, repo.Map{"b.py": "keep('nick')\n"}, repo.Map{"a.py": "drop('nick')\n"}, ""},
		{"its own line is not elsewhere", `find: {python: {pattern: 'drop($X)', elsewhere: {text: '${X}'}}}`, nil, repo.Map{"a.py": "drop('nick')\n"}, ""},
		{"too few", `added: drop, with: [{elsewhere: {text: keep, count: 2}}]`, repo.Map{"b.py": "keep()\n"}, repo.Map{"a.py": "drop()\n"}, ""},
		{"a measure names no place", common, repo.Map{"b.py": "keep()\n", "c.py": "keep()\n"}, repo.Map{"a.py": "drop()\n"}, "a.py+1"},
		{"a measure that is not met", common, repo.Map{"b.py": "keep()\n", "c.py": "lose()\n"}, repo.Map{"a.py": "drop()\n"}, ""},
		{"too little to measure", common, repo.Map{"b.py": "keep()\n", "README.md": "A shop\n"}, repo.Map{"a.py": "drop()\n"}, "a.py+1"},
	})
}

func TestHabit(t *testing.T) {
	play(t, []scene{
		{"rare", charges + ", habit: 2", repo.Map{"b.py": "gateway.charge(1)\n", "tests/test_b.py": "gateway.charge(1)\n"}, repo.Map{"a.py": pay}, "a.py+3"},
		{"usual", charges + ", habit: 2", repo.Map{"b.py": "gateway.charge(1)\ngateway.charge(2)\n"}, repo.Map{"a.py": pay}, ""},
	})
}

func TestCallersAndCallees(t *testing.T) {
	inTransaction := `find: {python: {pattern: 'gateway.charge($$$)', caller: {inside: {kind: with_statement, stopBy: end}}}}`
	sendsMail := `find: {python: {kind: call, inside: {kind: with_statement, stopBy: end}, callee: {regex: smtp}}}`
	unpaid := strings.Replace(pay, "    gateway.charge(order.card, total)\n", "", 1)
	atomic := "def run(o):\n    with atomic:\n        pay(o)\n"
	play(t, []scene{
		{"an untouched caller", inTransaction, repo.Map{"a.py": unpaid, "b.py": atomic}, repo.Map{"a.py": pay}, "a.py+3>b.py:3"},
		{"a caller that does not fit", inTransaction, repo.Map{"a.py": unpaid, "b.py": "pay(o)\n"}, repo.Map{"a.py": pay}, ""},
		{"an untouched callee", sendsMail, repo.Map{"b.py": "def pay(o):\n    smtp.send(o)\n"}, repo.Map{"a.py": atomic}, "a.py+3>b.py:1"},
		{"a callee that does not fit", sendsMail, repo.Map{"b.py": pay}, repo.Map{"a.py": atomic}, ""},
	})
}

func TestWithoutTheRepositoryALookUpIsUnchecked(t *testing.T) {
	for _, s := range []scene{
		{"find", undeployed, nil, repo.Map{"a.py": reads}, "unchecked"},
		{"text", `added: environ, unless: [{elsewhere: {text: DEPLOYED}}]`, nil, repo.Map{"a.py": reads}, "unchecked"},
		{"a measure holds anyway", common, nil, repo.Map{"a.py": "drop()\n"}, "a.py+1"},
		{"settled by the change", undeployed, nil, repo.Map{"a.py": reads, "deploy/app.yaml": "SMTP_HOST: x\n"}, ""},
		{"refuted by the change before any look-up", `added: drop, with: [{elsewhere: {text: used}}], unless: [{elsewhere: {text: keep}}]`, nil, repo.Map{"a.py": "drop()\nkeep()\n"}, ""},
		{"what is visible is enough", strings.Replace(undeployed, "paths:", "in: visible, paths:", 1), nil, repo.Map{"a.py": reads}, "a.py+2"},
	} {
		if got := s.outcome(t, singleFiles{s.head()}); got != s.want {
			t.Errorf("%s: got %q, want %q", s.name, got, s.want)
		}
	}
}

func TestExplainNamesThePartThatFailed(t *testing.T) {
	s := scene{rule: `find: {python: {pattern: 'gateway.charge($$$)', inside: {kind: for_statement, stopBy: end}}}`, after: repo.Map{"a.py": "# for\n" + pay}}
	subject, err := match.NewSubject(t.Context(), match.Input{Change: s.change(t), Head: s.head()})
	if err != nil {
		t.Fatal(err)
	}
	traces, err := subject.Explain(t.Context(), s.query(t))
	if err != nil {
		t.Fatal(err)
	}
	if first := traces[0].Places[0]; first.Line != 4 || !strings.Contains(first.Steps[0].Detail, "inside") {
		t.Errorf("the first place is %+v, of %+v", first, traces[0].Places)
	}
}

// counted is a repository that notes how many files were read.
type counted struct {
	repo.Map
	read atomic.Int64
}

func (c *counted) Read(ctx context.Context, paths []string) (map[string]repo.File, error) {
	c.read.Add(int64(len(paths)))
	return c.Map.Read(ctx, paths)
}

func TestAMeasureReadsOnlyUntilItIsMet(t *testing.T) {
	const files = 1000
	s := scene{rule: common, after: repo.Map{"a.py": "drop()\n"}}
	for name, c := range map[string]struct {
		second   string
		readsAll bool
	}{"met early": {"m0001.py", false}, "met by the last file": {"m0999.py", true}} {
		head := &counted{Map: s.head()}
		for i := range files {
			head.Map[fmt.Sprintf("m%04d.py", i)] = "pass\n"
		}
		head.Map["m0000.py"], head.Map[c.second] = "keep()\n", "keep()\n"
		if got := s.outcome(t, head); got != "a.py+1" || head.read.Load() >= files != c.readsAll {
			t.Errorf("%s: got %q after reading %d files", name, got, head.read.Load())
		}
	}
}

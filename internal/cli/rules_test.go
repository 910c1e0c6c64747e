package cli_test

import (
	"encoding/json"
	"strings"
	"testing"

	"pr-walkthrough/internal/cli"
	"pr-walkthrough/internal/testkit/githubtest"
	"pr-walkthrough/internal/testkit/gittest"
)

// tunedRepo is a working copy in which someone writes a rules file.
type tunedRepo struct {
	*testing.T
	repo *gittest.Repo
}

const tunedFile = ".github/pr-walkthrough/rules.yaml"

// newTunedRepo has three changes on main, of which one reads an environment variable.
func newTunedRepo(t *testing.T) tunedRepo {
	t.Setenv("GITHUB_ACTIONS", "")
	r := tunedRepo{t, gittest.New(t)}
	r.commit("README.md", "A shop.\n")
	r.commit("shop/billing/ledger.go", "package billing\n\nfunc Pay() {\n\tDebit(1)\n}\n")
	r.commit("shop/queue.go", "package shop\n\nvar url = os.Getenv(\"BROKER_URL\")\n")
	r.commit("README.md", "A small shop.\n")
	return r
}

func (r tunedRepo) write(name, text string) { r.repo.Write(map[string]string{name: text}) }

func (r tunedRepo) commit(name, text string) {
	r.repo.Commit("Write "+name, map[string]string{name: text})
}

// rules runs a rules command, checks its exit status and that it says each of wants, and returns its standard output.
func (r tunedRepo) rules(args string, status int, wants ...string) string {
	r.Helper()
	r.Chdir(r.repo.Dir)
	var stdout, stderr strings.Builder
	got := cli.Run(strings.Fields("rules "+args), strings.NewReader(""), &stdout, &stderr)
	said := stdout.String() + stderr.String()
	if got != status {
		r.Errorf("rules %s: exit %d, want %d\n%s", args, got, status, said)
	}
	for _, want := range wants {
		if !strings.Contains(said, want) {
			r.Errorf("rules %s: want %q in\n%s", args, want, said)
		}
	}
	return stdout.String()
}

func TestRulesInitReplacesNothing(t *testing.T) {
	r := newTunedRepo(t)
	r.rules("check", 1, "rules init")
	r.write(".github/pr-walkthrough/rules.yml", "max_questions: 2")
	r.rules("init", 1, "rules.yml exists already")
	r.rules("init --print", 0, "languages: [go]", `"shop/billing/**"`)
	r.rules("check", 0, "rules.yml is valid. It sets max_questions.")
	r.write(tunedFile, "")
	r.rules("check", 0, "rules.yml:1:1: warning: this file is not read", "It changes nothing.")
	r.rules("chek", 2, "check")
}

func TestRulesCheck(t *testing.T) {
	r := newTunedRepo(t)
	r.write(tunedFile, "ignore: ['billing/**', '*.md']\n")
	r.rules("check", 0, `rules.yaml:1:10: warning: "billing/**" matches no file`, `did you mean "**/billing/**"?`, "is valid")

	r.write("a,b.yaml", "disable: org-rule\nmode: \"100%\\n::stop-commands::x\"\n")
	r.write("owner.yaml", "rules: {id: org-rule, ask: Why, paths: '*'}")
	r.rules("check a,b.yaml --owner-rules owner.yaml", 1, "1 mistake in")
	t.Setenv("GITHUB_ACTIONS", "true")
	out := r.rules("check a,b.yaml", 1, "a,b.yaml:1:10: warning: unknown rule", "1 mistake",
		"\n::error file=a%2Cb.yaml,line=2,col=7::mode cannot be \"100%25\\n")
	if strings.Count("\n"+out, "\n::") != 2 {
		t.Errorf("want two annotations in\n%s", out)
	}
}

func TestRulesCheckSaysWhatAFileDoes(t *testing.T) {
	r := newTunedRepo(t)
	for file, want := range map[string]string{
		"for: {paths: shop/}\nmode: comment":                                                  "It sets mode.",
		"for: {paths: shop/}\nthreshold: lines":                                               "It sets threshold.",
		"facts: {id: events, kind: event, text: 'publish\\((?P<NAME>\\w+)', name: '${NAME}'}": "It adds events.",
	} {
		r.write(tunedFile, file)
		r.rules("check", 0, want)
	}
}

func TestRulesCheckTakesAnEarlierLayerAlone(t *testing.T) {
	r := newTunedRepo(t)
	r.write("layer/rules.yaml", "rules: {id: ledger, ask: Why, added: Debit}")
	r.rules("check --builtin layer", 0, "The built-in layer is valid. It has 1 rule.")
	r.rules("check --owner-rules layer", 0, "layer/rules.yaml is valid. It adds ledger.")
	r.write("layer/rules/broken.yaml", "rules: {id: broken, ask: Why, added: '('}")
	r.rules("check --builtin layer", 1, "rules/broken.yaml:1:")
	r.rules("check --owner-rules layer", 1, "layer/rules/broken.yaml:1:")
}

const tunedLedger = `rules:
  - id: ledger
    ask: Which balance can ${function} make negative?
    paths: shop/billing/
    added: 'Debit\('
    unless: 'Lock\('
`

func TestRulesTestNamesTheFailingCondition(t *testing.T) {
	r := newTunedRepo(t)
	r.write(tunedFile, tunedLedger)
	r.rules("test", 0, "No rule has")
	r.write(tunedFile, tunedLedger+"    examples: [Debit(1), Lock(); Debit(1)]\n    near_misses:\n      - Debit(2)\n      - Credit(2)\n")
	r.rules("test", 1, "FAIL  ledger", "rules.yaml:7: did not fire", "no   unless:", "rules.yaml:9: fired on this near miss", "2 of 4")
	r.write(tunedFile, tunedLedger+"    examples: Debit(1)\nmode: loud")
	r.rules("test", 1, "ok    ledger", "rules.yaml:8:7: mode cannot be")
}

func TestRulesExplainAndList(t *testing.T) {
	r := newTunedRepo(t)
	r.write(tunedFile, tunedLedger+"disable: [area-ui, {rule: area-api, paths: tools/}]\noverrides: {area-ui: {weight: 7}}")
	r.rules("list", 0, "ledger · "+tunedFile+":2 · safety", "· off\n", "off under tools/")
	r.rules("explain Ledger HEAD~3", 0, `added: 'Debit\('`, "yes  paths:", "yes  shop/billing/ledger.go:4", "can `Pay` make negative")
	r.rules("explain ledger HEAD~1", 0, "no   paths:", "does not fire")
	r.rules("explain area-ui", 0, "area-ui · built-in", "weight 7", "with overrides from", "no change to try")
	r.rules("explain ledger HEAD~3 --format json", 0, `"held": true`)
	r.rules("explain legder", 1, "did you mean ledger?")
	r.rules("explain ledger nowhere", 1, "unknown revision")
	r.rules("explain", 2)
	r.rules("explain ledger --staged --worktree", 2, "give one or the other")
}

func TestRulesReplay(t *testing.T) {
	r := newTunedRepo(t)
	r.write(tunedFile, tunedLedger+"  - {id: unseen, ask: Why, added: nothing}\n  - {id: all, ask: Why, paths: '*'}\n")
	r.write("empty.yaml", "")
	r.rules("replay --against empty.yaml", 0, "3 changes of main", "███████·············    33%", "never fired", "too often",
		"shop/billing/ledger.go:4", "ledger  fired 0 → 1")
	r.rules("replay --last 0", 2)
	r.rules("replay main~3", 1, "no change after its first commit")

	r.write(tunedFile, tunedLedger+"    mode: observe")
	r.rules("replay", 0, "1      0  observed\n")
	r.write(tunedFile, tunedLedger+"    mode: request")
	r.rules("replay", 0, "1      0  on request\n")

	r.write(tunedFile, tunedLedger+"disable: ledger")
	var got struct {
		Changes int
		Rules   []struct{ Fired int }
	}
	err := json.Unmarshal([]byte(r.rules("replay main~1 --rule ledger --format json", 0)), &got)
	if err != nil || got.Changes != 2 || len(got.Rules) != 1 || got.Rules[0].Fired != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestRulesCommandsReadTheFolder(t *testing.T) {
	r := newTunedRepo(t)
	const folder = ".github/pr-walkthrough/rules/"
	r.write("shop/"+tunedFile, "disable: [area-api]")
	r.rules("check", 1, "shop/"+tunedFile+":1:1: warning: this file is not read", "found no")
	r.write(folder+"shared/words.yaml", "define: {MOVE: Debit}")
	r.commit(folder+"billing.yaml", "for: {paths: shop/billing/}\nrules: {id: ledger, ask: 'Negative?', find: {go: {kind: call_expression, regex: '${MOVE}'}}, unless: Lock}")
	r.write(folder+"ledger.txtar", "-- fires shop/billing/a.go --\nfunc f() {\n\tDebit(1) <<<\n}\n-- quiet shop/a.go --\nfunc f() { Debit(1) }\n")
	r.rules("check "+folder+"billing.yaml", 0, "It adds ledger")
	r.rules("test", 0, "ok    ledger  1 example, 1 near miss")
	r.rules("test "+folder+"ledger.txtar", 0, "ok    ledger  1 example, 1 near miss")
	r.rules("test --conditions", 1, "billing.yaml:2:", "passes without this unless", "found 1 condition that no sample needs")
	r.rules("test area-api", 0, "ok    area-api")
	r.rules("list", 0, "syntax of go", "for shop/billing/")
	r.rules("explain ledger HEAD~4 --head HEAD~3", 0, "call_expression", "its question is asked")
	r.rules("replay --rule ledger", 0, "Negative?", "shop/billing/ledger.go:4")
}

func TestReplayAddsUpClonesUnderTheOwnersRules(t *testing.T) {
	shop, other := newTunedRepo(t), newTunedRepo(t)
	shop.repo.Git("remote", "add", "origin", "git@github.test:acme/shop.git")
	hub := githubtest.Start(t, githubtest.Options{})
	hub.Repo("acme/.github", githubtest.Files{
		".github/pr-walkthrough/rules/all.yaml":  "rules: {id: ledger, ask: 'Negative?', added: Debit}",
		".github/pr-walkthrough/rules/shop.yaml": "for: {repositories: shop}\ndisable: ledger",
	})
	t.Setenv("WALKTHROUGH_GITHUB_API_URL", hub.APIURL())
	t.Setenv("GH_ENTERPRISE_TOKEN", hub.UserToken("ann"))
	args := "replay --owner-rules https://github.test/acme/.github.git --rule ledger " + shop.repo.Dir + " " + other.repo.Dir
	if said := shop.rules(args, 0, "6 changes of 2 clones", "shop: 0 of 3"); strings.Count(said, "Negative?") != 1 {
		t.Errorf("want one sample in\n%s", said)
	}
}

func TestReplayOfSeveralFoldersNamesEachOnce(t *testing.T) {
	shop, other, empty, plain := newTunedRepo(t), newTunedRepo(t), gittest.New(t), t.TempDir()
	other.write(tunedFile, "threshold: some")
	shop.write("owner.yaml", "disable: long-gone")
	shop.Chdir(shop.repo.Dir)
	var stdout, stderr strings.Builder
	args := []string{"rules", "replay", "--owner-rules", "owner.yaml", plain, shop.repo.Dir, empty.Dir, other.repo.Dir}
	if status := cli.Run(args, strings.NewReader(""), &stdout, &stderr); status != 0 || !strings.Contains(stdout.String(), "6 changes of 2 clones") {
		t.Errorf("exit %d\n%s", status, &stdout)
	}
	for _, want := range []string{plain + " is left out", empty.Dir + " is left out", other.repo.Dir + "/" + tunedFile + ":1:", "warning: owner.yaml:1:"} {
		if strings.Count(stderr.String(), want) != 1 {
			t.Errorf("want %q once in\n%s", want, &stderr)
		}
	}
	shop.rules("replay "+plain+" "+empty.Dir, 1, "none of the folders")
	shop.rules("replay shop/", 1, "shop/ is not the top of a repository")
}

package config_test

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/config"
)

// layer maps a file's place in its layer to its text.
type layer map[string]string

func (l layer) files(prefix string) config.Files {
	var files config.Files
	for _, path := range rules.LayerPaths(slices.Collect(maps.Keys(l))) {
		files.Sources = append(files.Sources, rules.Source{Name: prefix + path, Path: path, Data: []byte(l[path])})
	}
	return files
}

func single(text string) layer { return layer{"rules.yaml": text} }

// newLoader has two built-in rules, which ask about charge(…) and retry(…).
func newLoader() *config.Loader {
	return config.NewLoaderWith(single(`rules:
  - {id: charge, ask: 'Twice?', added: 'charge\((?P<what>\w+)'}
  - {id: retry, ask: 'How often?', find: {python: {pattern: retry($JOB)}}}`).files("built-in/"), nil)
}

func load(owner, own layer) config.Rules {
	return newLoader().Load(config.Layers{Owner: owner.files("owner/"), Own: own.files(rules.Dir + "/"), Target: rules.Target{Repository: "shop"}})
}

// adding is a change of new files, each given as "path: text".
func adding(files ...string) (change.Change, repo.Map) {
	c, head := change.Change{}, repo.Map{}
	for _, file := range files {
		path, text, _ := strings.Cut(file, ": ")
		hunk := change.Hunk{NewStart: 1}
		for line := range strings.SplitSeq(text, "\n") {
			hunk.Lines = append(hunk.Lines, change.Line{Op: change.Add, Text: line})
		}
		c.Files = append(c.Files, change.File{Path: path, Status: change.Added, Additions: len(hunk.Lines), Hunks: []change.Hunk{hunk}})
		head[path] = text + "\n"
	}
	return c, head
}

// asked lists what the App would ask unprompted, as rule@path. It is empty if it would not comment.
func asked(t *testing.T, inForce config.Rules, c change.Change, head repo.Map) string {
	t.Helper()
	set, skipped := inForce.Set.Judging(rules.PullFacts{Title: c.Title})
	input := walkthrough.Input{Change: c, Rules: set, Head: head, Base: repo.Before(head, c), Mode: rules.ModeComment}
	if set.Mode != "" {
		input.Mode = set.Mode
	}
	w, err := walkthrough.Run(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	var list []string
	for _, q := range w.Asked() {
		for _, e := range q.Evidence {
			list = append(list, q.Rule+"@"+e.Path)
		}
	}
	if skipped != "" || !w.Starts {
		return ""
	}
	return strings.Join(list, " ")
}

func TestAFileForSomePathsOrRepositoriesReachesNoFurther(t *testing.T) {
	const forA, both = "for: {paths: [a/]}\n", "charge@a/x.py charge@b/x.py"
	c, head := adding("a/x.py: guard(card)\ncharge(card)", "b/x.py: guard(card)\ncharge(card)")
	for _, test := range []struct{ all, some, want string }{
		{"", "", both},
		{"", forA + "disable: charge", "charge@b/x.py"},
		{"", forA + "ignore: '*.py'", "charge@b/x.py"},
		{"", forA + "mode: observe", "charge@b/x.py"},
		{"", forA + "mode: request", "charge@b/x.py"},
		{"mode: observe", forA + "mode: comment", "charge@a/x.py"},
		{"disable: charge", forA + "enable: charge", "charge@a/x.py"},
		{"overrides: {charge: {minor: true}}", "", ""},
		{"overrides: {charge: {minor: true}}", forA + "threshold: any", "charge@a/x.py"},
		{"", forA + "overrides: {charge: {mode: observe}}", "charge@b/x.py"},
		{"", forA + `overrides: {charge: {unless: 'guard\(${what}'}}`, "charge@b/x.py"},
		{"disable: charge", forA + "rules: {id: own, ask: Why, added: guard}", "own@a/x.py"},
		{"", "for: {repositories: ['sh*']}\ndisable: charge", ""},
		{"", "for: {repositories: [other]}\ndisable: charge\nrules: 7", both},
		{"", "for: {repositories: ['!shop']}\nmode: observe", both},
		{"mode: observe", "for: {repositories: [SHOP]}\nmode: comment", both},
	} {
		inForce := load(nil, layer{"rules/z.yaml": test.all, "rules/a.yaml": test.some})
		if got := asked(t, inForce, c, head); got != test.want || len(inForce.Problems) > 0 {
			t.Errorf("%q and %q: asked %q, want %q; %v", test.all, test.some, got, test.want, inForce.Problems)
		}
	}
}

func TestAMistakeFallsToTheNarrowAndQuietSide(t *testing.T) {
	c, head := adding("a/x.py: charge(card)")
	for file, want := range map[string]string{
		"mode: obsrve":                                                    "",
		"mdoe: observe":                                                   "",
		"mode: 'observe":                                                  "",
		"overrides: {charge: {mode: observ}}":                             "",
		"for: {path: [b/]}\ndisable: charge":                              "charge@a/x.py",
		"fro: {paths: [b/]}\ndisable: charge":                             "charge@a/x.py",
		"for: {paths: [*.js]}\nmode: observe":                             "charge@a/x.py",
		"overrides: {charge: {unless: '${X}'}}":                           "charge@a/x.py",
		"for: {paths: [b/]}\nrules: {id: charge, ask: Why, added: other}": "charge@a/x.py",
	} {
		inForce := load(nil, single(file))
		if got := asked(t, inForce, c, head); got != want || !inForce.Invalid() {
			t.Errorf("%q: asked %q, want %q; %v", file, got, want, inForce.Problems)
		}
	}
}

func TestNoRepositoryGetsRidOfALockedRule(t *testing.T) {
	c, head := adding("a/x.py: export(all)\nrest(all)")
	c.Title = "WIP"
	for _, attempt := range []string{
		"inherit: false", "disable: pii", "disable: {rule: pii, paths: a/}", "ignore: a/", "skip: {titles: WIP}", "mode: observe", "mode: request",
		"overrides: {pii: {mode: observe}}", "overrides: {pii: {unless: rest}}", "for: {paths: a/}\nmode: observe",
		"rules: {id: pii, ask: Why, added: nothing}", "rules: {id: own, ask: Why, added: rest, replaces: pii}",
		"max_questions: 1\nrules: {id: own, ask: Why, added: rest, weight: 100, locked: true}",
	} {
		for _, locked := range []bool{true, false} {
			owner := single(fmt.Sprintf("rules: {id: pii, ask: Who, added: export, locked: %v}", locked))
			if got := asked(t, load(owner, single(attempt)), c, head); strings.Contains(got, "pii@") != locked {
				t.Errorf("%q, locked %v: asked %q", attempt, locked, got)
			}
		}
	}
	for _, own := range []string{"skip: {titles: WIP}", "mode: observe"} {
		if got := asked(t, load(single("rules: {id: pii, ask: Who, added: export, locked: true}\n"+own), nil), c, head); got != "" {
			t.Errorf("the owner's own %q: asked %q", own, got)
		}
	}
	c, head = adding("a/x.py: charge(card)")
	if got := asked(t, load(single("overrides: {charge: {locked: true}}"), single("disable: charge")), c, head); got != "charge@a/x.py" {
		t.Errorf("a locked built-in rule: asked %q", got)
	}
}

func TestAnOverrideTeachesARuleAGuard(t *testing.T) {
	for _, unless := range []string{`'limit\(${JOB}\)'`, `{elsewhere: {in: file, find: {python: {pattern: limit($JOB)}}}}`} {
		inForce := load(nil, single("overrides: {retry: {unless: "+unless+"}}"))
		c, head := adding("a.py: limit(mail)\nretry(mail)", "b.py: limit(sms)\nretry(mail)")
		if got := asked(t, inForce, c, head); got != "retry@b.py" || len(inForce.Problems) > 0 {
			t.Errorf("%s: asked %q; %v", unless, got, inForce.Problems)
		}
	}
}

func TestARuleCanDependOnThePullRequest(t *testing.T) {
	c, head := adding("db/x.py: one()\ntwo()")
	c.Author, c.Labels, c.BaseBranch, c.Description = "Agent[bot]", []string{"risky", "db"}, "release/2", "Why.\r\n## Rollback\r\nRevert."
	for keys, want := range map[string]bool{
		"authors: agent": true, "authors: ann": false, "authors: '!*[bot]'": false, "labels: [db]": true, "labels: [db, '!risky']": false,
		"labels: '!reviewed'": true, "base_branches: 'release/*'": true, "base_branches: main": false, "min_lines: 2": true, "min_lines: 3": false,
		"unless: {match: '(?im)^#+ rollback', where: description}": false, "unless: {match: '(?im)^#+ testing', where: description}": true,
	} {
		inForce := load(nil, single("rules: {id: own, ask: Why, paths: db/, "+keys+"}"))
		if got := asked(t, inForce, c, head); (got != "") != want || len(inForce.Problems) > 0 {
			t.Errorf("%s: asked %q; %v", keys, got, inForce.Problems)
		}
	}
}

func TestALinkIsPlainHTTPS(t *testing.T) {
	for link, valid := range map[string]bool{
		"https://wiki.example/Guide_(db)?a=1#b": true, "http://wiki.example": false, "javascript:alert(1)": false,
		"https://wiki.example/a> @all <b": false, "https://wiki.example@other.example": false, "https:///a": false,
	} {
		if inForce := load(nil, single("rules: {id: own, ask: Why, added: a, link: '"+link+"'}")); inForce.Invalid() == valid {
			t.Errorf("%s: %v", link, inForce.Problems)
		}
	}
}

func TestPathRulesLeaveRoomForFindings(t *testing.T) {
	teams := layer{}
	for i := range 6 {
		teams[fmt.Sprintf("rules/%d.yaml", i)] = fmt.Sprintf("for: {paths: a/}\nrules: {id: team-%d, ask: Who}", i)
	}
	c, head := adding("a/x.py: charge(card)\nretry(mail)")
	if got, want := asked(t, load(nil, teams), c, head), "team-0@a/x.py team-1@a/x.py team-2@a/x.py charge@a/x.py retry@a/x.py"; got != want {
		t.Errorf("asked %q, want %q", got, want)
	}
}

func TestABrokenRuleIsNamedWhereItWouldHaveAsked(t *testing.T) {
	for file, want := range map[string]string{
		"rules: {id: own, ask: Why, paths: a/, added: '('}":                          "own [a/x.py]",
		"rules: {id: own, ask: Why, paths: c/, added: '('}":                          "",
		"rules: {id: own, ask: Why, added: '('}":                                     "own [a/x.py b/x.py]",
		"rules: {id: own, ask: Why, added: a, mode: observ}":                         "own []",
		"for: {paths: b/}\nrules: {id: own, ask: Why, added: '${NO}'}":               "own [b/x.py]",
		"for: {paths: c/}\nthreshold: some":                                          "",
		"rules:\n  - id: own\n    ask: what: now\n    paths:\n      - b/\n":          "own [b/x.py]",
		"disable: gone\noverrides: {lost: {weight: 9, ask: 'Why ${x}?'}}\nenable: x": "",
	} {
		mistakes, paths := rules.Concerning(load(nil, single(file)).Problems, []string{"a/x.py", "b/x.py"})
		got := ""
		if len(mistakes) > 0 {
			got = fmt.Sprint(mistakes[0].Lost.ID, " ", paths)
		}
		if got != want {
			t.Errorf("%q: got %q, want %q", file, got, want)
		}
	}
}

func TestAPrivateOwnerLendsAPublicRepositoryOnlyItsPublicFiles(t *testing.T) {
	owner := layer{"rules.yaml": "closing: Secret?\nrules: [{id: secret, ask: Why, added: a, locked: true}, {id: broken, added: '${NO}'}]"}
	from := config.Layers{Owner: owner.files("owner/"), OwnerIsPrivate: true}
	if got := newLoader().Load(from); len(got.Set.Layers) != 1 || len(got.Set.Rules) != 2 || len(got.Problems) > 0 {
		t.Errorf("got %v, %v and %v", got.Set.Layers, got.Set.IDs(), got.Problems)
	}
	owner["rules/open.yaml"] = "public: true\nrules: {id: open, ask: Why, added: a}"
	from.Owner = owner.files("owner/")
	if got := newLoader().Load(from); fmt.Sprint(got.Set.IDs(), got.Set.Closing, got.Problems) != "[charge retry open] [] []" {
		t.Errorf("got %v, %v and %v", got.Set.IDs(), got.Set.Closing, got.Problems)
	}
}

func TestAProposalCoversTheFolder(t *testing.T) {
	c, head := adding(rules.FolderPath+"/new.yaml: disable: charge\nrules: [{id: new, ask: Why, added: '${WORD}'}, {id: bad}]", "a.py: x")
	inForce := config.Layers{Own: single("define: {WORD: a}\nthreshold: some").files(rules.Dir + "/")}
	p, err := newLoader().Proposal(t.Context(), inForce, c, head)
	if err != nil || fmt.Sprint(p.Added, p.Off) != "[new] [charge]" || len(p.Problems) == 0 || p.Problems[0].File != p.Path {
		t.Errorf("got %+v, %v", p, err)
	}
}

func TestEveryWayOfNamingALayerReadsItWhole(t *testing.T) {
	clone := t.TempDir()
	dir := filepath.Join(clone, rules.Dir)
	written := layer{
		rules.FilePath: "mode: observe", rules.FolderPath + "/a/b.YML": "disable: charge", rules.FolderPath + "/a/b.txtar": "",
		rules.Dir + "/team.yaml": "disable: retry", "api/" + rules.FilePath: "rules:\n  - id: a", ".github/workflows/walkthrough.yml": "on: push",
	}
	for path, text := range written {
		name := filepath.Join(clone, path)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
			t.Fatal(err)
		} else if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	whole, err := config.FromWorkingCopy(clone)
	if err != nil || len(whole.Sources) != 2 {
		t.Fatal(whole, err)
	}
	for _, name := range []string{clone, dir, dir + "/rules.yaml", dir + "/rules/", config.LayerOf(dir + "/rules/a/b.YML")} {
		if files, err := config.FromPath(name); err != nil || !files.Same(whole) {
			t.Errorf("%s: %+v, %v", name, files, err)
		}
	}
	strays := config.Strays(clone, slices.Sorted(maps.Keys(written)), whole)
	if len(strays) != 2 || strays[0].File != rules.Dir+"/team.yaml" || strays[1].File != "api/"+rules.FilePath {
		t.Errorf("got %v", strays)
	}
}

// The file is valid for the first release, and uses each of its top-level keys.
func TestTheFirstReleasesFileOpensWhole(t *testing.T) {
	files, err := config.FromPath("testdata/first-release.yaml")
	if err != nil {
		t.Fatal(err)
	}
	loader := config.NewLoader()
	inForce := loader.Load(config.Layers{Own: files})
	d := rules.Compare(loader.Load(config.Layers{}).Set, inForce.Set)
	const want = "[ledger pool-size gap-tax guard-outbox] [max_questions threshold mode closing ignore skip]"
	if got := fmt.Sprint(d.Added, d.Settings); got != want || inForce.Invalid() {
		t.Errorf("got %s and %v", got, inForce.Problems)
	}
	c, head := adding("billing/pay.py: def pay(rows):\n    for row in rows:\n        debit(row)")
	if got := asked(t, inForce, c, head); !strings.HasPrefix(got, "ledger@billing/pay.py") {
		t.Errorf("asked %q", got)
	}
}

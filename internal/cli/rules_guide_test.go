package cli_test

import (
	"context"
	"fmt"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/example"
)

func readRulesPage(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("../../docs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

func tuningBlocks(text, language string) []string {
	var blocks []string
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

func TestTuningGuideCommandsAndFiles(t *testing.T) {
	guide, reference := readRulesPage(t, "tuning.md"), readRulesPage(t, "rules.md")
	r := newTunedRepo(t)
	var said string
	for line := range strings.Lines(strings.Join(tuningBlocks(guide, "sh"), "")) {
		command, _, _ := strings.Cut(strings.TrimPrefix(line, "pr-walkthrough rules "), ">")
		said += r.rules(command, 0)
	}
	for _, want := range []string{"It adds new-environment-variable", "ok    new-env", "Where is `BROKER_URL` set", `"$schema"`} {
		if !strings.Contains(said, want) {
			t.Errorf("want %q in\n%s", want, said)
		}
	}
	for _, file := range tuningBlocks(guide+reference, "yaml") {
		r.write(tunedFile, file)
		r.rules("test", 0)
	}
	for _, key := range slices.Concat(rules.Keys(reflect.TypeFor[rules.File]()), rules.Keys(reflect.TypeFor[rules.Skip]())) {
		if !strings.Contains(guide, "`"+key.Name+"`") {
			t.Errorf("the guide lacks the key %s", key.Name)
		}
	}
}

// tunedEffect describes what the App does with a change under a rules file.
func tunedEffect(file string, change rules.Example) string {
	builtIn, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
	layer, _ := rules.Parse("recipe", []byte(file))
	set, _ := rules.Combine(builtIn, layer)
	if set.Skips(rules.PullFacts{Title: change.Title}) != "" {
		return "skipped"
	}
	sample := example.Samples(&rules.Rule{}, change)[0]
	w, err := walkthrough.Run(context.Background(), sample.Input(set))
	if err != nil {
		return err.Error()
	}
	effect := fmt.Sprintln("comments:", w.Starts)
	for _, q := range w.Questions {
		verb := "asks"
		if q.OnRequest {
			verb = "rehearses"
		}
		effect += fmt.Sprintf("%s %s (%d): %s\n", verb, q.Rule, q.Weight, q.Text)
	}
	for _, q := range w.Observed {
		effect += "observes: " + q.Text + "\n"
	}
	return effect
}

// A trial is a change and something that shows in its effect, or not, without the recipe and with it.
type recipeTrial struct {
	change        rules.Example
	shows         string
	without, with bool
}

func recipeTrials() map[string][]recipeTrial {
	file := func(path string) rules.Example { return rules.Example{Path: path, Code: "total = count(items)"} }
	code := func(text string) rules.Example { return rules.Example{Path: "shop.go", Code: text} }
	index := func(folder string) rules.Example {
		return rules.Example{Path: folder + "/migrations/2_index.sql", Code: "CREATE INDEX orders_user ON orders (user_id);"}
	}
	migration := func(block string) rules.Example {
		return rules.Example{Path: "db/migrate/2_index.rb", Code: "def change\n  " + block + " do\n    add_index :orders, :user_id\n  end\nend"}
	}
	return map[string][]recipeTrial{
		"Switch off a noisy rule": {
			{rules.Example{Path: "shop/pay.py", Code: "def pay():\n    breakpoint()"}, "asks debug-leftover", true, false},
			{index("reporting"), "asks locking-index", true, false},
			{index("shop"), "asks locking-index", true, true},
		},
		"Hear a rule that is asked only on request": {
			{rules.Example{Path: "shop/rates.py", Code: "import requests\ndef rates(url):\n    return requests.get(url)"}, "asks call-without-timeout", false, true},
		},
		"Hide files from every rule": {
			{file("legacy/api/list.py"), "area-api", true, false},
			{file("legacy/auth/login.py"), "area-auth", true, true},
		},
		"Reword or reweight a built-in rule": {{index("shop"), "asks locking-index (90): How long did this index take to build on a copy of `orders`", false, true}},
		"Teach a rule your guard": {
			{migration("in_maintenance_window"), "asks locking-index", true, false},
			{migration("suppress_messages"), "asks locking-index", true, true},
		},
		"Give a team a file of its own": {
			{file("search/mapping.py"), "asks reindex", false, true},
			{file("shop/mapping.py"), "asks reindex", false, false},
			{index("search"), "asks locking-index", true, false},
			{index("shop"), "asks locking-index", true, true},
		},
		"Ask about a folder": {
			{file("billing/sum.go"), "asks ledger", false, true},
			{file("billing/sum_test.go"), "asks ledger", false, false},
		},
		"Ask about a call, unless its guard is there": {
			{code("func pay() {\n\tgateway.Capture(order)\n}"), "What stops `Capture`", false, true},
			{code("func pay() {\n\torder.IdempotencyKey = id\n\tgateway.Capture(order)\n}"), "What stops `Capture`", false, false},
		},
		"Ask when a value changes": {{rules.Example{Path: "db.yml", Diff: "-pool_size: 8\n+pool_size: 64"}, "The pool goes from `8` to `64`", false, true}},
		"Ask when one file changed and another did not": {
			{file("events/paid.go"), "undocumented-event", false, true},
			{rules.Example{Path: "events/paid.go", Also: []rules.Example{file("asyncapi.yaml")}}, "undocumented-event", false, false},
		},
		"Try a rule in silence": {
			{code(`on := flags.Enabled("new-cart")`), "observes: Who removes the flag `new-cart`", false, true},
			{code(`on := flags.Enabled("new-cart")`), "asks feature-flag", false, false},
		},
		"Comment less": {
			{rules.Example{Path: "migrations/1_notes.sql", Code: "CREATE TABLE notes (id int);"}, "comments: true", true, false},
		},
		"Leave some pull requests alone": {
			{rules.Example{Title: `Revert "Pay"`}, "skipped", false, true},
			{rules.Example{Title: "Do not revert twice"}, "skipped", false, false},
		},
	}
}

func TestTuningRecipesDoWhatTheySay(t *testing.T) {
	_, section, _ := strings.Cut(readRulesPage(t, "tuning.md"), "\n## Recipes\n")
	section, _, _ = strings.Cut(section, "\n## ")
	recipes, trials := strings.Split(section, "\n### ")[1:], recipeTrials()
	if len(recipes) != len(trials) {
		t.Errorf("%d recipes, and trials for %d", len(recipes), len(trials))
	}
	for _, recipe := range recipes {
		title, _, _ := strings.Cut(recipe, "\n")
		if len(trials[title]) == 0 {
			t.Errorf("%q has no trial", title)
		}
		for _, trial := range trials[title] {
			without, with := tunedEffect("", trial.change), tunedEffect(tuningBlocks(recipe, "yaml")[0], trial.change)
			if strings.Contains(without, trial.shows) != trial.without || strings.Contains(with, trial.shows) != trial.with {
				t.Errorf("%s: %+v\nwithout the recipe: %s\nwith it: %s", title, trial, without, with)
			}
		}
	}
}

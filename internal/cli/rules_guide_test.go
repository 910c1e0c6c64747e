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
	effect := fmt.Sprintln("comments:", w.Starts, w.Closing)
	for _, q := range w.Questions {
		effect += fmt.Sprintf("asks %s (%d): %s\n", q.Rule, q.Weight, q.Text)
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
	return map[string][]recipeTrial{
		"Switch off a noisy rule": {
			{file("workers/mail.py"), "area-jobs", true, false},
			{file("tools/api/list.py"), "area-api", true, false},
			{file("api/list.py"), "area-api", true, true},
		},
		"Hide files from every rule": {
			{file("legacy/api/list.py"), "asks", true, false},
			{file("legacy/auth/login.py"), "asks", true, true},
		},
		"Reword or reweight a built-in rule": {{file("db/migrations/1_total.py"), "area-data (90): Has this migration run", false, true}},
		"Teach a rule your guard": {
			{rules.Example{Path: "db/store.rb", Code: "safety_assured { tidy(rows) }"}, "area-data", true, false},
			{file("db/store.rb"), "area-data", true, true},
		},
		"Give a team a file of its own": {
			{file("search/mapping.py"), "asks reindex", false, true},
			{file("shop/mapping.py"), "asks reindex", false, false},
			{file("search/workers/mail.py"), "area-jobs", true, false},
			{file("shop/workers/mail.py"), "area-jobs", true, true},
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
			{file("api/list.py"), "[How would you roll this back?]", false, true},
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

package example_test

import (
	"testing"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/example"
)

func parseRule(t *testing.T, keys string) *rules.Rule {
	t.Helper()
	layer, problems := rules.Parse("rules.yaml", []byte("rules: {id: a, ask: Why, "+keys+"}"))
	set, more := rules.Combine(layer)
	if len(problems)+len(more) > 0 {
		t.Fatal(problems, more)
	}
	return set.Find("a")
}

func TestAnExampleWithoutAPathFitsItsRule(t *testing.T) {
	conditions := []string{
		`paths: "billing/**"`, `paths: "*.sql"`, `paths: /docs`, `paths: "db/**/*.{up,down}.sql"`, `paths: "Dockerfile*"`,
		`paths: Makefile`, `paths: "v[0-9]/*"`, `paths: ["**", "!*.ts"]`, `paths: .github/`, `paths: "app/*/models.py"`,
		`paths: "src/", languages: ruby, kinds: test`, `paths: "*.py", kinds: migration`, `path_words: invoice, languages: rust`,
		`any: [{languages: go, not: pay}, {languages: php}]`, `mode: observe, enabled: false`,
	}
	for _, language := range rules.Languages() {
		conditions = append(conditions, "languages: "+language)
	}
	for _, kind := range rules.Kinds() {
		conditions = append(conditions, "kinds: "+kind)
	}
	for _, condition := range conditions {
		results := run(t, parseRule(t, condition+", added: pay, examples: pay(x), near_misses: refund(x)"))
		if len(results) != 2 || !results[0].Passed() || !results[1].Passed() {
			t.Errorf("%s: the example was read as %s", condition, results[0].Sample.Change.Files[0].Path)
		}
	}
}

func TestFormsOfExamples(t *testing.T) {
	for _, keys := range []string{
		`removed: lock, examples: lock(x), near_misses: {diff: "+lock(x)"}`,
		`paths: billing/, examples: billing/a.go, near_misses: shop/a.go`,
		`status: removed, examples: a.go, near_misses: {path: a.go, code: x}`,
		`status: modified, added: pay, examples: [pay(x), {diff: "+pay(x)"}], near_misses: refund(x)`,
		`title: ^fix, added: pay, examples: {title: fix it, code: pay(x)}, near_misses: pay(x)`,
		`added: pay, unless: {kinds: test, where: change}, examples: pay(x), near_misses: {code: pay(x), also: {path: a_test.go}}`,
	} {
		for _, result := range run(t, parseRule(t, keys)) {
			if !result.Passed() {
				t.Errorf("%s: %+v failed: %+v", keys, result.Trial, result.Explanation.Cases)
			}
		}
	}
}

func TestFailuresAreExplained(t *testing.T) {
	results := run(t, parseRule(t, "added: pay, examples: refund(x), near_misses: pay(x)"))
	for _, result := range results {
		if result.Passed() || len(result.Explanation.Cases) != 1 {
			t.Errorf("got %+v", result)
		}
	}
}

func run(t *testing.T, rule *rules.Rule) []example.Result {
	t.Helper()
	results, err := example.Run(t.Context(), new(rules.Set), rule, example.Written(rule))
	if err != nil {
		t.Fatal(err)
	}
	return results
}

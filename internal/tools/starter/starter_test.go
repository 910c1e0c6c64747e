package starter_test

import (
	"regexp"
	"strings"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/example"
	"pr-walkthrough/internal/tools/starter"
)

func TestStarterIsValidInEveryLanguageAlsoUncommented(t *testing.T) {
	builtIn, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
	suggestion := regexp.MustCompile(`(?m)^( *)# ( *(- |(max_questions|ignore|disable|ask|paths):))`)
	for extension := range strings.FieldsSeq("go ts js py java kt rb rs cs php") {
		paths := []string{"README.md", "scripts/x.sh", `it's [my] "app"/billing/a.` + extension, "vendor/x.org/a.go", "vendor/x.org/b.go"}
		text := starter.File(paths)
		for _, text := range []string{text, suggestion.ReplaceAllString(text, "$1$2")} {
			layer, problems := rules.Parse("starter", []byte(text))
			set, more := rules.Combine(builtIn, layer)
			if unmatched := layer.Unmatched(paths); len(problems)+len(more)+len(unmatched) > 0 {
				t.Fatalf("%v %v %v in\n%s", problems, more, unmatched, text)
			}
			rule := set.Find("new-environment-variable")
			results, err := example.Run(t.Context(), set, rule, example.Written(rule))
			if err != nil {
				t.Fatal(err)
			}
			if !results[0].Passed() || !results[1].Passed() || !strings.Contains(results[0].Question.Text, "QUEUE_URL") {
				t.Errorf("%s: the sample rule fails its own examples", extension)
			}
			if extension != "js" && !strings.HasSuffix(results[0].Sample.Change.Files[0].Path, "."+extension) {
				t.Errorf("%s: the sample rule is for another language:\n%s", extension, text)
			}
		}
		if !strings.Contains(text, `/billing/**"`) || !strings.Contains(text, `"scripts/**"`) {
			t.Errorf("the repository's folders are missing from\n%s", text)
		}
	}
}

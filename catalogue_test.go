package prwalkthrough_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

func builtIn(t testing.TB) *rules.Set {
	t.Helper()
	layer, problems := rules.ParseBuiltIn(prwalkthrough.Rules())
	set, more := rules.Combine(layer)
	if problems = append(problems, more...); len(problems) > 0 {
		t.Fatal(problems)
	}
	return set
}

// sample is a change from an archive in testdata/rules.
//
// Each file there is headed "fires PATH", "quiet PATH" or "also PATH", the last adding to the change before it.
// Its text is a new file, or with "diff" after the path, a whole file with +, - or a space before each line.
type sample struct {
	name   string
	fires  bool
	change change.Change
}

func readSamples(t *testing.T, id string) []sample {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", "rules", id+".txtar"))
	if err != nil {
		t.Fatal(err)
	}
	var samples []sample
	for _, file := range archive.Files {
		words := strings.Fields(file.Name)
		if len(words) < 2 || !slices.Contains([]string{"fires", "quiet", "also"}, words[0]) || words[0] == "also" && samples == nil {
			t.Fatalf("bad heading %q", file.Name)
		}
		if words[0] != "also" {
			samples = append(samples, sample{name: file.Name, fires: words[0] == "fires"})
		}
		last := &samples[len(samples)-1].change
		last.Files = append(last.Files, fileOf(t, words[1], string(file.Data), slices.Contains(words[2:], "diff")))
	}
	return samples
}

func fileOf(t *testing.T, path, text string, isDiff bool) change.File {
	t.Helper()
	f, hunk := change.File{Path: path, Status: change.Modified}, change.Hunk{OldStart: 1, NewStart: 1}
	for line := range strings.SplitSeq(strings.TrimRight(text, "\n"), "\n") {
		op := change.Add
		if isDiff {
			op, line = change.Op((line + " ")[0]), line[min(1, len(line)):]
		}
		switch op {
		case change.Add:
			f.Additions++
		case change.Remove:
			f.Deletions++
		case change.Keep:
		default:
			t.Fatalf("%s: a line of a diff starts with %q", path, op)
		}
		hunk.Lines = append(hunk.Lines, change.Line{Op: op, Text: line})
	}
	if !isDiff {
		f.Status = change.Added
	} else if f.Deletions == len(hunk.Lines) {
		f.Status = change.Removed
	}
	f.Hunks = []change.Hunk{hunk}
	return f
}

// TestCatalogue runs each built-in rule alone on its examples and near misses. With -v it shows the questions.
func TestCatalogue(t *testing.T) {
	set := builtIn(t)
	for _, rule := range slices.Concat(set.Rules, set.Off) {
		t.Run(rule.ID, func(t *testing.T) {
			alone, seen := &rules.Set{MaxQuestions: 1, Rules: []*rules.Rule{rule}}, map[bool]bool{}
			for i, s := range readSamples(t, rule.ID) {
				seen[s.fires] = true
				input := walkthrough.Input{Change: s.change, Rules: alone}
				questions := walk(t, input).Questions
				if fired := len(questions) > 0; fired != s.fires {
					e, _ := walkthrough.Explain(t.Context(), input, rule)
					t.Errorf("sample %d, %s: fired is %v\n%s", i+1, s.name, fired, reasons(e))
				} else if fired {
					checkWording(t, questions[0])
				}
			}
			if !seen[true] || !seen[false] {
				t.Error("a rule needs an example and a near miss")
			}
		})
	}
}

func checkWording(t *testing.T, q walkthrough.Question) {
	t.Helper()
	t.Log(q.Text, "|", q.Fact)
	if !strings.HasSuffix(q.Text, "?") || q.Fact == "" || q.Answer == "" || q.FollowUp == "" {
		t.Errorf("want a question, a fact, an answer and a follow-up; got %+v", q)
	}
	for _, text := range []string{q.Text, q.Fact, q.Answer, q.FollowUp, q.Trigger} {
		for i, prose := range strings.Split("."+text, "`") {
			if i%2 == 0 && (prose == "" || strings.Contains(prose, "  ") || strings.Contains(prose, " ?") || strings.Contains(prose, "${") ||
				i == 0 && strings.HasPrefix(prose, ". ")) {
				t.Errorf("an empty capture leaves a hole in %q", text)
			}
		}
	}
}

func reasons(e walkthrough.Explanation) string {
	var lines []string
	for _, trace := range e.Cases {
		for _, place := range trace.Places {
			last := "fires"
			if !place.Fired {
				step := place.Steps[len(place.Steps)-1]
				last = step.Condition + ": " + step.Detail
			}
			if len(last) > 200 {
				last = last[:100] + " … " + last[len(last)-100:]
			}
			lines = append(lines, place.Code+"  =>  "+last)
		}
	}
	return strings.Join(lines, "\n")
}

func TestEveryArchiveHasItsRule(t *testing.T) {
	entries, err := os.ReadDir(filepath.Join("testdata", "rules"))
	if err != nil {
		t.Fatal(err)
	}
	set := builtIn(t)
	for _, entry := range entries {
		if set.Find(strings.TrimSuffix(entry.Name(), ".txtar")) == nil {
			t.Errorf("%s names no built-in rule", entry.Name())
		}
	}
}

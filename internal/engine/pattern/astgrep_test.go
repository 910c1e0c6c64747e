package pattern

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"pr-walkthrough/internal/engine/syntax"
)

// sample is a source file with rules that match in it.
type sample struct {
	name     string
	language syntax.Language
	src      string
	rules    []string
}

func samples(t testing.TB) []sample {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/ast-grep.txtar")
	if err != nil {
		t.Fatal(err)
	}
	var all []sample
	for pair := range slices.Chunk(archive.Files, 2) {
		l, _ := syntax.LanguageOf(pair[0].Name)
		all = append(all, sample{pair[0].Name, l, string(pair[0].Data), strings.Split(strings.TrimSpace(string(pair[1].Data)), "\n")})
	}
	return all
}

func astGrep(t testing.TB) string {
	t.Helper()
	program, err := exec.LookPath("ast-grep")
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	}
	if err != nil {
		t.Skip("ast-grep is not installed")
	}
	return program
}

// ruleFile writes the sample's rules for ast-grep. Their ids are their indexes.
func (s sample) ruleFile(t testing.TB) string {
	t.Helper()
	language := s.language.Name()
	if s.language == syntax.TSX {
		language = "tsx"
	}
	var documents []string
	for i, rule := range s.rules {
		documents = append(documents, fmt.Sprintf("id: '%d'\nlanguage: %s\nrule:\n  %s\n", i, language, rule))
	}
	return write(t, t.TempDir(), "rules.yml", strings.Join(documents, "---\n"))
}

func write(t testing.TB, dir, name, text string) string {
	t.Helper()
	file := filepath.Join(dir, name)
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return file
}

type astGrepMatch struct {
	RuleID        string
	Text          string
	Range         struct{ ByteOffset struct{ Start int } }
	MetaVariables struct {
		Single map[string]struct{ Text string }
	}
}

func scan(t testing.TB, program, ruleFile, path string) []astGrepMatch {
	t.Helper()
	command := exec.CommandContext(t.Context(), program, "scan", "--rule", ruleFile, "--json=compact", path)
	var complaint bytes.Buffer
	command.Stderr = &complaint
	out, err := command.Output()
	if err != nil {
		t.Fatalf("%v: %s", err, &complaint)
	}
	var matches []astGrepMatch
	if err := json.Unmarshal(out, &matches); err != nil {
		t.Fatal(err)
	}
	return matches
}

func TestRulesMeanWhatTheyDoInAstGrep(t *testing.T) {
	program := astGrep(t)
	describe := func(start int, text string, captures map[string]string) string {
		return fmt.Sprintf("%4d %q %q", start, text, captures)
	}
	for _, s := range samples(t) {
		t.Run(s.name, func(t *testing.T) {
			theirs := map[string][]string{}
			for _, m := range scan(t, program, s.ruleFile(t), write(t, t.TempDir(), s.name, s.src)) {
				captures := map[string]string{}
				for name, node := range m.MetaVariables.Single {
					captures[name] = node.Text
				}
				theirs[m.RuleID] = append(theirs[m.RuleID], describe(m.Range.ByteOffset.Start, m.Text, captures))
			}

			tree := parse(t, s.language, s.src)
			for i, rule := range s.rules {
				var got []string
				for _, m := range findAll(t, compile(t, s.language, rule), tree, nil) {
					captures := maps.Collect(m.Captures.All())
					maps.DeleteFunc(captures, func(name, _ string) bool { return !m.Captures.Node(name).Valid() })
					got = append(got, describe(m.Node.Start(), m.Node.Text(), captures))
				}
				want := theirs[strconv.Itoa(i)]
				slices.Sort(got)
				slices.Sort(want)
				if !slices.Equal(got, want) {
					t.Errorf("%s\nwe find:\n%s\nast-grep finds:\n%s", rule, strings.Join(got, "\n"), strings.Join(want, "\n"))
				}
			}
		})
	}
}

func TestEachSampleRuleMatchesAndPassesItsFilter(t *testing.T) {
	for _, s := range samples(t) {
		tree := parse(t, s.language, s.src)
		for _, rule := range s.rules {
			m := compile(t, s.language, rule)
			if len(findAll(t, m, tree, nil)) == 0 || !m.MayMatch(tree.Words()) {
				t.Errorf("%s: %s finds nothing", s.name, rule)
			}
		}
	}
}

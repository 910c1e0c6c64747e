package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pr-walkthrough/internal/engine/rules"
)

// base stands in for the built-in rules.
const base = `
closing: [What is left?]
skip: {authors: ["dependabot[bot]"]}
define:
  CALL: '(?P<callee>\w+)\('
rules:
  - id: retry
    ask: Who retries?
    any:
      - {added: 'retry (?P<what>\w+)', ask: 'Who retries ${what}?', weight: 70}
      - {added: again}
  - {id: timeout, ask: 'How long?', added: Get}
  - {id: shy, ask: 'Really?', added: shy, enabled: false}
gaps:
  - {id: gap, phrase: retries, ask: 'How often?'}
controls:
  - {id: lock, failure: race, shows: guarded, added: Lock}
`

// stack combines base with files named 1, 2 and so on, and gives each problem as a line.
func stack(t testing.TB, files ...string) (*rules.Set, []string) {
	t.Helper()
	builtIn, problems := rules.CheckBuiltIn([]rules.Source{{Name: rules.BuiltInName, Data: []byte(base)}}, nil)
	layers := []*rules.Layer{builtIn, nil}
	for i, file := range files {
		layer, more := rules.Parse(fmt.Sprint(i+1), []byte(file))
		layers, problems = append(layers, layer), append(problems, more...)
	}
	set, more := rules.Combine(layers...)
	var lines []string
	for _, p := range append(problems, more...) {
		lines = append(lines, p.String())
	}
	return set, lines
}

func clean(t testing.TB, files ...string) *rules.Set {
	t.Helper()
	set, problems := stack(t, files...)
	if len(problems) > 0 {
		t.Fatalf("problems:\n%s", strings.Join(problems, "\n"))
	}
	return set
}

func inForce(set *rules.Set) string { return strings.Join(set.IDs()[:len(set.Rules)], " ") }

const tidy = `version: 1
max_questions: 3
ignore: ["docs/**"]
disable: [timeout]
rules:
  - id: ledger
    part: outcome
    ask: Which balance can go négative?
    paths: ["billing/**"]
    languages: [go]
    added: 'Debit\('
`

func TestFilesAsPeopleSaveThem(t *testing.T) {
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(tidy) }
	want := clean(t, tidy)
	for name, text := range map[string]string{
		"BOM":             "\ufeff" + tidy,
		"CRLF":            swap("\n", "\r\n"),
		"CR":              swap("\n", "\r"),
		"UTF-16LE":        utf16(unicode.LittleEndian, swap("\n", "\r\n")),
		"UTF-16BE":        utf16(unicode.BigEndian, tidy),
		"document marks":  "---\n" + tidy + "...\n---\n",
		"no last EOL":     strings.TrimSpace(tidy),
		"blank lines":     swap("\n", "  \n\n"),
		"tab on a blank":  swap("\nrules", "\n\t\nrules", "\n    added", "\n\t\n    added"),
		"no-break spaces": swap(": ", ":\u00a0", "  ", "\u00a0 ", "- ", "-\u00a0"),
		"comments":        swap("\n", " # why? see #12\n"),
		"quoted numbers":  swap("1\n", "'1'\n", "3\n", "\"3\"\n"),
		"no value":        tidy + "    removed:\n    with:\n  -\nclosing:\nskip:\noverrides:\ndefine:\nmode:\n",
		"one for a list":  swap(`["`, `"`, `"]`, `"`, "[", "", "]", ""),
		"letter case":     swap("max_q", "Max_Q", "outcome", "Outcome", "timeout", "Timeout", "[go]", "[Go]", "ask", "ASK", "ledger", "Ledger"),
		"block scalars":   swap("ask: Which ", "ask: >\n      Which\n      ", `'Debit\('`, "|\n      Debit\\("),
		"anchors":         "x-paths: &money [\"billing/**\"]\n" + swap(`["billing/**"]`, "[*money]"),
		"merge key":       "shared: &shared {part: outcome, ask: other}\n" + swap("part: outcome", "<<: *shared"),
	} {
		t.Run(name, func(t *testing.T) {
			if d := rules.Compare(want, clean(t, text)); !d.Empty() {
				t.Errorf("differs from the tidy file: %+v", d)
			}
		})
	}
	for _, empty := range []string{"", "\n", "# nothing yet\n", "---\n", "\ufeff", "{}"} {
		if d := rules.Compare(clean(t), clean(t, empty)); !d.Empty() {
			t.Errorf("%q changes %+v", empty, d)
		}
	}
}

func TestEveryMistakeIsReportedAtOnceAndTheRestApplies(t *testing.T) {
	set, problems := stack(t, `max_question: 2
ignore:
  - *.sql
  - vendor/
disable: [timeout, retri]
rules:
  - id: tabbed
    ask: Why?
	paths: a
  - id: good
    ask: Why?
    paths: b
  - id: half
    ask: Why?
    paths: c
    added: 'a(?!b)'
  - id: open
    ask: "Why?
    paths: d
  - id: last
    ask: Why?
    paths: e
threshold: lines
`)
	var places []string
	for _, p := range problems {
		place, _, _ := strings.Cut(p, " ")
		places = append(places, place)
	}
	if want := []string{"1:1:1:", "1:3:5:", "1:9:1:", "1:16:12:", "1:18:10:", "1:5:20:"}; !slices.Equal(places, want) {
		t.Errorf("want problems at %v, got\n%s", want, strings.Join(problems, "\n"))
	}
	if got := fmt.Sprint(inForce(set), set.Ignore, set.MaxQuestions, " ", set.Threshold); got != "retry good last[vendor/] 5 lines" {
		t.Errorf("in force: %s", got)
	}
}

func TestLimits(t *testing.T) {
	bomb := "x-0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	doubling := "define:\n  D0: abcdefgh\n"
	for i := 1; i < 30; i++ {
		bomb += fmt.Sprintf("x-%d: &a%[1]d [%s]\n", i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
		doubling += fmt.Sprintf("  D%d: ${D%d}${D%[2]d}\n", i, i-1)
	}
	var many strings.Builder
	for i := range 501 {
		fmt.Fprintf(&many, "- {id: r%d, ask: x, paths: x}\n", i)
	}
	for text, want := range map[string]string{
		strings.Repeat("#", rules.MaxFileBytes+1): "larger than 512 KiB",
		bomb:                       "aliases unfold",
		"rules: &r [*r]":           "aliases unfold",
		doubling:                   "longer than 32768 bytes",
		"rules:\n" + many.String(): "501 entries, and the limit is 500",
		"version: 2\nfuture: 1":    "upgrade pr-walkthrough",
		"ignore: ['" + strings.Repeat("{a,b}", 30) + "']":                   "more than 100 choices",
		"define: {A: '" + strings.Repeat("x{1000}", 30) + "'}":              "too large",
		"ignore: [" + strings.Repeat("'[', ", 500) + "]":                    "more than 100 problems",
		"ignore:\n" + strings.Repeat("  - *.sql\n", 500):                    "syntax errors",
		"define: {A: '(?i)" + strings.Repeat(`[B-\x{1E942}]`, 3) + "'}":     "too many Unicode",
		"rules: {id: a, ask: x, with: [" + strings.Repeat("x, ", 51) + "]}": "with has 51 entries",
		"closing: " + strings.Repeat("[", 50_000):                           "1:1:",
	} {
		if _, problems := stack(t, text); !strings.Contains(strings.Join(problems, "\n"), want) {
			t.Errorf("%.40q: want %q, got %.300q", text, want, problems)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{base, tidy, "a: &a [*a]", "ignore:\n\t- *.x\n- !y", "overrides: {retry: {ask: '${x}'}}"} {
		f.Add(seed)
	}
	for _, m := range mistakes() {
		f.Add(m.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		set, problems := stack(t, text)
		for _, p := range problems {
			if strings.ContainsFunc(p, func(r rune) bool { return r < ' ' }) {
				t.Errorf("control character in %q", p)
			}
		}
		for _, r := range set.Rules {
			for _, c := range r.Cases() {
				c.Paths.Match("a/b.go")
				if r.ID == "" || c.Ask == "" {
					t.Errorf("kept half a rule: %+v", r)
				}
				for _, p := range []*rules.Pattern{c.Added, c.Removed, c.Not, c.Title} {
					if p == nil {
						continue
					}
					if _, err := p.Regexp(); err != nil {
						t.Errorf("kept a bad pattern: %v", err)
					}
				}
			}
		}
	})
}

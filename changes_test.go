package prwalkthrough_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/comment"
)

var update = flag.Bool("update", false, "write the golden files and docs/catalogue.md anew")

func checkGolden(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if want, err := os.ReadFile(path); err != nil || string(want) != got {
		t.Errorf("%s is out of date (%v): run go test . -update, and read the difference", path, err)
	}
}

// TestPaymentWebhook holds the built-in rules to the case that they were made for. The tidy webhook has a race,
// retries inside the handler and a test that hides both. The messy one has none of them.
func TestPaymentWebhook(t *testing.T) {
	set := builtIn(t)
	for kind, want := range map[string][]string{"wrong": {"check-then-act", "retry-in-handler", "sequential-duplicate-test"}, "right": nil} {
		for _, language := range []string{"python", "typescript", "go"} {
			path := filepath.Join("testdata", "changes", "payment-"+kind+"-"+language)
			diff, err := os.ReadFile(path + ".diff")
			if err != nil {
				t.Fatal(err)
			}
			c, err := change.ParseDiff(bytes.NewReader(diff))
			if err != nil {
				t.Fatal(err)
			}
			w := walk(t, walkthrough.Input{Change: c, Rules: set})
			var got []string
			for _, q := range w.Questions {
				if q.HasLine() && (kind == "right" || slices.Contains(want, q.Rule)) {
					got = append(got, q.Rule)
				}
			}
			if !slices.Equal(got, want) || kind == "right" && w.Starts {
				t.Errorf("%s: asks %q, want %q", path, got, want)
			}
			body, _ := comment.Render(comment.Page{Walkthrough: w, Layers: set.Layers}, comment.State{})
			checkGolden(t, path+".md", body)
		}
	}
}

// FuzzEngine runs all built-in rules on any diff. Evidence must start on a changed line, and code spans must close.
func FuzzEngine(f *testing.F) {
	seeds, _ := filepath.Glob(filepath.Join("testdata", "changes", "*.diff"))
	for _, path := range seeds {
		diff, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(diff)
	}
	f.Add([]byte("--- a/a.rb\n+++ b/a.rb\n@@ -1,3 +1,2 @@\n def a\n-  return if b && c\n-rescue\n+  return if b\n@@ -9 +7,0 @@\n-LIMIT = 3\n"))
	set := builtIn(f)
	f.Fuzz(func(t *testing.T, diff []byte) {
		c, err := change.ParseDiff(bytes.NewReader(diff))
		if err != nil {
			return
		}
		w := walk(t, walkthrough.Input{Change: c, Rules: set})
		for _, q := range slices.Concat(w.Questions, w.Cut) {
			if e := q.Evidence[0]; q.HasLine() && (!changes(c, e) || e.EndLine < e.Line || e.EndLine-e.Line >= 10) {
				t.Errorf("%s has the evidence %+v", q.Rule, e)
			}
			if strings.Count(q.Text, "`")%2 != 0 {
				t.Errorf("%s asks %q", q.Rule, q.Text)
			}
		}
	})
}

func changes(c change.Change, e walkthrough.Evidence) bool {
	for _, f := range c.Files {
		for _, hunk := range f.Hunks {
			number, own := hunk.NewStart, change.Add
			if e.Side == walkthrough.Old {
				number, own = hunk.OldStart, change.Remove
			}
			for _, line := range hunk.Lines {
				if f.Path == e.Path && line.Op == own && number == e.Line {
					return true
				}
				if line.Op == own || line.Op == change.Keep {
					number++
				}
			}
		}
	}
	return false
}

func walk(t *testing.T, input walkthrough.Input) walkthrough.Walkthrough {
	t.Helper()
	w, err := walkthrough.Run(t.Context(), input)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

package compare_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/exercise"
)

var builtIn = sync.OnceValue(func() *rules.Set {
	layer, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
	set, _ := rules.Combine(layer)
	return set
})

func examine(t *testing.T, set *rules.Set, solutions ...exercise.Solution) []compare.Rival {
	t.Helper()
	var rivals []compare.Rival
	for _, s := range solutions {
		c, err := change.ParseDiff(strings.NewReader(s.Diff()))
		if err != nil {
			t.Fatal(err)
		}
		rival, err := compare.Examine(t.Context(), s.Name, walkthrough.Input{Change: c, Rules: set})
		if err != nil {
			t.Fatal(err)
		}
		rivals = append(rivals, rival)
	}
	return rivals
}

func shipped(t *testing.T) []exercise.Exercise {
	t.Helper()
	var all []exercise.Exercise
	for _, name := range exercise.Names() {
		e, err := exercise.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, e)
	}
	return all
}

func wantWrongLast(t *testing.T, e *exercise.Exercise) {
	t.Helper()
	c := compare.Compare(examine(t, builtIn(), e.Solutions...), e.Ticket, builtIn())
	var reasons strings.Builder
	for _, candidate := range c.Candidates {
		fmt.Fprintf(&reasons, "\n%s %d", candidate.Name, candidate.Weight)
		for _, r := range candidate.Reasons {
			fmt.Fprintf(&reasons, "\n  %d %s: %.90s", r.Weight, r.Rule, r.Text)
		}
	}
	t.Log(reasons.String())
	if last := c.Candidates[len(c.Candidates)-1]; last.Name != e.Wrong || last.Rank != len(c.Candidates) || last.Suspected == nil {
		t.Errorf("%s is not alone in last place, under suspicion", e.Wrong)
	}
}

func TestTheWrongCandidateComesLast(t *testing.T) {
	sets := shipped(t)
	paths, _ := filepath.Glob("testdata/*.txtar")
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		sets = append(sets, exercise.Parse(strings.TrimSuffix(filepath.Base(path), ".txtar"), data))
	}
	for _, e := range sets {
		t.Run(e.Name, func(t *testing.T) { wantWrongLast(t, &e) })
	}
}

func TestTheOrderOfArgumentsChangesNothing(t *testing.T) {
	for _, e := range shipped(t) {
		r := examine(t, builtIn(), e.Solutions...)
		want := compare.Compare(r, e.Ticket, builtIn())
		for _, o := range [][3]int{{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
			if got := compare.Compare([]compare.Rival{r[o[0]], r[o[1]], r[o[2]]}, e.Ticket, builtIn()); !reflect.DeepEqual(got, want) {
				t.Errorf("%s in the order %v: got %+v", e.Name, o, got.Candidates)
			}
		}
	}
}

func TestSizeAndMessDoNotCount(t *testing.T) {
	for _, e := range shipped(t) {
		for _, plain := range e.Solutions {
			padded := exercise.Solution{Name: "padded", Files: slices.Clone(plain.Files)}
			for i, folder := range []string{"api", "auth", "jobs", "ui", "db"} {
				padded.Files = append(padded.Files, exercise.File{
					Path: fmt.Sprintf("%s/names%d.py", folder, i), Text: strings.Repeat("# TODO tidy up\ndef  f( a ):\n    return a\n", 40),
				})
			}
			c := compare.Compare(examine(t, builtIn(), plain, padded), e.Ticket, builtIn())
			if c.Candidates[0].Weight != c.Candidates[1].Weight || c.Candidates[1].Rank != 1 || len(c.Ties) != 1 {
				t.Errorf("%s/%s differs from itself with padding: %+v", e.Name, plain.Name, c.Candidates)
			}
		}
	}
}

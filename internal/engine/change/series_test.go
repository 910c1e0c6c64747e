package change_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/testkit/gittest"
)

// apply returns what hunks make of a file, and fails if a line or a number in them is wrong.
func apply(t *testing.T, old []string, hunks []change.Hunk) []string {
	t.Helper()
	var out []string
	at := 0
	for _, h := range hunks {
		start := h.OldStart
		if slices.ContainsFunc(h.Lines, func(l change.Line) bool { return l.Op != change.Add }) {
			start--
		}
		out, at = append(out, old[at:start]...), start
		if slices.ContainsFunc(h.Lines, func(l change.Line) bool { return l.Op != change.Remove }) && h.NewStart != len(out)+1 {
			t.Fatalf("a hunk starts on new line %d, but says %d", len(out)+1, h.NewStart)
		}
		for _, line := range h.Lines {
			if line.Op != change.Add {
				if old[at] != line.Text {
					t.Fatalf("old line %d is %q, but a hunk says %q", at+1, old[at], line.Text)
				}
				at++
			}
			if line.Op != change.Remove {
				out = append(out, line.Text)
			}
		}
	}
	return append(out, old[at:]...)
}

func TestASeriesOfRandomEditsGivesTheirNetChange(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	first, last := map[string][]string{}, map[string][]string{}
	r := gittest.New(t)
	const files, commits = 60, 6
	for commit := range commits + 1 {
		texts := map[string]string{}
		for i := range files {
			path := fmt.Sprint("file", i)
			lines := slices.Clone(last[path])
			for range 1 + random.IntN(3) {
				fresh := make([]string, random.IntN(4)+max(20-20*commit, 0))
				for j := range fresh {
					fresh[j] = fmt.Sprint("line ", random.IntN(30))
				}
				at := random.IntN(len(lines) + 1)
				lines = slices.Replace(lines, at, min(at+random.IntN(4), len(lines)), fresh...)
			}
			if last[path], texts[path] = lines, strings.Join(append(slices.Clone(lines), ""), "\n"); commit == 0 {
				first[path] = lines
			}
		}
		r.Commit(fmt.Sprint("Step ", commit), texts)
	}
	for _, context := range []string{"-U0", "-U3"} {
		c := parse(t, r.Git("format-patch", "--stdout", "--cover-letter", context, fmt.Sprint("-", commits)))
		if len(c.Files) != files || c.Title != "Step 1" || !strings.HasSuffix(c.Description, "Step 6") {
			t.Fatalf("%d files, title %q, description %q", len(c.Files), c.Title, c.Description)
		}
		for _, f := range c.Files {
			if got := apply(t, first[f.Path], f.Hunks); !slices.Equal(got, last[f.Path]) {
				t.Errorf("%s becomes %q, want %q", f.Path, got, last[f.Path])
			}
			if grown := len(last[f.Path]) - len(first[f.Path]); f.Additions-f.Deletions != grown {
				t.Errorf("%s: +%d -%d, but it grew by %d", f.Path, f.Additions, f.Deletions, grown)
			}
		}
	}
}

func TestASeriesFollowsFilesThatComeGoAndMove(t *testing.T) {
	r := gittest.New(t)
	const long = "one\ntwo\nthree\nfour\nfive\n"
	r.Commit("Start", map[string]string{"moved": long, "undone": "a\nb\n", "dropped": "x\n"})
	r.Git("mv", "moved", "halfway")
	r.Commit("First", map[string]string{"scratch": "tmp\n", "born": "draft\n", "undone": "a\nB\n", "dropped": "y\n"})
	r.Git("mv", "halfway", "there")
	r.Git("rm", "--quiet", "scratch", "dropped")
	r.Commit("Second", map[string]string{"there": long + "six\n", "born": "final\n", "undone": "a\nb\n"})
	got := summary(parse(t, r.Git("format-patch", "--stdout", "-2")))
	if want := summary(parse(t, r.Git("diff", "HEAD~2", "HEAD"))); !slices.Equal(got, want) || len(want) != 3 {
		t.Errorf("got %q, but git's own net change is %q", got, want)
	}
}

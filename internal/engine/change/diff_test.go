package change_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/testkit/gittest"
)

func parse(tb testing.TB, diff string) change.Change {
	tb.Helper()
	c, err := change.ParseDiff(strings.NewReader(diff))
	if err != nil {
		tb.Fatalf("%v, in:\n%s", err, diff)
	}
	return c
}

func summary(c change.Change) []string {
	var lines []string
	for _, f := range c.Files {
		line := fmt.Sprintf("%s %s +%d -%d", f.Status, f.Path, f.Additions, f.Deletions)
		if f.OldPath != "" {
			line += " from " + f.OldPath
		}
		if f.Binary {
			line += " binary"
		}
		lines = append(lines, line)
	}
	return lines
}

// awkwardRepo's last commit changes a file in each way that git can describe.
func awkwardRepo(t *testing.T) *gittest.Repo {
	r := gittest.New(t)
	r.Commit("Start", map[string]string{
		"edit.sql": "-- note\n\nselect 1;\n", "gone.txt": "bye\n", "old name.go": "package a\n\nvar a, b, c int\n",
		"run.sh": "true\n", "logo.png": "\x00one", "link": "plain\n", "crlf.cs": "one\r\ntwo\r\n",
	})
	r.Git("mv", "old name.go", "new näme.go")
	r.Git("rm", "--quiet", "gone.txt", "link")
	if err := errors.Join(os.Symlink("edit.sql", filepath.Join(r.Dir, "link")), os.Chmod(filepath.Join(r.Dir, "run.sh"), 0o700)); err != nil {
		t.Fatal(err)
	}
	r.Write(map[string]string{
		"edit.sql": "++ plus\n\nselect 2;", "logo.png": "\x00two", "crlf.cs": "one\r\n2\r\n", "empty b/x y": "",
		`say "hi".txt`: "hi\n", "tab\there\n.txt": "x\n", "日本.py": "pass\n",
	})
	r.Git("add", "--all")
	r.Git("update-index", "--add", "--cacheinfo", "160000,"+strings.Repeat("1", 40)+",lib")
	r.Git("commit", "--quiet", "--message", "Rücksicht on a subject that is long enough for a mail header to be folded over two lines\n\nThe body.")
	return r
}

func TestEveryWayOfSavingADiffGivesTheSameChange(t *testing.T) {
	r := awkwardRepo(t)
	plain := r.Git("diff", "HEAD^", "HEAD")
	want := parse(t, plain)
	if files := []string{
		"modified crlf.cs +1 -1", "modified edit.sql +2 -2", "added empty b/x y +0 -0", "removed gone.txt +0 -1",
		"added lib +1 -0 binary", "modified link +1 -1", "modified logo.png +0 -0 binary",
		"renamed new näme.go +0 -0 from old name.go", "modified run.sh +0 -0",
		`added say "hi".txt +1 -0`, "added tab\there\n.txt +1 -0", "added 日本.py +1 -0",
	}; !slices.Equal(summary(want), files) {
		t.Fatalf("got %q\nwant %q", summary(want), files)
	}
	windows := strings.ReplaceAll(plain, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for name, diff := range map[string]string{
		"CRLF": windows, "BOM": "\ufeff" + plain, "UTF-16": utf16,
		"no last line end":  strings.TrimSuffix(plain, "\n"),
		"trimmed lines":     strings.ReplaceAll(plain, "\n \n", "\n\n"),
		"pasted in a fence": "Look:\n\n```diff\n" + plain + "```\n",
		"coloured":          r.Git("diff", "--color=always", "HEAD^", "HEAD"),
		"no prefix":         r.Git("diff", "--no-prefix", "HEAD^", "HEAD"),
		"other prefixes":    r.Git("diff", "--src-prefix=before/", "--dst-prefix=after/", "HEAD^", "HEAD"),
		"unquoted":          r.Git("-c", "core.quotePath=false", "diff", "HEAD^", "HEAD"),
		"show":              r.Git("show", "--stat", "--patch"),
		"mail":              r.Git("format-patch", "--stdout", "-1"),
		"mail with CRLF":    strings.ReplaceAll(r.Git("format-patch", "--stdout", "-1"), "\n", "\r\n"),
	} {
		t.Run(name, func(t *testing.T) {
			got := parse(t, diff)
			if !slices.Equal(summary(got), summary(want)) {
				t.Fatalf("got %q\nwant %q", summary(got), summary(want))
			}
			for i, f := range got.Files {
				if !reflect.DeepEqual(f.Hunks, want.Files[i].Hunks) {
					t.Errorf("%s: got %+v, want %+v", f.Path, f.Hunks, want.Files[i].Hunks)
				}
			}
			if strings.HasPrefix(name, "mail") || name == "show" {
				if !strings.HasPrefix(got.Title, "Rücksicht") || !strings.HasSuffix(got.Title, "two lines") || got.Description != "The body." {
					t.Errorf("title %q, description %q", got.Title, got.Description)
				}
			}
		})
	}
}

func TestPlainDiffNames(t *testing.T) {
	const when, edit = "\t2026-01-01 10:00:00.000000000 +0000", "@@ -1 +1 @@\n-a\n+b\n"
	for diff, want := range map[string]string{
		"--- old/src/a.go" + when + "\n+++ new/src/a.go" + when + "\n" + edit:            "modified src/a.go +1 -1",
		"--- /tmp/v1/src/a b.go\n+++ /tmp/v2/src/a b.go\n" + edit:                        "modified src/a b.go +1 -1",
		"--- src/a.go.orig" + when + "\n+++ src/a.go" + when + "\n" + edit:               "modified src/a.go +1 -1",
		"--- a.go   2026-01-01 10:00:00\n+++ a.go   2026-01-01 10:00:01\n" + edit:        "modified a.go +1 -1",
		"--- /tmp/a.go\n+++ ./src/pay/a.go\n" + edit:                                     "modified src/pay/a.go +1 -1",
		`--- "a/\303\251.go"` + when + "\n" + `+++ "b/\303\251.go"` + when + "\n" + edit: "modified é.go +1 -1",
		"--- /dev/null\n+++ b/n.go\n@@ -0,0 +1 @@\n+a\n":                                 "added n.go +1 -0",
		"--- a/n.go" + when + "\n+++ b/n.go" + when + "\n@@ -0,0 +1 @@\n+a\n":            "added n.go +1 -0",
		"--- a/n.go" + when + "\n+++ b/n.go" + when + "\n@@ -1 +0,0 @@\n-a\n":            "removed n.go +0 -1",
		"Binary files old/logo.png and new/logo.png differ\n":                            "modified logo.png +0 -0 binary",
		"diff --git a/a b/a  \n--- a/a  \n+++ b/a  \n" + edit:                            "modified a +1 -1",
		"Submodule lib 1111111..2222222:\n  > Fix\n":                                     "modified lib +0 -0 binary",
		"diff --git a/a b/b\nsimilarity index 100%\ncopy from a\ncopy to b\n":            "copied b +0 -0 from a",
	} {
		if got := summary(parse(t, diff)); len(got) != 1 || got[0] != want {
			t.Errorf("got %q, want %q, for:\n%s", got, want, diff)
		}
	}
	if c := parse(t, "Only in new: b.go\n--- a/a\n+++ b/a\n"+edit); c.Unlisted != 1 {
		t.Errorf("a file that diff -r only names is not counted: %+v", c)
	}
}

func TestBadInputNamesItsCause(t *testing.T) {
	const header = "diff --git a/a b/a\n--- a/a\n+++ b/a\n"
	for diff, want := range map[string]string{
		" \n":                                      "empty",
		"Dear reviewer,\n--- see below\n":          "not a unified diff",
		"1c1\n< a\n---\n> b\n":                     "not a unified diff",
		"@@ -1 +1 @@\n-a\n+b\n":                    "not a unified diff",
		header:                                     "line 3: no hunk follows",
		header + "@@ -1,2 +1,2 @@\n-a\n+b\n":       "line 4: the diff ends inside this hunk",
		header + "@@ -1 +1 @@\n-a\n+b\n+c\n":       "line 7: the hunk has more lines",
		header + "@@ -1,2 +1,2 @@\n a\nwrapped\n":  "line 6 does not fit the hunk that starts on line 4",
		header + "@@ -x +1 @@\n":                   "line 4: expected a hunk header",
		header + "@@ -1,999999999999 +1 @@\n":      "line 4: expected a hunk header",
		header + "@@ -1 +1 @@\n a\nx\n@@ -9 +9 @@": "line 7: this hunk follows no file header",
		"--- a\r+++ a\r@@ -1 +1 @@\r a\r":          "CR alone",
		"diff --cc a\n":                            "combined diff",
		"diff --git \n":                            "names no file",
		strings.Repeat("commit "+strings.Repeat("a", 40)+"\n"+header+"@@ -1 +1 @@\n-a\n+b\n", 2): "log of several commits",
	} {
		if _, err := change.ParseDiff(strings.NewReader(diff)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q, for:\n%s", err, want, diff)
		}
	}
}

type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	if _, err := change.ParseGitDiff(endless{}); !errors.Is(err, change.ErrTooLarge) {
		t.Errorf("got %v", err)
	}
	if _, err := change.ParseDiff(strings.NewReader(strings.Repeat("+\n", change.MaxDiffLines+1))); !errors.Is(err, change.ErrTooLarge) {
		t.Errorf("too many lines give %v", err)
	}
}

func TestParsePatch(t *testing.T) {
	got, err := change.ParsePatch("@@ -1,2 +1,2 @@ func a() {\n keep\r\n-old\n\\ No newline at end of file\n+new\n@@ -9,0 +10 @@\n+last")
	want := []change.Hunk{
		{OldStart: 1, NewStart: 1, Lines: []change.Line{{Op: change.Keep, Text: "keep"}, {Op: change.Remove, Text: "old"}, {Op: change.Add, Text: "new"}}},
		{OldStart: 9, NewStart: 10, Lines: []change.Line{{Op: change.Add, Text: "last"}}},
	}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	if hunks, err := change.ParsePatch(""); err != nil || len(hunks) > 0 {
		t.Errorf("no patch gives %v, %v", hunks, err)
	}
	if _, err := change.ParsePatch("prose"); err == nil {
		t.Error("prose passes for a patch")
	}
}

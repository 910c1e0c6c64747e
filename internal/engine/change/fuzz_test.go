package change_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/change"
)

const seedPatch = "@@ -1,2 +1,2 @@\n a\n-b\n+c\n\\ No newline at end of file\n"

func FuzzParseDiff(f *testing.F) {
	file := "diff --git a/a b/a\nindex 1..2 100644\n--- a/a\n+++ b/a\n" + seedPatch
	f.Add(file + file)
	f.Add("From " + strings.Repeat("a", 40) + " Mon Sep 17 00:00:00 2001\nFrom: A <a@example.com>\nSubject: [PATCH] b\n\n---\n" + file + "-- \n")
	f.Add("diff --git \"a/\\303\" b/c d\nrename from \"\\303\"\nrename to c d\n")
	f.Add("\x1b[1m--- x\t2026\x1b[m\r\n+++ y\n@@ -0,0 +1 @@\n+a\nOnly in a: b\nBinary files a and b differ\n")
	f.Fuzz(func(t *testing.T, diff string) {
		c, err := change.ParseDiff(strings.NewReader(diff))
		if err != nil {
			return
		}
		for _, file := range c.Files {
			count := countLines(t, file.Hunks)
			if file.Path == "" || !file.Binary && (count[change.Add] != file.Additions || count[change.Remove] != file.Deletions) {
				t.Errorf("an inconsistent file: %+v", file)
			}
		}
	})
}

func FuzzParsePatch(f *testing.F) {
	f.Add(seedPatch)
	f.Fuzz(func(t *testing.T, patch string) {
		if hunks, err := change.ParsePatch(patch); err == nil {
			if added := countLines(t, hunks)[change.Add]; added != strings.Count(patch, "\n+") {
				t.Errorf("%d added lines were read", added)
			}
		}
	})
}

func countLines(t *testing.T, hunks []change.Hunk) map[change.Op]int {
	count := map[change.Op]int{}
	for _, h := range hunks {
		for _, line := range h.Lines {
			count[line.Op]++
			if !strings.ContainsRune(" +-", rune(line.Op)) || strings.Contains(line.Text, "\n") || h.OldStart < 0 || h.NewStart < 0 {
				t.Errorf("a malformed hunk: %+v", h)
			}
		}
	}
	return count
}

package gaplog_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"pr-walkthrough/internal/tools/gaplog"
)

const (
	beforeEnd = "# Ours\n\n```\n| Missing decision |\n|---|\n| only an example |\n```\n\n" +
		"Owner | FIX | Decision | When\n:--|--:|:-:|---\nkim   | a \\| b | Time zone | 2026-01-02\n\n| lee | | short row\n"
	afterEnd = "\nNotes | with a bar.\n\n| Name | Team |\n|---|---|\n| kim | core |\n"
)

func TestAppendKeepsAHandEditedTable(t *testing.T) {
	for _, end := range []string{"\n", "\r\n"} {
		saved := func(text string) string { return strings.ReplaceAll(text, "\n", end) }
		added := gaplog.Entry{Date: "2026-02-03", Decision: "Rounding", Fix: "cents"}
		got, err := gaplog.Append(saved(beforeEnd+afterEnd), added)
		if want := saved(beforeEnd + "|  | cents | Rounding | 2026-02-03 |\n" + afterEnd); err != nil || got != want {
			t.Fatalf("got %v\n%s", err, got)
		}
		entries, warnings, err := gaplog.Parse(got)
		want := []gaplog.Entry{{Date: "2026-01-02", Decision: "Time zone", Fix: "a | b"}, {Decision: "short row"}, added}
		if err != nil || len(warnings) > 0 || !slices.Equal(entries, want) {
			t.Errorf("got %+v, %v, %v", entries, warnings, err)
		}
	}
}

func TestAppendRefusesRatherThanLoses(t *testing.T) {
	for text, want := range map[string]string{
		beforeEnd:                            `no column "Cost"`,
		"<!-- pr-walkthrough gap log v2 -->": "upgrade",
		"```\nopen":                          "not closed",
	} {
		if _, err := gaplog.Append(text, gaplog.Entry{Decision: "d", Cost: "a day"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestParseWarnsOfRowsThatItCannotUse(t *testing.T) {
	_, warnings, err := gaplog.Parse("| Date | Missing decision |\n|-|-|\n| today | |\n| today | a | b |\n")
	if err != nil || len(warnings) != 2 || !strings.HasPrefix(warnings[0], "line 3") || !strings.HasPrefix(warnings[1], "line 4") {
		t.Errorf("got %q, %v", warnings, err)
	}
}

func TestWritersAtTheSameMomentLoseNothing(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log", "gaps.md")
	var group sync.WaitGroup
	for i := range 10 {
		group.Go(func() {
			if err := gaplog.Add(path, gaplog.Entry{Decision: fmt.Sprint("decision ", i)}); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	text, _ := gaplog.Read(path)
	if entries, _, err := gaplog.Parse(text); len(entries) != 10 {
		t.Errorf("got %v\n%s", err, text)
	}
}

func TestALogSavedAsUTF16(t *testing.T) {
	path := filepath.Join(t.TempDir(), "gaps.md")
	saved, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("| Missing decision |\r\n|---|\r\n| Währung |")
	if err := os.WriteFile(path, []byte(saved), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := gaplog.Add(path, gaplog.Entry{Decision: "Zone"}); err != nil {
		t.Fatal(err)
	}
	if text, err := gaplog.Read(path); text != "| Missing decision |\r\n|---|\r\n| Währung |\r\n| Zone |\r\n" {
		t.Errorf("got %q, %v", text, err)
	}
}

func FuzzAppend(f *testing.F) {
	f.Add(beforeEnd+afterEnd, `a | b \ <img src=x> [c](d) \|`)
	f.Add("", "---")
	f.Fuzz(func(t *testing.T, text, decision string) {
		decision = strings.Join(strings.FieldsFunc(decision, func(r rune) bool { return r <= ' ' || r > '~' }), " ")
		before, _, _ := gaplog.Parse(text)
		text, err := gaplog.Append(text, gaplog.Entry{Decision: decision})
		if err != nil || decision == "" {
			return
		}
		after, _, err := gaplog.Parse(text)
		if err != nil || !slices.Equal(after, append(before, gaplog.Entry{Decision: decision})) {
			t.Errorf("had %+v, got %+v, %v\n%s", before, after, err, text)
		}
	})
}

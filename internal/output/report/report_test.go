package report_test

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/creack/pty"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/report"
)

// filled is a large change with text wherever a change or a rules file could put some.
func filled(text string) walkthrough.Walkthrough {
	q := walkthrough.Question{
		Rule: text, Text: text, Fact: text, Answer: text, FileCount: 3,
		Evidence: []walkthrough.Evidence{{Path: text, Side: walkthrough.Old, Line: 4, EndLine: 6, Excerpt: text}, {Excerpt: text}},
	}
	q.Merged = []walkthrough.Question{q}
	group := walkthrough.Group{Name: text, Paths: []string{text}}
	w := walkthrough.Walkthrough{
		Questions: []walkthrough.Question{q}, Topic: text, Closing: []string{text}, Reading: []string{text, text}, Omitted: 2,
		Focus: &walkthrough.Focus{Group: group, Invariant: text, Test: text, Next: []walkthrough.Group{group}},
		Files: []walkthrough.File{{Path: text, OldPath: text, Status: change.Renamed, Deletions: 1}},
	}
	for i := range 14 {
		w.Files = append(w.Files, walkthrough.File{Path: fmt.Sprint("file", i), Status: change.Added, Additions: 2})
	}
	return w
}

func show(t *testing.T, width int, colour bool, text string) string {
	t.Helper()
	var out strings.Builder
	p := report.NewPrinter(&out)
	p.Width, p.Colour = width, colour
	p.Walkthrough(filled(text), text, []string{text})
	if err := p.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

var colours = regexp.MustCompile(`\x1b\[[0-9;]*m`)

func TestAPipeGetsEveryPart(t *testing.T) {
	got := show(t, 0, false, "x")
	for _, want := range []string{
		"15 changed files in x  +28 -1\n  renamed  x → x  -1\n  added    file0  +2\n", "file10  +2\n  and 3 more\n",
		"1 question about x\n\n1. x\n   x\n   x:4-6 (removed), the ticket and 2 more files", "   │ x\n", "also raise:\n   - x · x\n",
		"2 more questions not shown", "start with x (1 file)", "Cover next: x (1 file)", "Read in this order\n  - x\n", "Rules: x.",
	} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}

func TestLinesFitTheWindow(t *testing.T) {
	for _, text := range []string{strings.Repeat("words and `some code` ", 9), strings.Repeat("長い/名前", 30)} {
		for line := range strings.Lines(show(t, 50, true, text)) {
			if width := lipgloss.Width(strings.TrimSuffix(line, "\n")); width > 50 {
				t.Errorf("%d columns: %q", width, line)
			}
		}
	}
}

func TestTextCannotSteerATerminalOrAJob(t *testing.T) {
	const hostile = "::error::a\n::stop-commands::b \x1b]0;title\a\x1b[2J\r\u009b\u202e ##[error]c " + "::d ::e ::f ::g ::h ::i ::j ::k"
	var encoded strings.Builder
	if err := report.JSON(&encoded, []string{hostile}); err != nil {
		t.Fatal(err)
	}
	var decoded []string
	if err := json.Unmarshal([]byte(encoded.String()), &decoded); err != nil || decoded[0] != hostile {
		t.Errorf("JSON gives back %q, %v", decoded, err)
	}
	for _, out := range []string{show(t, 0, false, hostile), show(t, 30, false, hostile), encoded.String()} {
		for line := range strings.SplitSeq(out, "\n") {
			if strings.HasPrefix(strings.TrimSpace(line), "::") || strings.Contains(line, "##[") ||
				strings.ContainsFunc(line, func(r rune) bool { return unicode.IsControl(r) || r == '\u202e' }) {
				t.Errorf("a live line: %q", line)
			}
		}
	}
	if out := colours.ReplaceAllString(show(t, 80, true, hostile), ""); strings.ContainsAny(out, "\x1b\a\r\u009b") {
		t.Errorf("a control character beside the colours: %q", out)
	}
}

func TestOnlyATerminalGetsColourAndAWidth(t *testing.T) {
	if p := report.NewPrinter(io.Discard); p.Colour || p.Width != 0 {
		t.Errorf("a pipe gets %+v", p)
	}
	control, terminal, err := pty.Open()
	if err != nil {
		t.Skipf("no pseudo-terminal: %v", err)
	}
	defer control.Close()
	defer terminal.Close()
	if err := pty.Setsize(terminal, &pty.Winsize{Cols: 64, Rows: 24}); err != nil {
		t.Fatal(err)
	}
	t.Setenv("TERM", "xterm")
	for noColour, want := range map[string]bool{"": true, "1": false} {
		t.Setenv("NO_COLOR", noColour)
		if p := report.NewPrinter(terminal); p.Colour != want || p.Width != 64 {
			t.Errorf("with NO_COLOR=%s: colour %t, width %d", noColour, p.Colour, p.Width)
		}
	}
}

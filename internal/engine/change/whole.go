package change

import (
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
)

// WholeFromNew returns the file's change as one hunk that holds every line, given its text after the change.
// It is false if the hunks do not lead to that text.
func (f *File) WholeFromNew(text string) (Hunk, bool) { return f.whole(text, Remove) }

// WholeFromOld is WholeFromNew for the text before the change.
func (f *File) WholeFromOld(text string) (Hunk, bool) { return f.whole(text, Add) }

// whole lays the hunks over a text that lacks the lines marked absent.
func (f *File) whole(text string, absent Op) (Hunk, bool) {
	if f.Binary || f.NoPatch {
		return Hunk{}, false
	}
	given := linesOf(Keep, text)
	lines := make([]Line, 0, len(given)+max(f.Additions, f.Deletions))
	next := 0
	for _, hunk := range f.Hunks {
		start := hunk.NewStart - 1
		if absent == Add {
			start = hunk.OldStart - 1
		}
		if !slices.ContainsFunc(hunk.Lines, func(l Line) bool { return l.Op != absent }) {
			start++ // an empty side is numbered by the line before it
		}
		if start < next || start > len(given) {
			return Hunk{}, false
		}
		lines, next = append(lines, given[next:start]...), start
		for _, line := range hunk.Lines {
			lines = append(lines, line)
			if line.Op == absent {
				continue
			}
			if next == len(given) || withoutMark(given[next].Text) != withoutMark(line.Text) {
				return Hunk{}, false
			}
			next++
		}
	}
	return Hunk{OldStart: 1, NewStart: 1, Lines: append(lines, given[next:]...)}, true
}

func linesOf(op Op, text string) []Line {
	lines := make([]Line, 0, strings.Count(text, "\n")+1)
	for line := range strings.Lines(text) {
		lines = append(lines, Line{op, strings.TrimRight(line, "\r\n")})
	}
	return lines
}

func withoutMark(line string) string { return strings.TrimPrefix(line, "\uFEFF") }

// OldText is the hunk's lines before the change, each ending in LF, without a byte order mark.
func (h Hunk) OldText() string { return h.text(Add) }

// NewText is OldText for the lines after the change.
func (h Hunk) NewText() string { return h.text(Remove) }

func (h Hunk) text(absent Op) string {
	size := 0
	for _, line := range h.Lines {
		size += len(line.Text) + 1
	}
	var text strings.Builder
	text.Grow(size)
	for _, line := range h.Lines {
		if line.Op != absent {
			text.WriteString(line.Text)
			text.WriteByte('\n')
		}
	}
	return withoutMark(text.String())
}

// Compare sets the file's hunks and counts from its two texts.
func (f *File) Compare(old, now string) error {
	patch := string(diff.Diff("old", []byte(old), "new", []byte(now)))
	start := strings.Index(patch, "\n@@ ")
	if start < 0 {
		return nil
	}
	l := lines{rest: patch[start+1:]}
	return l.hunks(f)
}

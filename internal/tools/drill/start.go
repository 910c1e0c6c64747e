package drill

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/surface"
	"pr-walkthrough/internal/engine/walkthrough"
)

const (
	// shownLines is how much code fits on a small screen beside a prompt, and maxLine how much of a line is kept, in bytes.
	shownLines = 10
	maxLine    = 160
)

// start is the lines that a drill is about, and why.
type start struct {
	note  string
	lines []walkthrough.Evidence
}

// startOf takes the best question on a line. Without one, it takes a fact in one of the largest files, or else the largest edit.
// The files are in the order of byStake.
func startOf(questions []walkthrough.Question, facts []walkthrough.Change, files []change.File) start {
	if i := slices.IndexFunc(questions, func(q walkthrough.Question) bool { return q.HasLine() }); i >= 0 {
		return start{reviewerAsks(&questions[i]), linesOf(&questions[i], files)}
	}
	for _, f := range files {
		if size(f)*2 < size(files[0]) {
			break
		}
		if i := slices.IndexFunc(facts, func(c walkthrough.Change) bool { return c.Path == f.Path && c.Kind != surface.Test }); i >= 0 {
			return start{describeChange(facts[i]) + " Start there.", linesAt(&f, facts[i].Side, facts[i].Line)}
		}
	}
	s := start{"No rule points to a line, so the risk is yours to find. This is the largest edit.", largestEdit(files)}
	if i := slices.IndexFunc(questions, func(q walkthrough.Question) bool { return s.touches(&q) }); i >= 0 {
		s.note = reviewerAsks(&questions[i])
	}
	return s
}

func (s *start) touches(q *walkthrough.Question) bool {
	return len(s.lines) > 0 && slices.ContainsFunc(q.Evidence, func(e walkthrough.Evidence) bool { return e.Path == s.lines[0].Path })
}

func reviewerAsks(q *walkthrough.Question) string {
	return strings.TrimSpace(q.Fact + " A reviewer would ask: " + q.Text)
}

func describeChange(c walkthrough.Change) string {
	return fmt.Sprintf("The %s `%s` is %s.", c.Kind, strings.ReplaceAll(c.Name, "`", "'"), c.Change)
}

func size(f change.File) int { return f.Additions + f.Deletions }

// byStake puts production code first, and then what changed most.
func byStake(files []change.File) []change.File {
	var production, other []change.File
	for _, f := range slices.SortedStableFunc(slices.Values(files), func(a, b change.File) int { return cmp.Compare(size(b), size(a)) }) {
		if source.KindOf(f.Path, source.Marks{}).IsProduction() {
			production = append(production, f)
		} else {
			other = append(other, f)
		}
	}
	return append(production, other...)
}

func linesOf(q *walkthrough.Question, files []change.File) []walkthrough.Evidence {
	e := q.Evidence[0]
	if i := slices.IndexFunc(files, func(f change.File) bool { return f.Path == e.Path }); i >= 0 {
		if lines := linesAt(&files[i], e.Side, e.Line); len(lines) > 0 {
			return lines
		}
	}
	return q.Evidence[:1]
}

// linesAt shows the diff from just before a line. The list is empty if no hunk holds that line.
func linesAt(f *change.File, side walkthrough.Side, line int) []walkthrough.Evidence {
	for _, hunk := range f.Hunks {
		number, absent := hunk.NewStart, change.Remove
		if side == walkthrough.Old {
			number, absent = hunk.OldStart, change.Add
		}
		for i, l := range hunk.Lines {
			if l.Op == absent {
				continue
			}
			if number == line {
				return shown(f, side, line, hunk.Lines[max(i-2, 0):])
			}
			number++
		}
	}
	return []walkthrough.Evidence{}
}

// largestEdit shows the longest hunk of the first file that has one, from its first changed line that is no import or comment.
func largestEdit(files []change.File) []walkthrough.Evidence {
	i := slices.IndexFunc(files, func(f change.File) bool { return len(f.Hunks) > 0 })
	if i < 0 {
		return []walkthrough.Evidence{}
	}
	hunk := slices.MaxFunc(files[i].Hunks, func(a, b change.Hunk) int { return len(a.Lines) - len(b.Lines) })
	first := max(slices.IndexFunc(hunk.Lines, func(l change.Line) bool { return l.Op != change.Keep && !shapes().preamble.MatchString(l.Text) }), 0)
	side, line, absent := walkthrough.New, hunk.NewStart, change.Remove
	if hunk.Lines[first].Op == change.Remove {
		side, line, absent = walkthrough.Old, hunk.OldStart, change.Add
	}
	for _, l := range hunk.Lines[:first] {
		if l.Op != absent {
			line++
		}
	}
	return linesAt(&files[i], side, line)
}

func shown(f *change.File, side walkthrough.Side, line int, lines []change.Line) []walkthrough.Evidence {
	masker := mask.File{Language: source.LanguageOf(f.Path)}
	var masked, plain []string
	for _, l := range lines[:min(len(lines), shownLines)] {
		masked = append(masked, fmt.Sprintf("%c %s", l.Op, plaintext.Clip(masker.Line(l.Text), maxLine)))
		plain = append(plain, fmt.Sprintf("%c %s", l.Op, plaintext.Clip(l.Text, maxLine)))
	}
	return []walkthrough.Evidence{{
		Path: f.Path, Side: side, Line: line, EndLine: line, Excerpt: strings.Join(masked, "\n"), Unmasked: strings.Join(plain, "\n"),
	}}
}

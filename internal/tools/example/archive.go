package example

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

const (
	// lineMark ends a line that the question must point to.
	lineMark = "<<<"
	// nextMark starts a line that begins another sample under the same heading.
	nextMark = "~~~"
)

// section is a heading of an archive, such as "-- fires a.py diff: why --", and the lines below it.
type section struct {
	verb, path, oldPath, note string
	isDiff                    bool
	// line is the heading's.
	line  int
	lines []string
}

// ParseArchive reads a .txtar file of samples. docs/rules.md describes the format.
func ParseArchive(source rules.Source) ([]Trial, []rules.Problem) {
	a := archive{name: source.Name}
	if len(source.Data) > rules.MaxFileBytes {
		a.errorf(1, "the file is larger than %d KiB", rules.MaxFileBytes>>10)
		return nil, a.problems
	}
	sections := a.sections(source.Text())
	starts := func(s section) bool { return s.verb == "fires" || s.verb == "quiet" }
	next := func(from int) int {
		if i := slices.IndexFunc(sections[from:], starts); i >= 0 {
			return from + i
		}
		return len(sections)
	}
	common := sections[:next(0)]
	if len(common) == len(sections) && len(a.problems) == 0 {
		a.errorf(1, `the file has no sample: start one with "-- fires PATH --" or "-- quiet PATH --"`)
	}
	var trials []Trial
	for i := len(common); i < len(sections); i = next(i + 1) {
		for _, variant := range sections[i].variants() {
			trials = append(trials, a.trial(variant, slices.Concat(sections[i+1:next(i+1)], common)))
		}
	}
	if len(a.problems) > 0 {
		return nil, a.problems
	}
	return trials, nil
}

type archive struct {
	name     string
	problems []rules.Problem
}

func (a *archive) errorf(line int, format string, args ...any) {
	const enough = 20
	problem := rules.Problem{File: a.name, Line: line, Column: 1, Message: fmt.Sprintf(format, args...)}
	if len(a.problems) < enough && !slices.Contains(a.problems, problem) {
		a.problems = append(a.problems, problem)
	}
}

func (a *archive) sections(text string) []section {
	var sections []section
	for i, line := range strings.Split(text, "\n") {
		inner, opens := strings.CutPrefix(strings.TrimRight(line, " \t"), "-- ")
		inner, closes := strings.CutSuffix(inner, " --")
		if opens && closes {
			sections = append(sections, a.heading(inner, i+1))
		} else if len(sections) > 0 {
			last := &sections[len(sections)-1]
			last.lines = append(last.lines, line)
		}
	}
	return sections
}

func (a *archive) heading(text string, line int) section {
	text, note, _ := strings.Cut(text, ": ")
	verb, rest, _ := strings.Cut(strings.TrimSpace(text), " ")
	s := section{verb: strings.ToLower(verb), note: note, line: line}
	switch words := strings.Fields(rest); s.verb {
	case "fires", "quiet", "also", "untouched":
		if len(words) > 1 && words[len(words)-1] == "diff" {
			s.isDiff, words = true, words[:len(words)-1]
		}
		if len(words) == 3 && words[1] == "from" {
			s.oldPath, s.isDiff, words = words[2], true, words[:1]
		}
		if len(words) != 1 || s.isDiff && s.verb == "untouched" {
			a.errorf(line, `write this heading as "-- %s PATH --"; for a changed file "from OLD-PATH" and "diff" may follow, and then ": a note"`, s.verb)
			return s
		}
		s.path = words[0]
	case "title", "description", "author", "labels", "base", "asks", "shows":
		if len(words) > 0 {
			s.lines = []string{strings.TrimSpace(strings.TrimSuffix(rest+": "+note, ": "))}
		}
	default:
		a.errorf(line, "a heading starts with fires, quiet, also, untouched, asks, shows, title, description, author, labels or base, not %q", verb)
	}
	return s
}

// variants cuts a section at each nextMark.
func (s section) variants() []section {
	all := []section{s}
	all[0].lines = nil
	for i, line := range s.lines {
		if note, found := strings.CutPrefix(line, nextMark); found {
			next := s
			next.line, next.note, next.lines = s.line+1+i, strings.TrimSpace(note), nil
			all = append(all, next)
		} else {
			all[len(all)-1].lines = append(all[len(all)-1].lines, line)
		}
	}
	if len(all) > 1 && all[0].text() == "" {
		return all[1:]
	}
	return all
}

func (s section) text() string { return strings.TrimSpace(strings.Join(s.lines, "\n")) }

// trial makes a sample of its first file and the other sections. Of two files with one path the first counts.
func (a *archive) trial(first section, others []section) Trial {
	t := Trial{File: a.name, Line: first.line, Note: first.note, NearMiss: first.verb == "quiet", lines: map[place]int{}, marked: map[place]bool{}}
	sample := Sample{Head: repo.Map{}}
	taken := map[string]bool{}
	for _, s := range slices.Concat([]section{first}, others) {
		switch {
		case s.verb == "title":
			sample.Change.Title = cmp.Or(sample.Change.Title, s.text())
		case s.verb == "description":
			sample.Change.Description = cmp.Or(sample.Change.Description, s.text())
		case s.verb == "author":
			sample.Change.Author = cmp.Or(sample.Change.Author, s.text())
		case s.verb == "base":
			sample.Change.BaseBranch = cmp.Or(sample.Change.BaseBranch, s.text())
		case s.verb == "labels":
			for label := range strings.SplitSeq(s.text(), ",") {
				sample.Change.Labels = append(sample.Change.Labels, strings.TrimSpace(label))
			}
		case s.verb == "asks":
			t.asks = append(t.asks, s.text())
		case s.verb == "shows":
			t.shows = append(t.shows, strings.Split(s.text(), "\n")...)
		case s.path != "" && !taken[s.path]:
			taken[s.path] = true
			f := a.file(&t, s)
			if f.Status != change.Removed {
				sample.Head[s.path] = f.Hunks[0].NewText()
			}
			if s.verb != "untouched" {
				sample.Change.Files = append(sample.Change.Files, f)
			}
		}
	}
	if t.NearMiss {
		maps.DeleteFunc(t.marked, func(p place, _ bool) bool { return t.lines[p] < first.line }) // those of the common files
		if len(t.marked) > 0 {
			a.errorf(first.line, "a quiet sample has no line to mark with %s", lineMark)
		}
	}
	t.Samples = []Sample{sample}
	return t
}

// file reads a section's lines, and notes in t where each stands and which are marked.
func (a *archive) file(t *Trial, s section) change.File {
	for len(s.lines) > 0 && strings.TrimSpace(s.lines[len(s.lines)-1]) == "" {
		s.lines = s.lines[:len(s.lines)-1]
	}
	var lines []change.Line
	oldLine, newLine := 0, 0
	for i, text := range s.lines {
		op := change.Add
		if s.isDiff {
			op, text = change.Op((text + " ")[0]), text[min(1, len(text)):]
		}
		at := place{s.path, walkthrough.New, newLine + 1}
		switch op {
		case change.Add:
			newLine++
		case change.Keep:
			oldLine, newLine = oldLine+1, newLine+1
			t.lines[place{s.path, walkthrough.Old, oldLine}] = s.line + 1 + i
		case change.Remove:
			oldLine++
			at = place{s.path, walkthrough.Old, oldLine}
		default:
			a.errorf(s.line+1+i, "a line of a diff starts with +, - or a space")
		}
		t.lines[at] = s.line + 1 + i
		if code, marked := strings.CutSuffix(strings.TrimRight(text, " \t"), " "+lineMark); marked {
			text, t.marked[at] = strings.TrimRight(code, " \t"), true
		}
		lines = append(lines, change.Line{Op: op, Text: text})
	}
	f := change.File{Path: s.path, OldPath: s.oldPath, Status: change.Modified}
	switch {
	case s.oldPath != "":
		f.Status = change.Renamed
	case !s.isDiff:
		f.Status = change.Added
	case newLine == 0:
		f.Status = change.Removed
	}
	return withLines(f, lines)
}

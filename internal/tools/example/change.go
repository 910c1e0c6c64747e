// Package example turns the examples and near misses of a rule into changes, and runs the rule on them.
package example

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Sample is an example as the engine takes it.
type Sample struct {
	Change change.Change
	// Head holds the new content of each file.
	Head repo.Map
}

// Input is the sample under a set of rules.
func (s Sample) Input(set *rules.Set) walkthrough.Input {
	return walkthrough.Input{Change: s.Change, Rules: set, Head: s.Head, Base: repo.Before(s.Head, s.Change)}
}

// Samples gives the changes that an example stands for. An example with a path is one change.
// Without a path there is one for each kind of file that the rule's alternatives look at.
func Samples(rule *rules.Rule, e rules.Example) []Sample {
	var samples []Sample
	seen := map[string]bool{}
	for _, c := range rule.Cases() {
		file := fitFile(&c, e)
		key := string(file.Status) + " " + file.Path
		if seen[key] {
			continue
		}
		seen[key] = true
		s := Sample{change.Change{Title: e.Title, Description: e.Description, Files: []change.File{file}}, repo.Map{}}
		for i, other := range e.Also {
			other.Path = cmp.Or(other.Path, beside(file.Path, i))
			s.Change.Files = append(s.Change.Files, fitFile(&rules.Case{}, other))
		}
		for _, f := range s.Change.Files {
			if f.Status != change.Removed {
				s.Head[f.Path] = f.Hunks[0].NewText()
			}
		}
		samples = append(samples, s)
	}
	return samples
}

// fitFile makes the file of an example, and fills in what the example leaves open so that c can hold.
func fitFile(c *rules.Case, e rules.Example) change.File {
	code, statesNewFile := strings.TrimSpace(e.Code), e.Path != "" && e.Code != ""
	// A case that reads no line leaves only the path to give an example of.
	if e.Path == "" && !c.HasLine() && len(c.With) == 0 && code != "" && !strings.Contains(code, "\n") {
		e.Path, e.Code = code, ""
	}
	f := change.File{Path: e.Path, Status: change.Modified}
	if f.Path == "" {
		f.Path = fitPath(c)
	}
	var lines []change.Line
	switch {
	case e.Diff != "":
		lines = diffLines(e.Diff)
	case c.Removed != nil && c.Added == nil, c.When == rules.WhenRemoved:
		lines = allLines(change.Remove, e.Code)
	default:
		lines, f.Status = allLines(change.Add, cmp.Or(e.Code, "changed = 1")), change.Added
	}
	// An example has no key for its status, so it takes one that the case wants. Only a new file has just added lines.
	fits := func(status string) bool {
		return status != string(change.Added) || !slices.ContainsFunc(lines, func(l change.Line) bool { return l.Op != change.Add })
	}
	if i := slices.IndexFunc(c.Status, fits); i >= 0 && !slices.Contains(c.Status, string(f.Status)) && !statesNewFile {
		f.Status = change.Status(c.Status[i])
	}
	if f.Status == change.Renamed || f.Status == change.Copied {
		f.OldPath = beside(f.Path, len(e.Also))
	}
	return withLines(f, lines)
}

// withLines gives a file one hunk that holds all of it.
func withLines(f change.File, lines []change.Line) change.File {
	for i := range lines {
		if f.Status == change.Removed {
			lines[i].Op = change.Remove
		}
		switch lines[i].Op {
		case change.Add:
			f.Additions++
		case change.Remove:
			f.Deletions++
		case change.Keep:
		}
	}
	f.Hunks = []change.Hunk{{OldStart: min(1, len(lines)-f.Additions), NewStart: min(1, len(lines)-f.Deletions), Lines: lines}}
	return f
}

func allLines(op change.Op, text string) []change.Line {
	var lines []change.Line
	for line := range strings.Lines(text) {
		lines = append(lines, change.Line{Op: op, Text: strings.TrimSuffix(line, "\n")})
	}
	return lines
}

func diffLines(diff string) []change.Line {
	lines := allLines(change.Keep, diff)
	for i, line := range lines {
		if line.Text != "" && strings.ContainsAny(line.Text[:1], "+- ") {
			lines[i] = change.Line{Op: change.Op(line.Text[0]), Text: line.Text[1:]}
		}
	}
	return lines
}

package walkthrough

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/source"
)

// A change is large from largeFiles files of code, or from largeLines changed lines in half as many.
const (
	largeFiles = 20
	largeLines = 1000
	// maxNext is how many groups are listed to cover next. The last takes all that is left.
	maxNext = 5
	// maxStarts is how many facts and questions are tried as the start of a slice.
	maxStarts = 30
)

// start is a changed line from which a slice is followed.
type start struct {
	name, invariant string
	path            string
	side            Side
	line            int
	isFact          bool
}

// focusOf chooses the slice of a large change that has most at stake. It is nil for other changes, and where no slice stands out.
func focusOf(all []*match.File, changes []Change, questions []Question) *Focus {
	var files []*match.File
	lines := 0
	for _, f := range all {
		if f.Kind.IsProduction() || f.Kind == source.Test {
			files, lines = append(files, f), lines+size(f)
		}
	}
	starts := startsOf(changes, questions)
	if len(starts) == 0 || len(files) < largeFiles && (lines < largeLines || len(files) < largeFiles/2) {
		return nil
	}
	graph, risk := newReach(files), riskOf(questions)
	// Ten changed lines count as much as a point of a question's weight, so that a one-line file does not lead a large one.
	for _, f := range files {
		if f.Kind.IsProduction() {
			risk[f.Path] += size(f) / 10
		}
	}
	var found []slice
	for _, from := range starts {
		s := graph.follow(from)
		for _, path := range s.paths {
			s.stake += risk[path]
		}
		if len(s.paths) > 0 && len(s.paths) < len(files) {
			found = append(found, s)
		}
	}
	if len(found) == 0 {
		return nil
	}
	slices.SortStableFunc(found, func(a, b slice) int {
		return cmp.Or(a.tier()-b.tier(), b.stake-a.stake, len(b.paths)-len(a.paths))
	})
	groups := disjoint(found, files)
	focus := &Focus{Group: groups[0], Invariant: found[0].invariant, Test: found[0].test, Next: foldRest(groups[1:])}
	i := slices.IndexFunc(questions, func(q Question) bool {
		return q.invariant != "" && q.HasLine() && slices.Contains(focus.Paths, q.Evidence[0].Path)
	})
	if i >= 0 {
		focus.Invariant = questions[i].invariant
	}
	return focus
}

// tier puts a slice that starts from a fact first, unless it leads nowhere.
func (s *slice) tier() int {
	if s.isFact && len(s.paths) > 1 {
		return 0
	}
	return 1
}

// startsOf lists the endpoints and jobs of the change, and then the lines of its questions.
func startsOf(changes []Change, questions []Question) []start {
	invariants := map[string]string{
		"endpoint": "Each caller gets only what is theirs, in a form that it understands.",
		"job":      "Running the work twice has the effect of running it once.",
	}
	var starts []start
	for _, c := range changes {
		if invariants[c.Kind] != "" && len(starts) < maxStarts {
			starts = append(starts, start{c.Name, invariants[c.Kind], c.Path, c.Side, c.Line, true})
		}
	}
	for _, q := range questions[:min(len(questions), maxStarts)] {
		if e := q.Evidence[0]; q.HasLine() {
			name := cmp.Or(q.Function, path.Base(e.Path))
			starts = append(starts, start{name, "What worked before in these files still works.", e.Path, e.Side, e.Line, false})
		}
	}
	return starts
}

// disjoint gives each file to the first slice that has it, and groups the files that none has by folder.
func disjoint(found []slice, files []*match.File) []Group {
	var groups []Group
	taken, places := map[string]bool{}, map[string]int{}
	give := func(name, path string) {
		if taken[path] {
			return
		}
		if _, known := places[name]; !known {
			places[name], groups = len(groups), append(groups, Group{Name: name})
		}
		taken[path], groups[places[name]].Paths = true, append(groups[places[name]].Paths, path)
	}
	for _, s := range found {
		for _, path := range s.paths {
			give(s.name, path)
		}
	}
	sliced := len(groups)
	for _, f := range files {
		give(path.Dir(f.Path)+"/", f.Path)
	}
	slices.SortStableFunc(groups[sliced:], func(a, b Group) int { return len(b.Paths) - len(a.Paths) })
	return groups
}

func foldRest(groups []Group) []Group {
	if len(groups) <= maxNext {
		return groups
	}
	rest := Group{Name: "the rest"}
	for _, group := range groups[maxNext-1:] {
		rest.Paths = append(rest.Paths, group.Paths...)
	}
	return append(groups[:maxNext-1:maxNext-1], rest)
}

// linesFrom returns a line of a file and the few after it, as far as its hunk goes.
func linesFrom(f *match.File, side Side, line int) string {
	const count = 25
	absent := map[Side]change.Op{New: change.Remove, Old: change.Add}[side]
	for _, hunk := range f.Hunks {
		var text strings.Builder
		number := map[Side]int{New: hunk.NewStart, Old: hunk.OldStart}[side]
		for _, l := range hunk.Lines {
			if l.Op == absent {
				continue
			}
			if line <= number && number < line+count {
				// What follows a run of changed lines is another route's.
				if l.Op == change.Keep && number > line {
					break
				}
				text.WriteString(l.Text + "\n")
			}
			number++
		}
		if text.Len() > 0 {
			return text.String()
		}
	}
	return ""
}

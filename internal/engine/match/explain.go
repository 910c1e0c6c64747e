package match

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/rules"
)

// Trace says, condition by condition, how one case of a query fared.
type Trace struct {
	// Steps are the conditions on the change as a whole and on its files.
	Steps []Step `json:"steps"`
	// Places are the first lines, or files, that got further. Those where the case fired come first.
	Places []PlaceTrace `json:"places"`
}

// PlaceTrace is the conditions around one line, or one file if Line is 0.
type PlaceTrace struct {
	Path  string `json:"path"`
	Line  int    `json:"line"`
	Old   bool   `json:"old"`
	Code  string `json:"code"`
	Fired bool   `json:"fired"`
	Steps []Step `json:"steps"`
}

// Step is one condition, named by its key in the rules file, and why it held or failed.
type Step struct {
	Condition string `json:"condition"`
	Held      bool   `json:"held"`
	Detail    string `json:"detail"`
}

// maxTraced is how many lines are traced for a case, and maxPlaces how many of them are kept.
const (
	maxTraced = 200
	maxPlaces = 10
)

// Explain traces each case of a query, through the same checks as a search. It sees whole the files that searches have read.
func (s *Subject) Explain(ctx context.Context, query Query) ([]Trace, error) {
	files := make([]*File, len(s.Files))
	for i, f := range s.Files {
		files[i] = f.fullest()
	}
	traces := make([]Trace, len(query.Cases))
	for i := range query.Cases {
		traces[i] = s.trace(ctx, newPlan(&query.Cases[i], &query, 0), files)
	}
	return traces, s.failure
}

func (s *Subject) trace(ctx context.Context, plan *plan, files []*File) Trace {
	t := Trace{Steps: []Step{}, Places: []PlaceTrace{}}
	b, failed := s.preamble(plan)
	if failed != "" {
		detail := "the pattern does not match the " + failed
		switch failed {
		case "max_lines", "min_lines":
			detail = fmt.Sprintf("the change has %d lines of code", s.size)
		case "authors", "labels", "base_branches":
			detail = "the change has none that fits; only a pull request has an author and labels"
		}
		t.Steps = append(t.Steps, Step{failed, false, detail})
		return t
	}
	if plan.Title != nil || plan.Description != nil {
		t.Steps = append(t.Steps, Step{"title, description", true, "matches `" + b.text("match") + "`"})
	}
	if !plan.aboutFiles() {
		t.Places = append(t.Places, s.tracePlace(ctx, &candidate{plan: plan, bindings: b}))
		return t
	}
	if files = t.filter(plan, files); len(files) == 0 {
		return t
	}
	if plan.Change != nil {
		plan.preamble, files = b, nil
		s.failure = cmp.Or(s.traceFacts(ctx, plan, &t), s.failure)
	}
	if len(plan.Find) > 0 {
		plan.preamble, files = b, nil
		places, err := s.traceTree(ctx, plan)
		t.Places, s.failure = append(t.Places, places...), cmp.Or(s.failure, err)
		if len(places) == 0 {
			t.Steps = append(t.Steps, Step{"find", false, "no changed code has the words and the kind of node that the patterns need"})
		}
	}
	for _, f := range files {
		if len(t.Places) < maxTraced {
			t.Places = append(t.Places, s.traceFile(ctx, plan, f, b)...)
		}
	}
	if plan.first != nil {
		key := map[version]string{after: "added", before: "removed"}[plan.version]
		if plan.Changed != nil {
			key = "changed"
		}
		t.Steps = append(t.Steps, Step{key, len(t.Places) > 0, fmt.Sprintf("lines that match `%s`: %d", plan.first, len(t.Places))})
	}
	slices.SortStableFunc(t.Places, func(a, b PlaceTrace) int { return b.progress() - a.progress() })
	t.Places = t.Places[:min(len(t.Places), maxPlaces)]
	return t
}

func (p PlaceTrace) progress() int {
	if p.Fired {
		return maxTraced
	}
	return len(p.Steps)
}

// filter notes how many files each key lets through, and returns those that pass all.
func (t *Trace) filter(plan *plan, files []*File) []*File {
	given := map[string][]string{
		"languages": plan.Languages, "kinds": plan.Kinds, "status": plan.Status, "paths": plan.Paths, "path_words": plan.PathWords, "for": plan.For,
	}
	for _, key := range []string{"languages", "kinds", "status", "ignore", "paths", "path_words", "for", "disable"} {
		count := len(files)
		files = slices.DeleteFunc(slices.Clone(files), func(f *File) bool { return plan.refusesSort(f) == key || plan.refusesPath(f) == key })
		if len(given[key]) > 0 || len(files) < count {
			detail := fmt.Sprintf("files that pass: %d of %d", len(files), count)
			if len(given[key]) > 0 {
				detail += " (`" + strings.Join(given[key], ", ") + "`)"
			}
			t.Steps = append(t.Steps, Step{key, len(files) > 0, detail})
		}
		if len(files) == 0 {
			break
		}
	}
	return files
}

func (s *Subject) traceFile(ctx context.Context, plan *plan, f *File, b bindings) []PlaceTrace {
	if plan.first == nil {
		if plan.query.BuiltIn && !f.hasCodeChange() {
			return []PlaceTrace{{Path: f.Path, Steps: []Step{{"only_new", false, "only the file's place, layout, comments, imports or names changed"}}}}
		}
		return []PlaceTrace{s.tracePlace(ctx, &candidate{plan: plan, file: f, bindings: b})}
	}
	var places []PlaceTrace
	f.changedLines(plan.version, func(at int, line *keyword.Haystack) {
		if len(places) >= maxTraced || !plan.first.Keywords().In(line) {
			return
		}
		p := place{f.side(plan.version), at}
		if c, why := s.anchor(plan, p, b); c != nil {
			places = append(places, s.tracePlace(ctx, c))
		} else if key, detail, found := strings.Cut(string(why), ": "); found {
			places = append(places, PlaceTrace{f.Path, p.number(), p.version == before, p.code(), false, []Step{{key, false, detail}}})
		}
	})
	return places
}

func (s *Subject) tracePlace(ctx context.Context, c *candidate) PlaceTrace {
	t := PlaceTrace{Steps: []Step{}}
	if c.file != nil {
		t.Path = c.file.Path
	}
	if c.place.side != nil {
		t.Line, t.Old, t.Code = c.place.number(), c.place.version == before, c.place.code()
	}
	conditions := slices.Concat(c.plan.with, c.plan.Unless)
	note := func(step int, found []finding, held bool) {
		key := "with"
		if step >= len(c.plan.with) {
			key = "unless"
		}
		// When another line is tried for a condition, the steps after it are made anew.
		t.Steps = append(t.Steps[:min(step, len(t.Steps))], Step{key, held, c.describe(&conditions[step], found)})
	}
	t.Fired = (&trial{ctx: ctx, subject: s, candidate: c, note: note}).run().holds
	return t
}

func (c *candidate) describe(condition *rules.Condition, found []finding) string {
	if condition.Elsewhere != nil {
		return describeLookup(found)
	}
	what := "a changed file"
	if condition.Match != nil {
		what = "`" + condition.Match.String() + "`"
	}
	what += fmt.Sprintf(" (where: %s)", c.where(condition))
	switch {
	case len(found) == 0:
		return what + " is not found"
	case len(found) < condition.Count:
		return fmt.Sprintf("%s is found %d of the %d times needed", what, len(found), condition.Count)
	case condition.Where == rules.InTitle, condition.Where == rules.InDescription:
		return what + " is found"
	case found[0].place.side == nil:
		return fmt.Sprintf("%s is found: `%s`", what, found[0].file.Path)
	}
	return fmt.Sprintf("%s is found at `%s:%d`", what, found[0].file.Path, found[0].place.number())
}

package match

import (
	"errors"
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/find"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/syntax"
)

// lookElsewhere tests a condition on the rest of the repository. It gives one finding if the look-up holds.
func (t *trial) lookElsewhere(condition *rules.Condition, b bindings) []finding {
	places, holds, err := t.askFinder(condition.Elsewhere, b)
	switch {
	case errors.Is(err, find.ErrUnchecked):
		t.unchecked = true
	case err != nil:
		t.unchecked, t.subject.failure = true, err
	case holds:
		return []finding{{file: t.candidate.file, captures: bindings{{related: places}}}}
	}
	return nil
}

// askFinder keeps to the changed files in a trial that reads no others.
func (t *trial) askFinder(l *pattern.Lookup, b bindings) ([]pattern.Place, bool, error) {
	c, finder := t.candidate, t.subject.Finder()
	var (
		captures pattern.Captures
		side     *edit.Side
		span     edit.Span
	)
	if c.file != nil {
		files, err := finder.Change().Load(t.ctx, func(f *edit.File) bool { return f.File == c.file.File })
		if err != nil {
			return nil, false, err
		}
		if len(files) > 0 {
			side = files[0].Side(edit.After)
		}
		if len(files) > 0 && c.place.side != nil {
			side = files[0].Side(edit.Version(c.place.version))
			span = edit.Span{First: side.LineOf(c.place.number()), Last: side.LineOf(max(c.endLine, c.place.number()))}
		}
	}
	if c.place.side != nil && strings.Contains(l.Text, "${function") {
		captures = captures.With("function", c.place.outline().Function(c.place.at).Name)
	}
	for _, one := range b {
		if one.text != "" {
			captures = captures.With(one.name, one.text)
		}
	}
	world := finder.World(t.ctx, c.plan.Case, side, span)
	if t.changedFilesOnly && l.ReadsRepository() {
		return nil, world.HoldsInChangedFiles(l, captures), nil
	}
	return world.Elsewhere(l, syntax.Node{}, captures)
}

// maxRelated is how many untouched places a hit points to.
const maxRelated = 3

func (b bindings) related() []Related {
	var related []Related
	seen := map[pattern.Place]bool{}
	for _, one := range b {
		for _, p := range one.related {
			if !seen[p] && len(related) < maxRelated {
				seen[p], related = true, append(related, Related{p.Path, []Shown{{p.Line, readable(p.Excerpt)}}})
			}
		}
	}
	return related
}

func describeLookup(found []finding) string {
	if len(found) == 0 {
		return "nothing that fits is found elsewhere, as far as the repository is at hand"
	}
	related := found[0].captures.related()
	if len(related) == 0 {
		return "it is found elsewhere in the change"
	}
	return fmt.Sprintf("it is found elsewhere, at `%s:%d`", related[0].Path, related[0].Shown[0].Number)
}

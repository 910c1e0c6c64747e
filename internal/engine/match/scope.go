package match

import (
	"iter"
	"sort"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// maxReach is how many lines either way a scope inside a function reaches.
const maxReach = 400

// unit is what a condition's pattern is tried on: a statement joined into one line, or a line.
type unit struct {
	side  *side
	lines source.Range
	// text is in the condition's view. Captures are cut from full, which has the same offsets.
	text, full string
	haystack   keyword.Haystack
	offsets    []int
}

type statementKey struct {
	first int
	view  source.View
}

func (s *side) statement(r source.Range, view source.View) *unit {
	key := statementKey{r.First, view}
	if u := s.statements[key]; u != nil {
		return u
	}
	if s.statements == nil {
		s.statements = map[statementKey]*unit{}
	}
	s.statements[key] = s.join(r, view)
	return s.statements[key]
}

func (s *side) join(r source.Range, view source.View) *unit {
	u := &unit{side: s, lines: r}
	u.text, u.offsets = s.outline().Join(r, view)
	u.full = u.text
	u.haystack.Reset(u.text)
	if view&source.Program != source.Program {
		u.full, _ = s.outline().Join(r, view|source.Program)
	}
	return u
}

// placeAt returns the line that holds an offset of the text. The space that joins two lines belongs to the second.
func (u *unit) placeAt(offset int) place {
	if offset+1 < len(u.text) && u.text[offset] == ' ' {
		offset++
	}
	return place{u.side, u.lines.First + sort.SearchInts(u.offsets, offset+1) - 1}
}

// forward yields the statements that start in r.
func (s *side) forward(r source.Range) iter.Seq[source.Range] {
	return func(yield func(source.Range) bool) {
		for i := r.First; i <= r.Last; {
			statement := s.outline().Statement(i)
			if !yield(statement) {
				return
			}
			i = statement.Last + 1
		}
	}
}

func (s *side) backward(r source.Range) iter.Seq[source.Range] {
	return func(yield func(source.Range) bool) {
		for i := r.Last; i >= r.First; {
			statement := s.outline().Statement(i)
			if !yield(statement) {
				return
			}
			i = statement.First - 1
		}
	}
}

func (s *side) all() source.Range { return source.Range{Last: len(s.lines) - 1} }

// scope yields the statements of a scope within one file, the nearest first where the scope has a direction.
func (p place) scope(where rules.Scope, within int) iter.Seq[source.Range] {
	o := p.outline()
	own := o.Statement(p.at)
	near := func(r source.Range) source.Range {
		reach := maxReach
		if within > 0 {
			reach = within
		}
		return source.Range{First: max(r.First, own.First-reach), Last: min(r.Last, own.Last+reach)}
	}
	switch where {
	case rules.InStatement:
		return p.forward(own)
	case rules.Before:
		return p.backward(near(source.Range{First: o.Function(p.at).Body.First, Last: own.First - 1}))
	case rules.After:
		return p.forward(near(source.Range{First: own.Last + 1, Last: o.Function(p.at).Body.Last}))
	case rules.Inside:
		return p.forward(near(source.Range{First: own.Last + 1, Last: o.Block(p.at).Last}))
	case rules.InBlock:
		return p.forward(near(o.Block(p.at)))
	case rules.Around, rules.InParent:
		return p.ancestors(where == rules.InParent)
	case rules.InOpener:
		return p.forward(o.Opener(p.at))
	case rules.InSiblings:
		return p.siblings(near(o.Run(p.at)))
	case rules.InDecorators:
		return p.forward(o.Decorated(p.at))
	case rules.InSignature:
		return p.forward(o.Function(p.at).Signature)
	case rules.InHunk:
		return p.forward(near(p.hunk()))
	case rules.InFile:
		if within > 0 {
			return p.forward(near(o.Run(p.at)))
		}
		return p.forward(p.all())
	default:
		return p.forward(near(o.Function(p.at).Body))
	}
}

// hunk returns the region that p is in or next to, with the context that a diff shows around it.
func (p place) hunk() source.Range {
	const context = regionGap / 2
	run, r := p.outline().Run(p.at), source.Range{First: p.at, Last: p.at}
	for _, i := range []int32{p.info[p.at].region, p.info[p.at].region + 1} {
		if i >= 0 && int(i) < len(p.regions) && p.regions[i].First-context <= p.at && p.at <= p.regions[i].Last+context {
			r = p.regions[i]
			break
		}
	}
	return source.Range{First: max(run.First, r.First-context), Last: min(run.Last, r.Last+context)}
}

func (p place) ancestors(firstOnly bool) iter.Seq[source.Range] {
	return func(yield func(source.Range) bool) {
		o := p.outline()
		for at := o.Parent(p.at); at >= 0; at = o.Parent(at) {
			for statement := range p.backward(o.Decorated(at)) {
				if !yield(statement) {
					return
				}
			}
			if firstOnly {
				return
			}
		}
	}
}

func (p place) siblings(r source.Range) iter.Seq[source.Range] {
	return func(yield func(source.Range) bool) {
		o := p.outline()
		for statement := range p.forward(r) {
			if statement != o.Statement(p.at) && o.Parent(statement.First) == o.Parent(p.at) && !yield(statement) {
				return
			}
		}
	}
}

// seesScope reports whether nothing of a scope lies outside the hunks.
func (p place) seesScope(where rules.Scope, within int) bool {
	if p.file.whole {
		return true
	}
	run, own := p.outline().Run(p.at), p.outline().Statement(p.at)
	if within > 0 && own.First-within >= run.First && own.Last+within <= run.Last {
		return true
	}
	switch where {
	case rules.InLine, rules.InHunk:
		return true
	case rules.InStatement, rules.InDecorators:
		return own.First > run.First && own.Last < run.Last
	case rules.Inside, rules.InBlock:
		return p.outline().Block(p.at).Last < run.Last
	case rules.InOpener:
		return p.outline().Opener(p.at).Last >= run.First
	case rules.InParent:
		return p.outline().Parent(p.at) > run.First
	case rules.InFile, rules.Around, rules.InSiblings:
		return false
	default:
		return p.seesFunction(p.at)
	}
}

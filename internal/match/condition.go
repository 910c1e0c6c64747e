package match

import (
	"slices"

	"pr-walkthrough/internal/rules"
	"pr-walkthrough/internal/source"
)

// finding is a match of a condition.
type finding struct {
	file *File
	// place is the zero place when a path or a changed file was enough.
	place    place
	captures bindings
}

// probe is a condition with its references filled in.
type probe struct {
	*rules.Condition
	match, not *rules.Pattern
	view       source.View
	// limit is how many findings are of use.
	limit int
}

// maxTries is how many lines are tried for a condition that later ones depend on.
const maxTries = 4

func (c *candidate) where(condition *rules.Condition) rules.Scope {
	switch {
	case condition.Where != "":
		return condition.Where
	case c.place.side == nil || condition.Match == nil || len(condition.Paths)+len(condition.Kinds) > 0:
		return rules.InChange
	}
	return rules.InFunction
}

func spansFiles(where rules.Scope) bool {
	return where == rules.InTests || where == rules.InChange || where == rules.InOtherFiles
}

// look returns a condition's findings, and whether its whole scope could be seen.
func (s *Subject) look(c *candidate, condition *rules.Condition, b bindings, tries int) ([]finding, bool) {
	p := probe{Condition: condition, view: viewOf(condition.In, source.Program), limit: max(condition.Count, tries)}
	if condition.Match != nil {
		p.match = s.bind(condition.Match, b, c.place)
	}
	if condition.Not != nil {
		p.not = s.bind(condition.Not, b, c.place)
	}
	start := c.place
	if named, found := b.line(condition.Of); found {
		start = named
	}
	switch where := c.where(condition); {
	case spansFiles(where):
		return s.lookWide(p, where, c.file), true
	case c.file == nil:
		return nil, true
	case where == rules.InPath:
		return p.inPath(c.file), true
	case start.side == nil:
		return p.inFile(c.file, false), c.file.whole
	default:
		return p.near(start, where)
	}
}

// version is the side that the condition reads.
func (p *probe) version(otherwise version) version {
	switch p.Lines {
	case rules.NewLines, rules.AddedLines:
		return after
	case rules.OldLines, rules.RemovedLines:
		return before
	default:
		return otherwise
	}
}

func (p *probe) sees(at place) bool {
	switch p.Lines {
	case rules.AddedLines, rules.RemovedLines:
		return at.info[at.at].changed
	case rules.UnchangedLines:
		return !at.info[at.at].changed
	default:
		return true
	}
}

func (p *probe) inPath(f *File) []finding {
	if p.not != nil && matches(p.not, f.Path) || len(p.Paths) > 0 && !p.Paths.Match(f.Path) || !allows(p.Kinds, f.Kind) {
		return nil
	}
	if p.match == nil {
		return []finding{{file: f}}
	}
	if re, match := finds(p.match, f.Path); match != nil {
		return []finding{{file: f, captures: bindings{}.capturing(re, f.Path, match)}}
	}
	return nil
}

func (p *probe) near(start place, where rules.Scope) ([]finding, bool) {
	from, exists := start.on(p.version(start.version))
	if !exists || p.match == nil {
		return nil, true
	}
	seen := from.seesScope(where, p.Within)
	switch where {
	case rules.InLine:
		if from.version != start.version && start.partner() < 0 {
			return nil, true
		}
		return p.try(nil, from.join(source.Range{First: from.at, Last: from.at}, p.view), p.limit), true
	case rules.InStatement:
		return p.try(nil, from.statement(from.outline().Statement(from.at), p.view), p.limit), seen
	default:
	}
	if compiled(p.match, from.file.lowerText(from.version)) == nil {
		return nil, seen
	}
	var found []finding
	for statement := range from.scope(where, p.Within) {
		if found = p.try(found, from.statement(statement, p.view), 1); len(found) >= p.limit {
			break
		}
	}
	return found, seen
}

// try adds up to most matches in a unit to found.
func (p *probe) try(found []finding, u *unit, most int) []finding {
	re := compiled(p.match, u.lower)
	if re == nil || u.text == "" || !re.MatchString(u.text) || p.not != nil && matches(p.not, u.text) {
		return found
	}
	n := most
	if p.Lines != "" && u.lines.Last > u.lines.First {
		n = len(u.text) // the first matches may be on lines that the condition does not see
	}
	for _, match := range re.FindAllStringSubmatchIndex(u.text, n) {
		if at := u.placeAt(match[0]); p.sees(at) {
			found = append(found, finding{at.file, at, bindings{}.capturing(re, u.full, match)})
			if most--; most == 0 {
				break
			}
		}
	}
	return found
}

func (p *probe) inFile(f *File, testsOnly bool) []finding {
	v := p.version(after)
	if p.match == nil {
		return []finding{{file: f}}
	}
	if compiled(p.match, f.lowerText(v)) == nil {
		return nil
	}
	var found []finding
	s := f.side(v)
	for statement := range s.forward(s.all()) {
		if kind := s.kindAt(statement.First); testsOnly && kind != source.Test || !allows(p.Kinds, kind) {
			continue
		}
		if found = p.try(found, s.statement(statement, p.view), 1); len(found) >= p.limit {
			break
		}
	}
	return found
}

type wideKey struct {
	condition  *rules.Condition
	match, not *rules.Pattern
}

// lookWide searches the hunks of many files. The search is made once for all candidates that ask the same.
func (s *Subject) lookWide(p probe, where rules.Scope, own *File) []finding {
	key := wideKey{p.Condition, p.match, p.not}
	found, known := s.wide[key]
	if !known {
		for _, f := range s.Files {
			if p.spans(f, where) {
				// Twice the limit, so that enough is left without the candidate's own file.
				if found = append(found, p.inFile(f, where == rules.InTests)...); len(found) >= 2*p.limit {
					break
				}
			}
		}
		s.wide[key] = found
	}
	if where == rules.InOtherFiles && own != nil {
		return slices.DeleteFunc(slices.Clone(found), func(f finding) bool { return f.file.File == own.File })
	}
	return found
}

// spans reports whether a scope over many files takes in f. Unless it names them, it leaves out files that nobody wrote as code.
func (p *probe) spans(f *File, where rules.Scope) bool {
	if len(p.Paths) > 0 && !slices.ContainsFunc(f.names, p.Paths.Match) {
		return false
	}
	holdsTests := f.Kind == source.Test || f.Language == source.Rust && f.Kind == source.Source && p.match != nil
	switch {
	case where == rules.InTests:
		return holdsTests
	case len(p.Kinds) > 0:
		return allows(p.Kinds, f.Kind) || holdsTests && allows(p.Kinds, source.Test)
	}
	return len(p.Paths) > 0 || f.Kind != source.Docs && f.Kind != source.Lock && f.Kind != source.Vendored
}

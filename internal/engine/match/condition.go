package match

import (
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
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
	// match and not fill the patterns on first use. Most conditions fail on the keywords that need no filling.
	match, not func() *rules.Pattern
	view       source.View
	// limit is how many findings are of use.
	limit int
	work  *meter
}

// maxTries is how many lines are tried for a condition that later ones depend on.
const maxTries = 4

func (c *candidate) where(condition *rules.Condition) rules.Scope {
	return scopeOf(condition, c.place.side != nil)
}

func scopeOf(condition *rules.Condition, hasLine bool) rules.Scope {
	switch {
	case condition.Where != "":
		return condition.Where
	case !hasLine || condition.Match == nil || len(condition.Paths)+len(condition.Kinds) > 0:
		return rules.InChange
	}
	return rules.InFunction
}

func spansFiles(where rules.Scope) bool {
	return where == rules.InTests || where == rules.InChange || where == rules.InOtherFiles
}

// look returns a condition's findings, and whether its whole scope could be seen.
func (s *Subject) look(c *candidate, condition *rules.Condition, b bindings, tries int, work *meter) ([]finding, bool) {
	p := probe{Condition: condition, view: viewOf(condition.In, source.Program), limit: max(condition.Count, tries), work: work}
	p.match, p.not = s.binder(condition.Match, b, c.place, work), s.binder(condition.Not, b, c.place, work)
	start := c.place
	if named, found := b.line(condition.Of); found {
		start = named
	}
	switch where := c.where(condition); {
	case spansFiles(where):
		return s.lookWide(p, where, c.file), true
	case where == rules.InTitle:
		return p.inText(s.Change.Title, c.file), true
	case where == rules.InDescription:
		return p.inText(s.Change.Description, c.file), true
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
	if len(p.Paths) > 0 && !p.Paths.Match(f.Path) || !allows(p.Kinds, f.Kind) {
		return nil
	}
	return p.inText(f.Path, f)
}

// inText looks in a text that is no line of code. What it finds counts as found in f.
func (p *probe) inText(text string, f *File) []finding {
	if p.Not != nil && matches(p.not(), text) {
		return nil
	}
	if p.Match == nil {
		return []finding{{file: f}}
	}
	if re, match := finds(p.match(), text); match != nil {
		return []finding{{file: f, captures: bindings{}.capturing(re, text, match)}}
	}
	return nil
}

func (p *probe) near(start place, where rules.Scope) ([]finding, bool) {
	from, exists := start.on(p.version(start.version))
	if !exists || p.Match == nil {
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
	p.work.spend(len(from.lines) / 4)
	if !p.Match.Keywords().In(from.file.haystack(from.version)) {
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
	p.work.spend(costOfKeywords)
	if u.text == "" || !p.Match.Keywords().In(&u.haystack) {
		return found
	}
	re := compiled(p.match(), &u.haystack)
	if re == nil {
		return found
	}
	p.work.spend(costOfPattern + len(u.text))
	n := most
	if p.Lines != "" && u.lines.Last > u.lines.First {
		n = len(u.text) // the first matches may be on lines that the condition does not see
	}
	all := re.FindAllStringSubmatchIndex(u.text, n)
	if len(all) == 0 || p.Not != nil && matches(p.not(), u.text) {
		return found
	}
	for _, match := range all {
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
	if p.Match == nil {
		return []finding{{file: f}}
	}
	p.work.spend(costOfKeywords + (f.Additions+f.Deletions)/4)
	if !p.match().Keywords().In(f.haystack(v)) {
		return nil
	}
	var found []finding
	s := f.side(v)
	for statement := range s.forward(s.all()) {
		if kind := s.kindAt(statement.First); testsOnly && kind != source.Test || !allows(p.Kinds, kind) {
			continue
		}
		if !s.mayHold(statement, p.Lines) {
			continue
		}
		if found = p.try(found, s.statement(statement, p.view), 1); len(found) >= p.limit {
			break
		}
	}
	return found
}

// mayHold spares the joining of a statement that has no changed line, where only those count.
func (s *side) mayHold(statement source.Range, lines rules.LineSet) bool {
	return lines != rules.AddedLines && lines != rules.RemovedLines ||
		slices.ContainsFunc(s.info[statement.First:statement.Last+1], func(l lineInfo) bool { return l.changed })
}

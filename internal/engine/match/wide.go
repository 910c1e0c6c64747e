package match

import (
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

type wideKey struct {
	condition  *rules.Condition
	match, not *rules.Pattern
}

// lookWide searches the hunks of many files. The search is made once for all candidates that ask the same.
func (s *Subject) lookWide(p probe, where rules.Scope, own *File) []finding {
	key := wideKey{p.Condition, p.match(), p.not()}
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
	holdsTests := f.Kind == source.Test || f.mayHoldTests() && p.Match != nil
	switch {
	case where == rules.InTests:
		return holdsTests
	case len(p.Kinds) > 0:
		return allows(p.Kinds, f.Kind) || holdsTests && allows(p.Kinds, source.Test)
	}
	return len(p.Paths) > 0 || f.Kind != source.Docs && f.Kind != source.Lock && f.Kind != source.Vendored
}

package rules

import (
	"maps"
	"slices"

	"pr-walkthrough/internal/engine/pattern"
)

// scope holds the definitions and utils of one rule, one file or one layer. A name that it lacks is looked for in outer.
type scope struct {
	definitions map[string]string
	utils       Utils
	outer       *scope
	// wholeLayer is set if outer belongs to earlier layers.
	wholeLayer bool
}

func newScope(outer *scope) *scope {
	return &scope{definitions: map[string]string{}, utils: Utils{}, outer: outer}
}

// definition finds a piece of pattern. Earlier layers lend only the names that start with a capital letter.
func (s *scope) definition(name string) (fragment string, found bool) {
	for ; s != nil; s = s.outer {
		fragment, found = s.definitions[name]
		if found || s.wholeLayer && !isLent(name) {
			break
		}
	}
	return fragment, found
}

func isLent(name string) bool { return name[0] <= 'Z' }

// util finds a named rule object, and the scope in which the names that it uses are to be found.
func (s *scope) util(language, name string) (*pattern.Rule, *scope) {
	for ; s != nil; s = s.outer {
		if rule := s.utils[language][name]; rule != nil {
			return rule, s
		}
	}
	return nil, nil
}

func (s *scope) definitionNames() []string {
	if s == nil {
		return nil
	}
	return append(slices.Sorted(maps.Keys(s.definitions)), s.outer.definitionNames()...)
}

func (s *scope) utilNames(language string) []string {
	if s == nil {
		return nil
	}
	return append(slices.Sorted(maps.Keys(s.utils[language])), s.outer.utilNames(language)...)
}

// expand writes out the references to definitions. It stops growing once past the limit.
func (s *scope) expand(source string) string {
	size := len(source)
	return Substitute(source, func(r Reference) string {
		fragment, defined := s.definition(r.Name)
		if !defined || size > maxPatternBytes {
			return r.Text
		}
		size += len(fragment)
		return "(?:" + fragment + ")"
	})
}

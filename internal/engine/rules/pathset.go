package rules

import (
	"slices"
	"strings"
)

// PathSet is the paths that several files select, each within its own bounds. The last part that speaks of a path decides.
type PathSet []PathPart

// PathPart is some globs, which count only for the paths that each list of Within selects.
type PathPart struct {
	Globs  Globs
	Within []Globs
}

// with adds a part to a copy of the set. A bound that is nil is none.
func (s PathSet) with(globs Globs, within ...Globs) PathSet {
	if len(globs) == 0 {
		return s
	}
	return append(slices.Clip(s), PathPart{globs, slices.DeleteFunc(within, func(g Globs) bool { return g == nil })})
}

// Match reports whether the set selects path.
func (s PathSet) Match(path string) bool {
	for _, part := range slices.Backward(s) {
		if selected, decided := part.Globs.decide(path); decided && selectedByAll(part.Within, path) {
			return selected
		}
	}
	return false
}

func selectedByAll(lists []Globs, path string) bool {
	return !slices.ContainsFunc(lists, func(g Globs) bool { return !g.Match(path) })
}

// String gives the globs, each part's followed by its bounds.
func (p PathPart) String() string {
	var words []string
	for _, globs := range slices.Concat([]Globs{p.Globs}, p.Within) {
		words = append(words, strings.Join(globs, " "))
	}
	return strings.TrimPrefix(strings.Join(words, " in "), "** in ")
}

package rules

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/pattern"
)

// Case is a set of conditions that must all hold.
//
// Find, Added, Removed or Changed finds the line that the question is tied to. With and Unless look around that line.
// A case with none of the four is about whole files.
type Case struct {
	Ask string `yaml:"ask,omitempty"`
	// Fact says what the diff shows.
	Fact   string `yaml:"fact,omitempty"`
	Weight int    `yaml:"weight,omitempty"`

	Languages []string `yaml:"languages,omitempty"`
	Kinds     []string `yaml:"kinds,omitempty"`
	Status    []string `yaml:"status,omitempty"`
	Paths     Globs    `yaml:"paths,omitempty"`
	// PathWords holds when one of them, or its plural, is a whole word of the path.
	PathWords   []string `yaml:"path_words,omitempty"`
	Title       *Pattern `yaml:"title,omitempty"`
	Description *Pattern `yaml:"description,omitempty"`
	// MaxLines holds when the change adds and removes at most so many lines of code outside its tests.
	MaxLines int `yaml:"max_lines,omitempty"`
	MinLines int `yaml:"min_lines,omitempty"`
	// Authors, Labels and BaseBranches are about the pull request.
	Authors      Wildcards `yaml:"authors,omitempty"`
	Labels       Wildcards `yaml:"labels,omitempty"`
	BaseBranches Wildcards `yaml:"base_branches,omitempty"`
	// For holds the paths that the case's file is for. It is nil for all.
	For Globs `yaml:"-"`

	// In says which parts of a line Added, Removed, Changed and Not see: code, strings, comments. The default is all.
	In      []string `yaml:"in,omitempty"`
	Added   *Pattern `yaml:"added,omitempty"`
	Removed *Pattern `yaml:"removed,omitempty"`
	Changed *Edit    `yaml:"changed,omitempty"`
	// Not rules out a line that it matches.
	Not *Pattern `yaml:"not,omitempty"`
	// OnlyNew is false to match moved, reformatted and renamed code too.
	OnlyNew *bool `yaml:"only_new,omitempty"`

	// Find matches syntax. A key that lists several languages has become an entry for each.
	Find Find `yaml:"find,omitempty"`
	// When says which matches of Find count: WhenAdded (also if it is empty), WhenRemoved or WhenChanged.
	When string `yaml:"when,omitempty"`
	// Differs names the captures that must differ between the two sides of a changed match.
	Differs []string `yaml:"differs,omitempty"`
	// Direction is "up" or "down": how these compare as numbers.
	Direction string `yaml:"direction,omitempty"`
	// Habit silences the case where the base's production code has so many matches already.
	Habit int `yaml:"habit,omitempty"`
	// Utils holds, once loaded, exactly the named rule objects that the case uses, wherever they were written.
	Utils Utils `yaml:"utils,omitempty"`

	// Change chooses among the facts that came, went or changed.
	Change *OnChange `yaml:"change,omitempty"`

	With   []Condition `yaml:"with,omitempty"`
	Unless []Condition `yaml:"unless,omitempty"`

	compiled *compiled
}

// Edit matches a removed line together with the line that replaces it.
type Edit struct {
	From *Pattern `yaml:"from,omitempty"`
	To   *Pattern `yaml:"to,omitempty"`
	// Lost and Gained match the part of the line that went, and the part that came.
	Lost   *Pattern `yaml:"lost,omitempty"`
	Gained *Pattern `yaml:"gained,omitempty"`
	// Direction is "up" or "down": how the first number that came compares with the first that went.
	Direction string `yaml:"direction,omitempty"`
}

// Condition looks for a line in some scope. As a plain string it is its Match.
type Condition struct {
	// Match may be left out where Paths or Kinds are given: then a changed file is enough.
	Match *Pattern `yaml:"match,omitempty"`
	Not   *Pattern `yaml:"not,omitempty"`
	// In is as for a Case, but the default is code and strings: a comment is no control.
	In []string `yaml:"in,omitempty"`
	// Where is one of Scopes. The default is the function, or the change for a rule without a line.
	Where Scope `yaml:"where,omitempty"`
	// Lines is one of LineSets.
	Lines LineSet `yaml:"lines,omitempty"`
	// Within limits the search to so many lines from the starting line.
	Within int `yaml:"within,omitempty"`
	// As names the line found: later conditions can start from it, and ${NAME_line} is its number.
	As string `yaml:"as,omitempty"`
	// Of names the line to start from. The default is the rule's own line.
	Of string `yaml:"of,omitempty"`
	// Count is how many lines must match. The default is one.
	Count int `yaml:"count,omitempty"`
	// Paths and Kinds narrow the files of a scope that spans files.
	Paths Globs    `yaml:"paths,omitempty"`
	Kinds []string `yaml:"kinds,omitempty"`
	// Elsewhere looks in the rest of the repository. It stands alone in its condition.
	Elsewhere *pattern.Lookup `yaml:"elsewhere,omitempty"`
	// For holds the paths on which an override's condition counts. It is nil for all.
	For Globs `yaml:"-"`
}

// HasLine reports whether the case is tied to a line.
func (c *Case) HasLine() bool {
	return len(c.Find) > 0 || c.Change != nil || c.Added != nil || c.Removed != nil || c.Changed != nil
}

// Expand returns c completed by each alternative, or c alone if there is none.
// An alternative's conditions come before those that it shares, so that these can use its captures.
func (c Case) Expand(alternatives []Case) []Case {
	if len(alternatives) == 0 {
		return []Case{c}
	}
	cases := make([]Case, len(alternatives))
	for i, a := range alternatives {
		cases[i] = Case{
			Ask: cmp.Or(a.Ask, c.Ask), Fact: cmp.Or(a.Fact, c.Fact), Weight: cmp.Or(a.Weight, c.Weight),
			Languages: orList(a.Languages, c.Languages), Kinds: orList(a.Kinds, c.Kinds), Status: orList(a.Status, c.Status),
			Paths: orList(a.Paths, c.Paths), PathWords: orList(a.PathWords, c.PathWords),
			Title: cmp.Or(a.Title, c.Title), Description: cmp.Or(a.Description, c.Description), MaxLines: cmp.Or(a.MaxLines, c.MaxLines),
			MinLines: cmp.Or(a.MinLines, c.MinLines), Authors: orList(a.Authors, c.Authors), Labels: orList(a.Labels, c.Labels),
			BaseBranches: orList(a.BaseBranches, c.BaseBranches), For: c.For,
			In: orList(a.In, c.In), Added: cmp.Or(a.Added, c.Added), Removed: cmp.Or(a.Removed, c.Removed),
			Changed: cmp.Or(a.Changed, c.Changed), Not: cmp.Or(a.Not, c.Not), OnlyNew: cmp.Or(a.OnlyNew, c.OnlyNew),
			Find: orMap(a.Find, c.Find), When: cmp.Or(a.When, c.When), Differs: orList(a.Differs, c.Differs),
			Direction: cmp.Or(a.Direction, c.Direction), Habit: cmp.Or(a.Habit, c.Habit), Utils: orMap(a.Utils, c.Utils),
			Change: cmp.Or(a.Change, c.Change), With: slices.Concat(a.With, c.With), Unless: slices.Concat(a.Unless, c.Unless), compiled: a.compiled,
		}
		if a.Not != nil && c.Not != nil {
			cases[i].Unless = append(cases[i].Unless, Condition{Match: c.Not, Where: InLine, In: orList(cases[i].In, Views())})
		}
	}
	return cases
}

func orList[L ~[]E, E comparable](first, second L) L {
	if len(first) > 0 {
		return first
	}
	return second
}

func orMap[V any](first, second map[string]V) map[string]V {
	if len(first) > 0 {
		return first
	}
	return second
}

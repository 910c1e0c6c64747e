package match

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// Query is something to look for: a rule, a control or a choice.
type Query struct {
	Cases []rules.Case
	// BuiltIn queries know a renamed file by its new path alone, and pass over files that changed only in form.
	BuiltIn bool
	// OffUnder holds the files on which the query is switched off.
	OffUnder rules.PathSet
}

// plan is one case of a query, made ready.
type plan struct {
	*rules.Case
	query *Query
	// slot is the query's index.
	slot int
	view source.View
	// first is the pattern that is tried first, on the changed lines of version.
	first   *rules.Pattern
	version version
	with    []rules.Condition
	// preamble holds the captures from the title and the description.
	preamble bindings
}

func newPlan(c *rules.Case, query *Query, slot int) *plan {
	p := &plan{Case: c, query: query, slot: slot, view: viewOf(c.In, source.Everything), with: c.With}
	switch {
	case c.Changed != nil:
		p.first, p.version = firstOfEdit(c.Changed)
	case c.Added != nil:
		p.first = c.Added
		if c.Removed != nil {
			removed := rules.Condition{Match: c.Removed, Where: rules.InFile, Lines: rules.RemovedLines, In: c.In}
			if len(removed.In) == 0 {
				removed.In = rules.Views()
			}
			p.with = append([]rules.Condition{removed}, c.With...)
		}
	case c.Removed != nil:
		p.first, p.version = c.Removed, before
	}
	return p
}

// firstOfEdit chooses the pattern of an edit that finds its candidates.
func firstOfEdit(e *rules.Edit) (*rules.Pattern, version) {
	switch {
	case e.From != nil:
		return e.From, before
	case e.To != nil:
		return e.To, after
	case e.Lost != nil:
		return e.Lost, before
	case e.Gained != nil:
		return e.Gained, after
	}
	return rules.NewPattern(""), after
}

func viewOf(names []string, otherwise source.View) source.View {
	if len(names) == 0 {
		return otherwise
	}
	var view source.View
	for _, name := range names {
		switch name {
		case "code":
			view |= source.Code
		case "strings":
			view |= source.Strings
		case "comments":
			view |= source.Comments
		}
	}
	return view
}

func allows[T ~string](list []string, value T) bool {
	return len(list) == 0 || slices.Contains(list, string(value))
}

// refusesSort names the key that rules out all files of f's language, kind and status, or returns "".
func (p *plan) refusesSort(f *File) string {
	holdsTests := p.HasLine() && f.mayHoldTests()
	switch {
	case !allows(p.Languages, f.Language):
		return "languages"
	case !allows(p.Kinds, f.Kind) && (!holdsTests || !allows(p.Kinds, source.Test)):
		return "kinds"
	case p.query.BuiltIn && len(p.Kinds) == 0 && f.Kind == source.Development:
		return "kinds"
	case !allows(p.Status, f.Status):
		return "status"
	}
	return ""
}

// refusesPath names the key that rules out f's path, or returns "".
func (p *plan) refusesPath(f *File) string {
	names := f.names
	if p.query.BuiltIn {
		if f.ignored {
			return "ignore"
		}
		names = names[:1]
	}
	switch {
	case len(p.Paths) > 0 && !slices.ContainsFunc(names, p.Paths.Match):
		return "paths"
	case len(p.PathWords) > 0 && !f.hasWord(p.PathWords, names):
		return "path_words"
	case p.For != nil && !slices.ContainsFunc(names, p.For.Match):
		return "for"
	case p.query.OffUnder.Match(f.Path):
		return "disable"
	}
	return ""
}

func (f *File) hasWord(wanted, names []string) bool {
	if f.words == nil {
		f.words = source.Words(f.names[0])
	}
	words := f.words
	if len(names) > 1 {
		words = append(source.Words(names[1]), words...)
	}
	for _, word := range wanted {
		word = strings.ToLower(word)
		if slices.ContainsFunc(words, func(found string) bool { return source.SameWord(found, word) }) {
			return true
		}
	}
	return false
}

// singlesOut reports whether the plan is a team's, and asks for files like f by path, language or kind.
func (p *plan) singlesOut(f *File) bool {
	return !p.query.BuiltIn && len(p.For)+len(p.Paths)+len(p.PathWords)+len(p.Languages)+len(p.Kinds) > 0 && p.refusesPath(f) == ""
}

// aboutFiles is false for a case that only reads the title or the description.
func (p *plan) aboutFiles() bool {
	return p.HasLine() || len(p.For)+len(p.Paths)+len(p.PathWords)+len(p.Languages)+len(p.Kinds)+len(p.Status) > 0
}

// looksAround reports whether the case has conditions beyond its own line.
func (p *plan) looksAround() bool { return len(p.with)+len(p.Unless) > 0 }

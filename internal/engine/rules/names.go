package rules

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"
)

// names is the set of names that ${…} may use. One that is false is captured in some languages only.
type names map[string]bool

func (n names) list() []string { return slices.Sorted(maps.Keys(n)) }

// nameUse is the names that a pattern uses and captures.
type nameUse struct {
	uses     names
	captures []string
}

// nameReader follows the names through the cases of one entry, which share patterns: each is read once.
type nameReader struct {
	read map[*Pattern]nameUse
	// early holds, for each pattern, a name that it uses before anything gives it.
	early map[*Pattern]string
}

func newNameReader() *nameReader { return &nameReader{map[*Pattern]nameUse{}, map[*Pattern]string{}} }

// casesNames returns the names that each case gives to its templates, and the patterns that use a name too early.
func casesNames(cases []Case) (known []names, early map[*Pattern]string) {
	r := newNameReader()
	for i := range cases {
		known = append(known, r.follow(&cases[i]))
	}
	return known, r.early
}

// follow goes through the patterns of a case in the order in which they run.
func (r *nameReader) follow(c *Case) names {
	known := names{}
	for _, name := range slices.Concat(Provided(), c.Change.captures()) {
		known[name] = true
	}
	give := func(patterns ...*Pattern) {
		for _, p := range patterns {
			for _, name := range r.use(p, known, nil) {
				known[name] = true
			}
		}
	}
	take := func(captured names, prefix string) {
		for name, always := range captured {
			known[prefix+name] = known[prefix+name] || always
		}
	}
	captured := capturesOf(c.Find, c.Utils)
	take(captured, "")
	if c.When == WhenChanged {
		take(captured, OldPrefix)
	}
	give(c.Title, c.Description, c.Added, c.Removed)
	if c.Changed != nil {
		give(c.Changed.From, c.Changed.To, c.Changed.Lost, c.Changed.Gained)
	}
	// What rules a line out has not matched when the question is asked, so its captures give nothing.
	r.use(c.Not, known, nil)
	for _, condition := range c.With {
		give(condition.Match)
		r.use(condition.Not, known, nil)
		if lookup := condition.Elsewhere; lookup != nil {
			take(capturesOf(lookup.Find, c.Utils), "")
			for _, name := range groupNames(lookup.Text) {
				known[name] = true
			}
		}
		if condition.As != "" {
			known[condition.As+"_line"] = true
		}
	}
	for _, condition := range c.Unless {
		r.use(condition.Not, known, r.use(condition.Match, known, nil))
	}
	return known
}

// use notes if p uses a name that is neither known nor among also, and returns its captures. p may be nil.
func (r *nameReader) use(p *Pattern, known names, also []string) []string {
	if p == nil {
		return nil
	}
	use, done := r.read[p]
	if !done {
		use.uses = names{}
		for _, ref := range References(p.source) {
			use.uses[ref.Name] = true
		}
		use.captures = groupNames(p.source)
		r.read[p] = use
	}
	if r.early[p] == "" {
		for _, name := range use.uses.list() {
			if _, given := known[name]; !given && !slices.Contains(also, name) {
				r.early[p] = name
				break
			}
		}
	}
	return use.captures
}

func captureNames(groups []string) []string {
	slices.Sort(groups)
	return slices.DeleteFunc(slices.Compact(groups), func(name string) bool { return name == "" })
}

func union(sets []names) names {
	all := names{}
	for _, n := range sets {
		for name := range n {
			all[name] = true
		}
	}
	return all
}

// checkTemplate checks a text against the names of the cases that may use it, and reports the first that is missing.
// inAny holds the names of all cases, also those with a text of their own.
func (r *reporter) checkTemplate(at *yaml.Node, text string, known []names, inAny names) bool {
	for _, ref := range References(text) {
		switch {
		case !inAny[ref.Name]:
			r.errorf(at, "the text uses ${%s}, but no pattern captures it with (?P<%[1]s>…) or $%[1]s%s", ref.Name, r.advise(ref.Name, inAny.list()))
			return false
		case ref.Fallback == "" && slices.ContainsFunc(known, func(n names) bool { return !n[ref.Name] }):
			r.errorf(at, "the text uses ${%s}, which not every alternative or language captures: write ${%[1]s|words to use without it}", ref.Name)
			return false
		}
	}
	return true
}

package rules

import (
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"
)

// names is the set of names that ${…} may use.
type names map[string]bool

func (n names) list() []string { return slices.Sorted(maps.Keys(n)) }

// caseNames returns the names that a case gives to its templates.
// It goes through the patterns in the order in which they run, and calls unknown for a name that is used too early.
func caseNames(c *Case, unknown func(p *Pattern, name string, known names)) names {
	known := names{}
	for _, name := range Provided() {
		known[name] = true
	}
	read := func(known names, patterns ...*Pattern) {
		for _, p := range patterns {
			if p == nil {
				continue
			}
			for _, r := range References(p.source) {
				if !known[r.Name] {
					unknown(p, r.Name, known)
				}
			}
			if parsed, err := parsePattern(p.source); err == nil {
				for _, name := range parsed.CapNames() {
					known[name] = true
				}
				delete(known, "")
			}
		}
	}
	read(known, c.Title, c.Description, c.Added, c.Removed)
	if c.Changed != nil {
		read(known, c.Changed.From, c.Changed.To, c.Changed.Lost, c.Changed.Gained)
	}
	// What rules a line out has not matched when the question is asked, so its captures give nothing.
	read(maps.Clone(known), c.Not)
	for _, condition := range c.With {
		read(known, condition.Match)
		read(maps.Clone(known), condition.Not)
		if condition.As != "" {
			known[condition.As+"_line"] = true
		}
	}
	for _, condition := range c.Unless {
		read(maps.Clone(known), condition.Match, condition.Not)
	}
	return known
}

// checkTemplates checks each case's ask and fact, and the texts that the cases share, against the names of each case.
func (r *reporter) checkTemplates(cases []Case, known []names, texts []string, at func(text string) *yaml.Node) {
	inAny := names{}
	for _, n := range known {
		maps.Copy(inAny, n)
	}
	for i, c := range cases {
		for _, text := range append([]string{c.Ask, c.Fact}, texts...) {
			for _, ref := range References(text) {
				switch {
				case !inAny[ref.Name]:
					r.errorf(at(text), "the text uses ${%s}, but no pattern captures it with (?P<%[1]s>…)%s", ref.Name, r.advise(ref.Name, inAny.list()))
				case !known[i][ref.Name] && ref.Fallback == "":
					r.errorf(at(text), "the text uses ${%s}, which not every alternative captures: write ${%[1]s|words to use without it}", ref.Name)
				}
			}
		}
	}
}

package pattern

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/syntax"
)

// Utils are the rules that `matches` can name.
type Utils map[string]*Rule

// Compile checks a rule and prepares it for one language. The error is an *Error.
// The rule under elsewhere.find is left to the World.
func Compile(l syntax.Language, r *Rule, utils Utils) (*Matcher, error) {
	c := &compiler{language: l, utils: utils, compiled: map[string]*test{}}
	if r.isEmpty() {
		return nil, &Error{Message: "the rule is empty", Advice: "Give it a `pattern` or a `kind`."}
	}
	root := c.rule(r, nil)
	if c.err != nil {
		return nil, c.err
	}
	keywords := sync.OnceValue(func() *keyword.Keywords { return new(Keywords(r, utils)) })
	return &Matcher{language: l, root: root, looksAround: c.looksAround, keywords: keywords}, nil
}

type compiler struct {
	language    syntax.Language
	utils       Utils
	compiled    map[string]*test
	util        string // the one being compiled
	looksAround bool
	err         *Error // the first
}

func (c *compiler) fail(path []string, message, advice string) {
	if c.err == nil {
		c.err = &Error{Util: c.util, Path: path, Message: message, Advice: advice}
	}
}

func below(path []string, keys ...string) []string { return slices.Concat(path, keys) }

// add gives the test one more key, which only nodes of some kinds can satisfy.
func (t *test) add(path []string, kinds kindSet, failure string, try tryFunc) {
	t.kinds = t.kinds.intersection(kinds)
	t.checks = append(t.checks, check{path: path, failure: failure, try: try})
}

func (c *compiler) rule(r *Rule, path []string) *test {
	t := &test{}
	if r == nil {
		return t
	}
	if r.Pattern != nil {
		c.pattern(t, *r.Pattern, below(path, "pattern"))
	}
	if len(r.Kind) > 0 {
		c.kind(t, r.Kind, below(path, "kind"))
	}
	if r.Regex != "" {
		c.regex(t, r.Regex, below(path, "regex"))
	}
	if r.NthChild != 0 {
		c.nthChild(t, r.NthChild, below(path, "nthChild"))
	}
	for i, part := range r.All {
		inner := c.rule(part, below(path, "all", strconv.Itoa(i)))
		t.add(path, inner.kinds, "", inner.try)
	}
	if len(r.Any) > 0 {
		c.any(t, r.Any, below(path, "any"))
	}
	if r.Matches != "" {
		c.matches(t, r.Matches, below(path, "matches"))
	}
	c.relations(t, r, path)
	for _, name := range slices.Sorted(maps.Keys(r.Constraints)) {
		c.constraint(t, name, r.Constraints[name], below(path, "constraints", name))
	}
	if r.Not != nil {
		c.not(t, r.Not, below(path, "not"))
	}
	c.lookups(t, r, path)
	return t
}

// family gives the grammars that often share one rule. What only another of them knows is no mistake: it matches nothing.
func (c *compiler) family() []syntax.Language {
	scripts := []syntax.Language{syntax.JavaScript, syntax.TypeScript, syntax.TSX}
	if slices.Contains(scripts, c.language) {
		return scripts
	}
	return []syntax.Language{c.language}
}

func (c *compiler) noKinds() kindSet { return make(kindSet, c.language.KindCount()) }

func (c *compiler) pattern(t *test, code Code, path []string) {
	if code.Selector != "" {
		c.checkKind(code.Selector, below(path, "selector"))
	}
	failure := fmt.Sprintf("does not fit `%s`", excerpt(code.Context, 80))
	s, err := parseCode(c.language, code)
	if problem := (*Error)(nil); errors.As(err, &problem) {
		parsesIn := func(l syntax.Language) bool {
			_, err := parseCode(l, code)
			return err == nil
		}
		if !slices.ContainsFunc(c.family(), parsesIn) {
			c.fail(below(path, problem.Path...), problem.Message, problem.Advice)
		}
		t.add(path, c.noKinds(), failure, func(_ *run, _ syntax.Node, f found) (found, verdict) { return f, no })
		return
	}
	var kinds kindSet
	switch {
	case s.form == manyNodes:
		c.fail(path, "the pattern is only a $$$", "Put it in the code that holds the list, as in save($$$).")
	case s.form == branch || s.form == token && s.named:
		kinds = c.noKinds()
		kinds[s.kind] = true
	}
	t.add(path, kinds, failure, func(r *run, n syntax.Node, f found) (found, verdict) {
		captures, ok := r.fits(s, n, f.captures)
		return found{captures, f.related}, verdictOf(ok)
	})
}

func (c *compiler) checkKind(name string, path []string) {
	for _, l := range c.family() {
		if _, ok := l.KindID(name); ok {
			return
		}
	}
	advice := suggest(name, c.language.Kinds()) + "`pr-walkthrough rules tree` shows the kinds in a piece of code."
	c.fail(path, fmt.Sprintf("%s has no kind %q", c.language.Name(), name), advice)
}

func (c *compiler) kind(t *test, names []string, path []string) {
	kinds := c.noKinds()
	for i, name := range names {
		switch id, ok := c.language.KindID(name); {
		case ok:
			kinds[id] = true
		case len(names) == 1:
			c.checkKind(name, path)
		default:
			c.checkKind(name, below(path, strconv.Itoa(i)))
		}
	}
	t.add(path, kinds, "is no "+strings.Join(names, " or "), func(_ *run, n syntax.Node, f found) (found, verdict) {
		return f, verdictOf(kinds[n.KindID()])
	})
}

func (c *compiler) nthChild(t *test, place int, path []string) {
	if place < 0 {
		c.fail(path, "nthChild is below 1", "The first child is 1.")
	}
	t.add(path, nil, fmt.Sprintf("is not child %d", place), func(r *run, n syntax.Node, f found) (found, verdict) {
		count := 0
		for sibling := range n.Parent().Children() {
			if sibling.Named() && !sibling.IsComment() {
				count++
			}
			if count == place || !r.spend(1) {
				return f, verdictOf(sibling == n)
			}
		}
		return f, no
	})
}

func (c *compiler) any(t *test, rules []*Rule, path []string) {
	kinds := c.noKinds()
	var options []*test
	for i, r := range rules {
		options = append(options, c.rule(r, below(path, strconv.Itoa(i))))
		kinds = kinds.union(options[i].kinds)
	}
	t.add(path, kinds, "", func(r *run, n syntax.Node, f found) (found, verdict) {
		best := choose(f)
		// Explain tells of the options that are for this kind of node.
		var failures []string
		for _, option := range options {
			if best.offer(r, option, n) {
				break
			}
			if r.explains && option.kinds.has(n.KindID()) && len(failures) < 3 {
				failures = append(failures, excerpt(r.failure, 300))
			}
		}
		r.noteFailure(&check{path: path, failure: "fits none of them"}, r.textOf(n))
		if len(failures) > 0 {
			r.failure = strings.Join(failures, "; ")
		}
		return best.best, best.verdict
	})
}

func (c *compiler) not(t *test, rule *Rule, path []string) {
	inner := c.rule(rule, path)
	t.add(path, nil, "is ruled out", func(r *run, n syntax.Node, f found) (found, verdict) {
		_, v := inner.try(r, n, f)
		if v == yes && r.guessed {
			return f, maybe
		}
		return f, yes - v
	})
}

func (c *compiler) constraint(t *test, name string, rule *Rule, path []string) {
	if strings.HasPrefix(name, "$") {
		c.fail(path, "a constraint names its capture without the $", "Write "+strings.TrimLeft(name, "$")+".")
	}
	inner := c.rule(rule, path)
	t.add(path, nil, "", func(r *run, _ syntax.Node, f found) (found, verdict) {
		held := f.captures.find(name)
		if held == nil {
			return f, yes
		}
		outer := r.text
		r.text = held.text
		result, v := inner.try(r, held.node, f)
		r.text = outer
		return result, v
	})
}

func (c *compiler) matches(t *test, name string, path []string) {
	if c.utils[name] == nil {
		advice := suggest(name, slices.Sorted(maps.Keys(c.utils))) + "Define it under `utils`, for " + c.language.Name() + "."
		c.fail(path, fmt.Sprintf("there is no util %q", name), advice)
		return
	}
	util := c.compiled[name]
	if util == nil {
		if c.leadsTo(name, c.utils[name], map[string]bool{}) {
			c.fail(path, fmt.Sprintf("the util %q refers to itself", name), "It may do so only under inside, has, precedes or follows.")
			return
		}
		// It is known before it is compiled, so that it can refer to itself.
		util = &test{}
		c.compiled[name] = util
		outer := c.util
		c.util = name
		*util = *c.rule(c.utils[name], nil)
		c.util = outer
	}
	t.add(path, util.kinds, "", func(r *run, n syntax.Node, f found) (found, verdict) {
		result, v := util.try(r, n, f)
		if r.explains && v == no {
			r.failure = excerpt(fmt.Sprintf("%s %s: %s", pathText(path), name, r.failure), 1000)
		}
		return result, v
	})
}

// leadsTo reports whether r tries a util on the very node that it is tried on.
func (c *compiler) leadsTo(util string, r *Rule, seen map[string]bool) bool {
	if r == nil {
		return false
	}
	if r.Matches == util {
		return true
	}
	parts := slices.Concat(r.All, r.Any, []*Rule{r.Not})
	if !seen[r.Matches] {
		seen[r.Matches] = true
		parts = append(parts, c.utils[r.Matches])
	}
	return slices.ContainsFunc(parts, func(part *Rule) bool { return c.leadsTo(util, part, seen) })
}

package rules

import (
	"cmp"
	"errors"
	"strconv"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/syntax"
)

// compiled holds what has been made of a case's rule objects so far. The copies of a case share it.
type compiled struct {
	matchers memo[matcherKey, matcherOrError]
	filters  memo[string, *keyword.Keywords]
}

type matcherKey struct {
	rule     *pattern.Rule
	language syntax.Language
}

type matcherOrError struct {
	matcher *pattern.Matcher
	err     error
}

// memo makes each value once, also if several goroutines ask for it at a time.
type memo[K comparable, V any] struct {
	lock   sync.Mutex
	values map[K]func() V
}

func (m *memo[K, V]) get(key K, build func() V) V {
	m.lock.Lock()
	if m.values == nil {
		m.values = map[K]func() V{}
	}
	value, known := m.values[key]
	if !known {
		value = sync.OnceValue(build)
		m.values[key] = value
	}
	m.lock.Unlock()
	return value()
}

func (m *memo[K, V]) forget(key K) {
	m.lock.Lock()
	defer m.lock.Unlock()
	delete(m.values, key)
}

// cache is a fresh one for a case that no file gave.
func (c *Case) cache() *compiled {
	if c.compiled == nil {
		return new(compiled)
	}
	return c.compiled
}

// Matcher compiles one of the case's rule objects on first use: its Find, or the Find of a look-up in it.
func (c *Case) Matcher(rule *pattern.Rule, language syntax.Language) (*pattern.Matcher, error) {
	matchers, key := &c.cache().matchers, matcherKey{rule, language}
	made := matchers.get(key, func() matcherOrError {
		matcher, err := pattern.Compile(language, rule, c.Utils[language.Name()])
		return matcherOrError{matcher, err}
	})
	if made.err != nil {
		matchers.forget(key) // the parser's process may have failed, and work next time
	}
	return made.matcher, made.err
}

// MayMatch is false if Find cannot match in a text. It compiles nothing.
func (c *Case) MayMatch(language syntax.Language, text *keyword.Haystack) bool {
	name := language.Name()
	if c.Find[name] == nil {
		return false
	}
	return c.cache().filters.get(name, func() *keyword.Keywords { return new(pattern.Keywords(c.Find[name], c.Utils[name])) }).In(text)
}

// checkCompiles reports the rule objects of a case that their language's grammar refuses.
func (d *decoder) checkCompiles(n *yaml.Node, c *Case) {
	roots := c.objects()
	for _, top := range c.objects() {
		top.walkAll(c.Utils, func(o object) {
			if o.Elsewhere != nil {
				roots = append(roots, objectsOf(o.Elsewhere.Find, false)...)
			}
		})
	}
	for _, root := range roots {
		_, err := c.Matcher(root.Rule, syntax.Languages(root.language)[0])
		if bad, ok := errors.AsType[*pattern.Error](err); ok {
			holder := cmp.Or(c.Utils[root.language][bad.Util], root.Rule)
			message := strings.TrimSuffix(bad.Message+". "+bad.Advice, ". ")
			d.errorf(descend(d.nodeOf(holder, n), bad.Path), "%s: %s", root.language, strings.Join(strings.FieldsFunc(message, isBlank), " "))
		}
	}
}

func isBlank(r rune) bool { return r == ' ' || !strconv.IsPrint(r) }

// descend follows keys and list indexes as far as they lead.
func descend(n *yaml.Node, path []string) *yaml.Node {
	for _, step := range path {
		next := child(n, step)
		if i, err := strconv.Atoi(step); err == nil && i < len(items(n)) {
			next = items(n)[i]
		}
		if next == nil {
			break
		}
		n = next
	}
	return n
}

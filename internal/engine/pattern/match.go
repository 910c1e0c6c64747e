package pattern

import (
	"errors"
	"fmt"
	"slices"
	"sync"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/syntax"
)

// Matcher is a rule compiled for one language. It is safe for concurrent use.
type Matcher struct {
	language    syntax.Language
	root        *test
	looksAround bool
	keywords    func() *keyword.Keywords
}

// Match is a node for which a rule holds.
type Match struct {
	Node     syntax.Node
	Captures Captures
	// Related are the places that caller, callee and elsewhere found.
	Related []Place
}

const (
	// maxSteps bounds one match. A step is a look at one node, or at bytesPerStep of its text.
	maxSteps     = 2_000_000
	bytesPerStep = 32
	// maxNesting bounds rules that refer to themselves.
	maxNesting = 4 * syntax.MaxDepth
)

// ErrTooManySteps ends a match that would take too long.
var ErrTooManySteps = errors.New("the match took too many steps")

// Accepts reports whether the node is of a kind that can match.
func (m *Matcher) Accepts(n syntax.Node) bool {
	return n.Valid() && n.Tree().Language == m.language && m.root.kinds.has(n.KindID())
}

// LooksAround reports whether the rule uses counterpart, caller, callee or elsewhere.
func (m *Matcher) LooksAround() bool { return m.looksAround }

// MayMatch is false if the text lacks a word that every match needs.
func (m *Matcher) MayMatch(text *keyword.Haystack) bool { return m.keywords().In(text) }

// Match tries the rule on one node. Without a World it reports whether the rule could hold, whatever the look-ups say.
// The error is ErrTooManySteps or the World's.
func (m *Matcher) Match(n syntax.Node, start Captures, w World) (Match, bool, error) {
	if !m.Accepts(n) {
		return Match{}, false, nil
	}
	r := runs.Get().(*run)
	defer runs.Put(r)

	// Look-ups are costly, so the first try is without them.
	*r = run{}
	result, v := m.root.try(r, n, found{captures: start})
	if w != nil && r.err == nil && (v == maybe || r.guessed) {
		*r = run{world: w}
		result, v = m.root.try(r, n, found{captures: start})
	}
	if r.err != nil || v == no {
		return Match{}, false, r.err
	}
	return Match{Node: n, Captures: result.captures, Related: result.places()}, true, nil
}

// Explain says which part of the rule does not hold for the node. It is empty if the rule holds.
func (m *Matcher) Explain(n syntax.Node, start Captures, w World) string {
	if !n.Valid() || n.Tree().Language != m.language {
		return "the rule is for " + m.language.Name()
	}
	r := &run{world: w, explains: true}
	_, v := m.root.try(r, n, found{captures: start})
	switch {
	case r.err != nil:
		return r.err.Error()
	case v == no:
		return r.failure
	default:
		return ""
	}
}

// verdict is maybe where it hangs on a look-up that was not made.
type verdict uint8

const (
	no verdict = iota
	maybe
	yes
)

func verdictOf(holds bool) verdict {
	if holds {
		return yes
	}
	return no
}

// found is what a match has gathered so far. A part that fails leaves it as it was.
type found struct {
	captures Captures
	related  *[]Place
}

func (f found) places() []Place {
	if f.related == nil {
		return nil
	}
	return *f.related
}

func (f found) withPlaces(more ...Place) found {
	all := slices.Concat(f.places(), more)
	return found{f.captures, &all}
}

// run is the state of one try.
type run struct {
	world          World
	steps, nesting int
	err            error
	// guessed is set once the captures may not be those that a try with look-ups has.
	guessed bool
	// text is what a constraint looks at when its capture is no node.
	text       string
	lastFilled filledRegex

	explains bool
	failure  string
}

var runs = sync.Pool{New: func() any { return new(run) }}

// spend reports whether the try may go on.
func (r *run) spend(steps int) bool {
	r.steps += steps
	if r.err == nil && (r.steps > maxSteps || r.nesting > maxNesting) {
		r.err = ErrTooManySteps
	}
	return r.err == nil
}

// test is a compiled Rule.
type test struct {
	kinds  kindSet
	checks []check
}

// check is one key of a Rule.
type check struct {
	path []string
	// failure is what Explain says. It is empty if a rule below says it better.
	failure string
	try     tryFunc
}

type tryFunc func(r *run, n syntax.Node, f found) (found, verdict)

func (t *test) try(r *run, n syntax.Node, f found) (found, verdict) {
	if !r.spend(1) || !r.explains && !t.kinds.has(n.KindID()) {
		return f, no
	}
	r.nesting++
	result, all := f, yes
	for i := range t.checks {
		c := &t.checks[i]
		var v verdict
		result, v = c.try(r, n, result)
		all = min(all, v)
		if v == no {
			r.noteFailure(c, r.textOf(n))
			result = f
			break
		}
	}
	r.nesting--
	return result, all
}

func (r *run) textOf(n syntax.Node) string {
	if n.Valid() {
		return n.Text()
	}
	return r.text
}

func (r *run) noteFailure(c *check, text string) {
	if r.explains && c.failure != "" {
		r.failure = fmt.Sprintf("%s: `%s` %s", pathText(c.path), excerpt(text, 60), c.failure)
	}
}

// choice keeps the best of several tries of which one must hold.
type choice struct {
	start, best found
	verdict     verdict
}

func choose(f found) choice { return choice{start: f, best: f} }

// offer reports whether the search is over.
func (c *choice) offer(r *run, t *test, n syntax.Node) bool {
	result, v := t.try(r, n, c.start)
	if v == maybe && result.captures != c.start.captures {
		r.guessed = true
	}
	if v > c.verdict {
		c.best, c.verdict = result, v
	}
	return v == yes || r.err != nil
}

// kindSet says which kinds can match. If it is nil, all can.
type kindSet []bool

func (s kindSet) has(id syntax.KindID) bool { return s == nil || s[id] }

func (s kindSet) intersection(other kindSet) kindSet {
	if s == nil {
		return other
	}
	both := slices.Clone(s)
	for id := range both {
		both[id] = both[id] && other.has(syntax.KindID(id))
	}
	return both
}

func (s kindSet) union(other kindSet) kindSet {
	if s == nil || other == nil {
		return nil
	}
	either := slices.Clone(s)
	for id := range either {
		either[id] = either[id] || other[id]
	}
	return either
}

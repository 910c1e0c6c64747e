package match

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/rules"
)

// verdict is the outcome of a candidate's conditions.
type verdict struct {
	holds bool
	// unsure is set when lines outside the hunks could change the outcome.
	unsure   bool
	bindings bindings
}

// judge tests the conditions around a candidate. note, if not nil, is told of each.
func (s *Subject) judge(c *candidate, note func(key string, i int, found []finding, held bool)) verdict {
	if note == nil {
		note = func(string, int, []finding, bool) {}
	}
	budget := maxTries * maxTries
	var from func(i int, b bindings) verdict
	from = func(i int, b bindings) verdict {
		if i == len(c.plan.with) {
			return s.judgeUnless(c, b, note)
		}
		condition := &c.plan.with[i]
		tries := 1
		if condition.As != "" || condition.Match != nil && hasCapture(condition.Match) {
			tries = maxTries
		}
		found, seen := s.look(c, condition, b, tries)
		held := len(found) >= cmp.Or(condition.Count, 1)
		note("with", i, found, held)
		outcome := verdict{unsure: !seen}
		for j := 0; held && j < min(len(found), tries) && (j == 0 || budget > 0); j++ {
			budget--
			next := slices.Concat(b, found[j].captures)
			if condition.As != "" && found[j].place.side != nil {
				next = append(next, binding{name: condition.As, line: found[j].place})
			}
			if outcome = from(i+1, next); outcome.holds {
				break
			}
		}
		return outcome
	}
	return from(0, c.bindings)
}

func (s *Subject) judgeUnless(c *candidate, b bindings, note func(string, int, []finding, bool)) verdict {
	outcome := verdict{holds: true, bindings: b}
	for i := range c.plan.Unless {
		condition := &c.plan.Unless[i]
		found, seen := s.look(c, condition, b, 1)
		absent := len(found) < cmp.Or(condition.Count, 1)
		if note("unless", i, found, absent); !absent {
			return verdict{}
		}
		outcome.unsure = outcome.unsure || !seen
	}
	return outcome
}

func hasCapture(pattern *rules.Pattern) bool {
	return strings.Contains(pattern.String(), "(?P<") || strings.Contains(pattern.String(), "(?<")
}

package rules

import (
	"slices"
	"strings"
	"sync"
)

// Threshold says which questions are enough to start a comment.
type Threshold string

// The thresholds.
const (
	// ThresholdAny lets any question start a comment.
	ThresholdAny Threshold = "any"
	// ThresholdNormal wants a question whose rule is not minor.
	ThresholdNormal Threshold = "normal"
	// ThresholdLines wants a question that is tied to a line, or one from a team's own rule.
	ThresholdLines Threshold = "lines"
	// ThresholdChanges also lets a change to an endpoint, table, column, job or permission start a comment.
	ThresholdChanges Threshold = "changes"
)

// Set is the rules and settings in force, after layering. It is not changed once made.
type Set struct {
	// Layers names the layers that applied, the built-in one first.
	Layers []string
	// Digest is 8 hex digits that change with the bytes of any of their files.
	Digest       string
	MaxQuestions int
	Threshold    Threshold
	// Mode is empty if no layer sets it.
	Mode    Mode
	Closing []string
	Ignore  Globs
	Skip    Skip
	// Rules are those in force. Off are those that are switched off everywhere.
	Rules    []*Rule
	Off      []*Rule
	Gaps     []*Gap
	Controls []*Control

	expand sync.Once
	cases  [][]Case
}

// Cases returns the cases of each of Rules. A server runs one set on many changes, so they are made once.
func (s *Set) Cases() [][]Case {
	s.expand.Do(func() {
		for _, rule := range s.Rules {
			s.cases = append(s.cases, rule.Cases())
		}
	})
	return s.cases
}

// Find returns the rule with an id, in any letter case, whether it is in force or off. It is nil if there is none.
func (s *Set) Find(id string) *Rule {
	for _, r := range slices.Concat(s.Rules, s.Off) {
		if strings.EqualFold(r.ID, id) {
			return r
		}
	}
	return nil
}

// IDs lists the ids of the rules in force, then of those that are off.
func (s *Set) IDs() []string {
	var ids []string
	for _, r := range slices.Concat(s.Rules, s.Off) {
		ids = append(ids, r.ID)
	}
	return ids
}

package rules

import (
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v4"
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
	Ignore  PathSet
	Zones   []Zone
	Skip    Skip
	// Rules are those in force. Off are those that are switched off everywhere.
	Rules    []*Rule
	Off      []*Rule
	Facts    []*Extractor
	Gaps     []*Gap
	Controls []*Control

	// Locked holds the locked rules alone, with the settings of the layers before the repository's. It is nil if there are none.
	Locked *Set

	// stacked holds the layers as they read on top of each other.
	stacked []*Layer
	// cases makes those of Rules once: a server runs one set on many changes. It is nil in a set that no layers made.
	cases func() [][]Case
}

// Cases returns the cases of each of Rules.
func (s *Set) Cases() [][]Case {
	if s.cases != nil {
		return s.cases()
	}
	return s.expand()
}

func (s *Set) expand() [][]Case {
	cases := make([][]Case, len(s.Rules))
	for i, rule := range s.Rules {
		cases[i] = rule.Cases()
	}
	return cases
}

// withRules returns a copy of the set that has other rules in force.
func (s *Set) withRules(rules []*Rule) *Set {
	other := *s
	other.Rules, other.cases = rules, sync.OnceValue(other.expand)
	return &other
}

// With returns a copy of the set in which a rule that is off is in force.
func (s *Set) With(off *Rule) *Set {
	on := *off
	on.Enabled = nil
	return s.withRules(append(slices.Clip(s.Rules), &on))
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

// Only returns a set in which one rule speaks, on every file, whatever mode it has and wherever it is switched off.
func (s *Set) Only(r *Rule) *Set {
	alone := *r
	alone.Mode, alone.Enabled, alone.OffUnder, alone.Local, alone.Locked = ModeComment, nil, nil, nil, false
	return &Set{MaxQuestions: 1, Threshold: ThresholdAny, Rules: []*Rule{&alone}, Facts: s.Facts, stacked: s.stacked}
}

// home finds where a rule was written. The node is nil if that is in no layer of the set.
func (s *Set) home(r *Rule) (*Layer, *layerFile, *yaml.Node) {
	for _, l := range slices.Backward(s.stacked) {
		for _, f := range l.files {
			i := slices.IndexFunc(f.rules, func(e entry[Rule]) bool { return e.value != nil && e.value.Origin == r.Origin && e.id == r.ID })
			if i >= 0 {
				return l, f, f.rules[i].node
			}
		}
	}
	return nil, nil, nil
}

// Written returns a rule as its file has it, without its examples. If the file is its own, the definitions and utils follow.
func (s *Set) Written(r *Rule) string {
	_, f, node := s.home(r)
	if node == nil {
		return ""
	}
	rule := &yaml.Node{Kind: yaml.MappingNode}
	for _, p := range new(reporter).pairs(node) {
		if name := strings.ToLower(p.key.Value); name != "examples" && name != "near_misses" {
			rule.Content = append(rule.Content, p.key, p.value)
		}
	}
	for _, p := range new(reporter).pairs(f.root) {
		if name := strings.ToLower(p.key.Value); (name == "define" || name == "utils") && len(f.rules) == 1 && !f.isShared() {
			rule.Content = append(rule.Content, p.key, p.value)
		}
	}
	text, _ := yaml.Dump(rule, yaml.WithIndent(2), yaml.WithLineWidth(-1)) // what was loaded can be written
	return string(text)
}

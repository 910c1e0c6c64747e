package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Exclusion is a part of a rule that narrows it: an entry of with or unless, a not, or a branch of an any under a not.
type Exclusion struct {
	Line, Column int
	// Key is with, unless, not or any.
	Key string
	// Without reads the rule without this part. It is nil if the rest is no valid rule.
	Without func() *Rule
}

// cut is a run of a node's content.
type cut struct {
	parent   *yaml.Node
	from, to int
	key      string
}

// Exclusions lists those that the rule's file holds for it. The file's utils count if it has no other rule, and lends them to none.
func (s *Set) Exclusions(r *Rule) []Exclusion {
	l, f, node := s.home(r)
	if node == nil {
		return nil
	}
	cuts := cutsOf(node, false)
	if utils := child(f.root, "utils"); utils != nil && len(f.rules) == 1 && !f.isShared() {
		cuts = append(cuts, cutsOf(utils, false)...)
	}
	var list []Exclusion
	seen := map[cut]bool{}
	for _, c := range cuts {
		if seen[c] {
			continue // an alias brings it up again
		}
		seen[c] = true
		at := c.parent.Content[c.from]
		list = append(list, Exclusion{at.Line, at.Column, c.key, func() *Rule {
			d := newDecoder(f.Source, l)
			d.scope, d.knowsEarlierLayers, d.trusted, d.compilesLater = newScope(l.shared), true, false, true
			d.limit = f.settings.For.Paths
			if !f.isShared() {
				d.names(c.apply(f.root))
			}
			return readEntry(d, c.apply(node), readRule)
		}})
	}
	return list
}

func cutsOf(n *yaml.Node, negated bool) []cut {
	var cuts []cut
	if n = resolve(n); n.Kind == yaml.SequenceNode {
		for _, item := range n.Content {
			cuts = append(cuts, cutsOf(item, negated)...)
		}
		return cuts
	}
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := strings.ToLower(n.Content[i].Value), resolve(n.Content[i+1])
		isCondition := key == "with" || key == "unless"
		switch {
		case value.Kind == yaml.SequenceNode && (isCondition || key == "any" && negated && len(value.Content) > 1):
			for j := range value.Content {
				cuts = append(cuts, cut{value, j, j + 1, key})
			}
		case isCondition, key == "not" && !onlyBranches(value):
			cuts = append(cuts, cut{n, i, i + 2, key})
		}
		cuts = append(cuts, cutsOf(value, negated || key == "not")...)
	}
	return cuts
}

// onlyBranches reports whether a rule object is just an any. Its branches then stand for it.
func onlyBranches(n *yaml.Node) bool {
	branches := child(n, "any")
	return branches != nil && len(n.Content) == 2 && branches.Kind == yaml.SequenceNode && len(branches.Content) > 1
}

// apply copies a tree without the cut.
func (c cut) apply(n *yaml.Node) *yaml.Node {
	n = resolve(n)
	copied := *n
	copied.Content = make([]*yaml.Node, len(n.Content))
	for i, inner := range n.Content {
		copied.Content[i] = c.apply(inner)
	}
	if n == c.parent {
		copied.Content = slices.Delete(copied.Content, c.from, c.to)
	}
	return &copied
}

package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// pair is a key of a mapping and its value.
type pair struct{ key, value *yaml.Node }

func resolve(n *yaml.Node) *yaml.Node {
	for n.Kind == yaml.AliasNode {
		n = n.Alias
	}
	return n
}

// isNull reports whether a key has no value, which counts as if the key were not there.
func isNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Tag == "!!null" }

// pairs lists a mapping's own keys, then those that it takes from others with <<. Of a doubled key the first counts.
func (r *reporter) pairs(n *yaml.Node) []pair {
	return r.appendPairs(make([]pair, 0, len(n.Content)/2), n, map[string]pair{})
}

// appendPairs adds the keys that are not in seen, which holds each with the mapping that gave it.
func (r *reporter) appendPairs(list []pair, n *yaml.Node, seen map[string]pair) []pair {
	var merged []*yaml.Node
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := resolve(n.Content[i]), resolve(n.Content[i+1])
		name := strings.ToLower(key.Value)
		switch first, taken := seen[name]; {
		case key.Kind != yaml.ScalarNode:
			r.errorf(key, "a key must be a word; put a value that starts with { or [ in quotes")
		case name == "<<":
			merged = append(merged, items(value)...)
		case !taken:
			seen[name] = pair{key, n}
			list = append(list, pair{key, value})
		case first.value == n && first.key != key:
			r.errorf(key, "%s is given twice, first on line %d", quote(key.Value), first.key.Line)
		}
	}
	for _, other := range merged {
		if other.Kind == yaml.MappingNode {
			list = r.appendPairs(list, other, seen)
		} else {
			r.errorf(other, "<< takes keys and values, not %s", describe(other))
		}
	}
	return list
}

// items lists a sequence. One value counts as a list of one, and a list in a list, as an alias gives, is spliced in.
func items(n *yaml.Node) []*yaml.Node { return appendItems(make([]*yaml.Node, 0, len(n.Content)), n) }

func appendItems(list []*yaml.Node, n *yaml.Node) []*yaml.Node {
	switch n = resolve(n); {
	case isNull(n):
	case n.Kind == yaml.SequenceNode:
		for _, item := range n.Content {
			list = appendItems(list, item)
		}
	default:
		list = append(list, n)
	}
	return list
}

// groupAlternatives reads a list that is written inside a list of conditions as one condition,
// the alternatives of its pattern. Spliced in, all of them would have to match.
func groupAlternatives(n *yaml.Node) *yaml.Node {
	isList := func(item *yaml.Node) bool { return item.Kind == yaml.SequenceNode }
	if !isList(n) || !slices.ContainsFunc(n.Content, isList) {
		return n
	}
	grouped := *n
	grouped.Content = slices.Clone(n.Content)
	for i, item := range n.Content {
		if isList(item) {
			key := &yaml.Node{Kind: yaml.ScalarNode, Value: "match"}
			grouped.Content[i] = &yaml.Node{Kind: yaml.MappingNode, Line: item.Line, Column: item.Column, Content: []*yaml.Node{key, item}}
		}
	}
	return &grouped
}

// child returns the value of a mapping's key, or nil.
func child(n *yaml.Node, key string) *yaml.Node {
	if n.Kind == yaml.MappingNode && len(n.Content) > 0 && n.Content[0].Value == key && !isNull(resolve(n.Content[1])) {
		return resolve(n.Content[1]) // as for the id of nearly every entry
	}
	if n.Kind == yaml.MappingNode {
		for _, p := range new(reporter).pairs(n) {
			if strings.EqualFold(p.key.Value, key) && !isNull(p.value) {
				return p.value
			}
		}
	}
	return nil
}

// attempts reports whether a mapping has a key, even a misspelt one, so that one mistake is not reported as two.
func attempts(n *yaml.Node, key string) bool {
	return slices.ContainsFunc(new(reporter).pairs(n), func(p pair) bool { return guess(p.key.Value, []string{key}) == key })
}

func describe(n *yaml.Node) string {
	switch n.Kind {
	case yaml.MappingNode:
		return "keys and values"
	case yaml.SequenceNode:
		return "a list"
	default:
		return quote(n.Value)
	}
}

// unfoldedSize is about the size of n with its aliases written out. It stops counting past the limit,
// so that it ends on an alias that holds itself too.
func unfoldedSize(n *yaml.Node, depth int) int {
	const perNode, deepest = 32, 100
	if depth > deepest {
		return maxUnfoldedBytes + 1
	}
	size := perNode + len(n.Value)
	for _, c := range resolve(n).Content {
		if size += unfoldedSize(c, depth+1); size > maxUnfoldedBytes {
			break
		}
	}
	if n.Kind == yaml.AliasNode {
		size += len(n.Alias.Value)
	}
	return size
}

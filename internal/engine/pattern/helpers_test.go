package pattern

import (
	"testing"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/syntax"
)

// readRule reads a rule as people write it, by turning its short forms into the long ones that Rule has.
func readRule(t testing.TB, text string) *Rule {
	t.Helper()
	var document yaml.Node
	if err := yaml.Unmarshal([]byte(text), &document); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	expand(&document)
	var r Rule
	if err := document.Decode(&r); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return &r
}

func expand(n *yaml.Node) {
	under := func(key string, value *yaml.Node) *yaml.Node {
		return &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{{Kind: yaml.ScalarNode, Value: key}, value}}
	}
	for i, value := range n.Content {
		expand(value)
		if n.Kind != yaml.MappingNode || i%2 == 0 {
			continue
		}
		switch key, scalar := n.Content[i-1].Value, value.Kind == yaml.ScalarNode; {
		case key == "pattern" && scalar:
			n.Content[i] = under("context", value)
		case key == "kind" && scalar:
			n.Content[i] = &yaml.Node{Kind: yaml.SequenceNode, Content: []*yaml.Node{value}}
		case key == "stopBy" && scalar:
			n.Content[i] = &yaml.Node{Kind: yaml.MappingNode}
		case key == "stopBy":
			n.Content[i] = under("rule", value)
		}
	}
}

func parse(t testing.TB, l syntax.Language, src string) *syntax.Tree {
	t.Helper()
	tree, err := syntax.Parse(t.Context(), l, []byte(src))
	if err != nil {
		t.Fatal(err)
	}
	return tree
}

func compile(t testing.TB, l syntax.Language, rule string) *Matcher {
	t.Helper()
	m, err := Compile(l, readRule(t, rule), nil)
	if err != nil {
		t.Fatalf("%s: %v", rule, err)
	}
	return m
}

func findAll(t testing.TB, m *Matcher, tree *syntax.Tree, w World) []Match {
	t.Helper()
	var matches []Match
	for n := range tree.Root().Descendants() {
		match, ok, err := m.Match(n, Captures{}, w)
		if err != nil {
			t.Fatal(err)
		}
		if ok {
			matches = append(matches, match)
		}
	}
	return matches
}

package pattern

import (
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// Dump prints a tree for the writer of a rule: a line for each node, with its line number, field and kind.
// Tokens have their text. Punctuation and keywords, which have no kind that a rule can name, show only if they are a field.
func Dump(t *syntax.Tree) string {
	var out strings.Builder
	width := len(fmt.Sprint(t.Root().EndLine()))
	var dump func(n syntax.Node, depth int)
	dump = func(n syntax.Node, depth int) {
		var parts []string
		if field := n.FieldName(); field != "" {
			parts = append(parts, field+":")
		}
		if n.IsMissing() {
			parts = append(parts, "MISSING")
		}
		if n.Named() || n.IsMissing() {
			parts = append(parts, n.Kind())
		}
		if len(parts) == 0 {
			return
		}
		if !hasNamedChild(n) && !n.IsMissing() {
			parts = append(parts, fmt.Sprintf("%#q", excerpt(n.Text(), 60)))
		}
		fmt.Fprintf(&out, "%*d  %s%s\n", width, n.Line(), strings.Repeat("  ", depth), strings.Join(parts, " "))
		for child := range n.Children() {
			dump(child, depth+1)
		}
	}
	dump(t.Root(), 0)
	return out.String()
}

func hasNamedChild(n syntax.Node) bool {
	for child := range n.Children() {
		if child.Named() {
			return true
		}
	}
	return false
}

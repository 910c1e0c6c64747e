package edit

import (
	"iter"
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// Tokens yields what a node says, whatever its layout: its leaves and whole strings, without comments,
// and without the commas, semicolons and round brackets that formatters add and drop.
func Tokens(n syntax.Node) iter.Seq[syntax.Node] {
	return func(yield func(syntax.Node) bool) {
		for at := n; at.Valid(); {
			if !isWhole(at) {
				at = at.FirstChild()
				continue
			}
			if says(at) && !yield(at) {
				return
			}
			for at != n && !at.NextSibling().Valid() {
				at = at.Parent()
			}
			if at == n {
				return
			}
			at = at.NextSibling()
		}
	}
}

func says(leaf syntax.Node) bool {
	switch strings.TrimSpace(leaf.Text()) {
	case "", ",", ";", "(", ")":
		return false
	}
	return !leaf.IsComment()
}

// Spelling is a token's text, with one kind of quotes for all strings.
func Spelling(token syntax.Node) string {
	if token.IsString() {
		return strings.ReplaceAll(token.Text(), "'", `"`)
	}
	return token.Text()
}

// Said is the spelling of a node's tokens. Code that differs only in layout says the same.
func Said(n syntax.Node) string {
	var said strings.Builder
	for token := range Tokens(n) {
		said.WriteString(Spelling(token))
		said.WriteByte(' ')
	}
	return said.String()
}

// Bag counts the names, keywords and literals of a node.
type Bag struct {
	counts map[string]int
	// Size is the sum of the counts.
	Size int
}

// BagOf leaves out operators and brackets, which any two pieces of code share.
func BagOf(n syntax.Node) Bag {
	b := Bag{counts: map[string]int{}}
	for token := range Tokens(n) {
		if first := token.Text()[0] | 0x20; token.Named() || 'a' <= first && first <= 'z' {
			b.counts[Spelling(token)]++
			b.Size++
		}
	}
	return b
}

// Count is how often a token stands in the bag.
func (b Bag) Count(spelling string) int { return b.counts[spelling] }

// Likeness is the share of their tokens that two bags have in common, from 0 to 1.
func (b Bag) Likeness(other Bag) float64 {
	if b.Size+other.Size == 0 {
		return 1
	}
	if len(other.counts) < len(b.counts) {
		b, other = other, b
	}
	common := 0
	for spelling, count := range b.counts {
		common += min(count, other.counts[spelling])
	}
	return 2 * float64(common) / float64(b.Size+other.Size)
}

// TokenBefore is the token that comes before a node, or no node.
func TokenBefore(n syntax.Node) syntax.Node {
	return nextToken(n, syntax.Node.PrevSibling, syntax.Node.LastChild)
}

// TokenAfter is the token that comes after a node, or no node.
func TokenAfter(n syntax.Node) syntax.Node {
	return nextToken(n, syntax.Node.NextSibling, syntax.Node.FirstChild)
}

func nextToken(n syntax.Node, beside, below func(syntax.Node) syntax.Node) syntax.Node {
	for {
		for n.Valid() && !beside(n).Valid() {
			n = n.Parent()
		}
		for n = beside(n); !isWhole(n); {
			n = below(n)
		}
		if !n.Valid() || says(n) {
			return n
		}
	}
}

func isWhole(n syntax.Node) bool {
	return n.IsString() || n.IsComment() || n.IsIdentifier() || !n.FirstChild().Valid()
}

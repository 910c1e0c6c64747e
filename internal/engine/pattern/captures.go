package pattern

import (
	"iter"
	"slices"

	"pr-walkthrough/internal/engine/syntax"
)

// Captures holds what each name stood for. It never changes, and the zero value is empty.
type Captures struct{ last *capture }

type capture struct {
	name, text string
	// node is what $NAME holds, and list what $$$NAME does. A regex's group has neither.
	node    syntax.Node
	list    []syntax.Node
	earlier *capture
}

func (c Captures) find(name string) *capture {
	found := c.last
	for found != nil && found.name != name {
		found = found.earlier
	}
	return found
}

func (c Captures) add(one capture) Captures {
	one.earlier = c.last
	return Captures{&one}
}

// Get gives the text of a capture.
func (c Captures) Get(name string) (string, bool) {
	if found := c.find(name); found != nil {
		return found.text, true
	}
	return "", false
}

// Node gives the node that $NAME matched. Other captures have none.
func (c Captures) Node(name string) syntax.Node {
	if found := c.find(name); found != nil {
		return found.node
	}
	return syntax.Node{}
}

// With gives the captures with one more, which hides an earlier one of that name.
func (c Captures) With(name, text string) Captures { return c.add(capture{name: name, text: text}) }

// All yields each name and its text, in the order in which they were captured.
func (c Captures) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		var visible []*capture
		for one := c.last; one != nil; one = one.earlier {
			if c.find(one.name) == one {
				visible = append(visible, one)
			}
		}
		for _, one := range slices.Backward(visible) {
			if !yield(one.name, one.text) {
				return
			}
		}
	}
}

// bind adds a capture. If the name is taken, it reports whether both stand for equal code.
func (r *run) bind(c Captures, one capture) (Captures, bool) {
	earlier := c.find(one.name)
	switch {
	case earlier == nil:
		return c.add(one), true
	case earlier.node.Valid() && one.node.Valid():
		return c, r.equal(earlier.node, one.node)
	case earlier.list != nil && one.list != nil:
		return c, slices.EqualFunc(earlier.list, one.list, r.equal)
	default:
		return c, Bare(earlier.text) == Bare(one.text)
	}
}

// equal compares code, without its layout and comments.
func (r *run) equal(a, b syntax.Node) bool {
	if !r.spend(1) {
		return false
	}
	if a.Text() == b.Text() {
		return true
	}
	if a.Kind() != b.Kind() || a.IsString() || !a.FirstChild().Valid() {
		return false
	}
	a, b = pastComments(a.FirstChild()), pastComments(b.FirstChild())
	for a.Valid() && b.Valid() && r.equal(a, b) {
		a, b = pastComments(a.NextSibling()), pastComments(b.NextSibling())
	}
	return !a.Valid() && !b.Valid()
}

func pastComments(n syntax.Node) syntax.Node {
	for n.IsComment() {
		n = n.NextSibling()
	}
	return n
}

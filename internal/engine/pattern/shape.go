package pattern

import (
	"slices"

	"pr-walkthrough/internal/engine/syntax"
)

// fits compares a pattern with a node, as ast-grep does at its default strictness. All that the pattern has must be
// there. The code may have more: comments, punctuation or keywords before a token, and anything after the pattern's end.
func (r *run) fits(s *shape, n syntax.Node, c Captures) (Captures, bool) {
	if !r.spend(1) {
		return c, false
	}
	switch s.form {
	case token:
		return c, s.named == n.Named() && (s.named && s.kind == n.KindID() && s.text == n.Text() ||
			!s.named && (s.kind == n.KindID() || s.text == n.Text()))
	case branch:
		if s.kind != n.KindID() {
			return c, false
		}
		return r.childrenFit(s.children, n.FirstChild(), c)
	default:
		if s.named && !n.Named() || n.IsComment() {
			return c, false
		}
		if s.text == "" {
			return c, true
		}
		return r.bind(c, capture{name: s.text, text: n.Text(), node: n})
	}
}

// childrenFit compares shapes with n and the siblings after it.
func (r *run) childrenFit(shapes []*shape, n syntax.Node, c Captures) (Captures, bool) {
	for len(shapes) > 0 {
		if !n.Valid() {
			return c, false
		}
		s := shapes[0]
		if s.form == manyNodes {
			var ok bool
			shapes, n, c, ok = r.takeMany(shapes, n, c)
			if !ok {
				return c, false
			}
			continue
		}
		with, ok := r.fits(s, n, c)
		switch {
		case ok:
			shapes, c = shapes[1:], with
		case !n.IsComment() && (s.form != token || n.Named()):
			return c, false
		}
		n = n.NextSibling()
	}
	return c, true
}

// takeMany gives the $$$ that starts shapes all nodes up to the first that fits what follows it, and never goes back.
// It returns the shapes and the node that are next.
func (r *run) takeMany(shapes []*shape, first syntax.Node, c Captures) ([]*shape, syntax.Node, Captures, bool) {
	rest := shapes[1:]
	for len(rest) > 0 && rest[0].form == token && !rest[0].named {
		rest = rest[1:]
	}
	punctuation := len(shapes) - 1 - len(rest)

	var next syntax.Node
	switch {
	case len(rest) == 0:
	case rest[0].form == manyNodes:
		next = first.NextSibling()
	default:
		for next = first; next.Valid(); next = next.NextSibling() {
			if _, ok := r.fits(rest[0], next, c); ok {
				break
			}
		}
	}
	if len(rest) > 0 && !next.Valid() {
		return nil, next, c, false
	}
	if shapes[0].text == "" {
		return rest, next, c, true
	}

	taken := []syntax.Node{}
	for n := first; n != next && r.spend(1); n = n.NextSibling() {
		taken = append(taken, n)
	}
	for ; punctuation > 0 && len(taken) > 0 && !taken[len(taken)-1].Named(); punctuation-- {
		taken = taken[:len(taken)-1]
	}
	c, ok := r.bind(c, listCapture(shapes[0].text, taken))
	return rest, next, c, ok
}

func listCapture(name string, nodes []syntax.Node) capture {
	list := slices.DeleteFunc(nodes, func(n syntax.Node) bool { return n.IsComment() || n.Kind() == "," || isBlank(n) })
	one := capture{name: name, list: list}
	if len(list) > 0 {
		one.text = string(list[0].Tree().Source[list[0].Start():list[len(list)-1].End()])
	}
	return one
}

// isBlank holds for a line break that a grammar keeps as a token.
func isBlank(n syntax.Node) bool { return n.Kind() == "\n" }

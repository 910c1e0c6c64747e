package edit

import (
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// Declaration is the function or type that a node is, is in, or decorates. Outside all of them it is the root.
// A function without a name counts if a call gives it a title, as for a route or a test, or if no other one is around it.
func Declaration(n syntax.Node) syntax.Node {
	var unnamed syntax.Node
	for {
		if target := decorated(n); target.Valid() {
			return target
		}
		switch {
		case n.IsFunction() && Title(n) != "":
			return n
		case n.IsFunction():
			unnamed = n
		case (n.IsType() || !n.Parent().Valid()) && unnamed.Valid():
			return unnamed
		case n.IsType() || !n.Parent().Valid():
			return n
		}
		n = n.Parent()
	}
}

// decorated is the declaration that a decorator stands before, in the grammars that make it no child of that.
func decorated(n syntax.Node) syntax.Node {
	if n.Kind() == "decorated_definition" {
		return n.Field("definition")
	}
	if n.Kind() != "decorator" && n.Kind() != "attribute_item" {
		return syntax.Node{}
	}
	kind := n.Kind()
	for n.Kind() == kind || n.IsComment() || n.Valid() && !n.Named() {
		n = n.NextSibling()
	}
	if n.IsFunction() || n.IsType() {
		return n
	}
	return syntax.Node{}
}

// InDecorator reports whether a node is, or is part of, a decorator, an annotation or an attribute.
func InDecorator(n syntax.Node) bool {
	for ; n.Valid() && !n.IsBlock(); n = n.Parent() {
		switch n.Kind() {
		case "decorator", "annotation", "marker_annotation", "attribute_list", "attribute_item":
			return true
		}
	}
	return false
}

// Title is a declaration's name, or the call and first string that a nameless function is passed with: `get "/orders"`.
func Title(n syntax.Node) string {
	if name := n.Name(); name != "" || !n.IsFunction() {
		return name
	}
	call := n.PassedTo()
	if title := call.FirstString(); title.Valid() {
		return call.CalleeName() + " " + Spelling(title)
	}
	return ""
}

// fullTitle tells a declaration from those of the same title in other types.
func fullTitle(n syntax.Node) string {
	title := Title(n)
	if n.IsType() {
		title = n.Kind() + " " + title
	}
	for token := range Tokens(n.Field("receiver")) {
		if token.Kind() == "type_identifier" {
			title = token.Text() + "." + title
		}
	}
	for around := n.Parent(); around.Valid(); around = around.Parent() {
		if around.IsType() || around.IsFunction() {
			title = Title(around) + "." + title
		}
	}
	return strings.TrimLeft(title, ".")
}

func isDeclaration(n syntax.Node) bool {
	return (n.IsFunction() || n.IsType()) && Declaration(n) == n
}

package syntax

import (
	"slices"
	"strings"
)

// Label is what people call a function: its name, the route that it handles, as in POST /pay, or the title of its test.
// It is empty for a callback, which belongs to the function around it.
func (n Node) Label() string {
	if !n.IsLambda() {
		return n.Name()
	}
	if name := n.Name(); name != "" && n.EndLine() > n.Line() {
		return name
	}
	call := n.PassedTo()
	title, verb := unquoted(call.FirstString().Text()), strings.TrimPrefix(strings.ToLower(call.CalleeName()), "map")
	switch {
	case slices.Contains([]string{"get", "post", "put", "patch", "delete"}, verb) && strings.HasPrefix(title, "/"):
		return strings.ToUpper(verb) + " " + title
	case slices.Contains([]string{"it", "test", "specify", "scenario", "only", "skip", "handlefunc"}, verb):
		return title
	case call.Field("function").IsIdentifier() && n.PrevSibling().Text() == "(" && n.tree.Language != Go && n.EndLine() > n.Line():
		return lastName(call.target()) // const save = wrap(() => …)
	}
	return ""
}

// PassedTo is the call that has a function as an argument or as its block, or no node.
func (n Node) PassedTo() Node {
	const wrappers = 3 // argument, argument list, call
	for range wrappers {
		n = n.Parent()
		if n.IsCall() {
			return n
		}
	}
	return Node{}
}

// FirstString is a call's first argument, if that is a string.
func (n Node) FirstString() Node {
	arguments := n.Field("arguments")
	if n.Valid() && n.tree.Language == Kotlin {
		arguments = n.FirstChild().childOfKind("value_arguments")
	}
	for child := range arguments.Children() {
		if child.Named() && !child.IsString() {
			child = child.FirstChild()
			if child.Parent().Kind() != "argument" && child.Parent().Kind() != "value_argument" {
				break
			}
		}
		if child.IsString() {
			return child
		}
	}
	return Node{}
}

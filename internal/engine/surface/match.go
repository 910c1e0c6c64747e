package surface

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/syntax"
)

// match is a place that a form's pattern fits, with what its templates can use.
type match struct {
	*scanner
	whole extent
	// at is where a call's arguments start, so that a link of a chain is not inside the links before it.
	at       int
	captures map[string]snippet.Value
	// found is no node for a match of text.
	found syntax.Node
}

func (s *scanner) treeMatch(found pattern.Match) *match {
	n := found.Node
	m := &match{scanner: s, whole: extentOf(n), at: n.Start(), captures: map[string]snippet.Value{}, found: n}
	if arguments := n.Field("arguments"); arguments.Valid() {
		m.at, m.captures["ARGS"] = arguments.Start(), content(arguments)
	}
	for name, text := range found.Captures.All() {
		at := snippet.Nowhere
		if captured := found.Captures.Node(name); captured.Valid() {
			at = captured.Start()
		}
		m.captures[name] = snippet.Value{Text: text, At: at}
	}
	return m
}

// content is a list of arguments or parameters without its brackets.
func content(list syntax.Node) snippet.Value {
	text := list.Text()
	if strings.HasPrefix(text, "(") && strings.HasSuffix(text, ")") {
		return snippet.Value{Text: text[1 : len(text)-1], At: list.Start() + 1}
	}
	return snippet.Value{Text: text, At: list.Start()}
}

// capture keeps the named groups of a pattern's first match in a text that starts at an offset.
func (m *match) capture(re *regexp.Regexp, text string, offset int) {
	if found := re.FindStringSubmatchIndex(text); found != nil {
		m.keep(re, found, text, offset)
	}
}

func (m *match) keep(re *regexp.Regexp, found []int, text string, offset int) {
	for i, name := range re.SubexpNames() {
		if name == "" || found[2*i] == found[2*i+1] {
			continue
		}
		at := offset + found[2*i]
		if offset == snippet.Nowhere {
			at = snippet.Nowhere
		}
		m.captures[name] = snippet.Value{Text: text[found[2*i]:found[2*i+1]], At: at}
	}
}

// values gives a capture, or one of rules.FormCaptures.
func (m *match) values(name string) []snippet.Value {
	value, captured := m.captures[name]
	if !captured {
		value.At = snippet.Nowhere
		switch name {
		case "MATCH":
			value = snippet.Value{Text: m.text[m.whole.start:m.whole.end], At: m.whole.start}
		case "FILE":
			value.Text = strings.TrimSuffix(m.Path, path.Ext(m.Path))
		case "FUNCTION":
			value.Text = m.namedFunction().Name()
		case "PARAMETERS":
			value = parametersOf(m.namedFunction())
		case "BODY":
			value.Text = m.namedFunction().Field("body").Text()
		case "CLASS":
			value.Text = className(m.class())
		case "VARIABLE":
			value.Text = variableOf(m.node())
		case "MARKS":
			return markTexts(edit.Declaration(m.node()))
		case "CLASS_MARKS":
			return markTexts(m.class())
		}
	}
	if strings.TrimSpace(value.Text) == "" {
		return nil
	}
	return []snippet.Value{value}
}

func (m *match) node() syntax.Node {
	if !m.found.Valid() && m.tree().Valid() {
		m.found = m.tree().Tree().At(m.whole.start)
	}
	return m.found
}

// around is the nearest declaration of some sort that the match is, is in, or decorates.
func (m *match) around(wanted func(syntax.Node) bool) syntax.Node {
	n := m.node()
	if n.Valid() && edit.InDecorator(n) {
		n = edit.Declaration(n)
	}
	for n.Valid() && !wanted(n) {
		n = n.Parent()
	}
	return n
}

func (m *match) namedFunction() syntax.Node {
	return m.around(func(n syntax.Node) bool { return n.IsFunction() && n.Name() != "" })
}

func (m *match) class() syntax.Node { return m.around(syntax.Node.IsType) }

// className includes the modules around a Ruby class, as its name in a queue does.
func className(class syntax.Node) string {
	if !class.Valid() || class.Tree().Language != syntax.Ruby {
		return class.Name()
	}
	name := class.Field("name").Text()
	for outer := class.Parent(); outer.Valid(); outer = outer.Parent() {
		if outer.IsType() {
			name = outer.Field("name").Text() + "::" + name
		}
	}
	return name
}

func parametersOf(function syntax.Node) snippet.Value {
	for child := range function.Children() {
		if child.FieldName() == "parameters" || child.Kind() == "function_value_parameters" {
			return content(child)
		}
	}
	return snippet.Value{}
}

// variableOf names what the statement around a node assigns to.
func variableOf(n syntax.Node) string {
	for ; n.Valid() && !n.IsBlock(); n = n.Parent() {
		switch n.Kind() {
		case "assignment", "augmented_assignment", "assignment_expression", "assignment_statement", "short_var_declaration":
			return n.Field("left").Text()
		case "variable_declarator", "var_spec":
			return n.Field("name").Text()
		case "let_declaration":
			return n.Field("pattern").Text()
		}
	}
	return ""
}

// marks lists the decorators, annotations and attributes of a declaration, in their order.
func marks(declaration syntax.Node) []syntax.Node {
	var found []syntax.Node
	for n := declaration.PrevSibling(); n.Valid(); n = n.PrevSibling() {
		if n.Kind() == "decorator" || n.Kind() == "attribute_item" {
			found = append(found, n)
		} else if n.Named() && !n.IsComment() {
			break
		}
	}
	slices.Reverse(found)
	return appendOwnMarks(found, declaration)
}

func appendOwnMarks(found []syntax.Node, holder syntax.Node) []syntax.Node {
	for n := range holder.Children() {
		switch n.Kind() {
		case "modifiers", "attribute_list", "attribute_group":
			found = appendOwnMarks(found, n)
		case "annotation", "marker_annotation", "attribute":
			found = append(found, n)
		case "decorator":
			if holder.Kind() != "class_body" {
				found = append(found, n)
			}
		}
	}
	return found
}

func markTexts(declaration syntax.Node) []snippet.Value {
	var texts []snippet.Value
	for _, mark := range marks(declaration) {
		text := strings.TrimPrefix(mark.Text(), "@")
		if inner, bracketed := strings.CutPrefix(text, "#["); bracketed {
			text = strings.TrimSuffix(inner, "]")
		}
		texts = append(texts, snippet.Value{Text: text, At: snippet.Nowhere})
	}
	return texts
}

// withMarks is the match together with the marks that stand before it.
func (m *match) withMarks() extent {
	whole := m.whole
	if all := marks(m.found); len(all) > 0 {
		whole.start = min(whole.start, all[0].Start())
	}
	return whole
}

// reach is the code whose facts a group gives its values to.
func (m *match) reach(form *rules.Form) extent {
	n := m.node()
	switch {
	case form.Reach == rules.ReachInside:
		return extent{m.at + 1, m.whole.end}
	case form.Reach == rules.ReachFile:
		return extent{0, len(m.text)}
	case !n.Valid():
	case form.Reach == rules.ReachDeclaration:
		declaration := edit.Declaration(n)
		covered := extentOf(declaration)
		if all := marks(declaration); len(all) > 0 {
			covered.start = min(covered.start, all[0].Start())
		}
		return covered
	case form.Reach == rules.ReachAfter:
		for n.Parent().Valid() && !n.IsBlock() {
			n = n.Parent()
		}
		return extent{m.whole.end, n.End()}
	}
	return extent{}
}

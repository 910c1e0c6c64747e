package syntax

import "strings"

func (n Node) is(r role) bool { return n.kind().roles&r != 0 }

// IsComment reports whether the node is a comment.
func (n Node) IsComment() bool { return n.is(comment) }

// IsFunction holds for functions, methods, constructors and lambdas.
func (n Node) IsFunction() bool { return n.is(function) || n.IsLambda() }

// IsLambda holds for a function that is an expression: a lambda, a closure or a Ruby block.
func (n Node) IsLambda() bool {
	// The body of Ruby's -> is a block, but no second function.
	return n.is(lambda) && (n.tree.Language != Ruby || n.Kind() == "lambda" || n.FieldName() != "body")
}

// IsType holds for the declaration of a class, struct, interface, enum, module or the like.
func (n Node) IsType() bool { return n.is(typeDeclaration) }

// IsBlock holds for a node whose children are statements or members.
func (n Node) IsBlock() bool { return n.is(block) }

// IsCall holds for the call of a function, method, constructor or macro.
func (n Node) IsCall() bool { return n.is(call) }

// IsString holds for a whole string literal, with its quotes.
func (n Node) IsString() bool { return n.is(text) }

// IsIdentifier holds for a single name.
func (n Node) IsIdentifier() bool { return n.is(identifier) }

// Function is the nearest function around n. It is never n itself.
func (n Node) Function() Node {
	n = n.Parent()
	for n.Valid() && !n.IsFunction() {
		n = n.Parent()
	}
	return n
}

// IsStatement holds for a statement, and for a declaration at the top level or in a type.
func (n Node) IsStatement() bool {
	if n.is(statement) {
		return true
	}
	field := n.FieldName()
	return n.Named() && n.Parent().IsBlock() && (field == "" || field == "body") && n.Kind() != "lambda_parameters"
}

// Statement is the nearest statement that is or holds n.
func (n Node) Statement() Node {
	for n.Valid() && !n.IsStatement() {
		n = n.Parent()
	}
	return n
}

// Name is the name of a function or type. A lambda has that of the variable or key it is assigned to, if any.
func (n Node) Name() string {
	if !n.IsFunction() && !n.IsType() {
		return ""
	}
	if name := n.Field("name"); name.Valid() {
		if n.IsType() {
			return lastName(name)
		}
		return unquoted(name.Text())
	}
	switch n.Kind() {
	case "impl_item":
		return lastName(n.Field("type"))
	case "secondary_constructor":
		return "constructor"
	case "anonymous_initializer":
		return "init"
	case "companion_object":
		return "Companion"
	case "getter", "setter":
		return lastName(n.Parent().childOfKind("variable_declaration").FirstChild())
	case "operator_declaration":
		return n.Field("operator").Text()
	}
	return lastName(n.target())
}

// target is the variable or key that n is assigned to.
func (n Node) target() Node {
	parent := n.Parent()
	switch parent.Kind() {
	case "parenthesized_expression", "as_expression", "satisfies_expression", "literal_element":
		return parent.target()
	case "call":
		if callee := parent.CalleeName(); n.FieldName() == "block" && (callee == "lambda" || callee == "proc") {
			return parent.target()
		}
	case "expression_list":
		return n.targetInList()
	case "property_declaration":
		return parent.childOfKind("variable_declaration").FirstChild()
	case "array_element_initializer", "value_argument":
		if first := parent.FirstChild(); first != n {
			return first
		}
	case "assignment", "assignment_expression", "variable_declarator", "let_declaration", "pair", "keyed_element",
		"keyword_argument", "argument", "field_definition", "public_field_definition", "field_initializer":
		for _, field := range []string{"left", "name", "key", "pattern", "property", "field"} {
			if target := parent.Field(field); target.Valid() && target != n {
				return target
			}
		}
	}
	return Node{}
}

// targetInList gives b for g in Go's `a, b := f, g`.
func (n Node) targetInList() Node {
	values := n.Parent()
	target := values.Parent().Field("left").FirstChild()
	if values.Parent().Kind() == "var_spec" {
		target = values.Parent().FirstChild()
	}
	for value := values.FirstChild(); value != n && target.Valid(); value = value.NextSibling() {
		target = target.NextSibling()
	}
	if target == n {
		return Node{}
	}
	return target
}

// CalleeName is the last name of what a call calls: save for a.b.save(), and User for new app.User().
func (n Node) CalleeName() string {
	if !n.IsCall() {
		return ""
	}
	for _, field := range []string{"function", "method", "name", "constructor", "macro", "type"} {
		if callee := n.Field(field); callee.Valid() {
			return lastName(callee)
		}
	}
	switch first := n.FirstChild(); {
	case n.tree.Language == PHP:
		return lastName(first.NextSibling())
	case n.tree.Language != Kotlin:
		return ""
	case first.IsCall() && n.LastChild().Kind() == "annotated_lambda":
		return first.CalleeName() // f(x) { … } is one call
	default:
		return lastName(first)
	}
}

// lastName gives c for a.b.c, a::b::c<T> and "c", and nothing for an expression that does not end in a name.
func lastName(n Node) string {
	switch n.Kind() {
	case "variable_name", "member_expression", "selector_expression", "attribute", "field_expression", "navigation_expression",
		"member_access_expression", "member_binding_expression", "conditional_access_expression", "qualified_name",
		"qualified_type", "scoped_identifier", "scoped_type_identifier", "scope_resolution", "nested_identifier",
		"await_expression", "literal_element", "reference_type":
		return lastName(n.LastChild())
	case "generic_name", "generic_type", "generic_function", "non_null_expression", "instantiation_expression":
		return lastName(n.FirstChild())
	case "call":
		return lastName(n.Field("method"))
	case "simple_symbol", "hash_key_symbol", "super", "this", "import":
		return strings.TrimPrefix(n.Text(), ":")
	}
	if n.IsIdentifier() || n.IsString() {
		return unquoted(n.Text())
	}
	return ""
}

func unquoted(name string) string { return strings.Trim(name, "\"'`") }

func (n Node) childOfKind(kind string) Node {
	for child := range n.Children() {
		if child.Kind() == kind {
			return child
		}
	}
	return Node{}
}

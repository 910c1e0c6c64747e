package syntax

import "strings"

// role is what a kind of node is in any language.
type role uint16

const (
	function role = 1 << iota
	lambda
	typeDeclaration
	call
	text
	block
	statement
	identifier
	comment
)

// roleTable lists the kinds that have each role. A block is whatever holds statements or members as its children.
type roleTable map[role]string

func (t roleTable) byKind() map[string]role {
	roles := map[string]role{}
	for r, kinds := range t {
		for k := range strings.FieldsSeq(kinds) {
			roles[k] |= r
		}
	}
	return roles
}

// rolesByName gives the roles for which all grammars use the same words.
func rolesByName(kind string) role {
	switch kind {
	case "comment", "line_comment", "block_comment", "doc_comment", "html_comment":
		return comment
	case "identifier", "type_identifier", "field_identifier", "property_identifier":
		return identifier
	}
	return 0
}

var goRoles = roleTable{
	function:        "function_declaration method_declaration",
	lambda:          "func_literal",
	typeDeclaration: "type_spec type_alias",
	call:            "call_expression",
	text:            "interpreted_string_literal raw_string_literal",
	block:           "source_file block expression_case type_case default_case communication_case field_declaration_list",
	identifier:      "package_identifier label_name",
}

var pythonRoles = roleTable{
	function:        "function_definition",
	lambda:          "lambda",
	typeDeclaration: "class_definition",
	call:            "call",
	text:            "string",
	block:           "module block",
}

var scriptRoles = roleTable{
	function: "function_declaration generator_function_declaration method_definition",
	lambda:   "function_expression generator_function arrow_function",
	typeDeclaration: `class class_declaration abstract_class_declaration interface_declaration enum_declaration
		type_alias_declaration internal_module module`,
	call:  "call_expression new_expression",
	text:  "string template_string",
	block: "program statement_block class_body interface_body enum_body switch_case switch_default",
	identifier: `private_property_identifier shorthand_property_identifier shorthand_property_identifier_pattern
		statement_identifier`,
}

var javaRoles = roleTable{
	function:        "method_declaration constructor_declaration compact_constructor_declaration",
	lambda:          "lambda_expression",
	typeDeclaration: "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
	call:            "method_invocation object_creation_expression explicit_constructor_invocation",
	text:            "string_literal",
	block: `program block constructor_body class_body interface_body enum_body enum_body_declarations annotation_type_body
		switch_block_statement_group`,
}

var kotlinRoles = roleTable{
	function:        "function_declaration secondary_constructor getter setter anonymous_initializer",
	lambda:          "lambda_literal anonymous_function",
	typeDeclaration: "class_declaration object_declaration companion_object",
	call:            "call_expression",
	text:            "string_literal multiline_string_literal",
	block:           "source_file block lambda_literal class_body enum_class_body",
}

var rubyRoles = roleTable{
	function:        "method singleton_method",
	lambda:          "lambda block do_block",
	typeDeclaration: "class module singleton_class",
	call:            "call",
	text:            "string heredoc_body",
	block:           "program body_statement block_body then else do begin ensure",
	identifier:      "constant instance_variable class_variable global_variable",
}

var rustRoles = roleTable{
	function:        "function_item",
	lambda:          "closure_expression",
	typeDeclaration: "struct_item enum_item union_item trait_item impl_item mod_item type_item",
	call:            "call_expression macro_invocation",
	text:            "string_literal raw_string_literal",
	block:           "source_file block declaration_list field_declaration_list enum_variant_list",
	identifier:      "shorthand_field_identifier",
}

var csharpRoles = roleTable{
	function: `method_declaration constructor_declaration destructor_declaration local_function_statement operator_declaration
		conversion_operator_declaration accessor_declaration`,
	lambda:          "lambda_expression anonymous_method_expression",
	typeDeclaration: "class_declaration struct_declaration interface_declaration enum_declaration record_declaration namespace_declaration",
	call:            "invocation_expression object_creation_expression",
	text:            "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
	block:           "compilation_unit block declaration_list enum_member_declaration_list",
	identifier:      "implicit_parameter",
}

var phpRoles = roleTable{
	function:        "function_definition method_declaration",
	lambda:          "anonymous_function arrow_function",
	typeDeclaration: "class_declaration interface_declaration trait_declaration enum_declaration anonymous_class",
	call: `function_call_expression member_call_expression nullsafe_member_call_expression scoped_call_expression
		object_creation_expression`,
	text:       "string encapsed_string heredoc nowdoc",
	block:      "program compound_statement colon_block declaration_list enum_declaration_list",
	identifier: "name variable_name",
}

# Conditions and decorators, under one name in every language.
utils:
  go:
    an-if: {kind: if_statement}
    a-decorator: {kind: comment, regex: '^//go:'}
  python:
    an-if: {kind: [if_statement, elif_clause]}
    a-decorator: {kind: decorator}
  javascript, typescript:
    an-if: {kind: if_statement}
    a-decorator: {kind: decorator}
  java:
    an-if: {kind: if_statement}
    a-decorator: {kind: [annotation, marker_annotation]}
  kotlin:
    an-if: {kind: if_expression}
    a-decorator: {kind: annotation}
  ruby:
    an-if: {kind: [if, unless, elsif, if_modifier, unless_modifier]}
    a-decorator: {kind: call, regex: '^(?:prepend_)?before_action\b'}
  rust:
    an-if: {kind: if_expression}
    a-decorator: {kind: attribute_item}
  csharp:
    an-if: {kind: if_statement}
    a-decorator: {kind: attribute}
  php:
    an-if: {kind: [if_statement, else_if_clause]}
    a-decorator: {kind: attribute}

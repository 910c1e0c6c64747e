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
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    # The node stands under a condition that the other side of the change does not have.
    in-removed-branch:
      inside:
        stopBy: {matches: a-function}
        any: [{matches: an-if}, {regex: '^(?:case|when) '}]
        regex: '^(?:if|unless|el\w*if|case|when)\b ?(?P<BRANCH>[^\n]+)'
        # A condition that is itself about a lock or a right is part of the guard.
        not: {any: [{regex: '^[^\n]*(?:${flow_lock}|${ACCESS_WORD})'}, {counterpart: {regex: '${BRANCH}'}}]}

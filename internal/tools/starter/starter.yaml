# This repository's rules for pr-walkthrough. They add to the built-in ones. Every key is optional.
#   pr-walkthrough rules check     finds mistakes in this file
#   pr-walkthrough rules test      runs the examples below
#   pr-walkthrough rules replay    shows what the rules would have asked of past changes
version: 1

# max_questions: 5
# ignore: [{{aside}}]    # files that no rule looks at; globs are as in .gitignore

# A question is noise? Its rule's id stands beside it, and `rules list` shows them all.
# disable:
#   - debug-leftover
#   - {rule: check-then-act, paths: [{{folder}}]}

rules:
  # A sample to copy or change. While it has `mode: observe`, only replay and stats show it.
  - id: new-environment-variable
    mode: observe
    ask: Where is ${name} set for each deployment, and what happens where it is not?
    languages: [{{languages}}]
    kinds: [source]              # no tests, docs or generated files
    in: [code, strings]          # no comments
    added: '{{pattern}}'    # RE2, in single quotes; ask can use the captures
    # Also: paths, removed, changed, not (rules a line out), with and unless (look in its function).
    examples:
      - '{{example}}'
    near_misses:
      - '{{near miss}}'

  # A rule can be just a question and some paths.
  # - id: second-reader
  #   ask: Who has checked this change against the way that this part last failed?
  #   paths: [{{sensitive}}]

gaps:
  - id: gap-clear-field
    phrase: '(partial updates?|optional fields?|(edit|update) their (profile|settings|details))|\bPATCH\b'
    about: 'update|edit|optional|patch'
    weight: 40
    settled: '\b(null|omitted|absent|clear(s|ed)?|left out|unchanged)\b'
    decision: how a field is cleared
    ask: How does a caller clear a field, as against leaving it unchanged?
    failure: empty-input
    ticket_line: An omitted field is unchanged; null clears it; 0, false and "" are values.
    acceptance: Set a field to 0 or ""; it is stored so.
    choices:
      - chose: to tell absent from empty
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '[!=]== undefined|is not None|exclude_unset|hasOwn|\.key\?|array_key_exists|containsKey|if "\w+" in '
      - chose: to take an empty value for an absent one
        against: '(null|empty string) clears|\b(0|zero|false)\b.* (is|are) (a )?(valid|values?)\b'
        <<: *program
        weight: 65
        added: '\.\w+ = \S+ (\|\||or|\?:) \w+\.\w+|if \(\w+\.\w+\) \w+\.\w+ ='

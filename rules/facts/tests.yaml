# Tests, each with the number of its assertions and of the marks that skip it.
facts:
  - id: tests
    kind: test
    kinds: test
    name: ${FUNCTION}
    notes: {class: "${CLASS}"}
    counts:
      exact_assertions: '\b(?:toBe|toEqual|toStrictEqual|assertEquals?|assert_equal|assertSame|isEqualTo|Equal|assert_eq|eq)\b'
      loose_assertions: '\b(?:toBe(?:Greater\w+|Less\w+|Defined|Truthy)|assert(?:NotNull|IsNotNone|Greater\w*|Less\w*)|isNotNull|NotNil|NotNull|be_present|be_truthy)\b'
      assertions: '(?i)\b(?:assert\w*|refute\w*|\w*expect(?:[^e\W]\w*|e[^d\W]\w*)?|(?:co)?verify(?:all|no\w+|order|sequence|zero\w+)?|should\w*|require\.\w+|t\.(?:error|fatal)\w*|check(?:_|(?-i:[A-Z]))\w*|raises|received)\b'
      skips:
        - '\b[tb]\.Skip(?:f|Now)?\(|\bT\(\)\.Skip'
        - '(?m)^\s*(?:x(?:it|test|specify|scenario)|[XP]It|(?:it|test)\.(?:skip|todo|fixme))\b'
        - '(?m)^\s*(?:skip|pending)(?:$|[ (]["''])|, (?::skip|skip:|:pending)'
        - '@(?:pytest\.mark\.|unittest\.)?(?:skip|xfail|expectedFailure)|\b(?:pytest\.skip|skipTest|markTest(?:Skipped|Incomplete))\('
        - '@(?:Disabled|Ignore)\b|#\[ignore\b|\bSkip\s*=\s*"|\[Ignore\b'
    any:
      - find: {go: {kind: [function_declaration, method_declaration], has: {field: name, regex: '^Test'}}}
      - find: {python: {kind: function_definition, has: {field: name, regex: '^test'}}}
      - find: {ruby: {kind: method, has: {field: name, regex: '^test_'}}}
      - find: {php: {kind: method_declaration, any: [{has: {field: name, regex: '^test'}}, {has: {kind: attribute_list, regex: '\bTest\b'}}]}}
      - find: {java: {kind: method_declaration, has: {kind: modifiers, regex: '@\w*Test\b'}}}
      - find: {kotlin: {kind: function_declaration, has: {kind: modifiers, regex: '@\w*Test\b'}}}
      - find: {csharp: {kind: method_declaration, has: {kind: attribute_list, regex: '(?:Fact|Theory|Test|TestMethod|TestCase)\b'}}}
      - find: {rust: {kind: function_item, follows: {kind: attribute_item, regex: '\btest\b[^)]*\]$|::test\(', stopBy: {not: {kind: attribute_item}}}}}
        kinds: [test, source]
      - find:
          javascript, typescript: {kind: call_expression, has: {field: function, regex: '^(?:x?it|x?test)(?:\.(?:skip|only|todo|fixme|concurrent))?$'}, regex: '^[\w.]+\(\s*["''`]'}
          ruby: {kind: call, regex: '^x?(?:it|test|specify|scenario|should)[ (]+["'']', has: {field: block, kind: [do_block, block]}}
          go: {kind: call_expression, has: {field: function, regex: '^[XPF]?It$'}}
        name: ${ARGS.1.bare}
      - find:
          javascript, typescript: {kind: call_expression, has: {field: function, kind: call_expression, regex: '^(?:it|test)(?:\.\w+)?\.each\b'}}
        name: ${ARGS.1.bare}
      - find: {kotlin: {kind: call_expression, regex: '^(?:test|it)\("(?P<TITLE>[^"\n]+)"\) \{'}}
        name: ${TITLE}
      # A whole suite that is switched off.
      - find:
          javascript, typescript: {kind: call_expression, has: {field: function, regex: '^(?:xdescribe|(?:test\.)?describe\.skip)$'}}
          ruby: {kind: call, regex: '^(?:RSpec\.)?x(?:describe|context)\b'}
        reach: inside
        values: {suite: skipped}
      - text: '(?m)^(?:@(?:Disabled|Ignore|(?:pytest\.mark\.|unittest\.)skip)\b)'
        reach: declaration
        values: {suite: skipped}

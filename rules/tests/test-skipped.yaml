rules:
  - id: test-skipped
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 66
    mode: request
    kinds: [test]
    answer: The test runs again, or the test that checks the same behaviour meanwhile.
    follow_up: Would it have passed before this change?
    trigger: the case that the skipped test covered
    any:
      - ask: With ${SKIP}, this test guards nothing. What checks that behaviour meanwhile?
        fact: Line ${line} switches a test off, whatever the environment.
        find:
          javascript, typescript:
            kind: [member_expression, identifier]
            regex: '^(?P<SKIP>(?:it|test|describe|context|test\.describe)\.(?:skip|fixme|failing)|x(?:it|test|describe))$'
            # A first argument that is no title is a condition.
            precedes: {regex: '^\((?:\s*["''`]|true\b|\)?$)|^\.$'}
            not: {any: [{matches: under-condition}, {matches: after-a-check}, {inside: {regex: '(?:=>|function ?\(\)) ?${empty_body},?\s*\)$'}}]}
          python:
            any:
              - {kind: decorator, regex: '^@(?P<SKIP>(?:pytest\.mark\.|unittest\.)?(?:skip|xfail|expectedFailure))(?:$|\(\s*(?:reason|strict|["'')]))', not: {inside: {regex: '\):\s*(?:#.*\s*)*(?:pass|\.\.\.)$'}}}
              - {kind: call, regex: '^(?P<SKIP>pytest\.skip|self\.skipTest)\(', not: {any: [{matches: under-condition}, {matches: after-a-check}]}}
              - {kind: assignment, regex: '^pytestmark = (?P<SKIP>pytest\.mark\.skip)\b'}
          java, kotlin: {matches: a-decorator, regex: '^@(?P<SKIP>Disabled|Ignore)\b|^@Test\(.*(?P<SKIP>enabled = false)', not: {inside: {inside: {matches: empty-test}}}}
          csharp: {kind: attribute, regex: '^(?:Fact|Theory)\(.*(?P<SKIP>Skip) ?=|^(?P<SKIP>Ignore)\b', not: {inside: {inside: {matches: empty-test}}}}
          rust: {kind: attribute_item, regex: '^(?P<SKIP>#\[ignore)\b', not: {precedes: {matches: empty-test, stopBy: {kind: function_item}}}}
          go:
            kind: call_expression
            regex: '^(?P<SKIP>(?:t|\w+\.T\(\))\.Skip(?:f|Now)?|[XP](?:It|Describe|Context|Entry))\('
            not: {any: [{matches: under-condition}, {matches: after-a-check}, {matches: all-there-is}]}
          php:
            matches: a-call
            regex: '^(?:\$this->|self::|static::)(?P<SKIP>markTest(?:Skipped|Incomplete))\(|->(?P<SKIP>skip)\((?:''[^'']*'')?\)$'
            not: {any: [{matches: under-condition}, {matches: after-a-check}, {matches: all-there-is}]}
          ruby:
            kind: [call, identifier]
            any:
              - regex: '^(?P<SKIP>x(?:it|describe|context|scenario|specify))[ (]|^(?:it|describe|context|scenario) .*, (?P<SKIP>:skip\b|skip: (?:true|["'']))'
                not: {regex: '^.* do\s*(?:#.*\s*)*end$'}
              # The first statement of a test that has others.
              - {regex: '^(?P<SKIP>skip|pending)(?:[ (]["''].*)?$', inside: {kind: body_statement}, precedes: {regex: '\w'}, nthChild: 1}
        unless:
          # It is no test of the suite, but something to run by hand or to read.
          - {match: '(?i:manual|local(?:ly| dev)|performance|benchmark|requires? |needs? (?:a|an|network)|credentials|api.key|seed|demo|illustrat)', in: [strings, comments], where: hunk, within: 2}
          - {match: '(?i:manual|by hand|exhaustive|on demand|opt.in|--(?:include-)?ignored|\brun (?:it |them |this )?with\b)', in: comments, where: hunk, within: 12}
          # The same, said at the top of a long comment, a module or the file.
          - {match: '(?i:\bmanual(?:ly)?[ -](?:[\w-]+ ){0,2}(?:harness|tests?|run|only)\b|\brun (?:\w+ ){0,3}(?:manually|by hand)|--(?:include-|run-)?ignored)', in: comments, where: file}
          # Its name says that it only holds a place.
          - {match: '(?i:["''`](?:placeholder|dummy|no-?op|empty)(?: test| spec)?(?:["''`:]| [-–—(]| to | so )|\bplaceholder (?:test|spec)\b)', where: line}
          # It records what the code is known not to do.
          - {match: '(?i:intentional|deliberate|on purpose|by design|known limit|won.?t.?fix)', in: [strings, comments], where: hunk, within: 1}
          - {match: '(?i:(?:\b(?:is|are|does|do)(?: not|n.t)|\bnon-)\W?\w)', not: '^(?:x?it|x?test|x?describe|x?context|x?scenario)\b|(?i:work|pass|run|stable|reliable|determin|available)', in: [code, strings], where: line}
          # What it tests is off, or on its way out.
          - {match: '(?i: (?:removed|deleted|deprecated|obsolete|disabled)\b|no longer|not (?:yet )?(?:support|implement)|unsupported|upcoming)', not: '^(?:x?it|x?test|x?describe|context)\b', in: [code, strings, comments], where: hunk, within: 1, lines: added}
      - ask: With ${FOCUS} left in, the runner passes over the other tests here. Is that meant to be merged, and do they still pass?
        fact: Line ${line} tells the runner to run only what is marked.
        weight: 74
        find:
          javascript, typescript:
            kind: [member_expression, identifier]
            regex: '^(?P<FOCUS>(?:it|test|describe|context|suite|test\.describe)\.only|fit|fdescribe)$'
            precedes: {regex: '^\((?:\s*["''`]|$)|^\.$'}
            # Most runners focus within one file, so it must have a test that is left out.
            inside: {stopBy: end, any: [{precedes: {matches: plain-case, stopBy: end}}, {follows: {matches: plain-case, stopBy: end}}]}
          ruby:
            kind: call
            regex: '^(?P<FOCUS>f(?:it|describe|context)) ["'']|^(?:it|describe|context|scenario) .*, (?P<FOCUS>:focus\b|focus: true)'
          go: {kind: call_expression, regex: '^(?P<FOCUS>F(?:It|Describe|DescribeTable|Context|When|Entry))\('}
          php: {kind: member_call_expression, regex: '(?s)^(?:it|test)\(.*(?P<FOCUS>->only\(\))$'}
          python: {kind: decorator, regex: '^@(?P<FOCUS>pytest\.mark\.only)$'}
      - ask: This test is now a comment, and no longer runs. Would it still pass, and what checks that behaviour meanwhile?
        fact: Line ${line} was the start of a test before this change.
        only_new: false
        added: '^\s*(?://|#)\s*(?P<was>${test_start}.*)$'
        with: [{match: '^${was}', where: hunk, lines: removed}]
        unless:
          # Another test takes its place.
          - {match: '^${test_start}', where: file, lines: added}
      - ask: This test is now inside a comment, and no longer runs. Would it still pass, and what checks that behaviour meanwhile?
        fact: Line ${line} opens a comment around a test.
        status: [modified]
        only_new: false
        added: '^\s*(?:/\*|=begin)\s*$'
        with: [{match: '^\s*${test_start}', in: comments, where: hunk, within: 2, lines: unchanged}]
    unless:
      - {match: '(?i:revert|\b(?:disabl|skip|deactivat)|(?:turn|switch)\w* off)', where: title}

define:
  empty_body: '\{\s*(?://.*\s*|/\*[^*]*\*+(?:[^/*][^*]*\*+)*/\s*)*\}'
  test_start: '(?:(?:it|test|describe|scenario)[( ]["''`]|(?:async )?def test_|func Test[A-Z]|@Test\b|\[(?:Fact|Theory|Test)\b|#\[(?:tokio::)?test\]|public function test)'

utils:
  java, kotlin, csharp, rust:
    empty-test: {matches: a-function, regex: '\)\s*${empty_body}$'}
  go, php:
    all-there-is:
      inside: {matches: a-function, stopBy: {matches: a-function}, regex: '^[^{]*\{\s*(?://.*\s*)*\S*(?:Skip|markTest)\w*\(.*\s*\}$'}
  javascript, typescript, python, go, php:
    # The checks above it still run.
    after-a-check:
      inside:
        stopBy: {matches: a-function}
        follows: {regex: '^(?:await )?(?:\$this->|self::|self\.)?(?:assert|[eE]xpect\(|require\.)', stopBy: end}
    under-condition:
      inside:
        stopBy: {matches: a-function}
        any: [{matches: an-if}, {regex: '^(?:catch|except|case|default|else)\b'}]
  javascript, typescript:
    plain-case:
      kind: expression_statement
      regex: '^(?:it|test|describe|context|suite)(?:\.(?:describe|each|concurrent|serial))*\('
      not: {regex: '\.only\b'}

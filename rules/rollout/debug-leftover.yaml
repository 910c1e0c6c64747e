rules:
  - id: debug-leftover
    part: outcome
    topic: a leftover from debugging
    failure: rollout
    weight: 62
    kinds: [source, view]
    answer: The line is taken out, or why production needs it.
    follow_up: What else was changed only to try this out?
    trigger: the first request that reaches the line
    any:
      - find:
          javascript, typescript: {kind: debugger_statement, regex: '(?P<CALL>debugger)'}
          python: {kind: call, regex: '^(?P<CALL>breakpoint|i?pdb\.set_trace)\(\)'}
          ruby: {kind: [call, identifier], regex: '^(?P<CALL>binding\.(?:pry|irb|break)|byebug|debugger)$'}
          php: {kind: function_call_expression, regex: '^(?P<CALL>dd|var_dump|dump)\('}
          rust: {kind: macro_invocation, regex: '^(?P<CALL>dbg!)'}
          csharp: {kind: invocation_expression, regex: '(?P<CALL>Debugger\.(?:Break|Launch))\(\)$'}
        weight: 72
        ask: ${CALL} halts the program, or dumps its data, for whoever reaches it. Is it meant to ship in ${function}?
        fact: Line ${line} calls a debugging aid in production code.
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            matches: an-if
            has: {field: condition, regex: '^\(?(?i:(?P<FIXED>false)(?: && | and |\)?$)|(?P<FIXED>true)(?: \|\| | or |\)?$))|(?i:(?:&&| and) (?P<FIXED>false)|(?:\|\|| or) (?P<FIXED>true))\)?$'}
        weight: 72
        ask: A bare ${FIXED} decides this condition, whatever the data. Is that meant to ship, and what is skipped because of it?
        fact: The condition on line ${line} always comes out the same.
      # A value is printed with no more than a word beside it.
      - find:
          javascript, typescript, python, java, kotlin, go, csharp, ruby:
            regex:
              - '^(?P<CALL>${PRINT})[( ](?:["''`]${LABEL}["''`](?:,| \+) )?(?:\{ |JSON\.stringify\()?${SHOWN}(?:, [\w.?]+)*(?: \}|\))?\)?$'
              - '^(?P<CALL>fmt\.Printf)\("${LABEL}?%[+#]v(?:\\n)?", ${SHOWN}\)$'
              - '^(?P<CALL>print)\(f"\{${SHOWN}=\}"\)$'
            matches: stray-print
          php: {regex: '^(?P<CALL>print_r)\(\$${SHOWN}\)$', matches: stray-print}
          rust: {kind: macro_invocation, regex: '^(?P<CALL>println)!\("${LABEL}?\{(?::#?\?\}", &?${SHOWN}|${SHOWN}:#?\?\}")\)$'}
        ask: Is this bare print of ${VALUE} left over from debugging, or is it meant to ship?
        fact: Line ${line} prints ${VALUE} with ${CALL}, in production code.
        unless:
          # The print stands in for work that is still to come.
          - {match: '(?i:\b(?:draft|stub)\b)', where: title}
          # Printing is how this file speaks.
          - {match: '\b${CALL}\b', where: file, lines: unchanged, count: 2}
          - {match: '\b${CALL}\W+\w+ \w+ \w', where: file}
          - {match: '(?i:\bif\b.*(?:debug|verbose|\bdev))|(?:\b|_)(?:main|print\w*|log\w*|debug\w*)\(', where: around}
      - find:
          javascript, typescript, python, java, kotlin, go, csharp, ruby:
            matches: a-call
            regex: '^(?:console\.log|print|puts|println|System\.out\.println|fmt\.Println|Console\.WriteLine)[( ](?:["''](?i:\w|\d+|(?:\w+ )?here\b.{0,9}|test\w?|debug\b.{0,30}|hello|called|clicked|[-=*#>]{2,}\w+[-=*#<]*)["''])\)?$'
        ask: Is this print in ${function} left over from debugging, or is it meant to ship?
        fact: Line ${line} prints a bare marker.
      - in: strings
        kinds: [source, view, config]
        added: '(?P<host>[\w-]+\.(?:ngrok(?:-free)?\.(?:io|app|dev)|trycloudflare\.com|loca\.lt)|webhook\.site)\b'
        ask: ${host} is a temporary address for trying things out. What is sent there once this ships?
        fact: Line ${line} points at ${host}.
      - changed: {from: 'https://[\w.-]+', to: '(?P<host>https?://(?:localhost|127\.0\.0\.1|[\w.-]*\b(?:staging|sandbox)\b[\w.-]*))'}
        in: [code, strings]
        kinds: [source, view, config]
        ask: Is ${host} meant to ship in place of the address that was here?
        fact: Line ${line} now points at a local or a staging address.
        unless:
          - {match: 'localhost|127\.0|staging|sandbox', where: hunk, lines: removed}
          - {match: '(?i:staging|sandbox|example|sample)', where: path}
      - changed: {from: '^\W*(?:APP_)?DEBUG\b.*', to: '(?:APP_)?DEBUG\W+(?i:true)\W*$'}
        kinds: [source, config]
        ask: In debug mode, error pages show code and settings. Is it meant to be on wherever this file is deployed?
        fact: Line ${line} switches debug mode on.
    unless:
      # A comment says why.
      - {match: '[a-zA-Z]+ [a-zA-Z]+ [a-zA-Z]+ [a-zA-Z]', not: 'eslint|noqa|nolint', in: comments, where: hunk, within: 1, lines: added}
      # Tooling and end-to-end tests speak by printing.
      - {match: '(?i:(?:^|[/_.-])(?:scripts?|bin|cmd|cli|commands?|console|tools?|tooling|build|ci|dagger|hack|mage(?:file)?s?|e2e|cypress|playwright|stories|seed(?:er)?s?|bench\w*|tests?|testing|rake)[/_.-]|\.rake$|(?:^|/)\.\w+/|(?:^|/)main\.go$)', where: path}

define:
  PRINT: 'console\.(?:log|dir|table)|print|pprint|println|System\.out\.println|fmt\.Println|spew\.Dump|Console\.WriteLine|pp'
  LABEL: '(?:[ :>=*#-]*[\w.]{1,30}(?: \w{1,20})?[ :>=*#-]*)'
  SHOWN: '(?P<VALUE>[a-z][\w.?\[\]]{1,50}(?:\([\w.]*\))?)'

utils:
  javascript, typescript, python, java, kotlin, go, csharp, ruby, php:
    stray-print:
      matches: a-call
      inside: {matches: a-function, stopBy: end}
      not:
        any:
          # It is the last word before the function gives up.
          - inside: {precedes: {regex: '^(?:return;?$|throw |raise )'}}
          # It is all that a callback does with its argument.
          - inside: {stopBy: {matches: a-function}, regex: '^(?:\([^()]+\) => \{|\{ \w+ ->)\s*[^\n;]+;?\s*\}$'}
          # A failure, or what is being done, is told to the operator.
          - {regex: ['(?i:err|exception|fail|\be(?:xc?)?\b|message|msg|usage|version|warn|invalid|unknown)', '["''`]\w+(?:ing|ed) | \w+(?:ing|ed)\W*["''`]']}

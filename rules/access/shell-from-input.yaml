define:
  # Its first argument is a command line.
  takes_line:
    - '^(?:os\.(?:system|popen)|subprocess\.get\w*output|(?:asyncio\.)?create_subprocess_shell|(?:child_?[pP]rocess\.|cp\.|shell(?:js)?\.)?exec(?:Sync|Async|Promise)?|execaCommand\w*|\w+\.exec_command)[( ]'
    - '^(?:(?:Kernel\.)?system|shell_exec|passthru|popen|proc_open|IO\.popen|Open3\.\w+|Runtime\.getRuntime\(\)\.exec|Process::fromShellCommandline|Process::(?:\w+\([^()]*\)\s*->)*(?:run|start))[( ]'
  names_shell:
    - '(?s)^[\w.]+\(.*shell(?:=True|: true)'
    - '^[^{]*?["''](?:/usr)?(?:/bin/)?(?:(?:ba|z)?sh|cmd(?:\.exe)?)["''](?:,|\)\s*\.args?\(&?)\s*\[?\$?["''][-/]l?c\b'
  escapes: '(?i:quote|escape)'
  shell: ['${takes_line}', '${names_shell}']
  # What leads up to a variable that is built into a string.
  splice: '(?:(?:\bf|\$|!\()"(?:[^"\n]|\\")*\{|\bf''[^''\n]*\{|`[^`]*[$#]\{|"[^"\n]*(?:#\{|\$\{|\$)|["''] ?\+ ?|["''] % \(?|["''] \. \$|\.format\(|(?:%[sv]|\{\})[^"]*", &?)'
  spliced: '(?P<VALUE>(?P<ROOT>[a-z]\w*)(?:\.\w+|\[[''":\w]+\])*)'

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    runs-line:
      any:
        - regex: '${takes_line}'
        - {regex: '^(?P<RUN>\w+)\(', inside: {stopBy: end, regex: '\b${RUN} = (?:util\.)?promisify\((?:\w+\.)?exec\)'}}
      matches: a-call
    runs-shell:
      regex: '${names_shell}'
      any: [{matches: a-call}, {regex: '^new '}]
    # The first or the last variable in the text is a parameter.
    splices-parameter:
      any:
        - all: [{regex: '(?U:${splice})${spliced}'}, {matches: from-parameter}]
        - all: [{regex: '(?s:.*)${splice}${spliced}'}, {matches: from-parameter}]
    from-parameter:
      inside:
        stopBy: end
        any:
          - matches: takes-text
          # It is made of a name that a parameter carries, as an upload does.
          - {regex: '\b${ROOT} :?= .*\b(?P<OWNER>\w+)\.\w*[nN]ame\b', matches: a-function, has: {regex: '^\([^;]*\b${OWNER}\b'}}
        # A function inside another is called only by the code around it.
        not: {inside: {stopBy: end, matches: a-function}}

rules:
  - id: shell-from-input
    topic: input in a command
    failure: injection
    weight: 87
    kinds: [source]
    paths: ['**', '!scripts/', '!script/', '!tools/', '!bin/', '!*.rake', '!release*', '!build/']
    ask: Can a caller influence ${VALUE}, and what runs if it holds a space or a semicolon?
    fact: Line ${line} runs a command line that ${VALUE} is built into.
    answer: The arguments are passed as a list, with no shell.
    follow_up: What happens to a value that starts with a dash?
    trigger: a value that holds a shell character
    any:
      # What the request holds, even if other parts of the line are escaped.
      - weight: 88
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all:
              - matches: built-text
              - any:
                  - {matches: first-argument, inside: {stopBy: {matches: a-call}, matches: runs-line}}
                  - inside: {stopBy: {matches: a-function}, matches: runs-shell}
                  - {regex: '^\$?"[-/]c ', inside: {stopBy: end, matches: a-scope, regex: '"(?:/bin/)?(?:(?:ba)?sh|cmd(?:\.exe)?)"'}}
                  - all:
                      - inside: {stopBy: {matches: a-call}, regex: '^(?:(?:const|let|va[rl]|[sS]tring) )?\$?(?P<HELD>\w+) [:+.]?= '}
                      - inside:
                          stopBy: end
                          matches: a-scope
                          has: {stopBy: end, all: [{regex: '[( ][&$]?${HELD}[,)\]]'}, {any: [{matches: runs-line}, {matches: runs-shell}]}]}
              - matches: holds-input
      - weight: 88
        find:
          ruby: {kind: subshell, matches: holds-input}
          php: {kind: shell_command_expression, matches: holds-input}
      # A parameter, in a function that escapes nothing.
      - unless: ['${escapes}']
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            any:
              - {all: [{any: [{matches: a-call}, {regex: '^new '}]}, {regex: '${shell}'}], matches: splices-parameter, not: {regex: '^system\("[\w/-]+", '}}
              # The line is kept in a variable first.
              - all:
                  - matches: a-call
                  - regex: '${shell}'
                  - regex: '[( ][&$]?(?P<HELD>\w*(?i:cmd|command|script|line))[,)\]]'
                  - inside: {stopBy: end, matches: a-function, has: {stopBy: end, regex: '^(?:\w+ )?\$?${HELD} :?= [^\n]*$', matches: splices-parameter}}
      - unless: ['${escapes}']
        find:
          csharp: {kind: assignment_expression, regex: '^[\w.]*Arguments = \$?"[-/]c ', matches: splices-parameter}
          ruby: {kind: subshell, matches: splices-parameter, not: {regex: '${escapes}'}}

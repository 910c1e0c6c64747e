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
  # A variable that is built into a string.
  spliced:
    - '(?:(?:\bf|\$|!\()"(?:[^"]|\\")*\{|\bf''[^'']*\{|`[^`]*\$\{|"[^"]*(?:#\{|\$\{?)|["''] *\+ *|["''] % \(?|["''] \. \$|\.format\(|(?:%[sv]|\{\})[^"]*", &?)(?P<VALUE>(?P<ROOT>[a-z]\w*)(?:\.\w+|\[[''":\w]+\])*)'
  # A statement that gives the variable a value of the program's own: an item of a loop, a literal, a number,
  # a temporary file, or a file beside the code whose name comes from no object's field.
  own_value:
    - '^for(?:each)?\b(?:[^:]*?\b${ROOT}\b[\w, )\]}]*(?: in | of |:)|.* as .*\$${ROOT}\b)|\|[\w, ]*\b${ROOT}\b[\w, ]*\||\.(?:forEach|map)\((?:async )?\(?${ROOT}\b'
    - '\b${ROOT}(?:: \w+)? :?= (?:(?:"[^"$#{]*"|''[^'']*''|\d+|[A-Z_]+);?$|.*\? ["''][^"''$]*["''] : ["'']|.*(?i:\bint\(|parseInt|mk[sd]?temp|tempnam|uuid\w*\())'
    - '\b${ROOT} = .*\b__dirname\b(?:[^.]|\.\.|\.\w+["''`])*$'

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
      # Any other variable, in a function that escapes nothing.
      - unless: ['${escapes}', '${own_value}']
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: a-call}, {regex: '${shell}'}, {regex: '${spliced}'}]
            not: {regex: '^system\("[\w/-]+", '}
      - unless: ['${escapes}', '${own_value}']
        find:
          java: {kind: object_creation_expression, all: [{regex: '${shell}'}, {regex: '${spliced}'}]}
          csharp: {kind: [assignment_expression, object_creation_expression], all: [{regex: ['${shell}', '^[\w.]*Arguments = \$?"[-/]c ']}, {regex: '${spliced}'}]}
          ruby: {kind: subshell, regex: '#\{(?P<VALUE>@?(?P<ROOT>[a-z]\w*)[^}(]{0,40})\}', not: {regex: '${escapes}'}}
      - unless: ['${escapes}', '${own_value}']
        find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: a-call}, {regex: '${shell}'}, {regex: '[( ][&$]?(?P<HELD>\w*(?i:cmd|command|script|line))[,)\]]'}]
        with: [{match: '\b${HELD} :?= .*?${spliced}', where: before}]

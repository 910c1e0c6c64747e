define:
  shell:
    - '^(?:os\.(?:system|popen)|subprocess\.get\w*output|(?:child_process\.|cp\.)?exec(?:Sync|Async)?|system|shell_exec|passthru|popen|IO\.popen|Runtime\.getRuntime\(\)\.exec|Process::fromShellCommandline)[( ]'
    - '(?s)^(?:subprocess\.\w+|spawn\w*)\(.*shell(?:=True|: true)'
    - '^[^\n]*"(?:/bin/)?(?:(?:ba)?sh|cmd(?:\.exe)?)"(?:,|\)\s*\.args?\(\[?)\s*\$?"[-/]c'
  # A variable that is built into a string.
  spliced:
    - '(?:(?:\bf|\$|!\()"[^"]*\{|\bf''[^'']*\{|`[^`]*\$\{|"[^"]*(?:#\{|\$\{?)|["''] *\+ *|["''] % \(?|["''] \. \$|\.format\(|(?:%[sv]|\{\})[^"]*", &?)(?P<VALUE>[a-z]\w*(?:\.\w+|\[[''":\w]+\])*)'

rules:
  - id: shell-from-input
    topic: input in a command
    failure: injection
    weight: 87
    kinds: [source]
    paths: ['**', '!scripts/', '!script/', '!tools/', '!bin/', '!*.rake']
    ask: Can a caller influence ${VALUE}, and what runs if it holds a space or a semicolon?
    fact: Line ${line} runs a command line that ${VALUE} is built into.
    answer: The arguments are passed as a list, with no shell.
    follow_up: What happens to a value that starts with a dash?
    trigger: a value that holds a shell character
    any:
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: a-call}, {regex: '${shell}'}, {regex: '${spliced}'}]
            not: {regex: '^system\("[\w/-]+", '}
      - find:
          java: {kind: object_creation_expression, all: [{regex: '${shell}'}, {regex: '${spliced}'}]}
          ruby: {kind: subshell, regex: '#\{(?P<VALUE>[a-z@][^}(]{0,40})\}'}
      - find:
          go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
            all: [{matches: a-call}, {regex: '${shell}'}, {regex: '[( ][&$]?(?P<HELD>\w*(?i:cmd|command|script))[,)]'}]
        with: [{match: '\b${HELD} :?= .*?${spliced}', where: before}]
    unless: ['(?i:quote|escape)']

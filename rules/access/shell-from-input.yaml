rules:
  - id: shell-from-input
    topic: input in a command
    failure: injection
    weight: 87
    kinds: [source]
    in: [code, strings]
    ask: Can a caller influence what is built into this command, and what runs if it holds a space or a semicolon?
    fact: Line ${line} hands a shell a command that is built from a variable.
    answer: The arguments are passed as a list, with no shell.
    follow_up: What happens to a value that starts with a dash?
    trigger: a value that holds a shell character
    added: '(?:\bos\.(?:system|popen)|(?:^|[^.\w>]|child_process\.|Runtime\(\)\.)(?:exec(?:Sync|Async)?|system|shell_exec|passthru))\(.*|shell=True|"(?:/bin/)?(?:ba)?sh"(?:, |\)\.arg\()"-c".*|"cmd(?:\.exe)?", .*'
    any:
      - with: [{match: ['\(.*["''`].*${SPLICE}', 'Sprintf|format!?\('], where: statement}]
      - with: [{match: '(?i:cmd|command) :?= .*(?:["''`].*${SPLICE}|Sprintf|format)', where: before}]
    unless: ['(?i:quote|escape)', {match: '(?i:(?:^|/)(?:command|scripts?|tools|bin)s?/)', where: path}]

define:
  # A variable built into a string, in each language's way.
  SPLICE: '(?:[$#]?\{\$?|["''](?: [+.%] |\+)\(?\$?|\$)(?P<value>[a-z][\w.]*\w|[a-z]\b)'

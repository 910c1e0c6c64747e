rules:
  - id: removed-name-still-used
    topic: removed names
    failure: compatibility
    weight: 88
    mode: request
    kinds: [source]
    status: [modified, removed, renamed]
    ask: "${related} still uses ${name}, which this change takes away. What happens when that line runs?"
    fact: "${name} leaves ${file}, nothing else defines it, and no compiler checks the remaining use."
    answer: The definition that it now finds, or an edit that removes the use.
    follow_up: Which test reaches that line?
    trigger: a run of the remaining use
    when: removed
    only_new: false
    any:
      - find:
          ruby: {kind: [method, singleton_method], regex: '^def (?:self\.)?(?P<name>[a-z]+_\w+[?!]?)', inside: {stopBy: end, regex: '^module \S*Helper\b'}}
        with:
          - elsewhere: {in: untouched, paths: ['*.erb', '*.haml', '*.slim', '*.jbuilder'], text: '(?:<%|^\s*[-=%#.])[^\n#]*?[=\s(]${name}(?:[( ]|$)'}
      - find:
          ruby: {kind: method, regex: '^def (?P<name>[a-z]+_\w+[?!]?)', inside: {stopBy: end, kind: class, regex: '^class (?P<owner>\w+)'}}
        with:
          - elsewhere: {in: untouched, paths: ['*.erb', '*.haml', '*.slim', '*.jbuilder'], text: '\b${owner~}&?\.${name}(?:\W|$)'}
        unless:
          # It has become a column.
          - elsewhere: {in: added, kinds: [migration], text: '\b${name}\b'}
      - find:
          php: {kind: function_definition, has: {field: name, regex: '(?P<name>.+)'}}
        with:
          - elsewhere: {in: untouched, kinds: [source, view], paths: ['*.php'], text: '(?:^|[\s({!])${name}\('}
      - find:
          ruby: {kind: class, regex: '^class (?:\w+::)*(?P<name>\w+(?:Job|Worker|Mailer|Service))\b'}
          php: {kind: class_declaration, has: {field: name, regex: '^(?P<name>\w+(?:Controller|Job|Listener|Subscriber|Command))$'}}
        with:
          - elsewhere: {in: untouched, kinds: [source, config], text: '\bclass: ["'']?[\w:\\]*\b${name}\b|\b${name}(?:\.(?:perform_\w+|call|new)\b|@\w|::dispatch)'}
      - find:
          python:
            kind: function_definition
            has: {field: name, regex: '^(?P<name>[a-z]+_\w+)$'}
            inside: {any: [{kind: module}, {kind: decorated_definition, inside: {kind: module}}]}
        with:
          - {match: '(?P<module>\w+)\.py$', where: path}
          - elsewhere: {in: untouched, kinds: [source, config], text: '\b${module} import [\w, ]*\b${name}\b|["''][\w.]+\.${module}\.${name}["'']'}
      - find:
          python: {kind: function_definition, has: {field: name, regex: '^(?P<name>[a-z]+_\w+)$'}, follows: {regex: '^@(?:register\.|\w+\.(?:app_)?template_)'}}
        with:
          - elsewhere: {in: untouched, paths: ['*.html', '*.j2', '*.jinja*'], text: '\{[{%] ?${name}[ (]|\{[{%][^}]*\| ?${name}\b'}
      - find:
          javascript: {kind: export_statement, regex: '^export (?:async )?(?:function|const|class) (?P<name>[a-zA-Z][a-z]+[A-Z]\w+)'}
        with:
          - {match: '(?P<module>[\w-]+)\.\w+$', where: path}
          - elsewhere: {in: untouched, text: '^import \{[^}]*\b${name}\b[^}]*\} from \S*/${module}\b'}
    unless:
      - elsewhere: {text: '${DEFINED}'}

define:
  DEFINED:
    - '\b(?:def (?:self\.)?|class (?:\w+::)*|function |const |as |(?:alias\w*|helper_method|attr_\w+|delegate) :?)${name}(?:\W|$)'
    - '(?:^|[\s|(])${name}(?: ?= |: |\|)'
    - '\b(?:belongs_to|has_one|has_many|attribute|name=) ?[:"'']${name}\b'

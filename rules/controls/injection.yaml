controls:
  - id: guard-allow-list
    <<: &guard {failure: injection, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: chooses from a fixed list
    weight: 50
    about: 'sort|order(ed)? by|group(ed)? by|filter|format|redirect'
    added: '${FIXED_LIST}'
  - id: risk-built-query
    <<: &risk {failure: injection, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: pastes a value into a query
    weight: 70
    about: 'search|filter|sort|query|report|name|input'
    added: '(?i)\b(where|and|or|like|order by|values|from|in|set)\b[^"`]*(\$\{|#\{|\{[a-z]*\}|\{[a-z$][\w.>\[\]-]*\}|["''] ?[+.] ?\$?[a-z]|[ ''%]\$[a-z])|(?i:sprintf|format)\(.*\b(where|order by|like)\b.*%[sv]|(order|where|raw)\w*\(.*(#\{|\$\{|" ?[+.] ?\$?[a-z]| \$[a-z]\w*[ "])'
    not: '(?i)placeholder|\bsql`|\$(query|execute)Raw`|Interpolated|FromSql\(|\$\$\{|\$%d|(->|::)where(Key\(|\w*\(\x27[\w.]+\x27, )|len\(|join\(|\b(raise|throw)\b|error|${gap_log}'
    with:
      - {match: '(?i)\bselect\b.*\bfrom\b|\border by\b|\bwhere\b|Raw\(|\.order\(', where: function}
      - {match: '\b(WHERE|AND|OR|I?LIKE|ORDER BY|VALUES|IN|SET)\b|select .* from|(?i:(order|where|raw)\w*\()', where: statement}
    unless:
      - {match: '${FIXED_LIST}', where: file}
      - {match: '\bsql`|\$(query|execute)Raw(<.*>)?`|(ExecuteSql|FromSql|SqlQuery)(Interpolated)?(Async)?\(', where: statement}
  - id: risk-direction-pasted
    <<: *risk
    fact: pastes the direction of an order into a query as it came
    weight: 60
    about: 'sort|order'
    added: '(?i)order.*(\{|\$|" ?[+.] )[\w.(\[:$]*(dir|direction)\b'
    unless:
      - {match: '(?i)([!=]=|equals\w*\(|\bin\b|includes?\??\(|in_array|contains|when|case|Of\(|enum|Literal|\{).{0,30}\b(asc|desc)\b[^)}]|\b(asc|desc)\W+\.equals|DIRECTIONS|\bDirection\b', where: file, not: '(?i)order(\(| by)'}
  - id: risk-operator-in-value
    <<: *risk
    fact: puts a value from the request, which can be an operator, into a document query
    weight: 55
    languages: [javascript, typescript]
    any:
      - added: '\.(find|findOne|updateOne|deleteOne|findOneAnd\w+)\(\{.*req\.(body|query)\.'
        unless:
          - {match: 'typeof|String\(|\$eq|sanitize|\.parse\(', where: function}
      - added: '(?P<field>\w+) \} = req\.(body|query)'
        with:
          - {match: '\.(find|findOne|updateOne|deleteOne|findOneAnd\w+)\(\{[^{}]*\b${field}(,| \})', where: after}
        unless:
          - {match: 'typeof|String\(${field}|sanitize|\.parse\(', where: function}
  - id: risk-shell
    <<: *risk
    fact: hands a built line to a shell
    weight: 80
    added: 'shell=True|os\.(system|popen)\(|"(/bin/)?(ba)?sh"(, |\)\.arg\()"-c"|\b(exec|execSync|execAsync|system|shell_exec|passthru|popen|capture[23]e?|spawn)\((`|f?".*(#\{|\$|" ?[+.]))|`[^`]*#\{|%x[({]|shell: true|getRuntime\(\)\.exec|fromShellCommandline|"(/bin/(ba)?sh|cmd(\.exe)?)"'
    not: '(?i)\b(select|insert|update|delete)\b'
    unless:
      - {match: '(?i)shlex\.quote|escapeshellarg|shellescape|Shellwords', where: function}
  - id: guard-path-inside
    <<: *guard
    fact: keeps a path inside its folder
    weight: 65
    about: 'file|path|download|upload|zip|archive|attachment|folder|director'
    added: '(?i)realpath|canonical|is_relative_to|relative_to\(|commonpath|base_?name|filepath\.(Base|Rel|IsLocal)|path\.relative|secure_filename|GetFileName|file_name\(\)|["'']\.\.["''/]|OpenRoot|ParentDir|Component::Normal|safe_join|send_from_directory|\.resolve\(\)|path\.resolve|\.parents\b|normalize\(|GetFullPath|expand_path|cleanpath'
  - id: risk-path-joined
    <<: *risk
    fact: joins a name from outside onto a path, and does not check where that leads
    weight: 65
    about: 'download|upload|zip|archive|attachment|serve|file.?name|by name|extract'
    added: '(?i)(path\.join|File\.join|Path\.Combine|Paths?\.(get|of)|new File|\.resolve|(dir|root|base)\w*\.join)\(.*(name|file|path|key|entry|param|slug)|(dir|root|base)\w* (/|\. ./. \.) \$?\w*(name|file)'
    unless:
      - {match: '(?i)realpath|canonical|relative|commonpath|base_?name|filepath\.(Base|Rel|IsLocal)|secure_filename|GetFileName|file_name\(\)|\.\.["/]|\x27\.\.|OpenRoot|ParentDir|Component::|\.parents\b|match|uuid', where: file}
      - {match: '(?i)normaliz|resolve\(|GetFullPath|expand_path|abspath|Clean\(', where: function, not: '\.resolve\(\w+\)( ?;)?$'}
  - id: risk-raw-html
    <<: *risk
    fact: puts text into a page as markup
    weight: 65
    about: 'html|page|e-?mail|render|display|show|comment|highlight'
    added: 'innerHTML|render_template_string\(f|v-html|html_safe|(^|[^.:>])\braw[( ]|mark_safe|\| ?safe\b|\{!!|Html\.Raw|template\.HTML\(|"text/template"|Markup\(|th:utext|<(p|b|h\d|li|td|div|span|a|strong|mark)\b[^<]*(\$\{|#\{|\{[a-z$]|" ?[+.] |%s|\{\})'
    unless:
      - {match: '(?i)escape|sanitiz|purify|htmlspecialchars|HtmlEncode|\b(h|e|esc)\(|format_html|className=', where: file, not: '(?i)escape_?reg|(re|regexp)\.escape|like'}
  - id: guard-escaped
    <<: *guard
    fact: escapes text for where it is going
    weight: 30
    about: 'html|render|search|ldap|regex|\burl|comment|display|e-?mail'
    added: '(?i)escape|sanitiz|purify|htmlspecialchars|HtmlEncode|encodeURIComponent|urlencode|\bquote\w*\(|html/template|textContent|createTextNode|format_html|content_tag'
  - id: guard-formula
    <<: *guard
    fact: keeps a cell from being run as a formula
    weight: 60
    about: 'csv|excel|spreadsheet'
    added: '(?i)formula|=\+\\?-@|["'']=["''], ["'']\+|\^\[=|\\A\[='
  - id: guard-private-address
    <<: *guard
    fact: refuses an address inside the network
    weight: 60
    added: '(?i)loopback|is_?private|private\?|link_?local|SiteLocal|is_global|169\.254|NO_PRIV_RANGE'
  - id: risk-pattern-from-input
    <<: *risk
    fact: builds a pattern from text that it has not escaped
    weight: 50
    about: 'search|filter|highlight|match|find'
    added: 'new RegExp\([\w`]|Regexp\.new\(\w|re\.(compile|search|sub)\((r?f["\x27]|[a-z_]+[,)])|\$regex\W+\w|Pattern\.compile\([a-z]'
    unless:
      - {match: '(?i)escape|quote|sanitize|replace|addcslashes|gsub', where: file}
  - id: risk-folder-by-prefix
    <<: *risk
    fact: takes a path for inside a folder because it starts with the same letters
    weight: 60
    languages: [python, javascript, typescript, go, ruby, php, csharp]
    added: '(?i)(\.starts?_?with\??\(|(HasPrefix|str_starts_with)\(\S+, )(str\()?[\w$.>@-]*(root|base|dir|folder)[\w.]*\)'
    unless:
      - {match: '(?i)\bsep\b|separator|\+ ["'']/["'']|\. ''/''|/["''];?$', where: file}
  - id: risk-line-anchors
    <<: *risk
    fact: checks one line of a text that can have several
    weight: 60
    languages: [ruby]
    added: '/\^.*\$/'
  - id: risk-csv-by-hand
    <<: *risk
    fact: joins or splits CSV at every comma, also one inside a value
    weight: 55
    about: 'csv'
    added: '(?i)(join|split|implode|explode|joinToString)\((\w+, )?["''],["'']|["''],["'']\.join\('
    unless:
      - {match: '(?i)quote|escape|replace|gsub', where: file}
  - id: test-syntax
    <<: &test {failure: injection, shows: tested, in: [code, strings], kinds: [test]}
    fact: tries text that means something to the query
    demanded: '${gap_test}.*(injection|special char|wildcard|quotes)'
    added: '(?i)O.Brien|'' ?or |drop table|\d%["'']|wildcard|injection|\.\./\.\.|<script'

define:
  FIXED_LIST: '(?i:allow(ed|_?list)|white_?list|sortable|permitted|_(columns|fields|sorts?|orders?)\b|(sort|order)\w*(columns|fields|map)|^\W*(\w+ )?(\w+ = |return )?(switch|when|match|case)\b.*(sort|order|column|field)|(sort|order)\w* switch|in_array|\benum\b|Literal\[)|[A-Z_]{4}(\[|\.(get|fetch|has|include|contain))'

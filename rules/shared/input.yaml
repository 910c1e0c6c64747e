# Text that a value is built into, and whether a caller sent that value.
define:
  # The start of an expression that reads the request.
  input_read:
    - '(?:self\.|this\.|ctx\.|c\.|\$)?(?:req|request|Request)(?:\(\))?(?:\.|->)(?i:params?|query\w*|body|args|form\w*|get(?:_json|Parameter|Header)?|post|json|data|input|url|nextUrl|values|headers?|cookies?|path_params|match_info|files?|string|route|getlist|validated?|all)\b'
    - 'params(?:\[|\.(?:fetch|dig|require|permit)\b)|\$_(?:GET|POST|REQUEST|COOKIE|FILES)|request\(["'']|\$request->[a-z_]+(?:[;,) ]|$)|(?:\w+\.|new URL\([^()]*\)\.)searchParams\b|searchParams\??\.get|call\.(?:parameters|request|receive)'
    - '(?:r|c|ctx|req)\.(?:URL\.Query|(?:Post)?FormValue|PathValue|(?:Default)?Query|Params?|PostForm|Header\.Get|query|params|(?i:query|path|form)Param)\b|chi\.URLParam|mux\.Vars'
  # What hands a text on with its quotes still in it.
  input_carrier: '(?:await |[&*(]|\w+=|(?:str|String|trim|strtolower|urldecode|decodeURIComponent|strings\.(?:To|Trim|Join|Split)\w*)\(|(?:implode|explode|[sS]tring\.[jJ]oin)\(["''][^\n]{1,5}["''], |["''][^\n]{1,5}["'']\.join\()*'
  input_value: '(?P<VALUE>[$@]?(?P<ROOT>[a-zA-Z_]\w*)(?:(?:\??\.|->)\w+|\[[^\]\n]*\]|\((?:[^()\n]|\([^()\n]*\))*\))*)'
  # How a function comes by SOURCE from the request.
  input_declared:
    - '\b${SOURCE}\b(?:[^;{}()]*\}|, \w+)?(?:: [\w<>|?& ]+)? :?= ${input_carrier}${input_read}'
    - '(?:@(?:Request(?:Param|Body|Header)|PathVariable|ModelAttribute|(?:Query|Path|Form)?Param|Query|Body|Args)|\[From(?:Query|Route|Body|Form|Header))\b(?:\([^()]*\))?\]?\s+(?:[\w<>?\[\]]+ )*${SOURCE}\b'
    - '\b(?:Query|Path|Json|Form)\(\(?[\w, ]*\b${SOURCE}\b|\b${SOURCE}: (?:web::)?(?:Query|Path|Json|Form)<|(?:Bind\w*|Body\)\.Decode|Parser)\(&${SOURCE}\)'
    - '(?s)(?:^@\w+\.(?:get|post|put|patch|delete|route)\(.*?def \w+\(|^(?:async )?def \w+\((?:self, )?request,)(?:[^()]|\([^()]*\))*?\b${SOURCE}(?:[,)]|: (?:\w+\[)?str|: \w+(?:Request|In|Body|Params|File)\b)'
    - '(?s)(?:\[Http\w+|@\w+Mapping|\.Map(?:Get|Post|Put|Delete))\b.*?(?:\b[sS]tring\??|[a-z](?:Request|Dto)|IFormFile) ${SOURCE}[,)]'
  input_number: '(?i:\.to_[ifd]|\.to(?:int|long)|\.(?:size|length|count|len)\b|quote|escape|saniti[sz]e|placeholder|\.map\((?:Number|parseInt))|["''](?:\?|%s)["'']|\$\$\{|\.(?:get)?(?:Limit|Offset|Page\w*)\b'
  input_made_safe:
    - '\b${ROOT}\b\??:? (?:u?int\d*|float\d*|number|[iu]\d+|Int|Long|UUID|Uuid|date\w*|bool\w*|Literal|Path<[iu]\d+>)|\b(?:int|long|Long|Integer|Guid|UUID|bool\w*|LocalDate|Date\w+)\?? \$?${ROOT}\b|<int:${ROOT}>'
    - '\b${ROOT}\b(?:, \w+)? :?= .*(?:${input_number}|(?i:\bint\(|parseInt|Number\(|Atoi|\(int\)|replace|presence_in)|[^?]\? ["'']|["''] if )'
    - '(?:(?i:allow|whitelist|sortable|permitted)\w*.*|(?:includes?\??|[cC]ontains(?:Key)?|\.has|\.test|(?i:match)\w*\??|in_array|[vV]alid\w*)\((?:[^()\n]*, )?|switch \(?|case )${VALUE}(?:\W|$)|\b${ROOT} (?:not )?in \W?[A-Z"'']'
  # ROOT in a list of parameters: declared as text, or with no type at all.
  text_parameter: '\b${ROOT}(?:\??: (?:&|Option(?:al)?[<\[]&?)?(?:str|[sS]tring)\b|(?:, \w+)* string\b)|\b[sS]tring\?? \$?${ROOT}\b'
  untyped_parameter: '[(,{]\s*\$?${ROOT}\s*[,)=}]'
  input_formats: '(?s)^(?:fmt\.[SF]printf|[sS]tring\.(?:[fF]ormat|Concat)|sprintf|format)\(|["'']\s*\)?\s*\.(?:format(?:ted)?|[aA]ppend|concat)\(|\.AppendFormat\('

utils:
  # A function whose caller can put any text into ROOT.
  go, java, kotlin, rust, csharp:
    takes-text: {matches: a-function, has: {all: [{regex: '^\('}, {regex: '${text_parameter}'}]}}
  python, javascript, typescript, php:
    takes-text: {matches: a-function, has: {all: [{regex: '^\('}, {regex: ['${text_parameter}', '${untyped_parameter}']}]}}
  go, java:
    a-template: {matches: a-concatenation}
    a-slot: {matches: a-concatenation}
  go, java, javascript, typescript, kotlin, rust, csharp, php:
    a-concatenation: {kind: binary_expression, has: {regex: '^[+.]$'}}
  go, java, javascript, typescript, kotlin, rust:
    a-scope: {matches: a-function}
  python:
    a-concatenation: {kind: binary_operator}
    a-template: {kind: [string, concatenated_string], regex: '\{'}
    a-slot: {kind: interpolation}
    a-scope: {kind: [function_definition, decorated_definition]}
  javascript, typescript:
    # A tag, as in sql`…`, binds the values.
    a-template:
      kind: template_string
      # After `await`, the grammar reads a tag's type argument as two comparisons.
      not: {any: [{inside: {kind: call_expression}}, {follows: {regex: '^>+$'}}]}
    a-slot: {kind: template_substitution}
  ruby:
    takes-text: {matches: a-function, has: {kind: method_parameters, regex: '\b${ROOT}\b'}}
    a-concatenation: {kind: binary, has: {regex: '^(?:[+%]|<<)$'}}
    a-template: {kind: [string, heredoc_body, subshell]}
    a-slot: {kind: interpolation}
    a-scope: {kind: [method, singleton_method, do_block]}
  csharp:
    a-template: {kind: interpolated_string_expression}
    a-slot: {kind: interpolation}
    a-scope: {any: [{matches: a-function}, {matches: a-call, regex: '^\w+\.Map'}]}
  php:
    a-template: {kind: [encapsed_string, heredoc, shell_command_expression]}
    a-slot: {kind: [encapsed_string, heredoc_body, shell_command_expression]}
    a-scope: {any: [{matches: a-function}, {kind: program, regex: '\$_(?:GET|POST|REQUEST)'}]}
  # These two grammars have no node for a name in a string, so its first and its last are tried.
  kotlin:
    a-template: {kind: [string_literal, multiline_string_literal]}
    a-slot: {kind: interpolation}
    holds-input:
      any:
        - matches: has-input-piece
        - all: [{regex: '\$${input_value}'}, {matches: sent-by-caller}]
        - all: [{regex: '(?s).*\$${input_value}'}, {matches: sent-by-caller}]
  rust:
    a-template: {kind: macro_invocation, regex: '^(?:format|write)!'}
    a-slot: {matches: a-concatenation}
    holds-input:
      any:
        - matches: has-input-piece
        - all: [{regex: '\{${input_value}\}'}, {matches: sent-by-caller}]
        - all: [{regex: '(?s).*\{${input_value}\}'}, {matches: sent-by-caller}]
        - all: [{regex: '"#?,\s*&?${input_value}'}, {matches: sent-by-caller}]
        - all: [{regex: ',\s*&?${input_value}[,\s]*\)$'}, {matches: sent-by-caller}]
  go, python, javascript, typescript, java, ruby, csharp, php:
    holds-input: {matches: has-input-piece}

  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    built-text:
      any: [{matches: a-template}, {matches: a-concatenation}, {matches: a-format}]
    a-format: {matches: a-call, regex: '${input_formats}'}
    first-argument:
      any:
        - follows: {regex: '^\($'}
        - {nthChild: 1, inside: {regex: '^\$?["''`]', follows: {regex: '^\($'}}}
    has-input-piece:
      has:
        stopBy: end
        all:
          - inside:
              any:
                - matches: a-slot
                - matches: a-concatenation
                - {regex: '^[(\[]', inside: {any: [{matches: a-format}, {matches: a-concatenation}]}}
          - regex: '^${input_carrier}${input_value}(?:[,)].*| (?:\|\||\?\?|or) .*)?$'
          - not: {regex: '${input_number}'}
          - matches: sent-by-caller
    # VALUE is read from the request, or from a variable that is, or from one made of that.
    sent-by-caller:
      any:
        - regex: '^${input_carrier}${input_read}'
        - all: [{regex: '\b(?P<SOURCE>${ROOT})\b'}, {matches: declared-input}]
        - all:
            - inside:
                stopBy: end
                matches: a-scope
                regex:
                  - '\b${ROOT}\b(?:: [\w<>\[\]]+)? :?= (?:[f$]?["`''][^"`\n]*?(?:\{|["''] [+.] ))?${input_carrier}\$?(?P<SOURCE>[a-z]\w+)'
                  - '\b${ROOT} = [^\n]*\.join\(f["''][^\n]* for \w+ in (?P<SOURCE>[a-z]\w*)'
                  - '\b${ROOT}\b[\w, ]* (?:in|of|:= range|:) (?:Object\.\w+\()?(?P<SOURCE>[a-z]\w*)'
            - matches: declared-input
        - inside: {stopBy: end, matches: a-scope, regex: '\b${ROOT}\b[\w, \]]* (?:in|of|:= range) (?:Object\.\w+\()?${input_read}'}
      not: {inside: {stopBy: end, matches: a-scope, regex: '${input_made_safe}'}}
    declared-input:
      inside: {stopBy: end, matches: a-scope, regex: '${input_declared}'}

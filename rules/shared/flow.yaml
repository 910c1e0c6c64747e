# How control flows, under one name in every language: calls, branches, loops, handlers and transactions.
define:
  # What a call is written with, up to its arguments: `this.mailer.send`, `Mail::to`, `order.save!`.
  flow_callee: '[\w$@]+(?:(?:[?&!]?\.|->|::)\$?\w+)*[!?]?'
  flow_log: '^(?:\$?(?:this|self|req|request|ctx|Rails|\w)(?:\.|->))?[$@_\\]?(?i:\w*log(?:ger|ging|rus|s)?|console|sentry|tracing|monitors?|metrics?|traceback|system\.(?:err|out))\b|^(?i:log|print|trace|capture_?exception)\w*\b|^(?:puts|warn|report|error_log)\b|^\w+\.printStackTrace'
  # Calls whose failure leaves nothing undone.
  flow_harmless: '^[^(]*(?i:parse|json|decode|serializ|sleep|unlock|release|shutdown|rollback|close|stop|dispose|disconnect|destroy\b|clean|metric|track|analytics|telemetry|cache|unlink|storage\.\w+Item|clipboard)'
  flow_work: '^[^( ]*(?:\b|_)(?i:send|deliver|save|persist|post\b|update|delete|create(?:async|many)?[!(]|insert|upsert|write|publish|upload|charge|refund|revoke|commit|enqueue|notify)'
  # Calls that ask another system.
  flow_remote: '^[^( ]*(?:(?i:client|service|api|repo|repository|dao|provider|store|\bdb|prisma|session|requests|http|gateway|redis|objects)(?:\.|->|::)|(?:\b|_)(?i:fetch|query\b|download))'
  # Code that runs in a browser, or that a person runs by hand.
  flow_no_server: '(?i:\.[jt]sx$|(?:^|/)(?:static|assets|wwwroot|public|frontend|ui(?:-\w+)?|client(?:-only)?|components?|hooks/use[\w-]+\.\w+|javascript|resources/js|scripts?|tools|bin|cmd|commands?|e2e)(?:/|$)|\.rake$)'
  flow_lock: '(?i:for (?:no key )?update|for_?update|(?:\b|_)(?:r|un|try|with|acquire|row|red)?locks?(?:\b|_|ed\b|async)|mutex|synchronize|semaphore|advisory|serializable|pessimistic|updlock|single_?flight|begin (?:immediate|exclusive))|[a-z]Lock'
  # A write that only one of two callers wins.
  flow_claim:
    - '(?i:on_?\s?conflict|on duplicate key|insert (?:or )?ignore|insertOrIgnore|upsert|create_or_find_by|if_?absent|\bset_?nx\b|\bnx\b|compare_?and_?(?:set|swap)|findOneAndUpdate)'
    - '(?i:rows_?affected|affected_?rows|\.row_?count|lock_version|row_?version|integrity_?(?:error|violation)|duplicate_?key|not_?unique|unique\w*(?:violation|exception)|P2002|23505|DbUpdateException)'
    - '(?i:\bupdate\b.*\bset\b.*\bwhere\b.*\b(?:status|state|version|used|paid|\w+_at is null)|updateMany\(|(?:filter|where)\(.*(?:status|state).*(?:\.|->)(?:execute)?update)'
  # A transaction that is given a block or a function.
  flow_opens: '^(?:[\w$@:\\]+(?:\([\w.'']*\))?(?:\.|->|::))*\$?(?:[tT]ransaction(?:Result|al|Async)?|(?:with|With|in|In|run|runIn|callIn|RunIn|wrapIn|newSuspended)_?(?:[tT]ransaction|Tx)\w*|with_lock|Begin(?:Tx)?Func|(?:transaction|tx)Template\.execute\w*)\b(?:::<[^(]*>)?\s*(?:[({]|do\b)'

utils:
  go:
    a-call: {kind: call_expression}
    a-function: {kind: [function_declaration, method_declaration, func_literal]}
    a-branch: {kind: if_statement}
    a-loop: {kind: for_statement}
    an-exit: {kind: [return_statement, continue_statement]}
    an-assignment: {kind: [assignment_statement, short_var_declaration, inc_statement, dec_statement]}
    # `if err != nil`, with the call whose error it tests as CALL.
    error-check:
      kind: if_statement
      has: {field: condition, regex: '^\w*[eE]rr\w* != nil$'}
      any:
        - has: {field: initializer, matches: call-assigned}
        - not: {has: {field: initializer, matches: an-assignment}}
          follows: {matches: call-assigned}
    gives-up: {kind: return_statement, regex: '(?i:err)'}
    passes-error-on:
      matches: error-check
      has: {field: consequence, has: {kind: return_statement, regex: '(?i:err)'}}
    # The function goes on, or returns no error.
    only-logs-error:
      matches: error-check
      has:
        field: consequence
        has: {matches: a-log, stopBy: end}
        not:
          has:
            stopBy: {matches: a-log}
            any:
              - {kind: return_statement, not: {regex: 'nil$'}}
              - {matches: a-call, not: {matches: a-log}}
              - {matches: a-log, regex: '^[^"]*(?:Fatal|Panic)'}
    call-assigned:
      matches: an-assignment
      has: {field: right, has: {matches: named-call, not: {regex: ['${flow_harmless}', 'arshal']}}}
  python:
    a-call: {kind: call}
    a-function: {kind: [function_definition, lambda]}
    a-branch: {kind: if_statement}
    a-loop: {kind: [for_statement, while_statement]}
    an-exit: {kind: [return_statement, continue_statement, raise_statement]}
    an-assignment: {kind: [assignment, augmented_assignment]}
    a-handler: {kind: except_clause, regex: '^except'}
    a-raise: {kind: raise_statement}
    catches-all: {kind: except_clause, regex: '^except(?: (?:Base)?Exception(?: as \w+)?)?:'}
    a-transaction:
      any:
        - {kind: with_statement, regex: '^(?:async )?with [\w.]*\b(?:atomic|transaction|begin)\('}
        - {kind: decorated_definition, has: {kind: decorator, regex: '^@[\w.]*\batomic\b'}}
  javascript, typescript:
    a-call: {kind: call_expression}
    a-function: {kind: [function_declaration, method_definition, function_expression, arrow_function]}
    a-branch: {kind: if_statement}
    a-loop: {kind: [for_statement, for_in_statement, while_statement, do_statement]}
    an-exit: {kind: [return_statement, continue_statement, throw_statement]}
    an-assignment: {kind: [assignment_expression, augmented_assignment_expression, update_expression]}
    a-handler: {kind: catch_clause, regex: '^catch'}
    a-raise: {kind: throw_statement}
    catches-all: {matches: a-handler}
    a-transaction: {matches: transaction-call}
  java:
    a-call: {kind: method_invocation}
    a-function: {kind: [method_declaration, constructor_declaration, lambda_expression]}
    a-branch: {kind: if_statement}
    a-loop: {kind: [for_statement, enhanced_for_statement, while_statement, do_statement]}
    an-exit: {kind: [return_statement, continue_statement, throw_statement]}
    an-assignment: {kind: [assignment_expression, update_expression]}
    a-handler: {kind: catch_clause, regex: '^catch'}
    a-raise: {kind: throw_statement}
    catches-all: {kind: catch_clause, regex: '^catch ?\((?:final )?(?:Exception|RuntimeException|Throwable) '}
    a-transaction:
      any:
        - matches: transaction-call
        - {kind: method_declaration, has: {kind: modifiers, regex: '@Transactional\b'}}
  kotlin:
    a-call: {kind: call_expression}
    a-function: {kind: [function_declaration, anonymous_function, lambda_literal]}
    a-branch: {kind: if_expression}
    a-loop: {kind: [for_statement, while_statement, do_while_statement]}
    an-exit: {kind: [return_expression, throw_expression]}
    an-assignment: {kind: assignment}
    a-handler: {kind: catch_block, regex: '^catch'}
    a-raise: {kind: throw_expression}
    catches-all: {kind: catch_block, regex: '^catch ?\(\w+: (?:Exception|RuntimeException|Throwable)\)'}
    a-transaction:
      any:
        - matches: transaction-call
        - {kind: function_declaration, has: {kind: modifiers, regex: '@Transactional\b'}}
  ruby:
    a-call: {kind: call}
    a-function: {kind: [method, singleton_method, lambda]}
    a-branch: {kind: [if, unless, if_modifier, unless_modifier]}
    a-loop:
      any:
        - kind: [for, while, until]
        - {kind: call, has: {field: method, regex: '^(?:each\w*|find_each|times|map|flat_map|loop)$'}}
    an-exit: {any: [{kind: [return, next]}, {matches: a-raise}]}
    an-assignment: {kind: [assignment, operator_assignment]}
    a-handler: {kind: rescue, regex: '^rescue'}
    a-raise: {kind: [call, identifier, retry], regex: '^(?:raise|fail|retry)\b'}
    catches-all: {kind: rescue, regex: '^rescue(?: (?:StandardError|Exception))?(?: => \w+)? *(?:[\r\n#;]|$)'}
    a-transaction: {matches: transaction-call}
  rust:
    a-call: {kind: call_expression}
    a-function: {kind: [function_item, closure_expression]}
    a-branch: {kind: if_expression}
    a-loop: {kind: [for_expression, while_expression, loop_expression]}
    an-exit: {kind: [return_expression, continue_expression]}
    an-assignment: {kind: [assignment_expression, compound_assignment_expr]}
    gives-up: {kind: [call_expression, macro_invocation], regex: '^(?:Err\(|err!|bail!|panic!)'}
  csharp:
    a-call: {kind: invocation_expression}
    a-function: {kind: [method_declaration, constructor_declaration, local_function_statement, lambda_expression]}
    a-branch: {kind: if_statement}
    a-loop: {kind: [for_statement, foreach_statement, while_statement, do_statement]}
    an-exit: {kind: [return_statement, continue_statement, throw_statement]}
    an-assignment: {kind: [assignment_expression, postfix_unary_expression]}
    a-handler: {kind: catch_clause, regex: '^catch'}
    a-raise: {kind: [throw_statement, throw_expression]}
    catches-all: {kind: catch_clause, regex: '^catch\s*(?:\(Exception(?: \w+)?\)\s*)?\{'}
  php:
    a-call: {kind: [function_call_expression, member_call_expression, nullsafe_member_call_expression, scoped_call_expression]}
    a-function: {kind: [function_definition, method_declaration, anonymous_function, arrow_function]}
    a-branch: {kind: if_statement}
    a-loop: {kind: [for_statement, foreach_statement, while_statement, do_statement]}
    an-exit: {kind: [return_statement, continue_statement, throw_expression]}
    an-assignment: {kind: [assignment_expression, augmented_assignment_expression, update_expression]}
    a-handler: {kind: catch_clause, regex: '^catch'}
    a-raise: {kind: throw_expression}
    catches-all:
      kind: catch_clause
      any:
        - regex: '^catch ?\(\\(?:Exception|Throwable)\b'
        # In a namespace, the bare name is another class unless it is imported.
        - regex: '^catch ?\((?:Exception|Throwable)\b'
          not: {inside: {kind: program, stopBy: end, has: {kind: namespace_definition}, not: {regex: '\buse \\?(?:Exception|Throwable)\b'}}}
    a-transaction: {matches: transaction-call}
  go, rust, csharp:
    a-transaction: {matches: transaction-call}

  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    named-call:
      matches: a-call
      regex: '^(?P<CALL>${flow_callee})(?:[(<]| [^ .]|$)'
    a-log: {matches: a-call, regex: '${flow_log}'}
    # A call that can fail with something at stake.
    weighty-call:
      regex: ['${flow_work}', '${flow_remote}', '^[^( ]*(?:\b|_)(?i:verify|validate|check|authori|process|sync|remove|cancel|execute|migrate|import)']
      matches: named-call
      not: {regex: ['${flow_log}', '${flow_harmless}']}
    # A branch with no else and no branch within, and its short condition as TEST. Go's tests of an error are all alike, so none is one.
    plain-test:
      matches: a-branch
      has: {field: condition, regex: '^(?:\((?P<TEST>[^\n]{4,60})\)|(?P<TEST>[^\n]{4,60}))$', not: {regex: '[eE]rr != nil|^!ok$'}}
      not: {regex: '\b(?:else|elif|elsif)\b|\n\s*(?:if|unless|try|begin)\b'}
    refuses:
      matches: plain-test
      has: {matches: gives-up, stopBy: {matches: a-branch}}
    # It logs, skips or returns nothing.
    lets-pass:
      matches: plain-test
      has: {any: [{matches: a-log}, {matches: an-exit}], stopBy: end}
      not:
        has:
          stopBy: {matches: a-log}
          any:
            - matches: gives-up
            - matches: a-branch
            - {matches: an-exit, not: {regex: '^(?:continue|next|return(?: (?:null|nil|nil, nil|None|undefined|\[\]|\{\}))?);?$'}}
            - matches: a-call
              not: {any: [{matches: a-log}, {inside: {field: condition, matches: a-branch, stopBy: {matches: a-branch}}}]}
    # The other side of the change fails on this very condition.
    refused-there:
      matches: lets-pass
      counterpart:
        matches: a-function
        has: {matches: refuses, stopBy: end}
        not: {has: {matches: lets-pass, stopBy: end}}
      not: {inside: {matches: a-function, stopBy: end, has: {matches: refuses, stopBy: end}}}
    transaction-call: {matches: a-call, regex: '${flow_opens}'}
    in-transaction:
      inside:
        matches: a-transaction
        stopBy: {matches: a-call, regex: '^[\w$.:>-]*(?i:(?:after|on)_?(?:all_transactions_)?commit|registerSynchronization)'}

  python, javascript, typescript, java, kotlin, ruby, csharp, php:
    gives-up: {matches: a-raise}
    # A handler that logs, gives a fallback or does nothing. It raises nothing, and tells the caller nothing.
    absorbs:
      matches: a-handler
      not:
        has:
          stopBy: {matches: a-log}
          any:
            - matches: a-raise
            - matches: a-call
              not: {regex: ['${flow_log}', '^[\w.]*\b(?i:empty\w*|(?:list|set|map)\.?of)(?:<.*>)?\(\)$']}
            - {matches: an-assignment, regex: '(?i:err|exc|fail|success|status|valid|\bok\b|\bex?$)'}
            - {matches: an-exit, regex: '(?i:err|exc|fail|false|success|status|\bnew |\bex?\b)'}
    swallows:
      matches: a-handler
      not: {has: {matches: a-raise, stopBy: end}}
    # The call that the handler guards could raise on the other side of the change.
    guards-once-fatal:
      follows:
        stopBy: end
        any: [{matches: once-fatal}, {has: {matches: once-fatal, stopBy: end}}]
    once-fatal:
      matches: weighty-call
      counterpart:
        matches: a-function
        has: {matches: named-call, stopBy: end}
        not: {has: {all: [{matches: named-call}, {matches: caught}], stopBy: end}}
      # It is another call of the same function.
      not: {inside: {matches: a-function, stopBy: end, has: {matches: named-call, not: {matches: caught}, stopBy: end}}}
    # What stands before a handler is the code that it guards.
    guarded: {precedes: {matches: swallows, stopBy: end}, not: {matches: a-handler}}
    caught:
      any:
        - matches: guarded
        - inside: {matches: guarded, stopBy: end}

rules:
  - id: swallowed-error
    topic: hidden failures
    failure: swallowed-errors
    weight: 64
    mode: request
    kinds: [source]
    ask: When ${CALL} fails, for any reason, how does anyone learn that its work was not done?
    fact: The error is dropped, and neither logged nor passed on.
    answer: Which errors are expected here, and that the others are raised, or at least logged and counted.
    follow_up: This has failed on every call for a week. What shows it?
    trigger: any failure of the call, such as a time-out
    invariant: A failure is never reported as success.
    find:
      python, java, kotlin, ruby, csharp, php: {matches: empty-handler}
      javascript, typescript:
        any:
          - matches: empty-handler
          - matches: work
            regex: '\.catch\(\(\w*\) => (?:\{\s*\}|null|undefined)\)$'
      rust:
        kind: let_declaration
        regex: '^let _ = [^;]*[^?];$'
        has: {field: value, any: [{matches: work}, {kind: await_expression, has: {matches: work}}]}
        # A channel's send fails only when nobody listens.
        not: {regex: '\.(?:try_)?send\('}
      go:
        kind: assignment_statement
        has: {field: left, regex: '^_(?:, _)?$'}
        all: [{has: {field: right, has: {matches: work, regex: '^[^(]*(?:Save|Insert|Upsert|Update|Create|Commit|Publish|Charge|Refund|Enqueue|Revoke)'}}}]
    unless:
      - {match: '\w{3}', in: comments, within: 3}
      - {match: '${flow_no_server}', where: path}

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    work: {matches: weighty-call, regex: '${flow_work}'}
  python, javascript, typescript, java, kotlin, ruby, csharp, php:
    empty-handler:
      matches: catches-all
      regex: '(?:\{\s*(?:(?:continue|return(?: null)?);?\s*)?\}|:\s*(?:pass|continue|return(?: None)?)|^rescue[^\n]*(?:\s+(?:nil|next))?)\s*$'
      follows:
        stopBy: end
        any: [{matches: work}, {has: {matches: work, stopBy: end}}]
      # The function dropped errors before.
      not: {counterpart: {matches: a-function, has: {matches: absorbs, stopBy: end}}}

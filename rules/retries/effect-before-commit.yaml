rules:
  - id: effect-before-commit
    topic: partial failure
    failure: partial-failure
    weight: 74
    mode: request
    kinds: [source]
    ask: ${CALL} runs while a transaction is open. If that then rolls back, or times out while it waits, what takes the effect back?
    fact: The effect is not deferred until after the commit.
    answer: The effect moved after the commit, or into an outbox row that commits with the data.
    follow_up: The commit fails on a deadlock and the request is tried again. What has the outside world seen by then?
    trigger: a failed commit right after the effect
    invariant: Nothing outside sees a change that was not committed.
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        all:
          - matches: early-effect
          - regex: '^(?P<CALL>${flow_callee})'
          - regex: '^[^( ]*?(?P<VERB>\w+)!?(?:[(\s<]|$)'
        # The transaction made this call before the change, too.
        not: {counterpart: {has: {stopBy: end, regex: '^[^( ]*${VERB}\b', matches: early-effect}}}
    unless:
      - {match: ['(?i:idempoten)', '${effect_enlisted}'], where: statement}

utils:
  go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
    early-effect:
      regex:
        - '${effect_call}'
        - '${effect_provider}'
        - '^(?:\w+\.)?(?:requests|httpx|axios|Faraday|HTTParty|Http|http|restTemplate|_?httpClient)(?:\.|::)(?i:post)|(?s)^fetch\(.*method: .POST'
      matches: a-call
      not: {regex: '${effect_name_only}'}
      any: [{matches: in-transaction}, {matches: before-commit}]

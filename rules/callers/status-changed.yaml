rules:
  - id: status-changed
    topic: old callers
    failure: compatibility
    weight: 70
    replaces: [area-api]
    kinds: [source]
    in: [code, strings]
    any:
      - changed: {from: '${STATUS}', to: '${STATUS}'}
      - changed: {from: '${REFUSAL}', to: '${REFUSAL}'}
      - changed: {from: '${CODE}', to: '${CODE}'}
    with:
      - {match: '^(?:.*?(?P<word>(?i:bad|found|forbidden|unauthori|unprocessable|conflict|internal|content)))?', where: line, lines: old}
    unless:
      - {match: '${word|any_case}', where: hunk, lines: added}
      - {match: '\b${status}\b', where: hunk, lines: removed}
      - {match: '\w', where: hunk, lines: added, count: 3, within: 3}
      - {match: '[!=]=| (?:if|unless) ', where: line}
      - {match: 'SeeOther|\b30[37]\b', where: line}
    ask: Which clients branch or retry on the old answer from ${function}, and what do they do with ${status}?
    fact: "${old_code} becomes ${code}."
    answer: The clients that read the status, and how each treats the new one.
    follow_up: Which client now retries in vain, or gives up too early?
    trigger: an old client that reads the status

define:
  STATUS: '(?:\bhttp\.Status|HttpStatus(?:Code)?\.|StatusCode::|StatusCodes\.Status|HTTP_|\bstatus: :|head :)(?P<status>\w+)|(?:[sS]tatus(?:_?[cC]ode)?(?:\(|: | ?= ?)|\.code\(|abort\(|(?:\)|json\(\S+), )(?P<status>[2-5][012]\d)\b'
  REFUSAL: '\b(?P<status>\w*(?i:bad_?request|not_?found|forbidden|unauthori[sz]ed|unprocessable_?entity|conflict|internal_?server|no_?content)\w*)\('
  CODE: '(?i:\b(?:error_?)?code)["'']?(?::|=| =>?) ?["''](?P<status>[\w.]+)'

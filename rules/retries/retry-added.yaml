rules:
  - id: retry-added
    topic: retries
    failure: retries
    weight: 62
    replaces: [area-jobs]
    mode: request
    kinds: [source]
    status: [modified, renamed]
    ask: This work is now run again after ${ERROR|a failure}. If that comes when part of it is done, what does the retry do a second time?
    fact: The retry starts the work from its beginning.
    answer: Which steps come before the failure, and what makes each harmless to repeat.
    follow_up: The last attempt fails too. Where does the work go, and who is told?
    trigger: a failure after the job's first effect
    invariant: Running the job twice has the effect of running it once.
    find:
      ruby:
        kind: call
        regex: '^retry_on[( ]\s*(?P<ERROR>[\w:]+)'
        # These come before any work is done.
        not: {regex: '^[^,]*(?i:lock|NotFound|Deserial|Stale|Throttl|RateLimit|Open|Refused|Ready)'}
      python:
        kind: keyword_argument
        regex: '^autoretry_for=[(\[]?\s*(?P<ERROR>[\w.]+)'
      java: {kind: [annotation, marker_annotation], regex: '^@Retry(?:able)?\b', counterpart: {matches: a-function}}
      kotlin: {kind: annotation, regex: '^@Retry(?:able)?\b', counterpart: {matches: a-function}}
    unless:
      - {match: '(?i:idempoten)', where: file, in: [code, strings, comments]}

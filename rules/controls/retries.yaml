controls:
  - id: guard-retry-selective
    <<: &guard {failure: retries, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: tells a passing failure from a lasting one
    weight: 55
    about: '${ABOUT_RETRIES}'
    added: '(?i)[<>]=? ?(500|499)\b|\b(429|503)\b|retr[yi]able|transient|permanent|should_?retry|server_?error|TooManyRequests|ServiceUnavailable|discard_on|retry_on|autoretry_for|500\.\.'
  - id: guard-retry-after
    <<: *guard
    fact: waits as long as the other side asks
    weight: 50
    added: '(?i)retry.?after'
  - id: guard-gives-up-loudly
    <<: *guard
    fact: reports the failure after the last try
    weight: 45
    about: '${ABOUT_RETRIES}'
    any:
      - added: '(?i)\b(raise|throw)\b|return .*\b(err|last_?err\w*|Errorf)\b|\bErr\(|dead.?letter|dlq'
        with:
          - {match: '(?i)attempt|retr[yi]|tries', where: function}
  - id: risk-spent-body
    <<: &risk {failure: retries, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: sends again a body that the first attempt has used up
    weight: 65
    about: '${ABOUT_RETRIES}'
    added: '(?i)= .*(NewReader|NewBuffer|NewRequest\w*|\bf?open|ReadStream|InputStream|StreamContent|HttpRequestMessage)\(|\bwith open\(|body io\.Reader'
    with:
      - {match: '(?i)^(for|while|repeat)\b.*(attempt|tries|retr)', where: after}
    unless:
      - {match: '(?i)seek|GetBody|rewind|Position = 0|\.read\(\)|ReadAll|reset\(', where: function}
  - id: risk-gives-up-quietly
    <<: *risk
    fact: returns as if all were well when the last try has failed
    weight: 75
    about: '${ABOUT_RETRIES}'
    added: '(?i)^\s*(for|while|repeat)\b.*(attempt|tries|retr)|\.times do'
    not: '(?i)\bwhile \(?true|; ;'
    with:
      - {match: '${gap_catch}', where: inside}
    unless:
      - {match: '(?i)\b(raise|throw)\b|return .*\b(err|last\w*|Errorf|false|fail\w*)\b|\bErr\(|dead.?letter|dlq|\bwhen \(|mark_?(as_?)?failed|error\(\"|\.failed', where: function, not: '${gap_log}'}
  - id: risk-retry-anything
    <<: *risk
    fact: tries again after any failure, also one that will never pass
    weight: 45
    about: '\b4(\d\d|xx)\b|permanent|declin|invalid|only .*(transient|temporary)'
    added: '^\W*(except( Exception\b.*)?:|catch ?(\((\w+: )?(Exception|\\?Throwable|\\Exception|e|err|error)\b[^)]*\))? ?\{?$|rescue( StandardError)?( => \w+)?$)'
    with:
      - {match: '(?i)attempt|retr[yi]|tries', where: function}
    unless:
      - {match: '(?i)status|retr[yi]able|transient|permanent|instanceof|isinstance', where: function}
  - id: risk-retry-whole
    <<: *risk
    fact: retries steps that have succeeded along with the one that failed
    weight: 55
    about: '${ABOUT_RETRIES}'
    added: '${gap_effect}'
    with:
      - {match: '(?i)^(for|while|repeat)\b.*(attempt|tries|retr)|retry\w*[ ({]|@Retry', where: around}
      - {match: '${gap_effect}|${gap_store}', where: after}
    unless:
      - {match: '(?i)idempoten', where: file}

define:
  ABOUT_RETRIES: 'retr[yi]|again|transient|flaky|intermittent|backoff'

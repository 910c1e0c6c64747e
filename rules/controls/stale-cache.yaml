controls:
  - id: guard-cache-ages
    <<: &guard {failure: stale-cache, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: lets a cached answer age out
    weight: 35
    about: 'cach'
    added: '(?i)ttl|expir|setex|\bex\b|max_?age|timeout='
  - id: guard-key-variant
    <<: *guard
    fact: keeps cached answers apart by language, currency or role
    weight: 55
    about: 'cach'
    added: '(?i)(key|cache)\w*.*(locale|lang|currency|region|country|role)|\bVary\b'
  - id: risk-key-leaves-out
    <<: &risk {failure: stale-cache, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: caches under a key that leaves out something on which the answer depends
    weight: 65
    about: 'cach|keep it|memo'
    added: '(?i)(cache|redis)\w*(\.|->|::)(get|fetch|remember|wrap)\w*(<.*>)?\((f?\$?["`\x27][^,]*|\[[^\]]*)|key\w*(: \w+)? :?= '
    with:
      - {match: '(?i)[(, $](?P<input>locale|lang|language|currency|region|country|role|page|sort|filters?|(tenant|user|org|account)(_?id)?)\b[ ,:)]', where: signature}
      - {match: '(?i)cache|redis', where: function}
    unless:
      - {match: '(?i)(key\w*(: \w+)? :?= |(get|fetch|remember|wrap)\w*(<.*>)?\(\[?)([^,]*|[^\]=]*\]|.*(format|sprintf|join)\(.*)\b${input}\b|key\w*(: \w+)? :?= .*\b${input}\b|\[.*\b${input}\b.*\]', where: function}
  - id: risk-cleared-too-early
    <<: *risk
    fact: clears the cache before the write is committed, so a reader can put the old value back
    weight: 75
    added: '${CLEARS_CACHE}'
    not: '\b(def|func|function|fn|fun|void)\b'
    any:
      - with:
          - {match: '${gap_store}|(?i:\.(commit|update\w+)\()', where: after}
        unless:
          - {match: '${CLEARS_CACHE}', where: after}
          - {match: '${gap_store}', where: before}
      - with:
          - {match: '(?i)\.commit(async)?\(', where: after}
        unless:
          - {match: '${CLEARS_CACHE}', where: after}
      - with:
          - {match: '(?i)transaction|\batomic\b', where: around}
        unless:
          - {match: '(?i)(after|on)_?commit', where: file}
  - id: risk-write-keeps-cache
    <<: *risk
    fact: has a write that leaves the cached answer in place
    weight: 70
    about: 'cach'
    added: '${gap_store}|(?i:(store|repo\w*|db|dao)(\.|->)(remove|set|add|revoke|archive|rename|put|exec|bulk|adjust|change)\w*\()'
    not: '(?i)cache|redis|entries'
    with:
      - {match: '${CLEARS_CACHE}|Cacheable|(?i:cache\w*(\.|->|::)(get|fetch|remember))', where: file}
    unless:
      - {match: '(?i)cache|redis|invalidat|evict|bust|forget|version|touch', where: function}
      - {match: 'after_(commit|save)|post_save|Observer', where: change}
  - id: risk-failure-cached
    <<: *risk
    fact: caches a failure as if it were an answer
    weight: 55
    about: 'cach'
    added: '(?i)(cache|redis)\w*(\[.*\] = |(\.|->|::)(set|put|write|insert))'
    any:
      - with:
          - {match: '^\W*(except|catch|rescue)\b|unwrap_or|getOr(Null|Default|Else)', where: before, as: caught}
        unless:
          - {match: '\b(return|raise|throw)\b', where: inside, of: caught}
      - with:
          - {match: '(?i)promise|pending', where: statement}
        unless:
          - {match: '\.catch\(|\.finally\(|\bcatch\b', where: function}
  - id: risk-never-ages
    <<: *risk
    fact: renews a cached answer each time it is read, so a busy one never ages out
    weight: 60
    about: 'cach'
    added: 'expireAfterAccess|SlidingExpiration|updateAgeOnGet|time_to_idle'
    unless:
      - {match: 'expireAfterWrite|AbsoluteExpiration|time_to_live', where: file}
  - id: risk-shared-cache
    <<: *risk
    fact: lets a shared cache keep an answer that is for one person
    weight: 65
    about: 'user|account|customer|tenant|personal|private'
    added: '(?i)cache.control.*(public|s-maxage)|public: true|cache_page\(|ResponseCacheLocation\.Any|cachePublic'
  - id: guard-follows-writes
    <<: *guard
    fact: drops or bypasses a cached answer when its data changes
    weight: 60
    about: 'straight away|right away|immediately|at once|as soon as|next request|take effect|never .*stale'
    added: '${CLEARS_CACHE}|CacheEvict|CachePut|touch: true|\$touches|s\.cache_key|(?i:max\w*\(\W?updated_?at|(cache|redis)\w*(\.|->|::)incr)'
  - id: risk-key-without-viewer
    <<: *risk
    fact: caches for a whole account what depends on who is looking
    weight: 65
    about: 'cach.*\b(viewer|permission|role)|\b(can|may|allowed to) (see|view|access)|visible to'
    added: '(?i)(key|cache|return [\[`"f]).*(workspace|tenant|org\w*|team|account|project)(_|\.)?id'
    not: '(?i)(user|viewer|member|actor)(_|\.|->)?id|role'
    with:
      - {match: '(?i)\b(viewer|user|member|actor)\b', where: signature}
      - {match: '(?i)cache', where: file}
  - id: risk-cached-value-changed
    <<: *risk
    fact: changes a value that the cache shares between callers
    weight: 60
    about: 'cach'
    added: '(?i)(?P<shared>\w+) :?= .*(cache\w*\.get|cached\w*)\('
    with:
      - {match: '^${shared}(\.(sort|push|append|update|add|remove\w*|reverse|merge!|pop)\(|(\[.*\]|\.\w+) [+*-]?= )', where: after}
    unless:
      - {match: '(?i)copy|clone|\.dup|redis', where: function}
  - id: test-fresh
    <<: &test {failure: stale-cache, shows: tested, in: [code, strings], kinds: [test]}
    fact: reads again after a write
    demanded: '${gap_test}.*(invalidat|evict|stale)'
    added: '(?i)invalidat|evict|stale'

define:
  CLEARS_CACHE: '(?i:(cache|redis)\w*(\.|->|::)(del|remove|evict|clear|forget|pop|invalidate|KeyDelete)|\b(invalidate|evict|bust)\w*\()'

gaps:
  - id: gap-event-order
    phrase: '\bkeep\w* .{0,40}(in sync|up.to.date)|\b(status|subscription) (updates|changes|events)\b'
    about: '\b(event|webhook|message|queue|stream)|provider|push'
    weight: 60
    settled: 'out.of.order|in order|ordering|\b(older|stale|newest|newer|sequence|version)\b'
    decision: what an event that arrives late does
    ask: If an older event arrives after a newer one, which state do we keep?
    failure: ordering
    ticket_line: Events arrive out of order. One older than the stored <version> is ignored.
    acceptance: Deliver the newer event first; the older one changes nothing.
    fills: '(?i)\b(?P<version>version|sequence|(updated|occurred)_?at)\b\S* [<>]'
    choices:
      - chose: to ignore an older event
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)(version|seq\w*|\w+_at|(updated|occurred|created)(_?at)?|event_?(at|time|ts)|timestamp)\b\S*( [<>]=? |\.(is)?(after|before)\()'

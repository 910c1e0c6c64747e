gaps:
  - id: gap-empty-set
    phrase: '\b(show|comput|calculat|report|return|display)\w* (\w+ ){0,3}(average|median|percentage|conversion rate)|\b(replace|overwrite|mirror) .{0,40}\b(feed|file|snapshot)|\b(handle|support|cope with|deal with|work with) (\w+ ){0,3}(empty|missing|blank|null) \w+|\bhandle (\w+ )?edge cases'
    about: 'average|median|percent|rate|feed|file|snapshot|empty|missing|blank|null|edge case'
    weight: 45
    settled: '\b(empty|missing|blank|null|(no|without|zero) \w+)\b.*\b(return|show|fail|skip|give|yield|reject|mean|produce|send|write|is an error|count|treat|leave|abort|get|result)|\b(return|show|fail|skip|reject|abort|treat)\w* .*\b(empty|missing|null|zero|none|there are no)\b'
    decision: what empty input gives
    ask: 'What happens when there is no data at all: zero, nothing or an error?'
    failure: empty-input
    ticket_line: With no input, <result>, and stored data is left alone.
    acceptance: Run on empty input; check the result and the stored data.
    choices:
      - chose: to treat empty input apart
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        added: '(?i)\b(if|unless)\b.*(blank|empty|IsNullOr|=== ?(""|'''')|== ""|(len\(.*\)|length|count|size\(\)) (===?|<) \d|(not |!)\S*(strip|trim))|\bif (not \w+:|\(!\w+\))'

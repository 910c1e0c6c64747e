gaps:
  - id: gap-rerun
    phrase: '${gap_import}|${LOAD}'
    not: 'imported from'
    about: 'import|ingest|load|sync|backfill|cop[yi]|etl|run|pipeline|warehouse|aggregat|rollup|job|file|trigger'
    weight: 80
    settled: 'upsert|idempoten|overwrit|on conflict|\bmerge|\b(re-?run|re-?import|twice|again)\w*.*\b(same|no|not|never|replac\w+|updat\w+|skip\w*)\b|(no|not|never) (\w+ )?duplicat|de-?dup'
    decision: what a second run does
    ask: When a record is there already, is it skipped, updated or added again, and by which field is it recognised?
    failure: duplicates
    ticket_line: A second run on the same input changes nothing; rows are matched by <key>.
    acceptance: Run it twice on the same input; counts and totals are those of one run.
    fills: '(?i)(on conflict ?|unique ?|unique_by: ?)[(:\[]+(?P<key>\w+(, ?\w+)*)|\b(?P<key>(event|delivery|message|request)(_id|Id|\.id|\.ID|\[["'']id["'']\])|idempotency_?key)'
    choices:
      - chose: to add to what an earlier run wrote
        against: '\bupsert|(re-?run|twice|again)\w*.*\b(no|not|never) (\w+ )?duplicat|safe to re-?run'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 75
        added: '(?i)= \S+ \+ (excluded\.|values\()'
        unless:
          - {match: '(?i)do nothing|ignore|processed', where: file}
      - chose: to replace what an earlier run wrote
        <<: *program
        any:
          - added: '${gap_claim}|(?i:where not exists|update_?or_?create|insert overwrite|mode\W+overwrite)'
          - added: '(?i)delete from|truncate |delete_?(all|many)|ExecuteDelete|\)(\.|->)delete\(\)'
            with:
              - {match: '(?i)insert|copy|to_sql|create|add', where: after}
      - chose: to add the rows again
        against: '\bupsert|(re-?run|twice|again)\w*.*\b(no|not|never) (\w+ )?duplicat|safe to re-?run'
        <<: *program
        weight: 70
        added: '(?i)insert into|if_exists\W+append|mode\W+append|insert_?(all|many)|bulk_?(create|insert|copy)|createMany|saveAll|AddRange|CopyFrom|(\)->|::)insert\(|\.create!|increment!?\('

define:
  LOAD: '(\b(import|ingest|load|sync|backfill|cop[yi])\w* .{0,50}\b(warehouse|csv|feed|into (\w+ ){1,2}(table|database|db))\b|\b(nightly|hourly|daily) (import|sync|load|etl)|\bre-?runnable|\bsafe to (re-?run|run again)|\bsync \w+ (from|to|with) \w+ (every|nightly|daily|hourly))'

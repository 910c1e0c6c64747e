controls:
  - id: guard-backfill
    <<: &guard {failure: compatibility, shows: guarded, in: [code, strings], kinds: [source, view, migration]}
    fact: fills in the rows that exist
    weight: 45
    about: 'migrat|column|backfill|existing (row|record|user|customer|order|account)'
    added: '(?i)\bupdate \S+( \w+)? set\b|^\s*update \w+$|update_all|RunPython|backfill|\binsert into .* select\b|\)(\.|->)update\(|server_default|db_default|\bdefault[ :(]|default(Value|To)'
  - id: guard-no-long-lock
    <<: *guard
    fact: changes a table without holding it locked
    weight: 55
    added: '(?i)concurrently|not valid|lock_timeout|lock ?= ?none|online ?= ?on|in_batches|batch_?size'
  - id: guard-old-form
    <<: *guard
    fact: still reads or writes the old form
    weight: 40
    about: 'rolling|old (version|code|client|app)|backward|downtime|in.flight|renam'
    added: '(?i)legacy|fallback|coalesce|\balias|create (or replace )?(trigger|view)|deprecated|ignored_columns|dual'
  - id: risk-column-gone
    <<: &risk {failure: compatibility, shows: risked, in: [code, strings], kinds: [source, view, migration]}
    fact: takes away a column that the running code may use
    weight: 75
    about: '${ABOUT_SCHEMA}'
    added: '(?i)\b(drop|rename) column\b|\b(remove|rename|drop)_?(column|field)s?\b|alter table \S+ rename|new_column_name'
    unless:
      - {match: '(?i)\bdown(grade)?\b', where: signature}
      - {match: '(?i)\bdown\b', where: path}
      - {match: '(?i)^(def|async|public|protected|exports)\b.*\bdown', where: around}
  - id: risk-required-column
    <<: *risk
    fact: requires a value that the rows, or the running code, do not have
    weight: 65
    about: '${ABOUT_SCHEMA}'
    added: '(?i)\badd( column)? .*not null|add_?column.*(null(able)?\W+false)|set not null|change_column_null.*false|dropNullable|notNullable\(\)|nullable\(false\)|nullable(=|: )false'
    unless:
      - {match: '(?i)server_default|db_default|\bdefault[ :(]|default(Value|To)', where: statement}
      - {match: '(?i)validate constraint|create.?table|set default|change_column_default', where: file}
  - id: risk-table-locked
    <<: *risk
    fact: holds a large table locked while it works
    weight: 60
    about: 'million|large|downtime|lock|busy|traffic|online|live'
    added: '(?i)create (unique )?index|\b(add|create)_?index\b|alter column \S+ (set data )?type|\bchange_column\b|add constraint.*(foreign key|check)'
    unless:
      - {match: '(?i)concurrently|not valid|online|create.?table', where: file}
  - id: risk-unique-on-old-rows
    <<: *risk
    fact: makes unique what may hold duplicates today
    weight: 55
    about: 'existing|already|duplicates'
    added: '(?i)create unique index|add constraint.*unique|add_index.*unique'
    unless:
      - {match: '(?i)\bdelete\b|row_number|having count|dedup|create.?table|\bupdate\b', where: change, kinds: [migration]}
  - id: risk-index-in-transaction
    <<: *risk
    fact: builds an index concurrently inside the transaction of its migration
    weight: 60
    languages: [ruby, python]
    added: '(?i)concurrently'
    unless:
      - {match: '(?i)disable_ddl_transaction|atomic = False|autocommit', where: file}

define:
  ABOUT_SCHEMA: 'migrat|column|schema|table|deploy|downtime|existing|rolling|index|backfill'

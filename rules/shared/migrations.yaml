# How migrations speak, in SQL and in the frameworks. Most steps are SQL in a file or a string, so these are text.
define:
  # What may stand before a table's or column's own name. A name that is computed, or temporary (#rows), does not fit.
  SQL_NAME: '(?i:if (?:not )?exists +|only +)*(?:(?:\{\{.*?\}\}|[^\s(]+)\.)?\\?["`\[]?'
  # The rest of one clause of ALTER TABLE.
  SQL_CLAUSE: '(?:[^,;(]|\([^)]*\))*'
  # The table of a step. The rule captures `step`, which tells apart the statements of one string.
  STEP_TABLE:
    - '(?i:alter table) +${SQL_NAME}(?P<table>\w+)[^;]*?${step}'
    - '${step}[^;]*? (?i:on) +${SQL_NAME}(?P<table>\w+)\W* ?(?:\(|(?i:using))'
    - '\bop\.create_\w+\([^,]+, *["''](?P<table>\w+)'
    - '\b(?:add|alter|change|drop|remove|rename)_?(?i:column|index|reference|foreign|check|unique|constraint)\w*[( ] ?[:"''](?P<table>\w+)["'']?,'
    - '(?:\bmodel_name=|AlterUniqueTogether\( ?name=|\btable: )["''](?P<table>\w+)'
    - '\b(?:t|baseT)ableName[=:] ?["'']?(?P<table>\w+)'
  # The header of a block whose steps alter one table.
  ALTERED_TABLE:
    - '(?:Schema::(?:connection\(\S+\)->)?table|\bchange_table|\.alterTable|\.table|batch_alter_table)[( ] ?[:"''](?P<table>\w+)'
    - '\btableName[=:] ?["'']?(?P<table>\w+)'
  # For a look-up: the step that brings `table` into being.
  TABLE_CREATED:
    - '(?i:create[_\s]*(?:temp\w*\s+|unlogged\s+|materialized\s+)?(?:table|model|view)|Schema::create)[(:\s\n]+(?:\w*[nN]ame[:=]\s*)?${SQL_NAME}[:"'']?_*${table~}\b'
    - '(?:\bcreate_join_table|new Table\(\{\s*name:)\W+${table~}\b'
  # The half of a migration that undoes it, and a file that holds only that half.
  UNDO: '\b(?:[dD]own(?:grade)?\s*(?:[(:={]|do\b|$)|rollback[>:]|func (?i:down)|def _?(?:reverse|backward|revert|undo|rollback|unapply))'
  UNDO_FILE: '(?i:[/._-](?:down|rollback|undo)[./]|/U\d+__)'
  # The start of SQL that runs when it is called, and not in the migration.
  SQL_ROUTINE: '(?i:(?:create|alter|replace) (?:function|proc|trigger))'
  # Tables that hold a few rows however much the product is used.
  SMALL_TABLE: '(?i:\w*(?:config(?:uration)?|setting|migration|permission|role|type|priority|categor(?:y|ie)|propert(?:y|ie)|site|provider|plan|template|flag|severity|queue|grant|access|invite|invitation|api_?key)s?|(?:tag|label|price)s?|\w*permissionmodel)'
  ON_SMALL_TABLE: '(?:(?i:\bon|\bupdate|\bfrom|table(?:Name)?:?) +${SQL_NAME}|(?:_index |create_index\([^,]+, |model_name=|table\(|tableName=)[:"''])${SMALL_TABLE}\b'
  ROWS_FILLED: '(?i:\bupdate ${SQL_NAME}\w+\W?(?: as)?(?: \w+)? set\b|update_all|(?:\.|->)update!?\(|\bdelete from\b|delete_all|RunPython|find_each|backfill|\.commit\(|<update\b|- update:)'
  # The migration says that it runs after the deploy, or that an earlier release has prepared for it.
  AFTER_DEPLOY: '(?i:(?:after|post)[_ -]?deploy|unused since|stopped (?:read|us)ing)'
  DEPLOY_ORDER: '(?i:\bmigrat\w+[^.\n]*\bafter (?:\w+ ){0,3}deploy|\bafter (?:\w+ ){0,3}deploy[^.\n]*\bmigrat|post[_ -]?deploy)'
  # For a look-up: the list of columns that Active Record leaves alone, up to a name in it.
  IGNORED_COLUMNS: '\bignored?_columns?\b(?:[^\n]*|[^\n\[(]*[\[(][^\])]*)\b'
  # The program runs its own migrations as it starts, so no older instance serves meanwhile.
  MIGRATES_AT_START: '\bDatabase\.Migrate(?:Async)?\(|\bembed_migrations!|\brun_pending_migrations\(|\bgoose\.Up(?:Context)?\(|\bmigrationsRun: true'
  # For a look-up: the migrations are written for SQLite.
  ON_SQLITE: '(?i:\bpragma \w|primary key autoincrement)'
  # For a look-up: a step that adds a column to `table`.
  TABLE_WIDENED:
    - '(?i:alter table)[\s\n]+${SQL_NAME}${table}\b[^;]*?(?i:\badd\s+(?:column\b|(?:if not exists )?\W*\w+\W* \[?(?:n?(?:var)?char|text|uuid|(?:big|small|tiny)?int(?:eger)?|bit|bool\w*|timestamp\w*|datetime2?|uniqueidentifier)\b))'
    - '(?i:\badd_?(?:column|field|reference))\b[^)]{0,120}?[:"'' ]${table~}\b'
    - '(?:\bchange_table|Schema::table|\.alterTable|\.table|batch_alter_table)[( ] ?[:"'']${table}\b[^}]{0,600}?(?:add_column|\bt\.references|(?:\.|->)(?i:\w*(?:string|text|bigint|integer|uuid|foreignId|enum))\b)'
  # For a look-up in the base: a step that has altered `table`, which is then not brand new.
  COLUMNS_ALTERED:
    - '(?i:alter table)[\s\n]+${SQL_NAME}${table}\W+(?i:(?:add|alter|drop|rename) column)'
    - '(?:(?:add|alter|change|drop|remove)_column[(\s]+|(?:Add|Alter|Remove)Field\(\s*model_name=|addColumn\s+tableName=|alterTable\(|change_table )[:"'']${table}\b'

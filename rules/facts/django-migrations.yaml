# Django's migrations. A table is named as Django does by default: after the app's folder and the model.
x-files: &files
  kinds: migration
  file: '(?P<APP>\w+)/migrations/[^/]+\.py$'
  # A squashed migration repeats old ones, and state operations leave the database alone.
  skip: '(?s)\breplaces = \[.*|state_operations=\[\n.*?\n {12}\]'

x-field: &field
  also:
    - '(?:field=|["''],\s*)(?:\w+\.)*(?P<TYPE>[A-Z]\w+)\('
    - '(?P<FREE>\bnull=True)'
    - '(?P<UNIQUE>\bunique=True)'
    - '(?P<INDEXED>\bdb_index=True)'
    - '\bmax_length=(?P<LENGTH>\d+)'
    - '\b(?:db_)?default=(?P<DEFAULT>"[^"]*"|''[^'']*''|[\w.-]+)'
  values:
    type: ["${TYPE}(${LENGTH})", "${TYPE}"]
    nullable: ["${FREE?yes}", "no"]
    default: ${DEFAULT}
    index: ["${UNIQUE?unique index}", "${INDEXED?index}"]

facts:
  - id: django-tables
    <<: *files
    kind: table
    name: ${APP}_${ARGS.@name.bare.lower}
    notes: {model: "${ARGS.@name.bare}"}
    any:
      - find: {python: {pattern: migrations.CreateModel($$$)}}
        not: '["'']proxy["'']: True|["'']managed["'']: False'
        name: ["${ARGS.@options.@db_table.bare}", "${APP}_${ARGS.@name.bare.lower}"]
        step: create
      - {find: {python: {pattern: migrations.DeleteModel($$$)}}, step: drop}
      - find: {python: {pattern: migrations.RenameModel($$$)}}
        name: ${APP}_${ARGS.@old_name.bare.lower}
        step: rename
        values: {name: "${APP}_${ARGS.@new_name.bare.lower}"}
      - find: {python: {pattern: migrations.AddField($$$), regex: 'ManyToManyField\('}}
        not: '\bthrough='
        name: ${APP}_${ARGS.@model_name.bare.lower}_${ARGS.@name.bare}
        step: create

  - id: django-columns
    <<: *files
    kind: column
    name: ${APP}_${ARGS.@model_name.bare.lower}.${ARGS.@name.bare}
    not: 'ManyToManyField\(|TaggableManager\('
    notes: {model: "${ARGS.@model_name.bare}"}
    any:
      - {<<: *field, find: {python: {pattern: migrations.AddField($$$)}}, step: create}
      - {<<: *field, find: {python: {pattern: migrations.AlterField($$$)}}, step: restate, notes: {model: "${ARGS.@model_name.bare}", routine: "yes"}}
      - <<: *field
        within: 'migrations\.CreateModel\(\s*name=["''](?P<MODEL>\w+)["''],\s*fields=\['
        text: '["''](?P<COLUMN>\w+)["''],\s*(?:\w+\.)+[A-Z]\w+\('
        name: ${APP}_${MODEL.lower}.${COLUMN}
        step: create
        notes: {model: "${MODEL}"}
      - {find: {python: {pattern: migrations.RemoveField($$$)}}, step: drop}
      - find: {python: {pattern: migrations.RenameField($$$)}}
        name: ${APP}_${ARGS.@model_name.bare.lower}.${ARGS.@old_name.bare}
        step: rename
        values: {name: "${ARGS.@new_name.bare}"}

  - id: django-indexes
    <<: *files
    kind: index
    name: ${APP}_${ARGS.@model_name.bare.lower}
    step: create
    any:
      - find: {python: {kind: call, regex: '^(?:\w+\.)?AddIndex(?:Concurrently)?\('}}
        values: {columns: "${ARGS.@index.args.@fields.items.bare}"}
      - {find: {python: {kind: call, regex: '^(?:\w+\.)?RemoveIndex(?:Concurrently)?\('}}, step: drop}
      - find: {python: {pattern: migrations.AddConstraint($$$)}}
        also: ['(?P<UNIQUE>UniqueConstraint)']
        values: {index: ["${UNIQUE?unique index}", check constraint], columns: "${ARGS.@constraint.args.@fields.items.bare}"}
      - {find: {python: {pattern: migrations.RemoveConstraint($$$)}}, step: drop, values: {index: constraint}}
      - find: {python: {pattern: migrations.AlterUniqueTogether($$$)}}
        not: 'unique_together=set\(\)'
        name: ${APP}_${ARGS.@name.bare.lower}
        values: {index: unique index, columns: "${ARGS.@unique_together.items.items.bare}"}

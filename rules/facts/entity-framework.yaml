x-files: &files
  kinds: [migration, generated] # a tool writes the first draft, and may say so
  paths: ["*.cs", "!*.Designer.cs", "!*ModelSnapshot.cs"]
  languages: csharp
  skip: '(?s)void Down\(.*'

facts:
  - id: entity-framework-tables
    <<: *files
    kind: table
    name: ["${ARGS.@name.string}", "${ARGS.1.string}"]
    any:
      - {text: 'migrationBuilder\.CreateTable\(', step: create}
      - {text: 'migrationBuilder\.DropTable\(', step: drop}
      - {text: 'migrationBuilder\.RenameTable\(', step: rename, values: {name: "${ARGS.@newName.string}"}}

  - id: entity-framework-columns
    <<: *files
    kind: column
    name: ["${ARGS.@table.string}.${ARGS.@name.string}", "${ARGS.2.string}.${ARGS.1.string}"]
    also: ['(?P<FREE>\bnullable: true)', '(?P<WAS_FREE>oldNullable: true)']
    any:
      - text: 'migrationBuilder\.AddColumn<(?P<TYPE>[^(]+)>\('
        step: create
        values: {type: ["${ARGS.@type.bare}", "${TYPE}"], nullable: ["${FREE?yes}", "no"], default: ["${ARGS.@defaultValue}", "${ARGS.@defaultValueSql}"]}
      - {text: 'migrationBuilder\.DropColumn\(', step: drop}
      - {text: 'migrationBuilder\.RenameColumn\(', step: rename, values: {name: ["${ARGS.@newName.string}", "${ARGS.3.string}"]}}
      - text: 'migrationBuilder\.AlterColumn<[^(]+>\('
        step: restate
        values:
          type: ${ARGS.@type.bare}
          old_type: ${ARGS.@oldType.bare}
          nullable: ["${FREE?yes}", "no"]
          old_nullable: ["${WAS_FREE?yes}", "no"]

  - id: entity-framework-indexes
    <<: *files
    kind: index
    name: ${ARGS.@table.string}
    also: ['(?P<UNIQUE>unique: true)']
    any:
      - text: 'migrationBuilder\.CreateIndex\('
        step: create
        values: {index: ["${UNIQUE?unique index}", index], columns: ["${ARGS.@column.bare}", "${ARGS.@columns.items.bare}"]}
      - {text: 'migrationBuilder\.DropIndex\(', step: drop}

rules:
  - id: tests-excluded
    part: outcome
    topic: what CI proves
    failure: proof
    weight: 68
    mode: request
    kinds: [config, ci, manifest, development, other, test]
    status: [modified]
    ask: What fails when ${tests} runs, and where does it run now that it is left out here?
    fact: Line ${line} keeps tests from running.
    answer: The failure, and the job that still runs those tests.
    follow_up: Would they have passed before this change?
    trigger: the cases that those tests covered
    any:
      - added:
          - '(?:--ignore(?:-glob)?|--deselect|--exclude-pattern|--testPathIgnorePatterns)[= ]["'']?(?P<tests>[\w./*:-]*(?:test|spec)[\w./*:-]*)'
          - '\b(?:pytest|go test|cargo test|dotnet test|mvnw?|phpunit)\b.*(?:-k ["'']not |-skip[= ]|!~|-Dtest=\W?!|--exclude-group[= ])["'']?(?P<tests>[\w./*-]+)'
          - '(?:\bexclude|excludeTestsMatching|collect_ignore\w*|exclude_pattern)\W{1,6}?(?P<tests>[\w*./-]*(?:\w(?:Tests?|IT|Spec)\b|_spec\b|\btest_\w)[\w*./-]*)'
        unless: [{match: '(?i:jacoco|coverage|kover|lint|spotless|checkstyle)', where: around}]
      - paths: ['jest.config.*', 'vitest.config.*', 'playwright.config.*', 'cypress.config.*', 'package.json', 'phpunit.xml*', '.mocharc*']
        added: '["''>](?P<tests>[\w<>./*\\-]*(?:\w\\*\.(?:test|spec)\b|(?:tests?|__tests__)/\w)[\w./*\\$-]*)["''<]'
        with: [{match: '(?:testPathIgnorePatterns|testIgnore|excludeSpecPattern|\bexclude)\b', where: statement}]
        unless: [{match: 'coverage\W+\{', where: hunk, within: 6}]
      - paths: ['jest.config.*', 'vitest.config.*', 'playwright.config.*', 'package.json']
        added: '["''](?P<tests>[\w<>./\\-]*\w[\w./*\\$-]*)["''](?:,|\]|$)'
        with: [{match: '(?:testPathIgnorePatterns|testIgnore)\W+\[[^\]]*${tests}', where: statement}]
        not: 'node_modules|dist|build'
      - changed: {to: '(?P<tests>-DskipTests|-Dmaven\.test\.skip|-x test\b|--passWithNoTests)', lost: '^$'}
        kinds: [ci]
        ask: With ${tests}, which job still fails when the tests do not pass?
        unless: [{match: '\b(?:mvnw?|gradlew?) .*\b(?:test|check|verify)\b', not: '-DskipTests|test\.skip|-x test', where: file}]
    unless:
      - {match: '${tests}', where: change, lines: removed}

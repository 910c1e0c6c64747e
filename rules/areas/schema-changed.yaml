rules:
  - id: schema-changed
    topic: the stored data
    failure: compatibility
    weight: 43
    mode: request
    replaces: [area-data]
    any:
      - change: {kind: [table, column], is: removed}
        weight: 50
        ask: What does the previous release do without `${NAME}`, during the deploy and after a rollback?
        fact: "`${NAME}` is dropped."
      - change: {kind: [table, column], differs: [name, type, nullable]}
        weight: 47
        ask: Does the previous release still work with `${NAME}` as the migration leaves it, and does every stored row fit?
        fact: "`${NAME}` is altered."
      - change: {kind: column, is: added}
        ask: What does `${NAME}` hold in the rows that exist already, and in those that the previous release still writes?
        fact: "`${NAME}` is new."
      - change: {kind: table, is: added}
        weight: 41
        ask: How large will `${NAME}` grow, and what deletes its rows?
        fact: "`${NAME}` is new."
    answer: The order of migration and deploy, what the old code does with the new schema, and how to roll back.
    follow_up: You roll the code back an hour after the deploy. What happens to the rows that were written in between?
    invariant: Old and new code both work on the same data.

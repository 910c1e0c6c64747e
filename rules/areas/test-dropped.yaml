rules:
  - id: test-dropped
    part: outcome
    topic: the tests
    failure: proof
    weight: 30
    mode: request
    replaces: [area-tests]
    change: {kind: test}
    ask: What still checks the behaviour that `${NAME}` held, or is that behaviour gone?
    fact: "`${NAME}` is deleted, skipped or checks less."
    answer: The test that took its place, or the line that removes the behaviour.
    follow_up: Which line could you now break with every test still green?

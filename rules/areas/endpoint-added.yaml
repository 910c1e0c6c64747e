rules:
  - id: endpoint-added
    topic: who may call this
    failure: access
    weight: 44
    mode: request
    replaces: [area-api, area-auth]
    ask: Who may call `${NAME}`, and which line turns everyone else away?
    fact: "`${NAME}` is new."
    any:
      - change: {kind: endpoint, is: added, values: {open: .}}
        weight: 46
        ask: Anyone can call `${NAME}` without signing in. What can a stranger learn or set off with it?
      - change: {kind: endpoint, is: added, values: {guard: '^$'}}
      - change: {kind: endpoint, is: added, values: {guard: .}}
        weight: 42
        ask: Of those whom `${GUARD}` lets in, who may call `${NAME}`, and on whose data?
    answer: Who is let in and who is refused, the line that decides, and a test with a caller who is refused.
    follow_up: A signed-in user of another account calls it with your ids. What do they get?
    invariant: Each caller gets only what is theirs.

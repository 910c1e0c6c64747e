rules:
  - id: permission-changed
    topic: who may do this
    failure: access
    weight: 48
    mode: request
    replaces: [area-auth]
    any:
      - change: {kind: permission, is: removed, values: {subject: .}, name: '^(?:[^s]|s[^k])'}
        weight: 60
        ask: Who can reach `${SUBJECT}` now that `${NAME}` no longer stands before it?
        fact: "`${NAME}` is taken off `${SUBJECT}`."
      - change: {kind: permission, is: changed, differs: guard}
        weight: 55
        ask: Who gains and who loses access to `${SUBJECT}` when `${OLD}` becomes `${NEW}`?
        fact: "`${SUBJECT}` has another guard."
      - change: {kind: permission, is: added, name: '^skip_'}
        weight: 60
        ask: With `${NAME}`, what decides who may use `${SUBJECT}`?
        fact: "`${SUBJECT}` leaves out a check that it inherits."
      - change: {kind: permission, is: added, values: {subject: .}}
        ask: Who uses `${SUBJECT}` today and will be refused by `${NAME}`?
        fact: "`${SUBJECT}` is now behind `${NAME}`."
      - change: {kind: permission, is: added, values: {subject: '^$'}}
        weight: 44
        ask: Which existing users, roles and tokens have `${NAME}` once this ships, and how do they get it?
        fact: "`${NAME}` is a new role or permission."
    answer: Who is let in and who is refused, before and after, and a test with a caller who is refused.
    follow_up: A user loses the role while a token or session is still alive. What can they still do, and for how long?
    invariant: Nobody can do more than before without a check on the server.

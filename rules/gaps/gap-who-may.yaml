gaps:
  - id: gap-who-may
    phrase: '\b(authori[sz]ed users|(proper|appropriate|right) (permissions|access)|(restrict|protect|secure|lock down) (access|the \S+ (api|endpoint|page|route)s?)|(let|allow) (users|members|people) (to )?(delete|edit|invite|remove|change))|\b(add|implement|introduce) (role.based|rbac|roles|permissions|access control|authori[sz]ation)'
    not: '\bown\b|\btheir account'
    within: 6
    weight: 45
    settled: '\b40[134]\b|\bonly\b.*\b(admin|owner|role|own|author|creator|manager|member)s?\b|\b(admins?|owners?) (only|may|can)|their own|\b(the|with|have|has) \S+ role\b'
    decision: who may do this
    ask: Exactly who may do this, to whose records, and what does everyone else get?
    failure: access
    ticket_line: Only <role> may, within their own <account>. The server answers others with 403.
    acceptance: Call it as a signed-in user of another account; nothing changes.
    fills: '(?i)\b(?P<account>(tenant|org|organi[sz]ation|workspace|account|team|company)_?id)\b|(has_?role|require_?role|role ===?)\W+(?P<role>\w+)'
    choices:
      - chose: to take the caller's word for their role
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 80
        added: '(?i)(headers?|cookies?|query)\W{1,4}(get\W+)?(x-)?(user-)?(role|is_?admin)|permit!|(update|fill)\(\$request->all|Object\.assign\(\w+, req\.body|(data: |\.\.\.)req\.body\b[^.]'
      - chose: to check on the server
        <<: *program
        added: '(?i)\b403\b|forbid|\bauthorize\b|PreAuthorize|PermissionDenied|AccessDenied|require_?(role|admin|permission)|has_?(role|perm)'

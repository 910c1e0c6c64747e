rules:
  - id: deploy-rights
    topic: CI and deploy rights
    failure: access
    weight: 74
    mode: request
    kinds: [ci, config]
    in: [code, strings]
    fact: Line ${line} has ${match}.
    answer: The step that needs the right, and why nothing narrower will do.
    follow_up: If a dependency that runs here is compromised, what can it reach?
    trigger: untrusted code that runs with these rights
    any:
      - added: '\bwrite-all'
        ask: Which rights does this workflow really use, and which third-party steps now get all the others?
      - added: ['\bpull_request_target\b', 'pull_request\.head\.(?:sha|ref)']
        with:
          - {match: '^(?:- |on: .*)?pull_request_target\b', where: file}
          - {match: '^ref: .*(?:pull_request\.head\.|head_ref|/merge)', where: file}
        unless: [{match: '(?i:environment:|labels?\b|author_association|check-run|head\.repo\.full_name ==)', where: file}]
        weight: 84
        ask: This workflow checks out a fork's code under `pull_request_target`. What keeps that code from this repository's secrets?
      - added: '(?:privileged|hostPID|allowPrivilegeEscalation): true|runAsUser: 0\b|runAsNonRoot: false|\bSYS_ADMIN|name: cluster-admin'
        kinds: [config]
        ask: What needs ${match}, and what can this container reach on the host or cluster with it?
      - kinds: [config, source]
        added: '(?i:\b(?:actions?|principal|verbs)"? *[:=] *\[?["''](?:\w+:)?\*["'']\]?)|policy/AdministratorAccess|roles/(?:owner|editor)\b'
        ask: Which actions does this role really use, and what else does ${match} let it do?
        with: [{match: '(?i:\biam|_iam|arn:|apiGroups|effect\W+allow)', where: file}]
      - kinds: [config, source]
        added: '(?i:\bacl["'']? *[:=] *["'']?public-read(?:-write)?|publicly_?accessible\W+true|block_public_\w+ += false)'
        ask: With ${match}, what can anyone on the internet reach, and is all of it meant to be public?

rules:
  - id: deploy-rights
    topic: CI and deploy rights
    failure: access
    weight: 74
    kinds: [ci, config]
    in: [code, strings]
    fact: Line ${line} has ${match}.
    answer: The step that needs the right, and why nothing narrower will do.
    follow_up: If a dependency that runs here is compromised, what can it reach?
    trigger: untrusted code that runs with these rights
    any:
      - added: '\bwrite-all'
        ask: Which rights does this workflow really use, and which third-party steps now get all the others?
      - added: '\bpull_request_target\b'
        weight: 84
        ask: With `pull_request_target`, which code or text from a fork runs with this repository's secrets?
      - added: '\b(?:contents|packages|actions|id-token): write'
        weight: 58
        ask: Which step needs ${match}, and which other steps or third-party actions get it too?
        unless: [{match: '(?i:release|publish|deploy|git push)', where: file}]
      - added: '(?:privileged|hostNetwork|hostPID|allowPrivilegeEscalation): true|--privileged|runAsUser: 0|docker\.sock:|SYS_ADMIN|cluster-admin'
        ask: What needs ${match}, and what can this container reach on the host or cluster with it?
      - kinds: [ci, config, source]
        added: '(?i:\b(?:actions?|principal|verbs)"? *[:=] *\[?["''](?:\w+:)?\*["'']\]?)|AdministratorAccess|roles/(?:owner|editor)|- ["'']?\w+:\*["'']?$'
        ask: Which actions does this role really use, and what else does ${match} let it do?
        with: [{match: '(?i:iam|polic|role|arn:|rbac|apiGroups|effect|actions)', where: file}]

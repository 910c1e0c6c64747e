rules:
  - id: cloud-right-needed
    part: outcome
    topic: the rollout
    failure: rollout
    weight: 54
    kinds: [source]
    status: [modified]
    in: code
    added:
      - '\b(?i:(?:amazon|aws)?(?:ec2|s3|iam|ecs|ecr|kms|autoscaling|elb|sqs|sns|route53|cloudwatch|dynamodb)_?(?:client)?)\.(?P<call>(?i:describe|list|put|create|delete|update|modify|attach|tag|copy)_?[A-Za-z]\w+)\('
      - '\bclient\.(?P<call>(?:conversations|usergroups|bookmarks|reactions|pins|files)_\w+)\('
      - '\bnew (?P<call>\w+(?:Object|Bucket|Upload|Parts?|Queue|Secret)\w*)Command\('
    not: '(?i:(?:get|put|head)_?object(?:Command)?\()'
    unless:
      - {match: '${ASIDE}', where: path}
      - {match: '${call}', where: file, lines: old}
      - {match: '${call}', where: change, lines: removed}
    ask: Which deployed roles or tokens lack the permission for ${call}, and what does ${function} do for them after this ships?
    fact: This file did not call ${call} before.
    answer: The permission that it needs, and who grants it before the deploy.
    follow_up: What has already been done by the time that it is refused?
    trigger: credentials that were set up before this change

define:
  # Paths of code that no user depends on.
  ASIDE: '(?i:seed|dummy|fixture|random_data|demo|scripts?/|examples?/|bench|mock|fake|noop|memory|\.rake$|console\.|static/|wwwroot/|vendor|tests?\b|dev/)'

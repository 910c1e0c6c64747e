rules:
  - id: cloud-right-needed
    part: outcome
    topic: the rollout
    failure: rollout
    weight: 60
    kinds: [source]
    # A new integration gets new credentials.
    status: [modified]
    ask: Do the roles and tokens that are already deployed allow ${CALL}, and what does ${function} do where they don't?
    fact: Nothing in the repository called ${CALL} before.
    answer: The permission that it needs, and who grants it before the deploy.
    follow_up: What has already been done by the time that it is refused?
    trigger: credentials that were set up before this change
    find:
      go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php:
        any: [{matches: a-call}, {regex: '^new \w+Command\('}]
        regex: '${RECEIVERS}(?i:_?(?:amazon|aws)?(?:ec2|s3|iam|ecs|ecr|kms|autoscaling|elb|sqs|sns|ses|route53|cloudwatch|dynamodb)_?(?:client)?)(?:\.|->)(?P<CALL>(?i:describe|list|put|create|delete|update|modify|attach|tag|copy)_?[A-Za-z]\w+)\(|^new (?P<CALL>\w+(?:Object|Bucket|Upload|Parts?|Queue)\w*Command)\(|^client\.(?P<CALL>(?:conversations|usergroups|bookmarks|reactions|pins|files)_\w+)\('
        not: {elsewhere: {in: base, text: '${CALL}'}}

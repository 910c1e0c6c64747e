rules:
  - id: assertion-unreached
    part: outcome
    topic: what the tests prove
    failure: proof
    weight: 56
    kinds: [test]
    in: code
    ask: If the call does not throw at all, what makes this test fail?
    fact: The assertions on the error stand in the handler on line ${line}, and run only if something is thrown.
    answer: The framework's own check for a thrown error, or a failure after the call.
    follow_up: Does the test pass with the new check taken out?
    trigger: code that no longer throws
    added: '^\W*(?:catch|except|rescue)\b'
    with: [{match: '(?i:assert|expect\()', where: inside}]
    unless: ['(?i:fail|\b(?:throw|raise) |assertions\(|unreachable|\(false|assert false|^else)', {match: '${ASSERT}', where: siblings}]

define:
  ASSERT: '(?i:assert|expect|\brequire\.|\bshould|verify|\bt\.(?:error|fatal|fail)|\.raises|Received\()'

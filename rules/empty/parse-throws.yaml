rules:
  - id: parse-throws
    topic: outside input
    failure: empty-input
    weight: 52
    kinds: [source]
    languages: [python, ruby, javascript, typescript, java, kotlin, csharp, php, rust]
    in: [code, strings]
    ask: What does ${function} do when `${input}` is empty, or is text that `${call}` cannot read?
    fact: "`${call}` throws on bad text; the function shows nothing that catches it."
    answer: Who produces the text, and the error that the sender gets for a bad one.
    follow_up: Does one bad value fail only itself, or everything after it?
    trigger: empty or malformed text from outside
    added:
      - '\b(?P<call>JSON\.parse|json\.loads|(?:int|long|Guid|DateTime|decimal|Enum|Date|Time|Instant|LocalDate)\.[pP]arse|Integer\.parseInt|Long\.parseLong|UUID\.fromString|\w+(?:Type|Status|Role)\.valueOf|\w+\.(?:strptime|fromisoformat)|Carbon::parse|new URL|int|float|Integer)\((?P<input>\$?[\w.]*(?i:req\b|request|header|param|query|body|payload|cookie|response|metadata|form\b|input|raw|row|line\b|model\.)[\w.>-]*(?:\(\)|[(\[][:"''][\w-]+\W?(?:, \w+)?[)\]])*)[,)]'
      - '(?P<input>\w+)\)?\.(?P<call>parse)(?:::<\w+>)?\(\)\.unwrap\(\)'
    not: '\.url\b|_?[pP]ayload\('
    unless:
      - '${CATCH}|isdigit|(?i:validat)'
      - {match: '\.json\(\)\)|dumps\(|stringify\(', where: line}

define:
  CATCH: '^(?:\} ?)?(?:try|begin|rescue|catch|except)\b|runCatching|suppress\('

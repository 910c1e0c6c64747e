# Roles, scopes and permissions that a program lists by name.
facts:
  - id: permission-names
    kind: permission
    name: ${NAME}
    any:
      - languages: [typescript, java, kotlin, csharp, rust, php, prisma]
        skip: '(?i)\benum (?:class )?\w*Role\b[^{]*\{(?:[^{}]|\{[^{}]*\})*\bassistant\b' # who speaks in a chat
        within: '\benum (?:class )?\w*(?:Permissions?|UserRole|MemberRole|\bRole|Privileges?)\b[^{\n]*\s*\{'
        text: '(?m)^\s*(?:case )?(?P<NAME>[A-Z]\w+)\s*(?:[,=(;]|$)'
      - languages: python
        within: '(?m)^class \w*(?:Permissions?|Roles?)\(\w*(?:Enum|Choices)\):'
        text: '(?m)^    (?P<NAME>\w+) = '
      - languages: [javascript, typescript]
        within: '\bconst (?:permissions|PERMISSIONS|\w*[sS]copes|\w*SCOPES) = [\[{]'
        text: '(?m)(?:(?P<KEY>\w+):\s*)?["''](?P<NAME>[\w:.-]+)["''],?$'
        notes: {key: "${KEY}"}

  # A call that ends a function for a caller who may not go on.
  - id: permission-checks
    kind: permission
    languages: [go, python, javascript, typescript, java, kotlin, ruby, rust, csharp, php]
    kinds: source
    text: '(?m)^[ \t]*(?:await )?(?:[\w$]+(?:\.|->))*(?P<CHECK>authorize!?|denyAccessUnlessGranted|is_(?:mod_or_)?admin|(?i:(?:check|require|ensure|assert|verify|throwIfNo)_?\w*(?:permissions?|admin|role|access|scope)))[( ]'
    also: ['\bscope: ["''](?P<SCOPE>[\w:]+)']
    name: ["${FUNCTION?}${SCOPE}", "${FUNCTION?}${CHECK}"]
    notes: {subject: "${FUNCTION}", movable: "yes"}

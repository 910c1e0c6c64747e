# Roles, scopes and permissions that a program lists by name.
facts:
  - id: permission-names
    kind: permission
    name: ${NAME}
    any:
      - languages: [typescript, java, kotlin, csharp, rust, php, prisma]
        within: '\benum (?:class )?\w*(?:Permissions?|UserRole|MemberRole|\bRole|Privileges?)\b[^{\n]*\s*\{'
        text: '(?m)^\s*(?:case )?(?P<NAME>[A-Z]\w+)\s*(?:[,=(;]|$)'
      - languages: python
        within: '(?m)^class \w*(?:Permissions?|Roles?)\(\w*(?:Enum|Choices)\):'
        text: '(?m)^    (?P<NAME>\w+) = '
      - languages: [javascript, typescript]
        within: '\bconst (?:permissions|PERMISSIONS|\w*[sS]copes|\w*SCOPES) = [\[{]'
        text: '(?m)["''](?P<NAME>[\w:.-]+)["''],?$'

# Next.js routes, which are named after their files.
define:
  # A folder in round brackets is no part of the path.
  groups: '(?:/\([^/]*\))*'
  folders: '(?:/[^(/][^/]*)*'
  handles: '(?m)(?:\bmethod [!=]==? ["'']|case ["'']|^\s+)(?P<METHOD>GET|POST|PUT|PATCH|DELETE)["'':]'

facts:
  - id: nextjs
    kind: endpoint
    languages: [javascript, typescript]
    file: '(?:^|/)pages(?P<ROUTE>/api(?:/.*?)??)(?:/index)?\.[jt]sx?$'
    any:
      - {needs: export default, text: "${handles}", name: "${METHOD} ${ROUTE}"}
      - {text: '(?s)\A.*(?P<HANDLER>export default).*', not: "${handles}", name: "${ROUTE}${HANDLER?}"}
      - file: '(?:^|/)app${groups}(?P<ROUTE>${folders})${groups}(?P<REST>${folders})${groups}/route\.[jt]sx?$'
        text: '(?:\bexport (?:async function|function|const)|\bas) (?P<METHOD>GET|POST|PUT|PATCH|DELETE)\b'
        name: ${METHOD} /${ROUTE|}${REST|}

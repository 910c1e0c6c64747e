# Flask and FastAPI.
facts:
  - id: python-routers
    kind: endpoint
    notes: {handler: "${FUNCTION}"}
    languages: python
    any:
      - find: {python: {kind: decorator, regex: '^@(?P<ON>[\w.]+)\.(?P<METHOD>get|post|put|patch|delete|head|websocket)\(\s*(?:path=)?f?["''][/"''{]'}}
        on: ${ON}
        name: ${METHOD.upper} /${MATCH.args.route.string}
        values: {guard: "${MARKS.guards}"}
      - find: {python: {kind: decorator, regex: '^@(?P<ON>[\w.]+)\.(?:api_)?route\('}}
        on: ${ON}
        name: ${MATCH.args.@methods.items.bare.upper|GET} /${MATCH.args.route.string}
        values: {guard: "${MARKS.guards}"}
      - find: {python: {kind: call, regex: '^(?:Depends|Security)\(', inside: {kind: [decorator, parameters], stopBy: end}}}
        reach: declaration
        values: {guard: "${ARGS.1.guards}"}
      - find: {python: {kind: call, regex: '^(?:\w+\.)?(?:APIRouter|Blueprint)\('}}
        reach: after
        on: ${VARIABLE}
        values: {prefix: ["${ARGS.@prefix.string}", "${ARGS.@url_prefix.string}"], guard: "${ARGS.@dependencies.items.args.guards}"}
      - find: {python: {kind: call, regex: '^(?P<ON>[\w.]+)\.(?:include_router|register_blueprint)\('}}
        on: ${ON}
        mounts: ${ARGS.1}
        values: {prefix: ["${ARGS.@prefix.string}", "${ARGS.@url_prefix.string}"], guard: "${ARGS.@dependencies.items.args.guards}"}
      - find: {python: {pattern: "$ON.mount($$$)"}}
        on: ${ON}
        mounts: ["${ARGS.@app}", "${ARGS.2}"]
        values: {prefix: "${ARGS.1.string}"}

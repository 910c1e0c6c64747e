# Rails routes, and the filters of controllers.
utils:
  ruby:
    verb: {kind: call, regex: '^(?P<METHOD>get|post|put|patch|delete|match)[ (]+(?P<PATH>:\w+|"[^"]*"|''[^'']*'')'}
    with-block: {has: {field: block, kind: [do_block, block]}}
    in-resources: {inside: {kind: call, regex: '^resources\b(?:.*param: :(?P<PARAM>\w+))?', stopBy: {kind: call}}}

facts:
  - id: rails-routes
    kind: endpoint
    notes: {handler: "${ARGS.@to}"}
    paths: ["**/config/routes.rb", "**/config/routes/"]
    kinds: [source, config]
    any:
      - find: {ruby: {matches: verb}}
        also: ['on: :(?:(?P<MEMBER>member)|(?P<COLLECTION>collection))']
        name:
          - ${ARGS.@via.items.bare.upper} /${PATH.string}
          - ${METHOD.upper} /${MEMBER?../:id}/${PATH.string}
          - ${METHOD.upper} /${COLLECTION?..}/${PATH.string}
          - ${METHOD.upper} /${PATH.string}
      - find: {ruby: {kind: call, regex: '^resources\b'}}
        each:
          - index, GET, /
          - create, POST, /
          - new, GET, /new
          - show, GET, /:${ARGS.@param.bare|id}
          - edit, GET, /:${ARGS.@param.bare|id}/edit
          - update, PATCH, /:${ARGS.@param.bare|id}
          - destroy, DELETE, /:${ARGS.@param.bare|id}
        only: ${ARGS.@only}
        except: ${ARGS.@except}
        name: ["${ITEM.2} /${ARGS.@path.string}${ITEM.3}", "${ITEM.2} /${ARGS.each.string}${ITEM.3}"]
      - find: {ruby: {kind: call, regex: '^resource\b'}}
        each: ["create, POST, /", "new, GET, /new", "show, GET, /", "edit, GET, /edit", "update, PATCH, /", "destroy, DELETE, /"]
        only: ${ARGS.@only}
        except: ${ARGS.@except}
        name: ["${ITEM.2} /${ARGS.@path.string}${ITEM.3}", "${ITEM.2} /${ARGS.each.string}${ITEM.3}"]
      - find: {ruby: {kind: call, regex: '^mount\b'}}
        also: ['(?:=>|at:) (?P<PATH>"[^"]*"|''[^'']*'')']
        name: /${PATH.string}/*
      - find: {ruby: {kind: call, regex: '^resources\b', matches: with-block}}
        reach: inside
        values: {prefix: ["${ARGS.@path.string}/:${ARGS.1.bare.one}_${ARGS.@param.bare|id}", "${ARGS.1.string}/:${ARGS.1.bare.one}_${ARGS.@param.bare|id}"]}
      - find: {ruby: {kind: call, regex: '^(?:resource|namespace|scope)\b', matches: with-block}}
        reach: inside
        values: {prefix: ["${ARGS.@path.string}", "${ARGS.1.string}"]}
      - {find: {ruby: {kind: call, regex: '^concern\b', matches: with-block}}, reach: inside, values: {prefix: …}}
      # These two step back over the id that the routes inside resources get.
      - {find: {ruby: {kind: call, regex: '^member\b', matches: in-resources}}, reach: inside, values: {prefix: "../:${PARAM|id}"}}
      - {find: {ruby: {kind: call, regex: '^collection\b', matches: in-resources}}, reach: inside, values: {prefix: ..}}
      - {find: {ruby: {kind: call, regex: '^(?P<GUARD>authenticated?\b(?:[ (]:\w+\)?)?)', matches: with-block}}, reach: inside, values: {guard: "${GUARD}"}}
      - {find: {ruby: {kind: call, regex: '^draw[ (]+[:"'']'}}, mounts: "'routes/${ARGS.1.bare}'"}

  - id: rails-permissions
    kind: permission
    languages: ruby
    notes: {subject: "${CLASS}"}
    any:
      - find: {ruby: {kind: call, regex: '^(?:prepend_)?before_action\b'}}
        name: ${ARGS.each.guards}
        values: {only: "${ARGS.@only.items.bare}", except: "${ARGS.@except.items.bare}"}
      - find: {ruby: {kind: call, regex: '^skip_before_action\b'}}
        name: skip_before_action :${ARGS.each.guards}
        values: {only: "${ARGS.@only.items.bare}", except: "${ARGS.@except.items.bare}"}
      - {text: '(?m)^\s*REQUIRED_PERMISSIONS? = (?P<NAME>["''].*["''])', name: "${NAME.bare}"}

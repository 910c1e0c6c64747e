gaps:
  - id: gap-visibility
    phrase: '${gap_add_search}|(\b(download|export|view|fetch)\w* (an? |the |their )?(invoice|document|report|order|attachment)s?\b)'
    within: 6
    not: '\b(also|as well|too)\b|\b(into|to|in) (the )?search\W*$|\bsearch (by|in)\b'
    about: '\b(tenant|workspace|organi[sz]ation|team|account|private|their|permission|invoice|document|ticket|note)s?\b|\b(contact|project|message|file|customer|order|compan)\w*'
    weight: 40
    settled: '\bonly\b.*\b(own|their|tenant|workspace|organi|team|account|published|caller|access|admin)|\b(own|owner|scoped|public|40[34])\b|(restricted|limited) to|never .*\b(other|another)|(may|can|allowed to) (see|read|view)'
    decision: whose records a caller may see
    ask: Whose records may a caller see, and what do they get for someone else's?
    failure: access
    ticket_line: A caller sees only the records of their own <account>, filtered before paging.
    acceptance: Ask as a second account; none of the first one's records comes back.
    fills: '(?i)\b(?P<account>(tenant|org|organi[sz]ation|workspace|account|team|company)_?id)\b'
    choices:
      - chose: to trust the account that the caller names
        against: '\bonly\b.*\b(their own|own \w+|owner)|(scoped|limited|restricted) to (\S+ ){0,2}(tenant|workspace|organi[sz]ation|account|owner)'
        <<: &program {in: [code, strings], kinds: [source, view, migration], not: '${gap_log}'}
        weight: 80
        added: '(?i)(params|query(\(\))?|args|body|headers?|input|FormValue)\W{1,4}(get\W+)?(x-)?(tenant|org|workspace|account|owner)'
        unless:
          - '(?i)403|forbid|authori[sz]e|member'
      - chose: to filter after the page was cut
        <<: *program
        weight: 70
        added: '(?i)(\.filter|\.select|\.where|retain| if ).*(can_?(view|read|see|access)|visib|allowed|permi|${gap_owner})'
        with:
          - {match: '(?i)\b(limit|size|take)\b ?[(:=$?%\d]', not: '\b(def|func|function|fn|fun|public|const|int)\b', where: before}
        unless:
          - {match: '(?i)where|\bq\.|query', where: line}
      - chose: to keep to the caller's own records
        <<: *program
        any:
          - added: '${gap_owner}'
            with:
              - {match: '(?i)\b(where|filter|find|term|scope)\w*\b.*${gap_owner}', where: statement}
          - added: '(?i)\band \S*${gap_owner}|(where|by|and|for)${gap_owner}|(\.|->)(search|find|list|role|member|query)\w*\((.*, )?\S*${gap_owner}(\(\))?,|${gap_owner}\S* ([!=]==?|= [?$:%@])|[!=]==? \S*${gap_owner}|\.(owner|user|customer|account|tenant) [!=]=|\.equals\(.*${gap_owner}|current_(user|account|tenant)\.\w+s\b|user\(\)->\w+s\(|policy_scope|([!=]==? |\.equals\()\$?(req\.|request\.|current_?)?user\b|\bfind\w*\(\{.*: req\.user\b|(owner|user)=request\.user'
      - chose: to find a record by its id alone
        against: '\bonly\b.*\b(their own|own \w+|owner)|(scoped|limited|restricted) to (\S+ ){0,2}(tenant|workspace|organi[sz]ation|account|owner)'
        <<: *program
        weight: 60
        added: '(?i)(find(_?by_?(id|pk)|OrFail|Unique|Async)?|get_object_or_404|objects\.get)\(.*id\b|where id = \S+$'
        with:
          - '(?i)params|path|route|mapping|http(get|put|delete)|request\b'
        unless:
          - '(?i)403|forbid|authori[sz]e|policy'
          - {match: '(?i)webhook|signature', where: file}

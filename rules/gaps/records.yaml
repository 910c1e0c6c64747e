gaps:
  - id: gap-export-content
    phrase: '${EXPORT}'
    not: '\bexports? (of|when) delet|\b(types?|module|function|interface|class|symbol|png|svg|image|video|button (style|colou?r))\b'
    within: 1
    settled: 'columns?\b.*(:|are|is)|fields?\b.*(:|are)|(current|active|applied|selected) filters?|same (columns|fields)'
    decision: what an export holds
    ask: Exactly which rows and columns go into the export, and does it follow the filters on screen?
    ticket_line: The export has <columns>, for <rows>.
    acceptance: Export a filtered list; compare its rows and columns.

  - id: gap-export-audience
    phrase: '${EXPORT}'
    not: '\b(types?|module|function|interface|class|symbol|png|svg|image|video|button (style|colou?r))\b'
    within: 2
    settled: '\bonly\b.*\b(admin|owner|manager|own|finance)|\badmins?\b|their own|\b(my|own) (\w+ )?data|permission|\brole\b'
    decision: who may see an export
    ask: Who may run or receive the export, and may it hold personal data that they cannot see elsewhere?
    failure: access
    ticket_line: Only <role> gets the export, and it holds only what they may see.
    acceptance: Export as a plain member; nothing hidden from them is in it.

  - id: gap-bulk-undo
    phrase: '${gap_bulk_delete}'
    within: 2
    settled: 'undo|trash|soft.delet|permanent|restor|irreversibl'
    decision: whether deleting many can be undone
    ask: Can deleting many at once be undone, and what happens to the records that depend on them?
    ticket_line: Deleting asks first and names the count. It <can / cannot> be undone.
    acceptance: Delete a record that others refer to; check what is left of them.

  - id: gap-bulk-selection
    phrase: '${gap_bulk}'
    not: 'import|upload|invit|send'
    within: 2
    about: 'select|checkbox|\blist|table|delet'
    settled: 'select all.*(page|filter|match)|(across|current|all) pages?|(at most|up to|max\w*|limit\w*)( \w+)? \d'
    decision: what a selection covers
    ask: Does a selection reach across pages and filters, and how many items may one action take?
    failure: growth
    ticket_line: '"Select all" takes <this page / every match>, up to <n> items.'
    acceptance: Select all, change the filter, and act; only what was shown as selected changes.

  - id: gap-upload-limits
    phrase: '${UPLOAD}'
    not: 'for example|\bthere (is|are)\b|currently|already|csv|import'
    within: 1
    settled: '\d ?[kmg]i?b\b|(size|type) limit|max\w* (file )?size'
    decision: which files are accepted
    ask: Which file types and sizes are accepted, and what does someone see whose file is refused?
    failure: growth
    ticket_line: It takes <types>, of up to <size>.
    acceptance: Upload a larger file, and one with a false extension; both are refused.

  - id: gap-upload-access
    phrase: '${UPLOAD}'
    not: 'for example|\bthere (is|are)\b|currently|already|csv|import'
    within: 1
    settled: 'signed url|public|private|only .*(see|view|download|access)'
    decision: who can open an uploaded file
    ask: Who can open an uploaded file, and is it removed along with what it belongs to?
    failure: access
    ticket_line: A file can be opened by <whom>, and goes when its record does.
    acceptance: Open a file's address signed out; it is refused.

  - id: gap-audit-content
    phrase: '${AUDIT}'
    within: 1
    settled: '(record|log|captur|track|stor)\w* .*\b(who|actor|user)\b.*\b(when|time\w*)\b|(events|actions)\b.*:'
    decision: what an audit log records
    ask: 'Exactly which actions are recorded, and with what: the old and new values, the address, failed attempts?'
    ticket_line: '<Actions> are recorded, with who, when, and the old and new values.'
    acceptance: Do each of them; each leaves one entry.

  - id: gap-audit-keeping
    phrase: '${AUDIT}'
    within: 1
    settled: 'retention|retain|kept for|${gap_span}|forever'
    decision: how long an audit log is kept
    ask: How long are entries kept, who may read them, and can anyone change or delete one?
    failure: growth
    ticket_line: Entries are kept for <time>, are read by <role>, and never change.
    acceptance: Delete a user; their entries remain.

  - id: gap-trash-keeping
    phrase: '${TRASH}'
    not: 'icon|account'
    within: 1
    settled: '${gap_span}|forever|indefinitely|until .*empt'
    decision: how long deleted things are kept
    ask: How long can a deleted item be restored, by whom, and what comes back with it?
    ticket_line: A deleted item can be restored for <time>, along with <what depends on it>.
    acceptance: Restore an item whose name was taken meanwhile; check the result.

  - id: gap-retention-exceptions
    phrase: '${gap_prune}'
    within: 1
    not: 'export'
    settled: '\b(all|every) (the )?(data|records?|thing)\b|except|exempt|unless|(never|not) (be )?(delet|remov|prun)|pinned|starred|legal hold'
    decision: what a clean-up spares
    ask: Which data does the clean-up cover, and what must it spare, such as items that are pinned or still referred to?
    ticket_line: The clean-up removes <data>, except <exceptions>.
    acceptance: Age a record that is still in use; it stays.

  - id: gap-copy-depth
    phrase: '\b(ability|option|able|allow\w*|want|way|button|let \w+) (\w+ )?(to )?(duplicate|clone) (an? |the |existing )*\w+|^\W*(duplicate|clone) an? \w+'
    within: 1
    settled: '(not|n.t|without|except|including|along with) .*(cop|comments|attachments|history)|(is|are) (not )?copied'
    decision: what a copy includes
    ask: What is copied along with it, such as children, attachments, members and history, and what starts afresh?
    ticket_line: A copy has <parts>, and none of <other parts>.
    acceptance: Edit the copy; the original does not change.

  - id: gap-merge-conflict
    phrase: '\bmerg\w+ (two |duplicate |multiple |several )+\w+|\bmerge (contacts|accounts|users|customers|tickets|tags)\b'
    not: 'branch|pull request|pdf|cell'
    within: 1
    settled: '\bwins?\b|precedence|primary|surviv'
    decision: which values a merge keeps
    ask: Where the two differ, whose values are kept, what happens to references to the other, and can it be undone?
    ticket_line: The <older> record survives, and all references move to it.
    acceptance: Merge two that differ in every field; check each field and reference.

  - id: gap-offline-conflict
    phrase: '\boffline (mode|support|editing|sync\w*|first)|\bwork\w* offline|\b(two.way|bi.?directional) sync\w*|\bsync\w* (\w+ ){0,2}(across|between) (\w+ )?devices'
    within: 1
    settled: '\bwins?\b|conflict.*(resol|keep|ask|merg)|read.only|crdt'
    decision: which of two edits wins
    ask: When the same thing was changed on both sides before they sync, which change wins, and is anyone told?
    failure: concurrency
    ticket_line: When both sides changed a record, <which> wins.
    acceptance: Edit one record on both sides, then sync; check what is kept.

  - id: gap-edit-window
    phrase: '\b(edit|delete)\w* (or \w+ |and \w+ )?((my|their|own|sent|posted|a) )+(comments?|messages?|posts?|reviews?)\b'
    within: 1
    settled: '${gap_span}|any time|history|marked|"edited"'
    decision: what an edit leaves behind
    ask: For how long can it be changed, and do others see that it was, or what it said before?
    ticket_line: It can be changed for <time>, and is then marked as edited.
    acceptance: Change one that has a reply; check what the other person sees.

  - id: gap-limited-answer
    phrase: '${gap_limit}'
    within: 1
    settled: '\b429\b|retry.after|captcha|(unlock|locked).*${gap_span}'
    decision: what someone over a limit gets
    ask: What does someone over the limit get, for how long, and can a stranger use it to lock a real user out?
    failure: access
    ticket_line: Over the limit, the answer is 429 for <time>.
    acceptance: Use up a user's limit from another address; the user can still get in.

define:
  EXPORT: '((\bexport\w* .{0,40}\b(csv|excel|xlsx?|json|pdf|spreadsheet|data)\b|\b(csv|excel|xlsx?|json|data|weekly|daily|monthly|nightly|scheduled) exports?\b|\bdownload .{0,30}\b(csv|excel|spreadsheet)\b)|^# .*\bexport(s|ing)?\b)'
  UPLOAD: '(\b(upload|attach)\w* ((an?|the|their|own|custom|multiple|profile) )*(files?|images?|photos?|pictures?|documents?|avatars?|pdfs?|videos?|logos?)\b|\b(file|image|photo|avatar|document) (uploads?|attachments?)\b|\b(add|support|allow)\w* attachments)'
  AUDIT: '\b(audit|activity) (logs?|trail|logging|history)\b'
  TRASH: '(\bsoft.delet\w+|\b(trash|recycle) ?(bin|can|folder)?\b|\b(restore|recover|undelete) (\w+ )?deleted|\bundo (a )?delet\w+)'

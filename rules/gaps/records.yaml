gaps:
  - id: gap-export-content
    phrase: '${EXPORT}'
    not: '\bexports? (of|when) delet|\b(types?|module|function|interface|class|symbol|png|svg|image|video|gif|pdf|markdown|html|docx|model|onnx|metrics)\b'
    within: 1
    weight: 80
    settled: '(columns?|fields?)\b.*(:|\bare\b)|\b(in|ex)clud\w*( in \w+)?(:|$| .*,.*,)|(current|active|applied|selected) filters?|\bfiltered\b|same (columns|fields)'
    decision: what an export holds
    ask: 'Exactly which records and fields go into the export: everything, with what is related to it, or only what is shown or selected?'
    ticket_line: The export has <columns>, for <rows>.
    acceptance: Export a filtered list; compare its rows and columns.

  - id: gap-export-audience
    phrase: '\b(weekly|daily|monthly|nightly|scheduled) (\w+ )?exports?\b|\bexport\w* .{0,40}\b(every|each) (day|night|week|month|monday)'
    within: 1
    weight: 80
    settled: '\bonly\b.*\b(admin|owner|manager|own|finance)|\badmins?\b|their own|\b(my|own) (\w+ )?data|permission|\brole\b'
    decision: who may see an export
    ask: Where does each export go and who may open it, given that it can hold data that they cannot see elsewhere?
    failure: access
    ticket_line: Only <role> gets the export, and it holds only what they may see.
    acceptance: Export as a plain member; nothing hidden from them is in it.

  - id: gap-bulk-undo
    phrase: '${gap_bulk_delete}'
    within: 1
    weight: 80
    settled: 'undo|trash|soft.delet|permanent|restor|irreversibl'
    decision: whether deleting many can be undone
    ask: Is deleting many at once final or can it be undone, and are the records that depend on them deleted too, kept, or a reason to refuse?
    ticket_line: Deleting asks first and names the count. It <can / cannot> be undone.
    acceptance: Delete a record that others refer to; check what is left of them.

  - id: gap-upload-limits
    phrase: '${UPLOAD}'
    not: 'for example|\bthere (is|are)\b|currently|already|csv|import'
    within: 1
    weight: 70
    settled: '\d ?[kmg]i?b\b|(size|type) limit|max\w* (file )?size'
    decision: which files are accepted
    ask: Which file types and what size are accepted, and are the files open to anyone with their address or only to those who may see what they belong to?
    failure: growth
    ticket_line: It takes <types>, of up to <size>.
    acceptance: Upload a larger file, and one with a false extension; both are refused.

  - id: gap-audit-content
    phrase: '${AUDIT}'
    within: 1
    weight: 80
    settled: '\b(events|actions)\b.*:|retention|retain|kept for'
    decision: what an audit log records
    ask: Which actions are recorded, with the old and new values or only that they happened, and how long are the entries kept?
    ticket_line: '<Actions> are recorded, with who, when, and the old and new values, and kept for <time>.'
    acceptance: Do each of them; each leaves one entry.

  - id: gap-trash-keeping
    phrase: '${TRASH}'
    not: 'icon|account'
    within: 1
    weight: 80
    settled: '${gap_span}|forever|indefinitely|until .*empt'
    decision: how long deleted things are kept
    ask: Does a deleted item stay until someone empties the trash or go after a set time, and does what belonged to it come back with it?
    ticket_line: A deleted item can be restored for <time>, along with <what depends on it>.
    acceptance: Restore an item whose name was taken meanwhile; check the result.

  - id: gap-retention-exceptions
    phrase: '${gap_prune}'
    not: 'export'
    within: 1
    weight: 80
    settled: '\b(all|every) (the )?(data|records?|thing)\b|except|exempt|unless|(never|not) (be )?(delet|remov|prun)|pinned|starred|legal hold'
    decision: what a clean-up spares
    ask: Does the clean-up remove everything past the age, or spare what is pinned, unfinished or still referred to, and is age counted from creation or from last use?
    ticket_line: The clean-up removes <data>, except <exceptions>.
    acceptance: Age a record that is still in use; it stays.

  - id: gap-copy-depth
    phrase: '\b(ability|option|able|allow\w*|want|way|button|let \w+) (\w+ )?(to )?(duplicate|clone) (an? |the |existing )*\w+|^\W*(duplicate|clone) an? \w+'
    within: 1
    weight: 80
    settled: '(not|n.t|without|except|including|along with) .*(cop|comments|attachments|history)|(is|are) (not )?copied'
    decision: what a copy includes
    ask: What is copied along with it, such as children, attachments, members and history, and what starts afresh?
    ticket_line: A copy has <parts>, and none of <other parts>.
    acceptance: Edit the copy; the original does not change.

  - id: gap-merge-conflict
    phrase: '\bmerg\w+ (of )?(two |duplicate |multiple |several )+\w+|\bmerge (contacts|accounts|users|customers|tickets|tags)\b'
    not: 'branch|pull request|pdf|cell'
    within: 1
    weight: 80
    settled: '\bwins?\b|precedence|primary|surviv|resolve conflicts|conflict resolution'
    decision: which values a merge keeps
    ask: Where the two differ, whose values are kept, what happens to references to the other, and can it be undone?
    ticket_line: The <older> record survives, and all references move to it.
    acceptance: Merge two that differ in every field; check each field and reference.

  - id: gap-offline-conflict
    phrase: '\boffline (mode|support|editing|sync\w*|first)|\bwork\w* offline|\b(two.way|bi.?directional) sync\w*|\bsync\w* (\w+ ){0,2}(across|between) (\w+ )?devices'
    within: 1
    weight: 80
    settled: '\bwins?\b|conflict.*(resol|keep|ask|merg)|read.only|crdt'
    decision: which of two edits wins
    ask: When the same thing was changed on both sides before they sync, which change wins, and is anyone told?
    failure: concurrency
    ticket_line: When both sides changed a record, <which> wins.
    acceptance: Edit one record on both sides, then sync; check what is kept.

  - id: gap-edit-window
    phrase: '\b(edit|delete)\w* (or \w+ |and \w+ )?((my|their|own|sent|posted|a) )+(comments?|messages?|posts?|reviews?)\b'
    within: 1
    weight: 80
    settled: '${gap_span}|any time|history|marked|"edited"'
    decision: what an edit leaves behind
    ask: For how long can it be changed, and do others see that it was, or what it said before?
    ticket_line: It can be changed for <time>, and is then marked as edited.
    acceptance: Change one that has a reply; check what the other person sees.

  - id: gap-bulk-fields
    phrase: '\b(bulk|batch|mass|multi).(edit|updat)\w*|\bedit\w* (multiple|several|many) \w+|\bedit\w* .{0,30}in bulk'
    within: 1
    weight: 80
    settled: 'overwrit|append|\b(replac|merg)(e|es|ed)\b|only the (changed|filled)'
    decision: what editing many changes
    ask: Which fields can be changed for many at once, and where the items differ, is each one's value replaced or added to?
    ticket_line: '<Fields> can be changed together. A list, such as tags, is <added to / replaced>.'
    acceptance: Edit two items whose values differ; the other fields stay as they were.

  - id: gap-search-fields
    phrase: '${gap_add_search}|^# .*\bsearch(ing)?\W*$'
    not: '${gap_wider_search}|\b(results?|history|engines?|shortcut|saved?|clear|focus|replace|highlight)\b'
    within: 1
    weight: 80
    settled: '\b(by|on|in|match\w*|across|against|search\w*|includ\w+) (\w+,? ){0,3}(names?|titles?|descriptions?|tags?|e-?mails?|contents?|body|text)\b'
    decision: what a search looks at
    ask: Does the search look only at names and titles or at the content too, and does it match whole words, parts or near misses?
    ticket_line: It matches <parts of words> in <fields>.
    acceptance: Search for a word that stands only in the content; check what is found.

  - id: gap-archive-effect
    phrase: '\barchiv(e|ing) ((an?|the|old|completed|inactive|finished) )*(project|board|task|item|card|channel|note|record|course|conversation|chat|list|team|product|customer|client|account|post|group|workspace|document|ticket|event)s?\b|\b(ability|option|way|able) to "?archive\b'
    not: '\b(zip|tar|wayback)\b'
    within: 1
    weight: 80
    settled: 'read.?only|(no longer|not|n.t) be (edit|chang|modif)'
    decision: what archiving does
    ask: Is an archived item only hidden from lists or also read-only, and does it still show in search and totals?
    ticket_line: An archived item is <read-only>, and is left out of <lists, search and totals>.
    acceptance: Edit an archived item through the API; check the answer.

  - id: gap-backup-keeping
    phrase: '\b(schedul\w+|auto\w*|periodic\w*|regular|daily|nightly|weekly) (\w+ )?back.?ups?\b|\bback.?up schedul\w+'
    within: 1
    weight: 80
    settled: '\b(keep|retain)\w* .*\b(last|latest|\d+)\b|retention|rotat|overwrit|number of backups'
    decision: where backups go, and how many stay
    ask: Where are the backups written, and does each replace the last or are several kept, and how many?
    failure: growth
    ticket_line: Backups go to <place>, and the last <n> are kept.
    acceptance: Let one backup fail; the last good one is still there.

  - id: gap-quota
    phrase: '\b(storage|disk|space|upload|usage) (quota|limit)s?\b|\b(user|account|set|add|an?|per.\w+) quotas?\b|\bquota (management|system|per|for)\b'
    not: '\b(exceed\w*|increase|raise)\b'
    within: 1
    weight: 80
    settled: 'counts? (toward|against)|already (over|above)'
    decision: what counts against a quota
    ask: What counts against the limit, such as shared or deleted items, and what happens to someone who is already over it when it is set?
    failure: growth
    ticket_line: '<Data> counts. Someone over the limit keeps what they have and can add nothing.'
    acceptance: Lower a limit below what is used; nothing is lost.

  - id: gap-waiting-list
    phrase: '\bwait(ing)?.?lists?\b'
    within: 1
    weight: 80
    settled: 'automatically (promot|mov|enrol|regist|add|confirm)|manual|first.come|(promot|mov)\w* automatically'
    decision: who gets a place that comes free
    ask: When a place comes free, does the first in line get it at once, get an offer that runs out, or is everyone told?
    ticket_line: A free place is offered to <whom>, for <time>.
    acceptance: Free one place while two wait; one of them gets it.

  - id: gap-version-keeping
    phrase: '\b(version|revision|edit) history\b|\b(document|file|page|note|content) (versioning|revisions)\b'
    within: 1
    weight: 80
    settled: '(each|every) (save|edit|change)|\blast \d+|${gap_span}'
    decision: what makes a version
    ask: Does every save make a version or only some, how many are kept, and can an old one be restored or only read?
    failure: growth
    ticket_line: '<Each save> makes a version, and the last <n> can be restored.'
    acceptance: Restore an old version; the newer ones are still listed.

  - id: gap-import-mapping
    phrase: '\b(import|migrat)\w* ([\w-]+ ){0,3}from \w+|\b\w+ importer\b'
    not: '\b(csv|excel|spreadsheet|files?|url|clipboard|json|module|package)\b|migrat\w* .*\bto\b'
    within: 1
    weight: 85
    about: '\bimport|\bdata\b'
    settled: '\bmap(s|ped|ping)?\b|\bbecomes?\b|(not|n.t) (be )?imported'
    decision: what an import carries over
    ask: Which of the other tool's data is carried over, what becomes of what has no counterpart here, and is what exists already skipped or added again?
    ticket_line: '<Their data> becomes <ours>. <The rest> is left out, and listed.'
    acceptance: Import a full sample twice; check each field and the count.

  - id: gap-sync-direction
    phrase: '\bsync(hroni[sz]\w+|ing)? (\w+ ){0,2}with \w+|\b(calendar|caldav|carddav|contacts?) (sync(hroni[sz]ation)?|integration)\W*$'
    not: '\b(scroll\w*|theme|upstream|fork|audio|video)\b'
    within: 1
    weight: 75
    settled: '(one|two|1|2).way|bi.?directional|both (ways|directions)|read.only'
    decision: which way a sync runs
    ask: Does the sync run one way or both, and what happens here when something is changed or deleted on the other side?
    ticket_line: Changes flow from <source> to <target>. A deletion there <is repeated> here.
    acceptance: Change one record on each side, then sync; check both.

define:
  EXPORT: '((\bexport\w* .{0,40}\b(csv|excel|xlsx?|json|spreadsheet|data)\b|\b(csv|excel|xlsx?|json|data|weekly|daily|monthly|nightly|scheduled) exports?\b|\bdownload .{0,30}\b(csv|excel|spreadsheet)\b)|^# .*\bexport(s|ing)?\b)'
  UPLOAD: '(\b(upload|attach)\w* ((an?|the|their|own|custom|multiple|profile) )*(files?|images?|photos?|pictures?|documents?|avatars?|pdfs?|videos?|logos?|attachments?)\b|\b(file|image|photo|avatar|document) (uploads?|attachments?)\b|\b(add|support|allow)\w* attachments|^# .*\battachments\W*$)'
  AUDIT: '\b(audit|activity).?(logs?|trails?|logging|history)\b'
  TRASH: '(\bsoft.delet\w+|\b(trash|recycl\w+) ?(bin|can|folder)\b|^# .*\btrash\W*$|\b(restore|recover|undelete) (\w+ )?deleted|\bundo (a )?delet\w+)'

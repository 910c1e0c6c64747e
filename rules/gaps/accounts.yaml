gaps:
  - id: gap-erasure
    phrase: '${ERASE}'
    not: '\b(bank|e-?mail|mail|linked|connected|service|cloud) accounts?'
    within: 1
    weight: 90
    settled: 'anonymi[sz]ed|reassign|cascade|\b(is|are|be) (kept|retained|preserved)|\b(stay|remain)s? (as|under|with)'
    decision: what deleting an account removes
    ask: When an account is deleted, is what its owner created or shared deleted too, kept without the name, or handed to someone else?
    failure: access
    ticket_line: Deleting an account removes <data>. <Other data> is kept without the name.
    acceptance: Delete an account that shares content with another; check what the other still sees.

  - id: gap-role-grant
    phrase: '${ROLES}'
    not: 'invit|\baria\b|\biam\b|ansible|discord'
    within: 1
    weight: 60
    settled: '\b(admin|owner|manager|facilitator|creator)\w*\b.*\b(can|may|able to) (\w+ ){0,5}(assign|grant|change|give|set|promote)\w* (\w+ ){0,2}roles?|(assigned|granted|given) by|only .*(assign|grant)'
    decision: who may grant a role
    ask: 'Who may grant or take away the role: only an admin, or also those who hold it?'
    failure: access
    ticket_line: Only <role> may grant a role, and never one above their own.
    acceptance: Grant yourself a higher role as a plain member; it is refused.

  - id: gap-role-rights
    phrase: '${ROLES}'
    not: 'invit|\baria\b|\biam\b|ansible|discord'
    within: 1
    weight: 80
    settled: 'matrix|\b(can|may) only\b|\b(role|viewer|editor|moderator|member)s? (can|may) (view|read|edit|see|create|delete).*\b(not|only|cannot)\b'
    decision: what each role may do
    ask: Exactly which actions and data does the role open and which stay closed, does it hold everywhere or for single items, and who may grant it?
    failure: access
    ticket_line: '<Role> may <actions>, and nothing else. Existing users become <role>.'
    acceptance: Try each action in each role, through the API; only the listed ones succeed.

  - id: gap-invitee
    phrase: '${INVITE}'
    not: 'calendar|meeting|\bics\b|discord|slack|\bbot\b'
    within: 1
    weight: 80
    settled: '(expir|valid).*${gap_span}|(never|not) expire|\bexpir(y|ation)\b'
    decision: how long an invitation stands, and for whom
    ask: Does an invitation expire, and can anyone who gets hold of it accept, or only the invited person, with or without an account?
    failure: access
    ticket_line: An invitation works for <time>, and only for <whom>.
    acceptance: Accept an old invitation, and a forwarded one; both are refused.

  - id: gap-account-linking
    phrase: '${SSO}'
    not: '\blog.?out|\b(groups?|roles?|claims?)\b'
    within: 1
    weight: 80
    settled: '\b(link|match|merg)\w* .*(account|e-?mail|user)|same e-?mail|provision|\bjit\b|auto\w*.(creat|regist)'
    decision: which account an outside login opens
    ask: At a first login through the provider, is an account created, linked to an existing one with the same email, or refused until an admin adds it?
    failure: access
    ticket_line: An outside login is linked to an account only by <proof>.
    acceptance: Sign in with an unverified address that an account has; it is not opened.

  - id: gap-lost-factor
    phrase: '${SECOND_FACTOR}'
    not: '\b(reset|requir|enforc|forc|remember)\w*'
    within: 1
    weight: 80
    settled: '(recovery|backup) (code|key)|lost|loses'
    decision: how to get in without the second factor
    ask: 'How does someone who has lost their second factor get back in: by recovery codes, by email or through an admin?'
    failure: access
    ticket_line: Someone without their device gets in by <way>.
    acceptance: Use a recovery code twice; the second use is refused.

  - id: gap-new-address
    phrase: '\b(chang|updat|edit)\w* (my |their |the |your |own |user |account )*e-?mail( address)?\b'
    not: 'template|subject|text|footer|notif'
    within: 1
    weight: 80
    settled: 'verif|confirm'
    decision: when a new address takes effect
    ask: Must the new address be confirmed before it takes effect, and is the old one told?
    failure: access
    ticket_line: A new address counts once it is confirmed, and the old one is told.
    acceptance: Change the address and do not confirm; the old one still signs in.

  - id: gap-impersonation
    phrase: '\bimpersonat\w+ (\w+ )?users?|user impersonation|\blog ?in as (an?(other)? )?(user|customer)'
    within: 1
    weight: 80
    settled: 'audit|logged|recorded'
    decision: what an impersonator may do
    ask: What may someone do while acting as another user, and under whose name is it recorded?
    failure: access
    ticket_line: Each action is recorded under both names. <Actions> are refused.
    acceptance: Act as another user; the record names both.

  - id: gap-former-owner
    phrase: '\btransfer\w* (\w+ ){0,2}ownership|ownership transfer|\bchange (the )?owner\b'
    within: 1
    weight: 80
    settled: '(previous|old|former|original) owner|must accept'
    decision: what a transfer leaves the old owner
    ask: Must the new owner accept, and what access does the old owner keep?
    failure: access
    ticket_line: The transfer takes effect once accepted. The old owner becomes <role>.
    acceptance: Act as the old owner afterwards; only that role's actions succeed.

  - id: gap-suspension
    phrase: '\b(ban|suspend|deactivate|disable|block)(ning|ing)? ((an?|the|other|inactive) )?(user|account|member)s?\b( accounts?)?(\W*$| (from the|and|or|by|as|either|without|temp\w+|in|on|via)\b)|\b(user|account) (ban|suspension|deactivation|blocking)'
    within: 1
    weight: 80
    settled: '\b(content|posts|comments|data)\b.*\b(hidden|stays?|remains?|kept|visible|removed)'
    decision: what a ban leaves of a user
    ask: Does what a banned or disabled user has created stay visible, and do their open sessions and tokens stop at once or only the next login?
    failure: access
    ticket_line: Their content is <hidden / kept>, and their sessions end at once.
    acceptance: Ban someone who is signed in; their next request is refused.

  - id: gap-permission-clash
    phrase: '\b(granular|fine.grained|per.\w+|\w+.level|group|folder) (permissions?|access control|access rights)\b'
    within: 1
    weight: 75
    settled: 'inherit|overrid|precedence|\bwins?\b|most (permissive|restrictive)'
    decision: which of two permissions counts
    ask: Which actions can be allowed separately, and where a narrow permission and a wider one disagree, which of them wins?
    failure: access
    ticket_line: '<Actions> are allowed separately. The <narrower> permission wins.'
    acceptance: Allow an action widely and deny it narrowly; check which holds.

define:
  ERASE: '((\b(delet|clos|remov|eras)\w* (of )?((my|their|his|her|your|an?|the|own|user|user.s|users.) ){0,3}accounts?\b|\b(account|user) (deletion|removal|closure|erasure)|right to (be forgotten|erasure)|delete themselves)|^# .*(\baccounts? (self.)?delet\w+|\bdelet\w+ (\w+ )?(account|profile)\b))'
  ROLES: '((\b(add|new|introduc|creat|implement|support|custom|more|need|assign|grant|want)\w* ([\w"/-]+ ){0,3}roles?\b|\b(read|view).?only (users?|accounts?|access|permissions?|members?|moderators?|admins?)\b|\brole.based|\brbac\b|\b(user|read.only|view.only|viewer|moderator|guest|editor|auditor) roles?\b|\broles? (and|&) permissions|\b(promote|make) (\w+ ){1,3}(an? |to )admin)|^# .*\b(roles|\w+ role|permission (levels|system))\b)'
  INVITE: '((\binvite ([\w-]+ ){0,3}(users?|members?|people|someone|others|colleagues|teammates|collaborators|friends|guests?)\b|\binvitations?\b|\binvite.(by|via|links?|system|flow)|\b(team|user|member|e-?mail) invites?\b)|^# .*\binvit\w+)'
  SSO: '(\b(sso|saml|oidc|openid connect|ldap|single sign.on|social (login|sign.in|auth\w*))\b|\b(log|sign).?(in|up) (with|via|using|through) (google|github|apple|facebook|microsoft|oauth)|\b(google|github|oauth2?) (login|sign.in|authentication))'
  SECOND_FACTOR: '\b(2fa|mfa|totp|(two|2|multi).factor)\b'

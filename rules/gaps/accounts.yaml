gaps:
  - id: gap-erasure
    phrase: '${ERASE}'
    within: 2
    settled: 'anonymi[sz]ed|reassign|cascade|\b(is|are|be) (kept|retained|preserved)|\b(stay|remain)s? (as|under|with)'
    decision: what deleting an account removes
    ask: What does deleting an account remove, and what is kept or anonymised, such as shared content, billing records and backups?
    failure: access
    ticket_line: Deleting an account removes <data>. <Other data> is kept without the name.
    acceptance: Delete an account that shares content with another; check what the other still sees.

  - id: gap-grace-period
    phrase: '${ERASE}'
    within: 2
    settled: 'cascad|(completely|fully) (remov|delet)|grace|cooling|${gap_span}|immediately|at once|irreversibl|cannot be undone|permanent'
    decision: when an account is gone for good
    ask: Is the account gone at once, or can it be brought back for a while?
    ticket_line: An account can be restored for <time>, and is then gone for good.
    acceptance: Sign in just after the deletion; check what is offered.

  - id: gap-role-grant
    phrase: '${ROLES}'
    within: 2
    settled: '\b(admin|owner|manager|facilitator|creator)\w*\b.*\b(can|may|able to) (\w+ ){0,5}(assign|grant|change|give|set|promote)\w* (\w+ ){0,2}roles?|(assigned|granted|given) by|only .*(assign|grant)'
    decision: who may grant a role
    ask: Who may grant or take away a role, and can anyone raise their own or remove the last admin?
    failure: access
    ticket_line: Only <role> may grant a role, and never one above their own.
    acceptance: Grant yourself a higher role as a plain member; it is refused.

  - id: gap-role-rights
    phrase: '${ROLES}'
    within: 1
    not: 'invit'
    settled: 'read.?only\W*$|\b(can''t|cannot|may not|can only|but not)\b|matrix|\b(role|viewer|editor|moderator|member)s? (can|may) (view|read|edit|see|create|delete)'
    decision: what each role may do
    ask: Exactly which actions does each role allow, and which role do existing users get?
    failure: access
    ticket_line: '<Role> may <actions>, and nothing else. Existing users become <role>.'
    acceptance: Try each action in each role, through the API; only the listed ones succeed.

  - id: gap-invitation-lifetime
    phrase: '${INVITE}'
    within: 2
    settled: '(expir|valid).*${gap_span}|(never|not) expire|already has an account'
    decision: how long an invitation stands
    ask: How long is an invitation valid, and can it be withdrawn or sent again?
    failure: access
    ticket_line: An invitation expires after <time>, and <role> can withdraw it.
    acceptance: Accept a withdrawn invitation; it is refused.

  - id: gap-invitee
    phrase: '${INVITE}'
    within: 2
    settled: '\b(not|already) (an? )?member|already (a |an )?member.*\b(error|ignor|show|refus|reject|no.op)|(if|when) .*(already|no account|not (yet )?registered)'
    decision: what an invitation does for a known address
    ask: What happens if the invited person is already a member, has no account, or signs in under another address?
    failure: duplicates
    ticket_line: An invitation works only for <address>. For an existing member it <does nothing>.
    acceptance: Invite one address twice; there is one membership.

  - id: gap-invitee-role
    phrase: '${INVITE}'
    within: 2
    settled: '\broles?\b|\bas (an? )?(member|viewer|editor|admin|guest)|permission'
    decision: what an invited person may do
    ask: Which role or rights does someone get by accepting an invitation?
    failure: access
    ticket_line: An invited person joins as <role>.
    acceptance: Accept an invitation; only that role's actions succeed.

  - id: gap-account-linking
    phrase: '${SSO}'
    within: 2
    settled: '\b(link|match|merg)\w* .*(account|e-?mail|user)|same e-?mail'
    decision: which account an outside login opens
    ask: If an account with the same email exists already, is the outside login linked to it, and on what proof?
    failure: access
    ticket_line: An outside login is linked to an account only by <proof>.
    acceptance: Sign in with an unverified address that an account has; it is not opened.

  - id: gap-provisioning
    phrase: '${SSO}'
    within: 2
    settled: 'provision|\bjit\b|auto\w*.(creat|regist)|(created|registered) (automatically|on first)|allowed domains|first (login|sign.in)'
    decision: who gets an account at first login
    ask: Does everyone whom the provider knows get an account at first login, and with which role?
    failure: access
    ticket_line: A first login creates an account with <role>, for <domains> only.
    acceptance: Sign in from another domain; no account is made.

  - id: gap-lost-factor
    phrase: '${SECOND_FACTOR}'
    within: 2
    settled: '(recovery|backup) (code|key)|lost|loses'
    decision: how to get in without the second factor
    ask: How does someone who has lost their second factor get back in?
    failure: access
    ticket_line: Someone without their device gets in by <way>.
    acceptance: Use a recovery code twice; the second use is refused.

  - id: gap-factor-required
    phrase: '${SECOND_FACTOR}'
    within: 2
    settled: 'optional|mandatory|enforc|opt.in|required for|require (it|all|every)'
    decision: who must use a second factor
    ask: Is the second factor optional, or can it be required, and does it cover API access too?
    failure: access
    ticket_line: A second factor is required of <whom>.
    acceptance: Sign in by every other way, such as a reset link; the factor is still asked for.

  - id: gap-new-address
    phrase: '\b(chang|updat|edit)\w* (my |their |the |your |own |user |account )*e-?mail( address)?\b'
    not: 'template|subject|text|footer|notif'
    within: 1
    settled: 'verif|confirm'
    decision: when a new address takes effect
    ask: Must the new address be confirmed before it takes effect, and is the old one told?
    failure: access
    ticket_line: A new address counts once it is confirmed, and the old one is told.
    acceptance: Change the address and do not confirm; the old one still signs in.

  - id: gap-impersonation
    phrase: '\bimpersonat\w+ (\w+ )?users?|user impersonation|\blog ?in as (an?(other)? )?(user|customer)'
    within: 1
    settled: 'audit|logged|recorded'
    decision: what an impersonator may do
    ask: What may someone do while acting as another user, and under whose name is it recorded?
    failure: access
    ticket_line: Each action is recorded under both names. <Actions> are refused.
    acceptance: Act as another user; the record names both.

  - id: gap-former-owner
    phrase: '\btransfer\w* (\w+ ){0,2}ownership|ownership transfer|\bchange (the )?owner\b'
    within: 2
    settled: '(previous|old|former|original) owner|must accept'
    decision: what a transfer leaves the old owner
    ask: Must the new owner accept, and what access does the old owner keep?
    failure: access
    ticket_line: The transfer takes effect once accepted. The old owner becomes <role>.
    acceptance: Act as the old owner afterwards; only that role's actions succeed.

define:
  ERASE: '((\b(delet|clos|remov|eras)\w* (of )?((my|their|his|her|your|an?|the|own|user|user.s|users.) ){0,3}accounts?\b|\b(account|user) (deletion|removal|closure|erasure)|right to (be forgotten|erasure)|delete themselves)|^# .*(\baccounts?\b.*\bdelet\w+|\bdelet\w+ (\w+ )?(account|profile)\b))'
  ROLES: '((\b(add|new|introduc|creat|implement|support|custom|more|need|assign|grant|want)\w* ([\w"/-]+ ){0,3}roles?\b|\brole.based|\brbac\b|\b(user|read.only|view.only|viewer|moderator|guest|editor|auditor) roles?\b|\broles? (and|&) permissions|\b(promote|make) (\w+ ){1,3}(an? |to )admin)|^# .*\b(roles|\w+ role|permission (levels|system))\b)'
  INVITE: '((\binvite ([\w-]+ ){0,3}(users?|members?|people|someone|others|colleagues|teammates|collaborators|friends|guests?)\b|\binvitations?\b|\binvite.(by|via|links?|system|flow)|\b(team|user|member|e-?mail) invites?\b)|^# .*\binvit\w+)'
  SSO: '(\b(sso|saml|oidc|openid connect|ldap|single sign.on|social (login|sign.in|auth\w*))\b|\b(log|sign).?(in|up) (with|via|using|through) (google|github|apple|facebook|microsoft|oauth)|\b(google|github|oauth2?) (login|sign.in|authentication))'
  SECOND_FACTOR: '\b(2fa|mfa|totp|(two|2|multi).factor)\b'

gaps:
  - id: gap-refund-failure
    phrase: '${gap_refund}'
    within: 1
    weight: 80
    settled: '(refund|gateway|provider|stripe)\w* (\w+ )?(fail|declin|error|time)|(fail|declin)\w* refund|atomic|roll(s|ed)? ?back'
    decision: what a failed refund leaves
    ask: If the payment provider refuses the refund, or it fails halfway, is our side rolled back, left pending or tried again?
    failure: partial-failure
    ticket_line: The order changes only once the provider confirms. A failed refund is shown to <whom>.
    acceptance: Let the provider time out after it has paid; the customer is refunded once.

  - id: gap-refund-share
    phrase: '\bpartial(ly)? refund\w*|\brefund\w* (\w+ ){0,2}(part|individual|single|some)\b'
    not: 'pro.?rat'
    within: 1
    weight: 85
    settled: '\b(tax|vat|shipping|discounts?|coupons?)\b.*(proportion|pro.?rat|refunded|not )'
    decision: what a partial refund includes
    ask: Is the part a free amount or worked out from the items, and do tax, fees and discounts go back in proportion or not at all?
    failure: money
    ticket_line: A partial refund returns its share of <tax and discounts>, and none of <fees>.
    acceptance: Refund a discounted order item by item; the sum is what was paid.

  - id: gap-series-change
    phrase: '${RECURRING}'
    not: 'pro.?rat|subscription'
    within: 1
    weight: 80
    settled: '(this|single|one|future|all) (and \w+ )?(occurrence|instance)s?|whole series'
    decision: what changing a series does
    ask: Are occurrences created ahead or one at a time, and does editing or skipping one change the rest of the series?
    ticket_line: A change affects future occurrences only. A series ends <when>.
    acceptance: Change a series that has begun; earlier occurrences stay as they were.

  - id: gap-coupon-limits
    phrase: '${COUPON}'
    within: 1
    weight: 80
    settled: 'stack|combin|(once|one|single|\d+) (use|time|per)|usage limit|max\w* (uses|redemptions)'
    decision: how often a code can be used
    ask: How often can a code be used, by one customer and in all, and does it combine with other discounts?
    failure: money
    ticket_line: A code works <n> times for each customer, and not with another.
    acceptance: Redeem its last use twice at the same moment; one is refused.

  - id: gap-plan-change
    phrase: '\b(upgrad|downgrad|chang|switch|cancel|paus)\w* (or \w+ |and \w+ )?((an?|the|their|my|between) )?(subscription|plan|membership)s?\b|\b(subscription|plan) (upgrade|downgrade|change|cancell?ation)s?\b'
    not: 'pro.?rat'
    within: 1
    weight: 80
    about: '\bbill|\bpa(y|id)|pric|stripe|charg|invoice|\btier'
    settled: 'immediately|at once|end of (the |their )?(\w+ ){0,2}(period|cycle|month|term)|next (renewal|billing)'
    decision: when a change of plan takes effect
    ask: Does the change take effect at once or at the end of the paid period, and is unused time refunded, credited or lost?
    failure: money
    ticket_line: It takes effect <when>. Unused time is <credited>.
    acceptance: Change the plan in the middle of a period; check the next invoice.

define:
  RECURRING: '((\b(recurring|repeating|recurrent) (\w+ )?(tasks?|events?|invoices?|payments?|transactions?|bookings?|expenses?|bills?|appointments?|orders?|meetings?|todos?|chores?|reservations?|cards?)\b)|^# .*\brecurrence\b)'
  COUPON: '\b(coupons?|vouchers?|(promo\w*|discount) codes?)\b'

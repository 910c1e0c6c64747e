gaps:
  - id: gap-refund-failure
    phrase: '${gap_refund}'
    within: 2
    settled: '(refund|gateway|provider|stripe)\w* (\w+ )?(fail|declin|error|time)|(fail|declin)\w* refund|atomic|roll(s|ed)? ?back'
    decision: what a failed refund leaves
    ask: If the payment provider refuses the refund, or it fails halfway, what state is the order left in, and who is told?
    failure: partial-failure
    ticket_line: The order changes only once the provider confirms. A failed refund is shown to <whom>.
    acceptance: Let the provider time out after it has paid; the customer is refunded once.

  - id: gap-refund-share
    phrase: '\bpartial(ly)? refund\w*|\brefund\w* (\w+ ){0,2}(part|individual|single|some)\b|\bcancel\w* .{0,40}individually'
    within: 2
    settled: '\b(tax|vat|shipping|discounts?|coupons?)\b.*(proportion|pro.?rat|refunded|not )'
    decision: what a partial refund includes
    ask: How are tax, fees and discounts on the whole order shared out when only a part is refunded?
    failure: money
    ticket_line: A partial refund returns its share of <tax and discounts>, and none of <fees>.
    acceptance: Refund a discounted order item by item; the sum is what was paid.

  - id: gap-proration
    phrase: '\bpro.?rat(e[ds]?|ion|a|ing)\b'
    within: 2
    settled: '\b(by|per|to) (the )?(day|second|hour)\b|\bdaily\b|(remaining|unused) days|days (remaining|left)'
    decision: how time is prorated
    ask: Is the unused time counted by the day or the second, and in months of which length?
    failure: money
    ticket_line: Unused time is counted in whole <days> of the actual period.
    acceptance: Change the plan on 15 February and on 15 March; check both amounts.

  - id: gap-series-change
    phrase: '${RECURRING}'
    not: 'pro.?rat|subscription'
    within: 2
    settled: '(this|single|one|future|all) (and \w+ )?(occurrence|instance)s?|end date|until|whole series'
    decision: what changing a series does
    ask: When does the series end, and does changing it affect one occurrence, future ones or those already made?
    ticket_line: A change affects future occurrences only. A series ends <when>.
    acceptance: Change a series that has begun; earlier occurrences stay as they were.

  - id: gap-coupon-limits
    phrase: '${COUPON}'
    within: 1
    settled: 'stack|combin|(once|one|single|\d+) (use|time|per)|usage limit|max\w* (uses|redemptions)'
    decision: how often a code can be used
    ask: How often can a code be used, by one customer and in all, and does it combine with other discounts?
    failure: money
    ticket_line: A code works <n> times for each customer, and not with another.
    acceptance: Redeem its last use twice at the same moment; one is refused.

define:
  RECURRING: '((\b(recurring|repeating|recurrent) (\w+ )?(tasks?|events?|invoices?|payments?|transactions?|bookings?|expenses?|bills?|appointments?|orders?|meetings?|todos?)\b)|^# .*\brecurr\w+)'
  COUPON: '\b(coupons?|vouchers?|(promo\w*|discount) codes?)\b'

gaps:
  - id: gap-currency
    phrase: '\b(multi.?currency|(multiple|other|local|different|foreign|their|\w+''s) currenc\w+|convert\w* .{0,30}currenc\w+)'
    weight: 80
    settled: '\brates?\b.*\b(at|from|of the)\b|(no|never|not) conver|iso.?4217'
    decision: which exchange rate applies
    ask: Are amounts converted or only labelled, and if converted, at a rate that is entered or fetched, and of which day?
    failure: money
    ticket_line: Convert with the rate from <source> at <moment>, and store the rate.
    acceptance: Pay in JPY, change the rate, and refund; the refund equals the payment.

gaps:
  - id: gap-month-end
    phrase: '\brecurring (\w+ )?(invoices?|payments?|billing|bills?|transactions?|expenses?)\b|\b(bill|charge|renew|invoice)\w* (\w+ ){0,2}(monthly|(every|each) month)\b'
    within: 3
    weight: 70
    settled: '\b(31st|1st|first|last day|shorter month|february|30 days|day \d)'
    decision: the date in a shorter month
    ask: What is a month after 31 January, and does the date return to the 31st afterwards?
    failure: time
    ticket_line: In a shorter month it falls on the last day, and then returns to its own date.
    acceptance: Start on 31 January; the next two dates end February and March.

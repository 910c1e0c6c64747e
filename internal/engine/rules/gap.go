package rules

// Gap is a decision that a ticket's phrase leaves open.
type Gap struct {
	ID string `yaml:"id"`
	// Phrase finds the sentence that hides the decision.
	Phrase *Pattern `yaml:"phrase"`
	// About must also stand somewhere in the ticket.
	About *Pattern `yaml:"about,omitempty"`
	// Settled finds a sentence, anywhere in the ticket, that makes the decision.
	Settled  *Pattern `yaml:"settled,omitempty"`
	Decision string   `yaml:"decision,omitempty"`
	Ask      string   `yaml:"ask"`
	Failure  string   `yaml:"failure,omitempty"`
	// TicketLine and Acceptance are the lines that would close the gap in the ticket.
	TicketLine string `yaml:"ticket_line,omitempty"`
	Acceptance string `yaml:"acceptance,omitempty"`
	// Choices are the ways in which code makes the decision. The first that matches counts.
	Choices []Choice `yaml:"choices,omitempty"`

	Origin Origin `yaml:"-"`
}

// Choice is one way in which code decides what a ticket left open.
type Choice struct {
	// Chose completes the sentence "these lines chose …".
	Chose string `yaml:"chose"`
	Case  `yaml:",inline"`
	Any   []Case `yaml:"any,omitempty"`
}

// Control recognises a guard against a kind of failure, or a test for it.
type Control struct {
	ID      string `yaml:"id"`
	Failure string `yaml:"failure"`
	// Shows is "guarded" or "tested".
	Shows string `yaml:"shows"`
	Case  `yaml:",inline"`
	Any   []Case `yaml:"any,omitempty"`

	Origin Origin `yaml:"-"`
}

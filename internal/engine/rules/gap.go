package rules

// Gap is a decision that a ticket's phrase leaves open.
type Gap struct {
	ID string `yaml:"id"`
	// Phrase finds the sentence that hides the decision.
	Phrase *Pattern `yaml:"phrase"`
	// Not rules out a sentence that it matches.
	Not *Pattern `yaml:"not,omitempty"`
	// Within is how many sentences into the ticket, after its title, the phrase may stand. It is 0 for anywhere.
	Within int `yaml:"within,omitempty"`
	// Weight says how much the answer is needed, from 1 to 100. A gap without one is asked wherever it is open.
	Weight int `yaml:"weight,omitempty"`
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
	// Fills matches added lines. Its named groups fill the blanks of the same names, such as <key>, in those lines.
	Fills *Pattern `yaml:"fills,omitempty"`
	// Choices are the ways in which code makes the decision. The first that matches counts.
	Choices []Choice `yaml:"choices,omitempty"`

	Origin Origin `yaml:"-"`
}

// Choice is one way in which code decides what a ticket left open.
type Choice struct {
	// Chose completes the sentence "these lines chose …".
	Chose string `yaml:"chose"`
	// Against finds a sentence of the ticket that rules this choice out.
	Against *Pattern `yaml:"against,omitempty"`
	Case    `yaml:",inline"`
	Any     []Case `yaml:"any,omitempty"`
}

// Control recognises a guard against a kind of failure, a test for it, or a sign of it.
type Control struct {
	ID      string `yaml:"id"`
	Failure string `yaml:"failure"`
	// Shows is Guarded, Tested or Risked.
	Shows string `yaml:"shows"`
	// About finds a sentence of a ticket to which the control matters.
	About *Pattern `yaml:"about,omitempty"`
	// Demanded finds a sentence of a ticket that asks for the control.
	Demanded *Pattern `yaml:"demanded,omitempty"`
	Case     `yaml:",inline"`
	Any      []Case `yaml:"any,omitempty"`

	Origin Origin `yaml:"-"`
}

// What a control shows.
const (
	Guarded = "guarded"
	Tested  = "tested"
	Risked  = "risked"
)

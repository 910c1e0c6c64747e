package drill

import (
	"fmt"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// Show adds the check to a document.
func (c *Check) Show(d *document.Document) {
	d.Heading("Check of form")
	d.Paragraph(report.Faint, c.Caveat)
	for _, p := range c.Points {
		switch p.Verdict {
		case Said:
			d.Item(report.Green, "said: "+p.What)
		case Missing:
			d.Item(report.Yellow, "missing: "+p.What+". "+p.Advice)
		case Unsure: // silence is better than failing a good answer
		}
	}
	if len(c.Claims) > 0 {
		d.Heading("Claims with no number or name behind them")
	}
	for _, claim := range c.Claims {
		d.Item(report.Yellow, `"`+claim.Word+`" in: `+plaintext.Clip(claim.Sentence, 160))
	}
	if len(c.Missing) > 0 {
		d.Heading("Names that the repository lacks")
	}
	for _, name := range c.Missing {
		d.Item(report.Red, fmt.Sprintf("The %s %s does not exist.", name.Kind, document.Code(name.Text)))
	}
}

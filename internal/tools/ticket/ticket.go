// Package ticket says which decisions a ticket leaves open. The engine does the matching.
package ticket

import (
	"cmp"
	"fmt"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// Gap is a decision that a ticket leaves open.
type Gap struct {
	Rule string `json:"rule"`
	// Line is 0, and Phrase empty, for a decision that no phrase of the ticket hints at.
	Line       int    `json:"line"`
	Phrase     string `json:"phrase"`
	Question   string `json:"question"`
	Decision   string `json:"decision,omitempty"`
	Failure    string `json:"failure,omitempty"`
	TicketLine string `json:"ticket_line,omitempty"`
	Acceptance string `json:"acceptance,omitempty"`
}

// Open returns all the gaps of a ticket, in the order of its lines.
func Open(text string, known []*rules.Gap) []Gap { return inOrder(match.ReadTicket(text).Gaps(known)) }

// Pressing returns those of them that are worth asking before there is any code.
func Pressing(text string, known []*rules.Gap) []Gap {
	return inOrder(match.ReadTicket(text).PressingGaps(known))
}

func inOrder(found []match.OpenGap) []Gap {
	gaps := []Gap{}
	for _, open := range found {
		gaps = append(gaps, describe(open))
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(a.Line, b.Line) })
	return gaps
}

// Unhinted describes a gap that no phrase raised.
func Unhinted(gap *rules.Gap) Gap { return describe(match.OpenGap{Gap: gap}) }

func describe(open match.OpenGap) Gap {
	fill := func(template string) string { return walkthrough.Fill(template, open.Values) }
	g := open.Gap
	return Gap{g.ID, open.Line, open.Phrase, fill(g.Ask), fill(g.Decision), g.Failure, fill(g.TicketLine), fill(g.Acceptance)}
}

// Show adds gaps to a document, under the phrases that hide them.
func Show(d *document.Document, gaps []Gap) {
	for i, g := range gaps {
		if i == 0 || g.Line != gaps[i-1].Line || g.Phrase != gaps[i-1].Phrase {
			d.Heading(fmt.Sprintf("Line %d: %s", g.Line, document.Code(plaintext.Clip(g.Phrase, 100))))
		}
		d.Item(report.Plain, g.Question+" · "+document.Code(g.Rule))
		if g.TicketLine != "" {
			d.Detail(report.Faint, "For the ticket: "+g.TicketLine)
		}
	}
}

// Package ticket says what a ticket is about and which decisions it leaves open. The engine does the matching.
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

// Open returns the gaps of a ticket, in the order of its lines.
func Open(text string, known []*rules.Gap) []Gap {
	gaps := []Gap{}
	for _, open := range match.Gaps(text, known) {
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

// Bearing is how a ticket bears on one gap.
type Bearing struct {
	// Raised is set if the gap's phrase stands in the ticket, and OnTopic if its about does.
	Raised, OnTopic, Settled bool
}

// Bearings runs each of a gap's three patterns by itself.
func Bearings(text string, known []*rules.Gap) map[*rules.Gap]Bearing {
	holds := func(probe func(*rules.Gap) *rules.Gap) map[string]bool {
		var probes []*rules.Gap
		for _, g := range known {
			if p := probe(g); p.Phrase != nil {
				p.ID, probes = g.ID, append(probes, p)
			}
		}
		found := map[string]bool{}
		for _, open := range match.Gaps(text, probes) {
			found[open.Gap.ID] = true
		}
		return found
	}
	anything := rules.NewPattern(".")
	raised := holds(func(g *rules.Gap) *rules.Gap { return &rules.Gap{Phrase: g.Phrase} })
	onTopic := holds(func(g *rules.Gap) *rules.Gap { return &rules.Gap{Phrase: g.About} })
	unsettled := holds(func(g *rules.Gap) *rules.Gap { return &rules.Gap{Phrase: anything, Settled: g.Settled} })
	bearings := make(map[*rules.Gap]Bearing, len(known))
	for _, g := range known {
		bearings[g] = Bearing{raised[g.ID], onTopic[g.ID], len(unsettled) > 0 && !unsettled[g.ID]}
	}
	return bearings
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

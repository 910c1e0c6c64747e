package gaplog

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// shownEntries is how many of a group's entries are listed, the last in the log first.
const shownEntries = 5

// Show adds the report to a document.
func (r *Report) Show(d *document.Document) {
	recurring := 0
	for _, g := range r.Groups {
		if g.Remedy != nil {
			recurring++
			g.show(d)
		}
	}
	if len(r.Groups) > recurring {
		d.Heading("Missed once")
	}
	for _, g := range r.Groups[recurring:] {
		d.Item(report.Plain, g.Decision)
		if details := g.Entries[0].details(); details != "" {
			d.Detail(report.Faint, details)
		}
	}
	d.Paragraph(report.Faint, fmt.Sprintf("Entries: %d. Decisions: %d. Missed more than once: %d.", r.Entries, len(r.Groups), recurring))
}

func (g *Group) show(d *document.Document) {
	d.Heading(fmt.Sprintf("%s (%s)", g.Decision, plaintext.Count(g.Count, "time")))
	for _, e := range slices.Backward(g.Entries[max(g.Count-shownEntries, 0):]) {
		if details := e.details(); details != "" {
			d.Item(report.Plain, details)
		}
	}
	d.Paragraph(report.Green, "A line for the ticket template:")
	d.Listing("markdown", g.Remedy.TemplateLine)
	if g.Remedy.AskedBy != "" {
		d.Paragraph(report.Green, "The rule "+document.Code(g.Remedy.AskedBy)+" asks for this: run `pr-walkthrough gaps` on a ticket before the work starts.")
	} else if g.Remedy.Rule != "" {
		d.Paragraph(report.Green, "A draft rule for `rules.yaml`. Change its phrase to the words that your tickets use:")
		d.Listing("yaml", g.Remedy.Rule)
	}
}

func (e *Entry) details() string {
	var parts []string
	for _, part := range [][2]string{{"", e.Date}, {"", e.Ticket}, {"guessed: ", e.Guess}, {"cost: ", e.Cost}, {"fix: ", e.Fix}} {
		if part[1] != "" {
			parts = append(parts, part[0]+part[1])
		}
	}
	return strings.Join(parts, " · ")
}

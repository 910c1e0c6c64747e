package compare

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

const (
	shownReasons     = 3
	shownDifferences = 15
	// longName is where the name that heads a column is cut, in bytes.
	longName = 20
)

// Show adds the table and the four answers to a document.
func (c *Comparison) Show(d *document.Document) {
	c.showTable(d)
	c.showDifferences(d)
	c.showOrder(d)
	c.showSuspicions(d)
	c.showGaps(d)
	c.showLines(d)
	d.Paragraph(report.Faint, "From patterns in the diffs; nothing was run. Rank 1 is not an approval.")
}

func (c *Comparison) showTable(d *document.Document) {
	if len(c.Table) == 0 {
		return
	}
	header := []document.Cell{{Style: report.Bold, Text: "failure"}}
	for _, candidate := range c.Candidates {
		header = append(header, document.Cell{Style: report.Bold, Text: document.Code(plaintext.ClipPath(candidate.Name, longName))})
	}
	rows := [][]document.Cell{header}
	for _, row := range c.Table {
		cells := []document.Cell{{Text: row.Failure}}
		for _, cell := range row.Cells {
			cells = append(cells, cell.show())
		}
		rows = append(rows, cells)
	}
	d.Heading("Kinds of failure, tests first")
	d.Table(rows)
}

func (c Cell) show() document.Cell {
	var states []string
	style := report.Faint
	if c.Tested {
		states, style = append(states, "tested"), report.Green
	}
	if c.Guarded {
		states, style = append(states, "guarded"), report.Green
	}
	if c.Open {
		states, style = append(states, "open"), report.Red
	}
	return document.Cell{Style: style, Text: cmp.Or(strings.Join(states, ", "), "·")}
}

func (c *Comparison) showDifferences(d *document.Document) {
	if len(c.Differences) > 0 {
		d.Heading("What only some of them change")
	}
	for _, f := range c.Differences[:min(len(c.Differences), shownDifferences)] {
		what := strings.TrimSuffix(fmt.Sprintf("%s %s %s, %s", f.Kind, document.Code(f.Name), f.Change, f.Detail), ", ")
		d.Item(report.Plain, what+": "+list(f.Candidates))
	}
	if rest := len(c.Differences) - shownDifferences; rest > 0 {
		d.Item(report.Faint, fmt.Sprintf("and %d more, which `--format json` lists", rest))
	}
}

func (c *Comparison) showOrder(d *document.Document) {
	d.Heading("1. The order, safest first")
	for _, candidate := range c.Candidates {
		d.Item(report.Bold, fmt.Sprintf("Rank %d: %s (open weight %d)", candidate.Rank, document.Code(candidate.Name), candidate.Weight))
		for _, r := range candidate.Reasons[:min(len(candidate.Reasons), shownReasons)] {
			d.Detail(report.Plain, r.Failure+": "+r.Text+place(r.Evidence))
		}
		if rest := len(candidate.Reasons) - shownReasons; rest > 0 {
			d.Detail(report.Faint, "and "+plaintext.Count(rest, "lighter reason"))
		} else if len(candidate.Reasons) == 0 {
			d.Detail(report.Faint, "The rules find nothing open.")
		}
	}
	for _, names := range c.Ties {
		d.Paragraph(report.Yellow, "The evidence can't tell "+list(names)+" apart.")
	}
}

func place(evidence []walkthrough.Evidence) string {
	if len(evidence) == 0 {
		return ""
	}
	return " (" + document.Code(report.Place(evidence[0])) + ")"
}

func (c *Comparison) showSuspicions(d *document.Document) {
	d.Heading("2. The failure most likely hidden in each")
	for _, candidate := range c.Candidates {
		s := candidate.Suspected
		if s == nil {
			d.Item(report.Plain, document.Code(candidate.Name)+": none is suspected.")
			continue
		}
		d.Item(report.Bold, document.Code(candidate.Name)+", suspected: "+s.Failure)
		d.Detail(report.Plain, s.Text+place(s.Evidence))
		d.Detail(report.Yellow, "Trigger: "+s.Trigger)
		if len(s.Evidence) > 0 {
			d.Excerpt(s.Evidence[0].Excerpt)
		}
	}
}

func (c *Comparison) showGaps(d *document.Document) {
	d.Heading("3. What the ticket failed to say")
	if len(c.Gaps) == 0 {
		d.Paragraph(report.Plain, "The rules find no open decision.")
	}
	for _, g := range c.Gaps {
		text := g.Question
		if g.Line > 0 {
			text += fmt.Sprintf(" (line %d: %s)", g.Line, document.Code(plaintext.Clip(g.Phrase, 100)))
		}
		d.Item(report.Bold, text)
		for i, guess := range g.Guesses {
			alike := func(other Guess) bool { return other.Chose == guess.Chose }
			if slices.IndexFunc(g.Guesses, alike) < i || guess.Chose == "" && !g.Differs {
				continue
			}
			var names []string
			for _, other := range g.Guesses {
				if alike(other) {
					names = append(names, other.Name)
				}
			}
			switch {
			case guess.Chose == "":
				d.Detail(report.Plain, "No decision shows in "+list(names)+".")
			case len(names) > 1:
				d.Detail(report.Plain, list(names)+" chose "+guess.Chose+".")
			default:
				d.Detail(report.Plain, list(names)+" chose "+guess.Chose+"."+place(guess.Evidence))
			}
		}
	}
}

func (c *Comparison) showLines(d *document.Document) {
	d.Heading("4. Lines to add to the ticket")
	if len(c.Gaps) == 0 {
		d.Paragraph(report.Plain, "None.")
	}
	for _, g := range c.Gaps {
		d.Item(report.Plain, cmp.Or(g.TicketLine, "The answer to: "+g.Question))
		if g.Acceptance != "" {
			d.Detail(report.Green, "Acceptance test: "+g.Acceptance)
		}
	}
}

func list(names []string) string {
	var text string
	for i, name := range names {
		switch {
		case i > 0 && i == len(names)-1:
			text += " and "
		case i > 0:
			text += ", "
		}
		text += document.Code(name)
	}
	return text
}

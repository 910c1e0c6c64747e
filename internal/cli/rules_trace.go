package cli

import (
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/report"
)

// showTraces prints each alternative's conditions in the order in which they were tried.
func showTraces(p *report.Printer, indent string, traces []match.Trace) {
	for i, trace := range traces {
		inner := indent
		if len(traces) > 1 {
			p.Line(indent, fmt.Sprintf("alternative %d of %d", i+1, len(traces)))
			inner += "  "
		}
		showSteps(p, inner, trace.Steps)
		for _, place := range trace.Places {
			evidence := walkthrough.Evidence{Path: place.Path, Line: place.Line}
			if place.Old {
				evidence.Side = walkthrough.Old
			}
			where := "the change"
			if place.Path != "" {
				where = report.Place(evidence)
			}
			p.Line(inner, heldMark(p, place.Fired), p.Paint(report.Cyan, where))
			p.Excerpt(inner+"     ", place.Code)
			showSteps(p, inner+"     ", place.Steps)
		}
	}
}

func showSteps(p *report.Printer, indent string, steps []match.Step) {
	for _, step := range steps {
		var detail strings.Builder
		for _, span := range plaintext.Spans(step.Detail) {
			if span.Code {
				span.Text = "`" + plaintext.Clip(span.Text, 120) + "`" // with its definitions written out, a pattern can fill a screen
			}
			detail.WriteString(span.Text)
		}
		p.Wrap(indent+heldMark(p, step.Held), p.Paint(report.Plain, step.Condition+": ")+p.Prose(report.Plain, detail.String()))
	}
}

func heldMark(p *report.Printer, held bool) string {
	if held {
		return p.Paint(report.Green, "yes  ")
	}
	return p.Paint(report.Red, "no   ")
}

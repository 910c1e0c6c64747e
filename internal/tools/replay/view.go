package replay

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/report"
)

const (
	barWidth = 20
	// maxQuiet is how many built-in rules that never fired are named: most of the catalogue is quiet in any one repository.
	maxQuiet = 10
)

// Bar draws a share from 0 to 1. Any share above nothing shows.
func Bar(share float64) string {
	filled := min(int(share*barWidth+0.999), barWidth)
	return strings.Repeat("█", filled) + strings.Repeat("·", barWidth-filled)
}

// Print shows a summary of the history of branch. With all, every rule gets its samples,
// and else only the team's own and those that fire too often.
func (s *Summary) Print(p *report.Printer, branch string, all bool) {
	s.printTotals(p, branch)
	width := len("rule")
	var fired []Rate
	var quiet []string
	for _, r := range s.Rules {
		if r.Fired == 0 && r.BuiltIn && !all {
			quiet = append(quiet, r.Rule)
		} else {
			fired, width = append(fired, r), max(width, len(r.Rule))
		}
	}
	if len(fired) > 0 {
		p.Line()
		p.Line(p.Paint(report.Faint, fmt.Sprintf("%-*s  %-*s  share  fired  shown", width, "rule", barWidth, "")))
	}
	for _, r := range fired {
		r.printRow(p, width)
	}
	for _, r := range fired {
		if len(r.Samples) > 0 && (all || !r.BuiltIn || r.TooOften) {
			p.Line()
			p.Line(p.Paint(report.Bold, r.Rule))
			printSamples(p, "", r.Samples)
		}
	}
	if len(quiet) > 0 {
		p.Line()
		names := strings.Join(quiet[:min(len(quiet), maxQuiet)], ", ")
		if len(quiet) > maxQuiet {
			names += fmt.Sprintf(" and %d more, which --format json lists", len(quiet)-maxQuiet)
		}
		p.Wrap("", p.Paint(report.Faint, "Built-in rules that never fired: "+names+"."))
	}
	s.printAdvice(p, all)
}

func (s *Summary) printTotals(p *report.Printer, branch string) {
	p.Wrap("", p.Paint(report.Bold, fmt.Sprintf("%s of %s: %d would get a comment, with %s in all.",
		plaintext.Count(s.Changes, "change"), branch, s.Comments, plaintext.Count(s.Questions, "question"))))
	for _, r := range s.Repositories {
		p.Wrap("  ", p.Paint(report.Plain, fmt.Sprintf("%s: %d of %d, with %s", r.Name, r.Comments, r.Changes, plaintext.Count(r.Questions, "question"))))
	}
	if s.Skipped > 0 {
		p.Wrap("", p.Paint(report.Faint, fmt.Sprintf("%d more skipped by author, title or branch.", s.Skipped)))
	}
	if len(s.Unread) > 0 {
		first := s.Unread[0]
		p.Wrap("", p.Paint(report.Yellow, fmt.Sprintf("%d more not read, such as %.7s: %s.", len(s.Unread), first.Commit, first.Reason)))
	}
}

func (r *Rate) printRow(p *report.Printer, width int) {
	name, bar, note := report.Bold, report.Green, ""
	if r.BuiltIn {
		name = report.Plain
	}
	if r.TooOften {
		bar, note = report.Yellow, "  too often"
	} else if r.Fired == 0 {
		bar, note = report.Faint, "  never fired"
	}
	silence := ""
	if r.Fired > 0 && r.Shown == 0 && r.silence != "" {
		silence = p.Paint(report.Faint, "  "+r.silence)
	}
	share := fmt.Sprintf("%.0f%%", r.Share*100)
	if share == "0%" && r.Fired > 0 {
		share = "<1%"
	}
	p.Line(p.Paint(name, fmt.Sprintf("%-*s  ", width, r.Rule)), p.Paint(bar, Bar(r.Share)),
		fmt.Sprintf("  %5s  %5d  %5d", share, r.Fired, r.Shown), silence, p.Paint(report.Yellow, note))
}

func printSamples(p *report.Printer, mark string, samples []Sample) {
	for _, sample := range samples {
		p.Wrap("  "+mark+p.Paint(report.Yellow, strings.TrimSpace(sample.Repository+" "+sample.Commit[:7]))+" ", p.Paint(report.Plain, plaintext.Clip(sample.Title, 100)))
		p.Wrap("    ", p.Prose(report.Plain, sample.Question))
		p.Line("    ", p.Paint(report.Cyan, report.Place(sample.Evidence)))
		p.Excerpt("    ", sample.Evidence.Excerpt)
	}
}

func (s *Summary) printAdvice(p *report.Printer, all bool) {
	var advice []string
	if slices.ContainsFunc(s.Rules, func(r Rate) bool { return r.TooOften }) {
		advice = append(advice, fmt.Sprintf("A rule that fires on over %.0f%% of changes soon goes unread: "+
			"narrow it with paths, not or unless, or list it under disable.", tooOftenShare*100))
	}
	if slices.ContainsFunc(s.Rules, func(r Rate) bool { return r.Fired == 0 && !r.BuiltIn }) {
		advice = append(advice, "For a rule that never fired, go further back with --last, or ask why on a commit that you expected: "+
			"rules explain ID COMMIT~ --head COMMIT.")
	}
	if !all {
		advice = append(advice, "--rule ID shows the samples of any rule.")
	}
	if len(advice) > 0 {
		p.Line()
		p.Wrap("", p.Paint(report.Faint, strings.Join(advice, " ")))
	}
}

// Print shows what changes from the other file to the rules that gave now.
func (c *Contrast) Print(p *report.Printer, now *Summary) {
	p.Line()
	p.Wrap("", p.Paint(report.Bold, fmt.Sprintf("Against %s: comments %d → %d, questions %d → %d.",
		c.File, c.Comments, now.Comments, c.Questions, now.Questions)))
	if len(c.Rules) == 0 {
		p.Line("No rule fares differently.")
	}
	for _, s := range c.Rules {
		line := fmt.Sprintf("  fired %d → %d, shown %d → %d", s.FiredBefore, s.Fired, s.ShownBefore, s.Shown)
		if s.Reworded > 0 {
			line += fmt.Sprintf(", reworded %d", s.Reworded)
		}
		p.Line(p.Paint(report.Bold, s.Rule), line)
		printSamples(p, p.Paint(report.Green, "+ "), s.Gained)
		printSamples(p, p.Paint(report.Red, "- "), s.Lost)
	}
}

package stats

import (
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/output/report"
)

// mostReasons is how many of a rule's reasons are shown. JSON has all.
const mostReasons = 5

const (
	nothing = "No pull request has been looked at yet, or none that matches."
	lead    = "To quiet the noisiest, add to " + rules.FilePath + ":"
)

func (r Rule) shownReasons() []string {
	var texts []string
	for _, reason := range r.Reasons[:min(len(r.Reasons), mostReasons)] {
		if texts = append(texts, reason.Text); reason.Count > 1 {
			texts[len(texts)-1] += fmt.Sprintf(" (%d times)", reason.Count)
		}
	}
	if more := len(r.Reasons) - len(texts); more > 0 {
		texts = append(texts, fmt.Sprintf("and %d more", more))
	}
	return texts
}

// Print writes the report for a terminal.
func (r Report) Print(p *report.Printer) {
	if len(r.Repositories) == 0 {
		p.Line(nothing)
	}
	for i, repo := range r.Repositories {
		if i > 0 {
			p.Line()
		}
		p.Line(p.Paint(report.Bold, repo.Name), ": ", plaintext.Count(repo.Pulls, "pull request"))
		if len(repo.Rules) == 0 {
			p.Line("  No question was raised.")
			continue
		}
		width := len("rule")
		for _, rule := range repo.Rules {
			width = max(width, len(rule.ID))
		}
		p.Line(p.Paint(report.Faint, fmt.Sprintf("  %-*s  asked  observed  ticked  changed  dismissed", width, "rule")))
		for _, rule := range repo.Rules {
			p.Line(p.Paint(report.Plain, fmt.Sprintf("  %-*s  %5d  %8d  %6d  %7d  %9d",
				width, rule.ID, rule.Asked, rule.Observed, rule.Ticked, rule.Changed, rule.Dismissed)))
			for _, reason := range rule.shownReasons() {
				p.Wrap("    - ", p.Paint(report.Faint, reason))
			}
		}
		if repo.Advice != "" {
			p.Line("\n", lead, "\n")
			for line := range strings.Lines(repo.Advice) {
				p.Line(p.Paint(report.Cyan, strings.TrimSuffix(line, "\n")))
			}
		}
	}
}

// Markdown returns the report as tables.
func (r Report) Markdown() string {
	if len(r.Repositories) == 0 {
		return nothing + "\n"
	}
	var out strings.Builder
	for _, repo := range r.Repositories {
		fmt.Fprintf(&out, "## %s: %s\n\n", comment.Code(repo.Name), plaintext.Count(repo.Pulls, "pull request"))
		out.WriteString("| rule | asked | observed | ticked | changed | dismissed |\n|---|--:|--:|--:|--:|--:|\n")
		var reasons strings.Builder
		for _, rule := range repo.Rules {
			fmt.Fprintf(&out, "| %s | %d | %d | %d | %d | %d |\n", strings.ReplaceAll(comment.Code(rule.ID), "|", `\|`),
				rule.Asked, rule.Observed, rule.Ticked, rule.Changed, rule.Dismissed)
			for _, reason := range rule.shownReasons() {
				fmt.Fprintf(&reasons, "- %s: %s\n", comment.Code(rule.ID), comment.Text(reason))
			}
		}
		if out.WriteString("\n"); reasons.Len() > 0 {
			out.WriteString(reasons.String() + "\n")
		}
		if repo.Advice != "" {
			out.WriteString(lead + "\n\n```yaml\n" + repo.Advice + "```\n\n")
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}

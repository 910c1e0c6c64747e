package stats

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

const (
	// mostReasons of each kind are shown for a rule, and mostWeeks in a table. JSON has all.
	mostReasons = 3
	mostWeeks   = 13

	nothing = "No pull request has been looked at yet, or none that matches."
)

// title says what the report covers.
func (r *Report) title() string {
	title := "All repositories"
	if r.filter.Place != "" {
		title = r.filter.Place
	}
	if r.filter.Rule != "" {
		title += ", rule " + r.filter.Rule
	}
	return title
}

// summary is the report in a few sentences.
func (r *Report) summary() string {
	t := &r.Total
	text := fmt.Sprintf("Of %s, %s got a comment.", plaintext.Count(t.Seen, "pull request"), percent(t.Commented, t.Seen))
	if t.ObservedOnly > 0 {
		text += fmt.Sprintf(" On another %s, a question was only observed.", percent(t.ObservedOnly, t.Seen))
	}
	if t.Asked > 0 {
		text += fmt.Sprintf(" Of %s, %s were followed by a change, %s more were answered or ticked, and %s were called wrong.", plaintext.Count(t.Asked, "question"),
			percent(t.fates[ledToChange], t.Asked), percent(t.fates[gotAnswer], t.Asked), percent(t.fates[calledWrong], t.Asked))
	}
	return text
}

func percent(part, whole int) string { return fmt.Sprintf("%.0f%%", 100*float64(part)/float64(whole)) }

// remarks are the most frequent things that people said of a rule.
func (r *Rule) remarks() []string {
	var texts []string
	for _, kind := range []struct {
		verb    Measure
		reasons []Reason
	}{{Wrong, r.Objections}, {Dismissed, r.Reasons}} {
		for _, reason := range kind.reasons[:min(len(kind.reasons), mostReasons)] {
			texts = append(texts, fmt.Sprintf("%s (%d): %s", kind.verb, reason.Count, reason.Text))
		}
		if more := len(kind.reasons) - mostReasons; more > 0 {
			texts = append(texts, fmt.Sprintf("%s: %s", kind.verb, plaintext.Count(more, "other reason")))
		}
	}
	return texts
}

// Lead says where the advice goes.
func (a Advice) Lead() string {
	whose := "the rules of "
	if !strings.Contains(a.For, "/") {
		whose = "the shared rules of "
	}
	return "Narrow these, or add to " + whose + a.For + ":"
}

// Show describes the report for a terminal or as Markdown.
func (r *Report) Show(d *document.Document) {
	if r.Total.Seen == 0 {
		d.Paragraph(report.Plain, nothing)
		return
	}
	d.Heading(r.title())
	d.Paragraph(report.Plain, r.summary())
	rows := [][]document.Cell{header("week", Measures()), row("all", Measures(), &r.Total)}
	for _, week := range r.Weeks[max(len(r.Weeks)-mostWeeks, 0):] {
		rows = append(rows, row(week.Monday, Measures(), &week.Totals))
	}
	d.Table(rows)
	r.showRules(d)
	if len(r.Repositories) > 1 {
		rows = [][]document.Cell{header("repository", Measures())}
		for _, repository := range r.Repositories {
			rows = append(rows, row(document.Code(repository.Name), Measures(), &repository.Totals))
		}
		d.Heading("Repositories")
		d.Table(rows)
	}
	for i, advice := range r.Advice {
		if i == 0 {
			d.Heading("Advice")
		}
		d.Paragraph(report.Plain, advice.Lead())
		d.Listing("yaml", advice.YAML)
	}
	d.Paragraph(report.Faint, "`--list COLUMN` names the pull requests behind a number, and `--rule ID` keeps to one rule.")
}

func (r *Report) showRules(d *document.Document) {
	if len(r.Rules) == 0 {
		return
	}
	rows := [][]document.Cell{header("rule", questionMeasures)}
	for _, rule := range r.Rules {
		name := document.Code(rule.ID)
		if rule.Locked {
			name += " (locked)"
		}
		rows = append(rows, row(name, questionMeasures, &Totals{Questions: rule.Questions}))
	}
	d.Heading("Rules")
	d.Table(rows)
	for _, rule := range r.Rules {
		for i, remark := range rule.remarks() {
			if i == 0 {
				d.Item(report.Plain, document.Code(rule.ID))
			}
			d.Detail(report.Faint, remark)
		}
	}
}

func header(first string, measures []Measure) []document.Cell {
	cells := []document.Cell{{Style: report.Faint, Text: first}}
	for _, m := range measures {
		cells = append(cells, document.Cell{Style: report.Faint, Text: string(m)})
	}
	return cells
}

func row(name string, measures []Measure, totals *Totals) []document.Cell {
	cells := []document.Cell{{Text: name}}
	for _, m := range measures {
		cells = append(cells, document.Cell{Text: strconv.Itoa(totals.of(m))})
	}
	return cells
}

// Show describes the list for a terminal or as Markdown.
func (l List) Show(d *document.Document) {
	if len(l.Pulls) == 0 {
		d.Paragraph(report.Plain, "No pull request counts there.")
		return
	}
	var lines strings.Builder
	for _, pull := range l.Pulls {
		fmt.Fprintln(&lines, strings.Join(strings.Fields(pull.FirstSeen+" "+cmp.Or(pull.URL, pull.Name())+" "+strings.Join(pull.Rules, " ")), "  "))
	}
	d.Listing("", lines.String())
}

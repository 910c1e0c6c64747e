package stats

import (
	_ "embed" // the page
	"fmt"
	"html/template"
	"io"
	"strings"
	"time"

	"pr-walkthrough/internal/engine/plaintext"
)

//go:embed page.html
var pageTemplate string

// The plots show no more than this.
const (
	mostPlottedWeeks = 26
	mostPlottedRules = 15
)

// page is what the template shows.
type page struct {
	Title, Period, Summary string
	Advice                 []Advice
	Plots                  []plot
	Tables                 []table
	Remarks                []ruleRemarks
	Meanings               map[Measure]string
	Measures               []Measure

	cells int
}

type ruleRemarks struct {
	Rule  string
	Texts []string
}

// plot is stacked bars on one scale.
type plot struct {
	Title string
	// Kind is columns or rows.
	Kind   string
	Legend []series
	Bars   []bar
}

type series struct{ Name, Colour string }

type bar struct {
	Label string
	Total int
	Parts []part
	// Length is a percentage of the longest bar's.
	Length float64
}

type part struct {
	series
	Count int
}

type table struct {
	Title, First string
	Measures     []Measure
	Rows         []tableRow
}

type tableRow struct {
	Name   string
	Locked bool
	Cells  []cell
}

// cell is a number, and the newest pull requests behind it.
type cell struct {
	ID, Count int
	Title     string
	Newest    []Listed
	// Command lists them all. It is empty if Newest does.
	Command string
}

var (
	pullSeries = []series{{"commented", "blue"}, {"observed only", "purple"}, {"neither", "grey"}}
	fateSeries = []series{
		ledToChange: {"changed", "green"}, gotAnswer: {"answered or ticked", "blue"}, wasDismissed: {"dismissed", "sky"},
		calledWrong: {"wrong", "red"}, mergedInSilence: {"merged unanswered", "yellow"}, stillOpen: {"open or closed", "grey"},
		fateCount: {"observed", "purple"},
	}
)

// WriteHTML writes one page that needs no other file, and runs no script.
func (r *Report) WriteHTML(out io.Writer) error {
	p := &page{Title: plaintext.Line(r.title()), Summary: nothing}
	if r.Total.Seen > 0 {
		p.describe(r)
	}
	var text strings.Builder
	if err := template.Must(template.New("").Parse(pageTemplate)).Execute(&text, p); err != nil {
		return err
	}
	_, err := io.WriteString(out, text.String())
	return err
}

func (p *page) describe(r *Report) {
	p.Summary, p.Advice, p.Measures, p.Meanings = r.summary(), r.Advice, Measures(), map[Measure]string{}
	p.Period = "The weeks of " + r.Weeks[0].Monday + " to " + r.Weeks[len(r.Weeks)-1].Monday
	for _, m := range p.Measures {
		p.Meanings[m] = m.meaning()
	}
	p.addPlots(r)

	weeks := table{Title: "Weeks", First: "week", Measures: Measures()}
	weeks.Rows = append(weeks.Rows, p.row("all", weeks.Measures, &r.Total, r.newest, r.filter))
	for i := len(r.Weeks) - 1; i >= max(len(r.Weeks)-mostWeeks, 0); i-- {
		weeks.Rows = append(weeks.Rows, p.row(r.Weeks[i].Monday, weeks.Measures, &r.Weeks[i].Totals, nil, r.filter))
	}
	rules := table{Title: "Rules", First: "rule", Measures: questionMeasures}
	for _, rule := range r.Rules {
		row := p.row(rule.ID, rules.Measures, &Totals{Questions: rule.Questions}, rule.newest, Filter{r.filter.Since, r.filter.Place, rule.ID})
		row.Locked = rule.Locked
		rules.Rows = append(rules.Rows, row)
		if texts := rule.remarks(); len(texts) > 0 {
			for i, text := range texts {
				texts[i] = plaintext.Line(text)
			}
			p.Remarks = append(p.Remarks, ruleRemarks{row.Name, texts})
		}
	}
	repositories := table{Title: "Repositories", First: "repository", Measures: Measures()}
	for _, repository := range r.Repositories {
		filter := Filter{r.filter.Since, repository.Name, r.filter.Rule}
		repositories.Rows = append(repositories.Rows, p.row(repository.Name, repositories.Measures, &repository.Totals, repository.newest, filter))
	}
	p.Tables = []table{weeks, rules, repositories}
}

func (p *page) addPlots(r *Report) {
	pulls := plot{Title: "Pull requests each week", Kind: "columns", Legend: pullSeries}
	questions := plot{Title: "What became of each week's questions", Kind: "columns", Legend: fateSeries}
	for _, week := range r.Weeks[max(len(r.Weeks)-mostPlottedWeeks, 0):] {
		monday, _ := time.Parse(time.DateOnly, week.Monday) // it was formatted so
		label := monday.Format("2 Jan")
		pulls.add(label, week.Commented, week.ObservedOnly, week.Seen-week.Commented-week.ObservedOnly)
		questions.add(label, append(week.fates[:], week.Observed)...)
	}
	rules := plot{Title: "The most frequent rules", Kind: "rows", Legend: fateSeries}
	for _, rule := range r.Rules[:min(len(r.Rules), mostPlottedRules)] {
		rules.add(plaintext.Line(rule.ID), append(rule.fates[:], rule.Observed)...)
	}
	for _, plot := range []plot{pulls, questions, rules} {
		longest := 0
		for _, bar := range plot.Bars {
			longest = max(longest, bar.Total)
		}
		if longest == 0 {
			continue
		}
		for i, bar := range plot.Bars {
			plot.Bars[i].Length = 100 * float64(bar.Total) / float64(longest)
		}
		p.Plots = append(p.Plots, plot)
	}
}

// add takes one count for each series of the legend.
func (p *plot) add(label string, counts ...int) {
	b := bar{Label: label}
	for i, count := range counts {
		b.Total += count
		if count > 0 {
			b.Parts = append(b.Parts, part{p.Legend[i], count})
		}
	}
	p.Bars = append(p.Bars, b)
}

func (p *page) row(name string, measures []Measure, totals *Totals, newest examples, filter Filter) tableRow {
	row := tableRow{Name: plaintext.Line(name)}
	for _, m := range measures {
		p.cells++
		c := cell{ID: p.cells, Count: totals.of(m), Title: row.Name + ": " + string(m)}
		for _, pull := range newest[m] {
			c.Newest = append(c.Newest, listed(pull))
		}
		if len(c.Newest) == mostExamples && c.Count > mostExamples {
			c.Command = filter.command(m)
		}
		row.Cells = append(row.Cells, c)
	}
	return row
}

// command lists the pull requests behind a number.
func (f Filter) command(m Measure) string {
	command := "pr-walkthrough stats"
	if f.Place != "" {
		command += " " + shellWord(f.Place)
	}
	if !f.Since.IsZero() {
		command += fmt.Sprintf(" --days %.0f", time.Since(f.Since).Hours()/24)
	}
	if f.Rule != "" {
		command += " --rule " + shellWord(f.Rule)
	}
	return command + " --list " + string(m)
}

func shellWord(text string) string {
	if strings.Trim(strings.ToLower(text), "abcdefghijklmnopqrstuvwxyz0123456789-_./") == "" {
		return text
	}
	return "'" + strings.ReplaceAll(plaintext.Line(text), "'", `'\''`) + "'"
}

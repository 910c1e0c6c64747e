package tui

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"pr-walkthrough/internal/output/report"
)

func (m *model) View() tea.View {
	var lines []string
	if m.narrowing {
		lines = m.print(func(p *report.Printer) {
			for _, note := range m.Plan.Narrowing() {
				p.Wrap("", p.Prose(report.Plain, note))
				p.Line()
			}
			p.Wrap("", p.Paint(report.Faint, "Enter starts the clock · Ctrl-C stops"))
		})
	} else {
		head, evidence, foot := m.print(m.clock), m.print(m.evidence), m.print(m.prompt)
		// In a small window the notes give way, from the top, as the code comes last.
		room := max(m.height-len(head)-len(foot), 0)
		lines = append(append(head, evidence[max(len(evidence)-room, 0):]...), foot...)
	}
	view := tea.NewView(strings.Join(lines, "\n"))
	view.AltScreen = true
	return view
}

// print leaves it to Bubble Tea to take out the colours that the terminal lacks.
func (m *model) print(part func(*report.Printer)) []string {
	var out strings.Builder
	p := report.NewPrinter(&out)
	p.Width, p.Colour = m.width, true
	part(p)
	_ = p.Flush() // a Builder takes anything
	return strings.Split(strings.TrimSuffix(out.String(), "\n"), "\n")
}

// clock counts down, and then up: running over is shown, and cuts nobody off.
func (m *model) clock(p *report.Printer) {
	number := m.steps[m.at].round
	round := m.Plan.Rounds[number]
	allowed := time.Duration(round.Minutes) * time.Minute
	left := allowed - m.spent[number].Truncate(time.Second)
	style, word := report.Green, "left"
	if left < 0 {
		style, word = report.Red, "over"
	} else if left <= 30*time.Second {
		style = report.Yellow
	}
	title := p.Paint(report.Bold, fmt.Sprintf("Round %d of %d: %s", number+1, len(m.Plan.Rounds), round.Title))
	seconds := int(left.Abs().Seconds())
	clock := p.Paint(style, fmt.Sprintf("%d:%02d %s", seconds/60, seconds%60, word))
	p.Wrap("", title+strings.Repeat(" ", max(m.width-lipgloss.Width(title+clock), 1))+clock)
	used := min(int(time.Duration(m.width)*(allowed-left)/allowed), m.width)
	p.Line(p.Paint(style, strings.Repeat("━", used)), p.Paint(report.Faint, strings.Repeat("─", m.width-used)))
}

func (m *model) evidence(p *report.Printer) {
	round := m.Plan.Rounds[m.steps[m.at].round]
	for _, note := range round.Notes {
		p.Wrap("", p.Prose(report.Plain, note))
	}
	for _, e := range round.Evidence {
		p.Wrap("", p.Paint(report.Cyan, report.Place(e)))
		p.Excerpt("", cmp.Or(e.Unmasked, e.Excerpt))
	}
}

func (m *model) prompt(p *report.Printer) {
	p.Line()
	p.Wrap("", p.Prose(report.Bold, m.steps[m.at].Text))
	p.Line(m.input.View())
	if m.saveErr != nil {
		p.Wrap("", p.Paint(report.Red, "Not saved: "+m.saveErr.Error()))
	}
	p.Wrap("", p.Paint(report.Faint, "Enter next · Shift-Tab back · Alt-Enter new line · Ctrl-C save and stop"))
}

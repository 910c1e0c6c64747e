// Package document lets a command describe its output once, and shows it in a terminal or as Markdown.
//
// Every text is a sentence with code between backticks, and stays text in both forms.
package document

import (
	"io"
	"strings"

	"charm.land/lipgloss/v2"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/output/report"
)

// Document collects blocks until Flush.
type Document struct {
	p        *report.Printer
	markdown bool
	last     block
}

type block int

const (
	nothing block = iota
	heading
	paragraph
	item
)

// New starts a document for out.
func New(out io.Writer, markdown bool) *Document {
	return &Document{p: report.NewPrinter(out), markdown: markdown}
}

// Code marks a name as code within a sentence.
func Code(name string) string { return "`" + strings.ReplaceAll(name, "`", "'") + "`" }

// start puts a blank line between blocks, but not between items, nor under a heading in a terminal.
func (d *Document) start(next block) {
	together := d.last == item && next == item || d.last == heading && next != heading && !d.markdown
	if d.last != nothing && !together {
		d.p.Line()
	}
	d.last = next
}

func (d *Document) write(lead, markdownLead string, style report.Style, sentence string) {
	if d.markdown {
		d.p.Line(markdownLead, comment.Text(sentence))
	} else {
		d.p.Wrap(lead, d.p.Prose(style, sentence))
	}
}

// Heading starts a section.
func (d *Document) Heading(text string) {
	d.start(heading)
	d.write("", "## ", report.Bold, text)
}

// Paragraph adds prose.
func (d *Document) Paragraph(style report.Style, text string) {
	d.start(paragraph)
	d.write("", "", style, text)
}

// Item adds to a list.
func (d *Document) Item(style report.Style, text string) {
	d.start(item)
	d.write("  - ", "- ", style, text)
}

// Detail adds a line under the last item.
func (d *Document) Detail(style report.Style, text string) { d.write("    ", "  - ", style, text) }

// Excerpt adds a few lines of code under the last item.
func (d *Document) Excerpt(code string) {
	if !d.markdown {
		d.p.Excerpt("    ", code)
		return
	}
	for _, line := range plaintext.Fenced("", plaintext.Excerpt(code)) {
		d.p.Line("  ", line)
	}
}

// Listing adds text that is meant to be read or copied whole, so it is neither wrapped nor cut.
func (d *Document) Listing(language, text string) {
	d.start(paragraph)
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, plaintext.Line(strings.ReplaceAll(strings.TrimRight(line, "\r\n"), "\t", "    ")))
	}
	if d.markdown {
		lines = plaintext.Fenced(language, lines)
	}
	for _, line := range lines {
		d.p.Line(line)
	}
}

// Cell is one cell of a table.
type Cell struct {
	Style report.Style
	Text  string
}

// Table adds rows of equal length, of which the first is the header.
func (d *Document) Table(rows [][]Cell) {
	d.start(paragraph)
	widths := make([]int, len(rows[0]))
	shown := make([][]string, len(rows))
	for i, row := range rows {
		for j, cell := range row {
			text := d.p.Prose(cell.Style, cell.Text)
			if d.markdown {
				text = strings.ReplaceAll(comment.Text(cell.Text), "|", `\|`)
			}
			shown[i], widths[j] = append(shown[i], text), max(widths[j], lipgloss.Width(text))
		}
	}
	for i, row := range shown {
		for j, text := range row {
			row[j] += strings.Repeat(" ", widths[j]-lipgloss.Width(text))
		}
		if !d.markdown {
			d.p.Line("  ", strings.TrimRight(strings.Join(row, "  "), " "))
			continue
		}
		d.p.Line("| ", strings.Join(row, " | "), " |")
		if i == 0 {
			d.p.Line(strings.Repeat("|---", len(row)), "|")
		}
	}
}

// Flush writes what has been collected.
func (d *Document) Flush() error { return d.p.Flush() }

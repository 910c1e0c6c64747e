// Package report shows a walkthrough in a terminal and as JSON, and lends other commands the same look.
package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"golang.org/x/term"

	"pr-walkthrough/internal/engine/plaintext"
)

// Style is a look, from the terminal's own sixteen colours so that it suits any background.
type Style string

// The styles.
const (
	Plain   Style = ""
	Bold    Style = "1"
	Faint   Style = "2"
	Red     Style = "31"
	Green   Style = "32"
	Yellow  Style = "33"
	Magenta Style = "35"
	Cyan    Style = "36"
)

// maxWidth keeps prose readable in a wide window.
const maxWidth = 100

// Printer collects lines for a terminal or a pipe. Text from a change or a file must pass through Paint or Prose.
type Printer struct {
	// Width is where lines wrap. At 0, as in a pipe, they don't.
	Width  int
	Colour bool
	out    io.Writer
	text   strings.Builder
}

// NewPrinter wraps and colours if out is a terminal. NO_COLOR and TERM=dumb take the colours away.
func NewPrinter(out io.Writer) *Printer {
	p := &Printer{out: out}
	if f, ok := out.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		p.Width = 80
		if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
			p.Width = min(width, maxWidth)
		}
		p.Colour = os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
		lipgloss.EnableLegacyWindowsANSI(f)
	}
	return p
}

// Paint returns text as one safe line in a style.
func (p *Printer) Paint(style Style, text string) string {
	text = plaintext.Line(text)
	if !p.Colour || style == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(style) + "m" + text + "\x1b[m"
}

// Prose is Paint for a sentence with code between backticks, which give way to a colour where there is one.
func (p *Printer) Prose(style Style, sentence string) string {
	if sentence = plaintext.Sentence(sentence); !p.Colour {
		return sentence
	}
	var out strings.Builder
	for _, span := range plaintext.Spans(sentence) {
		if span.Code {
			out.WriteString(p.Paint(Style(strings.TrimPrefix(string(style+";"+Cyan), ";")), span.Text))
		} else {
			out.WriteString(p.Paint(style, span.Text))
		}
	}
	return out.String()
}

// Line adds a line that is never wrapped. With no parts it is blank.
func (p *Printer) Line(parts ...string) { p.text.WriteString(strings.Join(parts, "") + "\n") }

// Wrap adds text after a lead, such as an indent or a number, and aligns the lines that follow under the text.
func (p *Printer) Wrap(lead, text string) {
	const narrowest = 20
	indent := lipgloss.Width(lead)
	if p.Width > 0 {
		text = lipgloss.Wrap(text, max(p.Width-indent, narrowest), "")
	}
	for line := range strings.SplitSeq(text, "\n") {
		p.Line(lead, line)
		lead = strings.Repeat(" ", indent)
	}
}

// Flush writes what has been collected.
func (p *Printer) Flush() error {
	defer p.text.Reset()
	if _, err := io.WriteString(p.out, EscapeWorkflowCommands(p.text.String())); err != nil {
		return fmt.Errorf("writing the output: %w", err)
	}
	return nil
}

// EscapeWorkflowCommands puts a backslash into whatever GitHub Actions would take for a command in a job's output:
// a line that starts with two colons, and its older form, which counts anywhere.
func EscapeWorkflowCommands(text string) string {
	var out strings.Builder
	for line := range strings.Lines(strings.ReplaceAll(text, "##[", `##\[`)) {
		if strings.HasPrefix(strings.TrimSpace(line), "::") {
			line = strings.Replace(line, "::", `\::`, 1)
		}
		out.WriteString(line)
	}
	return out.String()
}

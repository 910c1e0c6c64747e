package source

import "strings"

// View is a set of the parts of a line.
type View uint8

// The parts of a line. A string's quotes are seen with both code and strings.
const (
	Code View = 1 << iota
	Strings
	Comments

	Program    = Code | Strings
	Everything = Program | Comments
)

// Line is a scanned line.
type Line struct {
	Text string
	// code and program are the two usual views, made once.
	code, program string
	spans         []span
	// inString is set when the line starts inside a string that an earlier line opened.
	inString bool
}

// span is a stretch of a line that is not plain code.
type span struct {
	start, end int
	part       View
}

// In returns the line with spaces in place of all that the view does not see, so that offsets stay true.
// White space at the end is cut.
func (l *Line) In(view View) string {
	switch view {
	case Code:
		return l.code
	case Program:
		return l.program
	}
	return l.mask(view)
}

func (l *Line) mask(view View) string {
	end, hidden := len(l.Text), view&Code == 0
	for i := len(l.spans) - 1; i >= 0; i-- {
		if s := l.spans[i]; s.part&view == 0 && s.end == end {
			end = s.start
		} else if s.part&view == 0 {
			hidden = true
		}
	}
	if !hidden {
		return trimEnd(l.Text[:end])
	}
	masked, at := []byte(l.Text), 0
	for _, s := range l.spans {
		if view&Code == 0 {
			blank(masked[at:s.start])
		}
		if s.part&view == 0 {
			blank(masked[s.start:s.end])
		}
		at = s.end
	}
	if view&Code == 0 {
		blank(masked[at:])
	}
	return trimEnd(string(masked))
}

func blank(text []byte) {
	for i := range text {
		text[i] = ' '
	}
}

func trimEnd(s string) string {
	for s != "" && s[len(s)-1] <= ' ' {
		s = s[:len(s)-1]
	}
	return s
}

// Margin is the length of the white space that the line starts with.
func (l *Line) Margin() int {
	n := 0
	for n < len(l.Text) && l.Text[n] <= ' ' {
		n++
	}
	return n
}

// indent is the width of the margin.
func (l *Line) indent() int {
	margin := l.Margin()
	return margin + 3*strings.Count(l.Text[:margin], "\t")
}

// IsBlank reports whether the line holds neither code nor a string.
func (l *Line) IsBlank() bool { return l.program == "" }

package rules

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"
)

// Problem is a mistake in a rules file, or with Warning set, something that is probably one.
// Message is one line without control characters. It may quote the file.
type Problem struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Column  int    `json:"column"`
	Message string `json:"message"`
	Warning bool   `json:"warning"`
	// Lost is set if the mistake costs a rule, or concerns only some paths.
	Lost *Lost `json:"-"`
}

// String gives the problem as file:line:column: message.
func (p Problem) String() string {
	message := p.Message
	if p.Warning {
		message = "warning: " + message
	}
	return fmt.Sprintf("%s:%d:%d: %s", p.File, p.Line, p.Column, message)
}

// reporter collects the problems of one file.
type reporter struct {
	file     string
	problems []Problem
	// mistakes counts every error, also those that were not kept, so that a caller can tell whether a part had one.
	mistakes int
}

func (r *reporter) errorf(at *yaml.Node, format string, args ...any) {
	if r.mistakes++; !r.full() {
		r.add(Problem{r.file, at.Line, at.Column, fmt.Sprintf(format, args...), false, nil})
	}
}

func (r *reporter) warnf(at *yaml.Node, format string, args ...any) {
	r.add(Problem{r.file, at.Line, at.Column, fmt.Sprintf(format, args...), true, nil})
}

func (r *reporter) add(p Problem) {
	p.Line, p.Column = max(p.Line, 1), max(p.Column, 1)
	switch {
	case r.full(), slices.Contains(r.problems, p): // aliases and alternatives bring one place up several times
	case p.Warning && len(r.problems) >= maxProblems/2: // warnings must not crowd out errors
	case len(r.problems) == maxProblems:
		p.Message = fmt.Sprintf("more than %d problems: the rest are not listed", maxProblems)
		r.problems = append(r.problems, p)
	default:
		r.problems = append(r.problems, p)
	}
}

func (r *reporter) full() bool { return len(r.problems) > maxProblems }

func (r *reporter) sorted() []Problem {
	slices.SortStableFunc(r.problems[:min(len(r.problems), maxProblems)], func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Column, b.Column))
	})
	return r.problems
}

// quote shows a value from the file. Unlike %q it leaves backslashes as they were typed.
func quote(value string) string {
	const longest = 80
	var out strings.Builder
	for _, r := range value {
		switch {
		case out.Len() >= longest:
			return `"` + out.String() + `…"`
		case unicode.IsPrint(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return `"` + out.String() + `"`
}

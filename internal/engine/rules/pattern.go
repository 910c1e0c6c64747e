package rules

import (
	"regexp"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/keyword"
)

// Pattern is an RE2 expression, in which ${name} stands for the text of an earlier capture.
// It is compiled on first use: most of the built-in patterns are never needed for one change.
type Pattern struct {
	source  string
	refers  bool
	compile func() (*regexp.Regexp, error)
	needs   func() *keyword.Keywords
}

// NewPattern takes an expression in which the file's definitions are already expanded.
func NewPattern(source string) *Pattern {
	return &Pattern{
		source: source,
		refers: strings.Contains(source, "${"),
		compile: sync.OnceValues(func() (*regexp.Regexp, error) {
			return regexp.Compile(withStandIns(source))
		}),
		needs: sync.OnceValue(func() *keyword.Keywords { return new(keyword.OfRegex(withStandIns(source))) }),
	}
}

func withStandIns(source string) string {
	return Substitute(source, func(Reference) string { return "(?:.)" })
}

// String returns the expression.
func (p *Pattern) String() string { return p.source }

// Regexp compiles the pattern, with a stand-in for each reference.
func (p *Pattern) Regexp() (*regexp.Regexp, error) { return p.compile() }

// HasReferences is false for a pattern that is sure to use no capture.
func (p *Pattern) HasReferences() bool { return p.refers }

// Keywords returns what a text must contain for the pattern to match.
func (p *Pattern) Keywords() *keyword.Keywords { return p.needs() }

// Reference is one ${name} or ${name|fallback} in a pattern or a template. ${name~} is short for ${name|any_case}.
type Reference struct {
	Name     string
	Fallback string
	// Text is the reference as it was written.
	Text string
}

// References lists the references in a pattern or a template.
func References(text string) []Reference {
	var found []Reference
	Substitute(text, func(r Reference) string {
		found = append(found, r)
		return ""
	})
	return found
}

// Substitute replaces each reference in text. One that follows a backslash is left alone.
func Substitute(text string, value func(Reference) string) string {
	if !strings.Contains(text, "${") {
		return text
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(text, "${")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		inner, after, closed := strings.Cut(rest[:min(len(rest), maxReference)], "}")
		name, fallback, _ := strings.Cut(inner, "|")
		if plain, anyCase := strings.CutSuffix(name, "~"); anyCase {
			name, fallback = plain, "any_case"
		}
		if !closed || !isName(name) || strings.HasSuffix(before, `\`) {
			out.WriteString("${")
			text = rest
			continue
		}
		out.WriteString(value(Reference{name, fallback, "${" + inner + "}"}))
		text = rest[min(len(rest), maxReference)-len(after):]
	}
}

// maxReference is the longest reference, fallback included, in bytes.
const maxReference = 200

func isName(s string) bool {
	return s != "" && strings.Trim(s, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") == "" && s[0] > '9'
}

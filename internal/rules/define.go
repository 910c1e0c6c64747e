package rules

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"strings"

	"go.yaml.in/yaml/v4"
)

// definitions maps the names under define to their pattern fragments.
type definitions map[string]string

// expand writes out the references to definitions. It stops growing once past the limit.
func (defs definitions) expand(source string) string {
	size := len(source)
	return Substitute(source, func(r Reference) string {
		fragment, defined := defs[r.Name]
		switch {
		case defined && size <= maxPatternBytes:
			size += len(fragment)
			return "(?:" + fragment + ")"
		case r.Fallback != "":
			return "${" + r.Name + "|" + r.Fallback + "}"
		}
		return "${" + r.Name + "}"
	})
}

func (d *decoder) define(n *yaml.Node) {
	for _, p := range d.named(n, "define", "NAME: pattern") {
		if !isName(p.key.Value) {
			d.errorf(p.key, "%s is no name for a definition: use letters, digits and _, as in HTTP_CALL", quote(p.key.Value))
		} else if pattern, ok := decodeAs[*Pattern](d, p.value, "define"); ok && pattern != nil {
			d.own[p.key.Value] = pattern.source
		}
	}
}

// pattern reads a string, or a list of strings that are alternatives.
func (d *decoder) pattern(n *yaml.Node, key string) *Pattern {
	var sources []string
	for _, item := range d.limited(n, key, maxListItems) {
		if source, ok := d.text(item, key); ok {
			sources = append(sources, d.alternative(item, key, source))
		}
	}
	if len(sources) == 0 {
		return nil
	}
	source := sources[0]
	if len(sources) > 1 {
		source = "(?:" + strings.Join(sources, ")|(?:") + ")"
	}
	if len(source) > maxPatternBytes {
		d.errorf(n, "%s is longer than %d bytes with its definitions written out", key, maxPatternBytes)
		return nil
	}
	d.place(source, n)
	return NewPattern(source)
}

func (d *decoder) alternative(n *yaml.Node, key, typed string) string {
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		typed = strings.TrimRight(typed, "\n")
	}
	if d.bytes > maxUnfoldedBytes || d.steps > maxFileSteps {
		d.errorf(n, "the file's patterns are too large together, from here on: write fewer, or shorter repeats")
		return ""
	}
	source := d.own.expand(typed)
	if d.beneath != nil {
		source = d.beneath.expand(source)
	}
	d.bytes += len(source)
	if d.trusted || len(source) > maxPatternBytes {
		return source
	}
	for _, r := range References(source) {
		d.borrowed = d.borrowed || d.beneath == nil && r.Name[0] <= 'Z'
	}
	steps, err := checkPattern(source)
	if d.steps += steps; err != nil {
		d.errorf(n, "bad pattern %s in %s: %v", quote(typed), key, err)
	} else if n.Style == 0 && len(n.LineComment) > 1 && n.LineComment[1] != ' ' {
		d.warnf(n, "YAML takes %s for a comment: if it belongs to the pattern, put the pattern in single quotes", quote(n.LineComment))
	}
	return source
}

func parsePattern(source string) (*syntax.Regexp, error) {
	return syntax.Parse(Substitute(source, func(Reference) string { return "(?:.)" }), syntax.Perl)
}

// checkPattern says why a pattern cannot be used, and about how many instructions it compiles to.
func checkPattern(source string) (steps int, err error) {
	switch {
	case source == "":
		return 0, errors.New(`it is empty; "." matches any line`)
	case strings.Contains(source, "\b"):
		return 0, errors.New(`between double quotes YAML turns \b into a backspace: use single quotes`)
	}
	parsed, err := parsePattern(source)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return 0, errors.New(explainPattern(bad))
	}
	// Alternatives are joined inside brackets, which an open \Q would swallow.
	if _, err := parsePattern("(?:" + source + ")"); err != nil {
		return 0, errors.New(`a \Q needs its \E`)
	}
	if steps = countSteps(parsed); steps > maxPatternSteps {
		return 0, fmt.Errorf("its repeats make it too large (over %d steps)", maxPatternSteps)
	}
	return steps, nil
}

func countSteps(re *syntax.Regexp) int {
	steps := 1
	if re.Op == syntax.OpLiteral {
		steps = len(re.Rune)
	}
	for _, sub := range re.Sub {
		steps += countSteps(sub)
	}
	if re.Op == syntax.OpRepeat {
		steps *= max(re.Min, re.Max, 1)
	}
	return steps
}

func explainPattern(bad *syntax.Error) string {
	switch part := bad.Expr; {
	case strings.HasPrefix(part, "(?=") || strings.HasPrefix(part, "(?!"):
		return "RE2 has no look-ahead; rule lines out with not, or look for more with with and unless"
	case strings.HasPrefix(part, "(?<=") || strings.HasPrefix(part, "(?<!"):
		return "RE2 has no look-behind; rule lines out with not, or look for more with with and unless"
	case bad.Code == syntax.ErrInvalidEscape && len(part) == 2 && strings.Contains("123456789k", part[1:]):
		return "RE2 has no back-references; capture with (?P<name>…), and use ${name} in a condition under with"
	case bad.Code == syntax.ErrMissingParen || bad.Code == syntax.ErrUnexpectedParen:
		return string(bad.Code) + `; write \( and \) for the brackets themselves`
	case bad.Code == syntax.ErrMissingRepeatArgument:
		return quote(part) + ` has nothing to repeat; this is a regular expression and no glob, so any text is .*`
	default:
		return string(bad.Code) + ": " + quote(part)
	}
}

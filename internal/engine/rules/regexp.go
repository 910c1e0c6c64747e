package rules

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"strings"
	"unicode/utf8"
)

func parsePattern(source string) (*syntax.Regexp, error) {
	return syntax.Parse(withStandIns(source), syntax.Perl)
}

func parses(source string) bool {
	_, err := parsePattern(source)
	return err == nil
}

// checkPattern says why a pattern cannot be used, and about how many instructions it compiles to.
func checkPattern(source string) (steps int, err error) {
	switch {
	case source == "":
		return 0, errors.New(`it is empty; "." matches any line`)
	case strings.Contains(source, "\b"):
		return 0, errors.New(`between double quotes YAML turns \b into a backspace: use single quotes`)
	}
	if steps = classSteps(source); steps > maxPatternSteps {
		return 0, errors.New("it has too many Unicode classes and ranges")
	}
	parsed, err := parsePattern(source)
	if bad, ok := errors.AsType[*syntax.Error](err); ok {
		return steps, errors.New(explainPattern(bad))
	}
	// Alternatives are joined inside brackets, which an open \Q would swallow.
	if strings.Contains(source, `\Q`) && !parses("(?:"+source+")") {
		return steps, errors.New(`a \Q needs its \E`)
	}
	if steps += countSteps(parsed); steps > maxPatternSteps {
		return steps, fmt.Errorf("its repeats make it too large (over %d steps)", maxPatternSteps)
	}
	if len(captureNames(parsed.CapNames())) > maxNames {
		return steps, fmt.Errorf("it captures more than %d names", maxNames)
	}
	return steps, nil
}

// classSteps stands for the time that merely reading a pattern takes: a Unicode class is a long table,
// and a range that ignores letter case is gone through letter by letter.
func classSteps(source string) int {
	const class, foldedRange = 300, 10_000
	steps := class * (strings.Count(source, `\p`) + strings.Count(source, `\P`))
	folds := false
	for _, group := range strings.Split(source, "(?")[1:] {
		folds = folds || strings.HasPrefix(strings.TrimLeft(group, "msU"), "i")
	}
	for _, end := range strings.Split(source, "-")[1:] {
		if folds && end != "" && (end[0] >= 0xE0 || strings.HasPrefix(end, `\x{`)) { // 0xE0 starts a letter past U+07FF
			steps += foldedRange
		} else if folds && end != "" && end[0] >= utf8.RuneSelf {
			steps += class
		}
	}
	return steps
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
	case bad.Code == syntax.ErrInvalidEscape && len(part) == 2 && strings.ContainsAny(part[1:], "123456789k"):
		return "RE2 has no back-references; capture with (?P<name>…), and use ${name} in a condition under with"
	case bad.Code == syntax.ErrMissingParen || bad.Code == syntax.ErrUnexpectedParen:
		return string(bad.Code) + `; write \( and \) for the brackets themselves`
	case bad.Code == syntax.ErrMissingRepeatArgument:
		return quote(part) + ` has nothing to repeat; this is a regular expression and no glob, so any text is .*`
	default:
		return string(bad.Code) + ": " + quote(part)
	}
}

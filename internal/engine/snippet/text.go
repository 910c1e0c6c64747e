package snippet

import (
	"regexp"
	"strings"
)

// Unknown stands for a part of a string that cannot be read.
const Unknown = "…"

// maxConstantDepth is how many constants deep a string is followed.
const maxConstantDepth = 4

// escaped is a literal that holds its own kind of quote.
const escaped = `"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'`

var (
	quoted        = regexp.MustCompile("(?s)^[rRbfu@$]{0,2}(?:\"\"\"(.*)\"\"\"|\"([^\"]*)\"|'([^']*)'|`([^`]*)`|" + escaped + ")$")
	symbol        = regexp.MustCompile(`^:(\w+[?!]?)$`)
	constantName  = regexp.MustCompile(`^(?:\w+(?:\.|::))*([A-Za-z_]\w*)$`)
	interpolation = regexp.MustCompile(`[$#]\{([^{}]*)\}|\$([A-Z_]{2,})`)
	formatted     = regexp.MustCompile(`\{([^{}]*)\}`)
	nameOf        = regexp.MustCompile(`^nameof\([\w.]+\)$`)
	pending       = regexp.MustCompile("\x00(\\w+)\x00")
)

// Unquote returns the text of a string or symbol literal, and other code as it is.
func Unquote(code string) string {
	text, _ := literal(code)
	return text
}

func literal(code string) (string, bool) {
	m := quoted.FindStringSubmatch(code)
	if m == nil {
		m = symbol.FindStringSubmatch(code)
	}
	if m == nil {
		return code, false
	}
	return strings.Join(m[1:], ""), true
}

// String works out an expression of literals and constants. A constant that the file does not define is left for
// Resolve, and anything else becomes Unknown.
func (s Scope) String(code string) string { return s.evaluate(code, 0) }

func (s Scope) evaluate(code string, depth int) string {
	var text strings.Builder
	for _, part := range split(Value{code, Nowhere}, isConcatenation) {
		text.WriteString(s.operand(part.Text, depth))
	}
	return text.String()
}

func isConcatenation(code string, i int) bool {
	return code[i] == '+' || code[i] == '.' && i > 0 && code[i-1] == ' ' && strings.HasPrefix(code[i:], ". ")
}

func (s Scope) operand(code string, depth int) string {
	text, isLiteral := literal(code)
	if isLiteral {
		holes := interpolation
		if code[0] == 'f' || code[0] == '$' {
			holes = formatted
		} else if s.PlainStrings {
			return text
		}
		return holes.ReplaceAllStringFunc(text, func(hole string) string { return s.operand(strings.Trim(hole, "$#{}"), depth+1) })
	}
	if nameOf.MatchString(code) {
		return lastWord(code)
	}
	if strings.HasPrefix(code, "[") && strings.HasSuffix(code, "].concat()") && depth < maxConstantDepth {
		var whole strings.Builder
		for _, item := range items(Value{code, Nowhere}) {
			whole.WriteString(s.operand(item.Text, depth+1))
		}
		return whole.String()
	}
	m := constantName.FindStringSubmatch(code)
	if m == nil || depth >= maxConstantDepth {
		return Unknown
	}
	definition, defined := s.Constant(m[1])
	switch {
	case defined:
		return s.evaluate(definition, depth+1)
	case m[1][0] >= 'A' && m[1][0] <= 'Z':
		return "\x00" + m[1] + "\x00"
	}
	return Unknown
}

// HasOpenConstants reports whether String left something for Resolve.
func HasOpenConstants(text string) bool { return strings.Contains(text, "\x00") }

// Resolve replaces the constants that String left open.
func Resolve(text string, constant func(name string) string) string {
	return pending.ReplaceAllStringFunc(text, func(mark string) string { return constant(strings.Trim(mark, "\x00")) })
}

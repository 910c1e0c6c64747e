package snippet

import (
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/source"
)

// cut returns the part of v between two offsets, without the space around it.
func (v Value) cut(start, end int) Value {
	text := v.Text[start:end]
	trimmed := strings.TrimLeft(text, " \t\r\n")
	if v.At != Nowhere {
		v.At += start + len(text) - len(trimmed)
	}
	v.Text = strings.TrimRight(trimmed, " \t\r\n")
	return v
}

// skip returns the offset past the string, the comment or the one byte at i.
func skip(code string, i int) int {
	rest := code[i:]
	switch {
	case strings.HasPrefix(rest, `"""`):
		return i + 3 + past(rest[3:], `"""`)
	case rest[0] == '"' || rest[0] == '\'' || rest[0] == '`':
		for j := 1; j < len(rest) && (rest[j] != '\n' || rest[0] == '`'); j++ {
			switch rest[j] {
			case '\\':
				j++
			case rest[0]:
				return i + j + 1
			}
		}
	case isComment(rest) && (i == 0 || code[i-1] <= ' '):
		return i + past(rest, "\n")
	}
	return i + 1
}

func isComment(code string) bool {
	return strings.HasPrefix(code, "//") || strings.HasPrefix(code, "# ")
}

func past(text, mark string) int {
	i := strings.Index(text, mark)
	if i < 0 {
		return len(text)
	}
	return i + len(mark)
}

// Closing returns the offset of the bracket that closes the one at open, or the length of the code if none does.
func Closing(code string, open int) int {
	depth := 0
	for i := open; i < len(code); i = skip(code, i) {
		switch code[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(code)
}

// split cuts code at each separator that is outside brackets and strings, and leaves out the comments between the parts.
func split(v Value, separator func(code string, i int) bool) []Value {
	var parts []Value
	start := 0
	add := func(end int) {
		part := v.cut(start, end)
		for isComment(part.Text) {
			part = part.cut(past(part.Text, "\n"), len(part.Text))
		}
		if part.Text != "" {
			parts = append(parts, part)
		}
		start = end + 1
	}
	for i := 0; i < len(v.Text); i = skip(v.Text, i) {
		if strings.IndexByte("([{", v.Text[i]) >= 0 {
			i = min(Closing(v.Text, i), len(v.Text)-1)
		} else if separator(v.Text, i) {
			add(i)
		}
	}
	add(len(v.Text))
	return parts
}

func isComma(code string, i int) bool { return code[i] == ',' }

// within returns what the first brackets of some kinds hold.
func within(v Value, openers string) (Value, bool) {
	for i := 0; i < len(v.Text); i = skip(v.Text, i) {
		if strings.IndexByte(openers, v.Text[i]) >= 0 {
			return v.cut(i+1, Closing(v.Text, i)), true
		}
	}
	return Value{}, false
}

// calls returns the arguments of each call of a function that stands outside all brackets, as the links of a chain do.
func calls(v Value, function string) []Value {
	var found []Value
	for i := 0; i < len(v.Text); i = skip(v.Text, i) {
		if strings.IndexByte("([{", v.Text[i]) < 0 {
			continue
		}
		end := Closing(v.Text, i)
		before, isNamed := strings.CutSuffix(v.Text[:i], function)
		if isNamed && v.Text[i] == '(' && (before == "" || !source.IsNameByte(before[len(before)-1])) {
			found = append(found, v.cut(i+1, end))
		}
		i = min(end, len(v.Text)-1)
	}
	return found
}

var (
	keyPart     = regexp.MustCompile(`^(?::?(\w+)|["'](\w+)["'])\s*(?:=>|=[^=>]|:[^:])`)
	listLiteral = regexp.MustCompile(`^(?:[\[({]|&\[|\w+!\s*\[|(?:array|arrayOf|listOf)\(|new\s*\w*\[\]\s*\{|\[\]\w+\{)`)
	wordList    = regexp.MustCompile(`^%[iwIW][\[(]`)
	nonSpace    = regexp.MustCompile(`\S+`)
)

// keyed reads an argument such as key=value, key: value or 'key' => value.
func keyed(argument Value) (key string, value Value, ok bool) {
	m := keyPart.FindStringSubmatch(argument.Text)
	if m == nil {
		return "", Value{}, false
	}
	start := len(m[0])
	if !strings.HasSuffix(m[0], "=>") {
		start--
	}
	return m[1] + m[2], argument.cut(start, len(argument.Text)), true
}

// positional lists the arguments that have no name.
func positional(arguments Value) []Value {
	var list []Value
	for _, argument := range split(arguments, isComma) {
		if !keyPart.MatchString(argument.Text) || strings.Contains(argument.Text, "=> {") && !strings.ContainsAny(argument.Text[:1], `:"'`) {
			list = append(list, argument)
		}
	}
	return list
}

// named finds an argument by its name, also in an argument that is a literal of options.
func named(arguments Value, name string) []Value {
	for _, argument := range split(arguments, isComma) {
		options := []Value{argument}
		if argument.Text[0] == '{' || argument.Text[0] == '[' {
			options = items(argument)
		}
		for _, option := range options {
			key, value, ok := keyed(option)
			if ok && strings.EqualFold(key, name) {
				return []Value{value}
			}
		}
	}
	return nil
}

// items lists the items of a list literal. Any other code is a list of one.
func items(v Value) []Value {
	inner, _ := within(v, "[({")
	switch {
	case wordList.MatchString(v.Text):
		var words []Value
		for _, span := range nonSpace.FindAllStringIndex(inner.Text, -1) {
			words = append(words, inner.cut(span[0], span[1]))
		}
		return words
	case listLiteral.MatchString(v.Text):
		open := len(listLiteral.FindString(v.Text)) - 1
		return split(v.cut(open+1, Closing(v.Text, open)), isComma)
	}
	return []Value{v}
}

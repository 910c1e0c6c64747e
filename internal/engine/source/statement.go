package source

import "strings"

// maxStatement is the most lines in a statement. A longer one, such as a table of data, is cut into several.
const maxStatement = 60

// splitter decides, line by line, where statements start. A statement that opens a block ends there.
type splitter struct {
	language Language
	// open holds the brackets that are open. A block's brace is a 'B'.
	open     []byte
	previous string
	indent   int
	length   int
}

// starts takes each line that is not blank, in order.
func (s *splitter) starts(line *Line) bool {
	code := strings.TrimSpace(line.code)
	starts := s.length == 0 || s.length >= maxStatement || !line.inString && !s.continues(line, code)
	if starts {
		s.indent, s.length = line.indent(), 0
		for s.inBrackets() {
			s.open = s.open[:len(s.open)-1]
		}
	}
	s.length++
	s.track(code)
	s.previous = code
	return starts
}

func (s *splitter) inBrackets() bool { return len(s.open) > 0 && s.open[len(s.open)-1] != 'B' }

func (s *splitter) continues(line *Line, code string) bool {
	switch {
	case s.language == SQL:
		return !strings.HasSuffix(s.previous, ";") && (s.inBrackets() || !startsSQL(code, s.previous))
	case !s.language.IsProgram():
		return false
	case code == "" || code == "{":
		return true
	case s.inBrackets():
		// Lost count of the brackets, if the line is no deeper than its statement and closes nothing.
		return line.indent() > s.indent || strings.IndexByte(")]}[(", code[0]) >= 0
	}
	return hasPrefix(code, ".", "?.", "&.", "->", "&&", "||", "? ", ": ", "+ ", "=>", "?:", "??") && !strings.HasPrefix(code, "...") ||
		line.indent() > s.indent && hasSuffix(s.previous, "&&", "||", ".", `\`, "=", "+", "=>", " and", " or") ||
		line.indent() > s.indent && s.language == Ruby && strings.HasSuffix(s.previous, ",")
}

func (s *splitter) track(code string) {
	if code == "operations = [" || code == "urlpatterns = [" {
		return // Django's lists hold what are statements elsewhere
	}
	for i := range len(code) {
		switch c := code[i]; c {
		case '(', '[':
			s.open = append(s.open, c)
		case '{':
			if s.opensBlock(code[:i], code[i+1:]) {
				c = 'B'
			}
			s.open = append(s.open, c)
		case ')', ']', '}':
			if n := len(s.open); n > 0 && (s.open[n-1] != 'B' || c == '}') {
				s.open = s.open[:n-1]
			}
		}
	}
}

// opensBlock tells the brace of a block from that of a literal.
func (s *splitter) opensBlock(before, after string) bool {
	if s.language == Python {
		return false
	}
	if after != "" && !hasSuffix(after, "->", "|") {
		return false
	}
	if s.language == Go && before != "" && before[len(before)-1] != ' ' && before[len(before)-1] != ')' {
		return false
	}
	if before = trimEnd(before); before == "" {
		return !s.inBrackets() || hasSuffix(s.previous, "=>", ")")
	}
	return strings.IndexByte("(,=:[?", before[len(before)-1]) < 0 && !hasSuffix(before, "return", "import", "const")
}

// startsSQL finds the statements of scripts that leave out the semicolon.
func startsSQL(code, previous string) bool {
	words := strings.Fields(strings.ToLower(code[:min(len(code), 30)]))
	if len(words) == 0 {
		return false
	}
	switch words[0] {
	case "create", "go", "begin", "insert", "delete", "declare", "exec", "execute", "if", "truncate":
		return true
	case "update":
		return !hasSuffix(strings.ToLower(previous), "do", "for", "on", "then")
	case "alter", "drop":
		return len(words) > 1 && hasPrefix(words[1], "table", "index", "view", "proc", "function", "type", "trigger")
	}
	return hasSuffix(strings.ToLower(previous), "begin") || strings.EqualFold(previous, "go")
}

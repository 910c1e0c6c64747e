package source

import "strings"

// Scan finds the strings and comments of consecutive lines, whose Text is set.
// fromTop is false for a hunk, which may start inside a comment or a string.
func Scan(language Language, lines []Line, fromTop bool) {
	s := scanner{dialect: dialectOf(language)}
	for _, mark := range append([]string{s.blockOpen, s.heredoc}, s.lineComments...) {
		if mark != "" {
			s.starts[mark[0]] = true
		}
	}
	for _, q := range s.quotes {
		s.starts[q.open[0]] = true
	}
	s.starts['/'] = s.starts['/'] || s.regexes
	if !fromTop {
		s.guessStart(lines)
	}
	for i := range lines {
		line := &lines[i]
		line.inString = s.part == Strings
		from := len(s.spans)
		s.scan(line.Text)
		line.spans = s.spans[from:len(s.spans):len(s.spans)]
		line.code, line.program = line.mask(Code), line.mask(Program)
		if line.code != "" {
			s.lastCode = line.code[len(line.code)-1]
		}
	}
}

type scanner struct {
	dialect
	starts [256]bool
	spans  []span
	// part is Strings or Comments while the scanner is inside open.
	part View
	open quote
	// terminator ends the here-document that the scanner is in, or that starts on the next line.
	terminator string
	lastCode   byte
}

// guessStart looks for a mark that closes something which the hunk never opened.
func (s *scanner) guessStart(lines []Line) {
	previous := ""
	for i := range lines {
		text := strings.TrimSpace(lines[i].Text)
		if s.blockOpen == "/*" && previous == "" && (text == "*" || hasPrefix(text, "* ", "*/")) && lines[i].Margin() > 0 {
			s.part, s.open = Comments, quote{close: s.blockClose, raw: true, multiline: true}
			return
		}
		for _, q := range s.quotes {
			before, after, found := strings.Cut(text, q.open)
			if !found || !q.multiline || q.open != q.close || q.open == `"` {
				continue
			}
			opens := before == "" && after == "" && hasSuffix(previous, ":", "(", ",", "=") ||
				hasSuffix(strings.TrimRight(before, "frb "), "(", ",", "=", ":", "return", "sql", "gql") || strings.Contains(before, "//")
			if !opens && !strings.Contains(after, q.close) && (after == "" || strings.IndexByte(",;).", after[0]) >= 0) {
				s.part, s.open = Strings, q
				if s.docstrings && after == "" {
					s.part = Comments
				}
			}
			return
		}
		if text != "" {
			previous = text
		}
	}
}

func (s *scanner) add(start, end int, part View) {
	if end > start {
		s.spans = append(s.spans, span{start, end, part})
	}
}

func (s *scanner) scan(text string) {
	i := 0
	if s.terminator != "" {
		rest, ends := strings.CutPrefix(strings.TrimSpace(text), s.terminator)
		if !ends || rest != "" && IsNameByte(rest[0]) {
			s.add(0, len(text), Strings)
			return
		}
		s.terminator, s.part = "", 0
	}
	if s.part != 0 {
		i = s.close(text, 0)
	}
	for i < len(text) {
		if s.starts[text[i]] {
			i = s.mark(text, i)
		} else {
			i++
		}
	}
	if s.terminator != "" {
		s.part = Strings
	}
}

// mark reads whatever starts at text[i], and returns the offset after it.
func (s *scanner) mark(text string, i int) int {
	rest := text[i:]
	if hasPrefix(rest, s.lineComments...) && (!s.spacedComments || i == 0 || text[i-1] <= ' ') {
		s.add(i, len(text), Comments)
		return len(text)
	}
	if s.blockOpen != "" && strings.HasPrefix(rest, s.blockOpen) {
		return s.enter(text, i, quote{open: s.blockOpen, close: s.blockClose, raw: true, multiline: true}, Comments)
	}
	for _, q := range s.quotes {
		if !strings.HasPrefix(rest, q.open) {
			continue
		}
		if s.docstrings && q.multiline && strings.TrimSpace(text[:i]) == "" && strings.IndexByte(`(,=[\+`, s.lastCode) < 0 {
			return s.enter(text, i, q, Comments)
		}
		if q.multiline || closesOnLine(rest, q) || s.longStrings && hasSuffix(trimEnd(text[:i]), "(", " =") {
			return s.enter(text, i, q, Strings)
		}
	}
	if s.regexes && rest[0] == '/' && expectsValue(text[:i]) {
		if q := (quote{open: "/", close: "/"}); closesOnLine(rest, q) {
			return s.enter(text, i, q, Strings)
		}
	}
	if s.heredoc != "" && strings.HasPrefix(rest, s.heredoc) {
		name := strings.TrimLeft(rest[len(s.heredoc):], `~-'"`)
		if name = name[:len(name)-len(strings.TrimLeft(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ_"))]; len(name) > 1 {
			s.terminator = name
		}
		return i + len(s.heredoc)
	}
	return i + 1
}

func (s *scanner) enter(text string, i int, q quote, part View) int {
	s.part, s.open = part, q
	s.add(i, i+len(q.open), s.markPart())
	return s.close(text, i+len(q.open))
}

// close reads to the end of the open string or comment, or of the line.
func (s *scanner) close(text string, from int) int {
	end := findClose(text, from, s.open)
	if end < 0 {
		s.add(from, len(text), s.part)
		return len(text)
	}
	s.add(from, end, s.part)
	s.add(end, end+len(s.open.close), s.markPart())
	s.part = 0
	return end + len(s.open.close)
}

func (s *scanner) markPart() View {
	if s.part == Strings {
		return Program
	}
	return Comments
}

func findClose(text string, from int, q quote) int {
	for i := from; i < len(text); i++ {
		if text[i] == '\\' && !q.raw {
			i++
		} else if text[i] == q.close[0] && strings.HasPrefix(text[i:], q.close) {
			return i
		}
	}
	return -1
}

func closesOnLine(rest string, q quote) bool {
	if q.short {
		end := findClose(rest[:min(len(rest), len(`'\u{10FFFF}'`))], 1, q)
		return end == 2 || end > 2 && (rest[1] == '\\' || rest[1] >= 0x80)
	}
	return findClose(rest, len(q.open), q) >= 0
}

// expectsValue tells the slash of a regular expression from a division.
func expectsValue(before string) bool {
	before = trimEnd(before)
	return before == "" || strings.IndexByte("(,=:[!&|?~", before[len(before)-1]) >= 0 || strings.HasSuffix(before, "return")
}

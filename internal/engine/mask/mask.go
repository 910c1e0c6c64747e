// Package mask hides the literals in a line of code that could be secrets. Mail and a comment's edit history outlive a force-push.
//
// A list of what secrets look like is never complete, so this one is of what is harmless. A literal shows if it is a number,
// a path, a name, or prose or SQL with no value in it. On a line that speaks of a credential, only names and routes show.
package mask

import (
	"strings"

	"pr-walkthrough/internal/engine/source"
)

// Stars stands for what is hidden.
const Stars = "****"

// File is what is known of the file that a line comes from.
type File struct {
	// Language is empty for prose, such as a ticket.
	Language source.Language
	// Schema is set for a migration, in which a name is that of a table or a column.
	Schema bool
	// Declares reports whether the file's code holds a name. It may be nil.
	Declares func(name string) bool
}

// Line returns a line with its possible secrets hidden.
func (f File) Line(line string) string { return f.Part(line, 0, len(line)) }

// Part is Line for line[from:to], which is judged with all that stands around it.
func (f File) Part(line string, from, to int) string {
	// What lies far beyond the part says little about it, and would make many parts of one long line slow.
	const reach = 2000
	m := masker{File: f, line: line[:min(len(line), to+reach)]}
	m.code(0, len(m.line))
	var out strings.Builder
	at := from
	for _, s := range m.hidden {
		if s.end > at && s.start < to {
			out.WriteString(line[at:max(s.start, at)] + Stars)
			at = min(s.end, to)
		}
	}
	return out.String() + line[at:to]
}

// Value hides a value, such as a setting's default, as if it were a string that is assigned to name.
func Value(name, value string) string {
	line := name + ` = "` + strings.NewReplacer(`"`, `'`, `\`, `/`).Replace(value) + `"`
	if (File{Language: source.Python}).Line(line) != line {
		return Stars
	}
	return value
}

type span struct{ start, end int }

// masker collects the spans to hide, from left to right.
type masker struct {
	File
	line   string
	hidden []span
}

// hide joins spans that have only white space between them.
func (m *masker) hide(start, end int) {
	last := len(m.hidden) - 1
	switch {
	case end <= start:
	case last >= 0 && start >= m.hidden[last].end && strings.TrimSpace(m.line[m.hidden[last].end:start]) == "":
		m.hidden[last].end = end
	default:
		m.hidden = append(m.hidden, span{start, end})
	}
}

func (m *masker) declares(name string) bool {
	return m.Declares != nil && m.Language.IsProgram() && m.Declares(name)
}

// code judges a stretch of the line: its quoted literals, and the bare text between them.
func (m *masker) code(start, end int) {
	literals, comment := m.split(start, end)
	around := m.surroundings(start, end, literals)
	at := start
	for _, l := range literals {
		m.bareOrComment(at, l.start-1, comment, around)
		m.literal(l, around)
		at = min(l.end+1, end)
	}
	m.bareOrComment(at, end, comment, around)
}

func (m *masker) bareOrComment(start, end, comment int, around surroundings) {
	comment = max(start, min(comment, end))
	switch {
	case m.Language == "":
		m.bare(start, comment, prose, around.credential)
	case m.Language.IsProgram() || m.Language == source.SQL:
		m.bare(start, comment, program, around.credential)
	default:
		m.bare(start, comment, data, around.credential)
	}
	m.bare(comment, end, prose, around.credential)
}

// split finds the insides of the quoted literals, and where a comment starts. A quote that is not closed runs to the end.
func (m *masker) split(start, end int) (literals []span, comment int) {
	comment = end
	for i := start; i < end; i++ {
		c := m.line[i]
		if comment == end && m.startsComment(i) {
			comment = i
		}
		if !m.opensLiteral(i) {
			continue
		}
		closing := i + 1
		for closing < end && m.line[closing] != c {
			if m.line[closing] == '\\' {
				closing++
			}
			closing++
		}
		literals, i = append(literals, span{i + 1, min(closing, end)}), closing
	}
	return literals, comment
}

func (m *masker) startsComment(i int) bool {
	rest := m.line[i:]
	isMark := strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "/*") || strings.HasPrefix(rest, "# ") ||
		m.Language == source.SQL && strings.HasPrefix(rest, "--")
	return isMark && (i == 0 || m.line[i-1] <= ' ')
}

func (m *masker) opensLiteral(i int) bool {
	switch m.line[i] {
	case '"':
		return true
	case '`':
		return m.Language == source.Go || m.Language == source.JavaScript || m.Language == source.TypeScript
	case '\'':
		isApostrophe := i > 0 && isLetter(m.line[i-1]) && contraction().MatchString(m.line[i+1:min(i+4, len(m.line))])
		return m.Language != source.Rust && !isApostrophe
	}
	return false
}

// surroundings is what a line speaks of.
type surroundings struct{ credential, schema bool }

// surroundings reads the bare text, and the literals that are single names, as in get("API_KEY", "…").
func (m *masker) surroundings(start, end int, literals []span) surroundings {
	around := surroundings{schema: m.Schema}
	read := func(text string) {
		for _, name := range namePattern().FindAllString(text, -1) {
			around.credential = around.credential || isCredential(name)
			around.schema = around.schema || hasWord(name, schemaWords)
		}
	}
	for _, l := range literals {
		read(m.line[start:l.start])
		if text := m.line[l.start:l.end]; isName(text) && isCredential(text) {
			around.credential = true
		}
		start = l.end
	}
	read(m.line[start:end])
	return around
}

package gaplog

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pr-walkthrough/internal/tools/words"
)

const unknownColumn = -1

// table is one table of the log.
type table struct {
	// columns gives each heading's place in Entry.columns, or unknownColumn for one that the team added.
	columns []int
	rows    []row
	// end is the number of its last line.
	end int
}

type row struct {
	line  int
	cells []string
}

var (
	ruler   = regexp.MustCompile(`^[\s|:-]*-[\s|:-]*$`)
	escaped = regexp.MustCompile(`\\([[:punct:]])`)
	markup  = regexp.MustCompile("^[-:]|[\\\\|<\\[*`~&]")
)

func findTables(lines []string) []table {
	var tables []table
	fenced, open := false, false
	for i, line := range lines {
		line = strings.TrimSpace(line)
		switch {
		case strings.HasPrefix(line, "```") || strings.HasPrefix(line, "~~~"):
			fenced, open = !fenced, false
		case fenced || line == "":
			// A blank line between rows ends the table for Markdown, but not for the person who typed it.
		case !strings.Contains(line, "|") || strings.HasPrefix(line, "<!--"):
			open = false
		case ruler.MatchString(line):
		case i+1 < len(lines) && strings.Contains(lines[i+1], "|") && ruler.MatchString(lines[i+1]):
			t := table{columns: placeColumns(splitCells(line)), end: i + 2}
			if open = t.entry(splitCells(line)).Decision != ""; open {
				tables = append(tables, t)
			}
		case open && (line[0] == '|' || tables[len(tables)-1].end == i):
			t := &tables[len(tables)-1]
			t.rows, t.end = append(t.rows, row{i + 1, splitCells(line)}), i+1
		default:
			open = false
		}
	}
	return tables
}

func placeColumns(headings []string) []int {
	places := make([]int, len(headings))
	for i, h := range headings {
		places[i] = unknownColumn
		for place, c := range new(Entry).columns() {
			if !slices.Contains(places[:i], place) && slices.ContainsFunc(words.Of(h), func(w string) bool { return slices.Contains(c.words, w) }) {
				places[i] = place
				break
			}
		}
	}
	return places
}

func splitCells(line string) []string {
	line = strings.TrimPrefix(line, "|")
	var cells []string
	add := func(cell string) { cells = append(cells, escaped.ReplaceAllString(strings.TrimSpace(cell), "$1")) }
	start := 0
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '|':
			add(line[start:i])
			start = i + 1
		}
	}
	if start < len(line) {
		add(line[start:])
	}
	return cells
}

func (t *table) entry(cells []string) Entry {
	var e Entry
	fields := e.columns()
	for i, place := range t.columns[:min(len(cells), len(t.columns))] {
		if place != unknownColumn {
			*fields[place].value = cells[i]
		}
	}
	return e
}

func (t *table) format(e Entry) (string, error) {
	cells := make([]string, len(t.columns))
	for place, c := range e.columns() {
		if i := slices.Index(t.columns, place); i >= 0 {
			cells[i] = markup.ReplaceAllString(oneLine(*c.value), `\$0`)
		} else if *c.value != "" {
			return "", fmt.Errorf("the table has no column %q for %q: add the column", c.name, *c.value)
		}
	}
	return "| " + strings.Join(cells, " | ") + " |", nil
}

func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }), " ")
}

// Package gaplog keeps a Markdown table of the decisions that tickets left out, and finds those that recur.
//
// People edit the file too, so adding an entry inserts one line and leaves every other line as it was.
package gaplog

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// DefaultPath is where the log stands in a repository.
const DefaultPath = ".github/pr-walkthrough/gaps.md"

const (
	version = 1
	mark    = "<!-- pr-walkthrough gap log v1 -->"
	heading = "# Gap log\n\nDecisions that a ticket left out, and what the guess cost. `pr-walkthrough gaps report` finds those that recur.\n"
	header  = "| Date | Ticket | Missing decision | How it was guessed | Cost | Fix |\n|---|---|---|---|---|---|\n"
)

var versionMark = regexp.MustCompile(`(?i)<!--\s*pr-walkthrough gap log v(\d+)`)

// Entry is one row of the log.
type Entry struct {
	Date     string `json:"date"`
	Ticket   string `json:"ticket"`
	Decision string `json:"decision"`
	Guess    string `json:"guess"`
	Cost     string `json:"cost"`
	Fix      string `json:"fix"`
}

// column is a field of an Entry, and the words by which its heading is known after someone has reworded it.
type column struct {
	name  string
	words []string
	value *string
}

// columns puts the most telling words first: "How the decision was guessed" is the guess.
func (e *Entry) columns() []column {
	return []column{
		{"How it was guessed", []string{"guess", "guessed", "assumed", "assumption"}, &e.Guess},
		{"Cost", []string{"cost", "impact"}, &e.Cost},
		{"Fix", []string{"fix", "fixed", "remedy"}, &e.Fix},
		{"Date", []string{"date", "when"}, &e.Date},
		{"Missing decision", []string{"decision", "missing", "gap"}, &e.Decision},
		{"Ticket", []string{"ticket", "issue"}, &e.Ticket},
	}
}

// Parse returns the entries of every table that has a column for the missing decision, and warns of rows that it can't use.
func Parse(text string) (entries []Entry, warnings []string, err error) {
	if err := checkVersion(text); err != nil {
		return nil, nil, err
	}
	tables := findTables(slices.Collect(strings.Lines(text)))
	if len(tables) == 0 && strings.TrimSpace(text) != "" {
		return nil, nil, errors.New(`found no table with a "Missing decision" column`)
	}
	for _, t := range tables {
		for _, r := range t.rows {
			entry := t.entry(r.cells)
			if len(r.cells) > len(t.columns) {
				warnings = append(warnings, fmt.Sprintf(`line %d has %d cells for %d columns: write a | inside a cell as \|`,
					r.line, len(r.cells), len(t.columns)))
			}
			if entry.Decision != "" {
				entries = append(entries, entry)
			} else if entry != (Entry{}) {
				warnings = append(warnings, fmt.Sprintf("line %d names no missing decision, and is left out", r.line))
			}
		}
	}
	return entries, warnings, nil
}

// Append returns text with the entry as the last row of its last table, which it starts if there is none.
func Append(text string, entry Entry) (string, error) {
	if err := checkVersion(text); err != nil {
		return "", err
	}
	end := "\n"
	if strings.Contains(text, "\r\n") {
		end = "\r\n"
	}
	if strings.TrimSpace(text) == "" {
		text = strings.ReplaceAll(heading, "\n", end)
	} else if !strings.HasSuffix(text, "\n") {
		text += end
	}
	lines := slices.Collect(strings.Lines(text))
	tables := findTables(lines)
	if len(tables) == 0 {
		text += strings.ReplaceAll("\n"+mark+"\n\n"+header, "\n", end)
		lines = slices.Collect(strings.Lines(text))
		if tables = findTables(lines); len(tables) == 0 {
			return "", errors.New("a code block is not closed, so a table after it would not be read")
		}
	}
	last := tables[len(tables)-1]
	row, err := last.format(entry)
	if err != nil {
		return "", err
	}
	return strings.Join(slices.Insert(lines, last.end, row+end), ""), nil
}

// checkVersion takes a file without a mark, which someone started by hand, for the first version.
func checkVersion(text string) error {
	if m := versionMark.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err != nil || n > version {
			return fmt.Errorf("the log has version %s and this program reads version %d: upgrade pr-walkthrough", m[1], version)
		}
	}
	return nil
}

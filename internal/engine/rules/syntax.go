package rules

import (
	"errors"
	"io"
	"regexp"
	"slices"
	"sort"
	"strings"

	"go.yaml.in/yaml/v4"
)

// load returns the file's root node, or nil if it has none.
//
// YAML stops at its first syntax error. So that the rest of the file still applies and the other mistakes
// are reported too, the block that holds the error is blanked, which keeps all line numbers, and YAML starts again.
func (r *reporter) load(text string) *yaml.Node {
	if strings.Contains(text, "\x00") {
		r.errorf(&yaml.Node{}, "the file holds NUL bytes, as UTF-16 without a byte order mark does: save it as UTF-8")
		return nil
	}
	for spent := 0; ; spent += max(len(text), maxRecoveryBytes/maxSyntaxErrors) {
		documents, err := loadDocuments(text)
		if err == nil {
			if len(documents) == 0 {
				return nil
			}
			if len(documents) > 1 {
				r.errorf(documents[1], "a second YAML document starts here, and does not apply: remove the --- above it")
			}
			return documents[0]
		}
		lines := strings.SplitAfter(text, "\n")
		starts := blockStarts(lines)
		failure := func(block int) error {
			_, err := loadDocuments(strings.Join(lines[:starts[block+1]], ""))
			return err
		}
		broken := sort.Search(len(starts)-2, func(block int) bool { return failure(block) != nil })
		r.syntaxError(failure(broken), lines[:starts[broken+1]], starts[broken])
		end := starts[broken+1]
		section := topKeyAbove(lines[:starts[broken]+1])
		if section == "for" {
			r.errorf(&yaml.Node{Line: starts[broken] + 1}, "the file does not apply until for can be read")
			return nil
		} else if section == "rules" && !isTopKey(lines[starts[broken]]) {
			r.lose(len(r.problems)-1, lostLines(lines[starts[broken]:end]))
		}
		if spent >= maxRecoveryBytes {
			r.errorf(&yaml.Node{Line: starts[broken] + 1}, "too many syntax errors: the file does not apply from here on")
			end = len(lines)
		} else if isTopKey(lines[starts[broken]]) {
			// A list cannot outlive its key.
			for end < len(lines) && !isTopKey(lines[end]) {
				end++
			}
		}
		for i := starts[broken]; i < end; i++ {
			lines[i] = "\n"
		}
		if section == "mode" && spent < maxRecoveryBytes {
			lines[starts[broken]] = "mode: observe\n"
		}
		text = strings.Join(lines, "")
	}
}

// plainSpaces replaces no-break spaces where YAML needs real ones. Text copied from a web page has them.
func plainSpaces(text string) string {
	const noBreak = "\u00a0"
	if !strings.Contains(text, noBreak) {
		return text
	}
	return regexp.MustCompile(`(?m)^[-\x{a0} ]*(\w+:[\x{a0} ]*)?`).ReplaceAllStringFunc(text, func(lead string) string {
		return strings.ReplaceAll(lead, noBreak, " ")
	})
}

// loadDocuments returns the root of each document that is not empty.
func loadDocuments(text string) ([]*yaml.Node, error) {
	var roots []*yaml.Node
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return roots, nil
		} else if err != nil {
			return nil, err
		}
		if len(document.Content) > 0 && !isNull(document.Content[0]) {
			roots = append(roots, document.Content[0])
		}
	}
}

func isFence(line string) bool { return strings.HasPrefix(line, "```") }

// blockStarts lists the lines that start a top-level key or an item of a top-level list, and then the end of the file.
func blockStarts(lines []string) []int {
	starts := []int{0}
	// itemStart is how the items of the list in hand begin. It is "?" until the first line under a key, and "" in no list.
	itemStart := ""
	for i, line := range lines {
		content := strings.TrimLeft(line, " \t")
		starting := false
		switch {
		case strings.TrimSpace(content) == "" || content[0] == '#':
		case isTopKey(line) || isFence(line):
			starting, itemStart = true, "?"
		case itemStart == "?" && content[0] == '-':
			starting, itemStart = true, line[:len(line)-len(content)+1]
		case itemStart == "?":
			itemStart = ""
		case itemStart != "":
			starting = strings.HasPrefix(line, itemStart) || strings.HasPrefix(content, "- id:")
		}
		if starting && i > 0 {
			starts = append(starts, i)
		}
	}
	return append(starts, len(lines))
}

func isTopKey(line string) bool {
	return line != "" && isName(line[:1])
}

// topKeyAbove returns the last top-level key in lines.
func topKeyAbove(lines []string) string {
	for _, line := range slices.Backward(lines) {
		if isTopKey(line) {
			return asWord(strings.FieldsFunc(line, func(r rune) bool { return r == ':' || r == ' ' })[0])
		}
	}
	return ""
}

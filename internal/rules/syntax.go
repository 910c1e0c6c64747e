package rules

import (
	"errors"
	"io"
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
	for range maxSyntaxErrors {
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
		if isTopKey(lines[starts[broken]]) {
			// A list cannot outlive its key.
			for end < len(lines) && !isTopKey(lines[end]) {
				end++
			}
		}
		for i := starts[broken]; i < end; i++ {
			lines[i] = "\n"
		}
		text = strings.Join(lines, "")
	}
	r.errorf(&yaml.Node{}, "the file has %d or more syntax errors, so none of it applies", maxSyntaxErrors)
	return nil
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
		case isTopKey(line):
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

// syntaxError reports err, which stands in the block from lines[start] to the last line.
func (r *reporter) syntaxError(err error, lines []string, start int) {
	at := &yaml.Node{Line: start + 1}
	bad, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		r.errorf(at, "this is no valid YAML: %s", quote(err.Error()))
		return
	}
	mark := bad.Mark
	// An open quote or bracket fails far from where it was typed.
	open := strings.Contains(bad.ContextMsg, "flow") || strings.Contains(bad.ContextMsg, "simple key")
	if open && mark.Line != bad.ContextMark.Line || strings.Contains(bad.Message, "end of stream") {
		mark = bad.ContextMark
	}
	if mark.Line > start {
		at.Line, at.Column = min(mark.Line, len(lines)), mark.Column
	}
	line := strings.TrimRight(lines[at.Line-1], "\n")
	r.errorf(at, "%s, in %s", explainSyntax(bad, line, at.Column), quote(strings.TrimSpace(line)))
}

// explainSyntax puts YAML's complaint in terms of what was typed.
func explainSyntax(bad *yaml.LoadError, line string, column int) string {
	complaint := bad.ContextMsg + " " + bad.Message
	has := func(part string) bool { return strings.Contains(complaint, part) }
	indent := line[:len(line)-len(strings.TrimLeft(line, " \t"))]
	switch {
	case strings.Contains(indent, "\t") || has("tab "):
		return "YAML allows no tab for indentation: use spaces"
	case has("unknown anchor"):
		return "YAML takes a leading * for an alias, and no anchor has that name: put a glob in quotes"
	case has("alias"):
		return `YAML takes a leading * for an alias: put the value in quotes, as "*.sql"`
	case has("a tag"), has("tag handle"):
		return `YAML takes a leading ! for a tag: put the value in quotes, as "!docs/**"`
	case has("escape"), has("hexdecimal"):
		return "between double quotes YAML reads a backslash itself: put a pattern in single quotes"
	case has("end of stream"), has("document indicator"):
		return "a quote is not closed"
	case has("flow"):
		return "a [ or { is not closed, or a value that holds [ ] { } or a comma needs quotes"
	case has("mapping values") && strings.Count(line+" ", ": ") > 1:
		return `YAML takes ": " for the end of a key: put the text in quotes`
	case has("simple key"):
		return `a key needs a colon and a space after it`
	case has("cannot start any token"):
		return "a value that starts with this character needs quotes"
	case has("mapping values"), has("block") && column <= len(indent)+1:
		return `the line is not indented like its neighbours, or the one before it lacks its ": "`
	case has("block"):
		return "text follows a closing quote or bracket: put the whole value in single quotes, and double a ' inside them"
	}
	return "this is no valid YAML: " + strings.Trim(quote(bad.Message), `"`)
}

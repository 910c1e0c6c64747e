package rules

import (
	"errors"
	"strings"

	"go.yaml.in/yaml/v4"
)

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
	case isFence(line):
		return "a Markdown fence is no YAML: remove the line"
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

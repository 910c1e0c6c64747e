package comment

import (
	"regexp"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/plaintext"
)

// Verb is what a command asks for.
type Verb string

// The verbs.
const (
	// Refresh is a bare /walkthrough.
	Refresh Verb = "refresh"
	Dismiss Verb = "dismiss"
	Off     Verb = "off"
	On      Verb = "on"
	// Unknown is any other word, or dismiss without a rule. Usage is the answer to it.
	Unknown Verb = "unknown"
)

// Usage is the note for a Page that answers an Unknown command.
const Usage = "That is no command. There are `/walkthrough`, `/walkthrough dismiss RULE reason`, `/walkthrough off` and `/walkthrough on`."

// Command is one /walkthrough line in someone's comment.
type Command struct {
	Verb Verb
	// Rule is the id of the rule to dismiss, or a question's number: see State.Find.
	Rule string
	// Reason is the rest of that line, as one safe line.
	Reason string
}

// The most commands that are taken from one comment, and the longest reason kept, in bytes.
const (
	maxCommands = 20
	maxReason   = 500
)

// Commands returns the commands in a comment. A command starts its line, in any letter case.
// One that is quoted, in code or in an HTML comment is none, and our own comments hold none.
func Commands(body string) []Command {
	if strings.HasPrefix(body, Marker) || !strings.Contains(body, "/") {
		return nil
	}
	var commands []Command
	var blocks blockReader
	for line := range strings.Lines(strings.TrimPrefix(body, "\ufeff")) {
		if words := strings.Fields(line); blocks.spoken(line) && strings.EqualFold(words[0], "/walkthrough") {
			if commands = append(commands, parseCommand(words[1:])); len(commands) == maxCommands {
				break
			}
		}
	}
	return commands
}

func parseCommand(words []string) Command {
	if len(words) == 0 {
		return Command{Verb: Refresh}
	}
	switch verb := Verb(strings.ToLower(strings.TrimRight(words[0], ".,:!"))); {
	case verb == Refresh, verb == Off, verb == On:
		return Command{Verb: verb}
	case verb == Dismiss && len(words) > 1:
		if rule := strings.Trim(words[1], "`'\"#.,:;"); rule != "" && len(rule) <= maxName {
			reason := strings.TrimLeft(strings.Join(words[2:], " "), ":-–— ")
			return Command{Dismiss, plaintext.Line(rule), plaintext.Clip(plaintext.Line(reason), maxReason)}
		}
	}
	return Command{Verb: Unknown}
}

var (
	fenceStart = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile("^(?:[-*+] +|\\d+[.)] +)*(?:(```+)[^`]*|(~~~+).*)$")
	})
	htmlStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[^\x60]*?<(!--|(?:pre|code|blockquote)\b)`) })
)

// blockReader follows just enough of Markdown's blocks to tell what a person says from what they cite.
type blockReader struct {
	fence string
	// closer ends the HTML that is open.
	closer string
	// quoted is set until the blank line that ends a quote: the lines before it are shown inside the quote.
	quoted bool
	// span is set while the paragraph has opened a code span and not closed it.
	span bool
}

// spoken takes the next line, and reports whether it holds the person's own words.
func (b *blockReader) spoken(line string) bool {
	text := strings.ToLower(strings.TrimSpace(line))
	switch {
	case b.fence != "":
		if strings.HasPrefix(text, b.fence) && strings.Trim(text, b.fence[:1]) == "" {
			b.fence = ""
		}
		return false
	case b.closer != "":
		if strings.Contains(text, b.closer) {
			b.closer = ""
		}
		return false
	case text == "":
		b.quoted, b.span = false, false
		return false
	}
	if m := fenceStart().FindStringSubmatch(text); m != nil {
		*b = blockReader{fence: m[1] + m[2]}
		return false
	}
	b.quoted = b.quoted || text[0] == '>'
	if m := htmlStart().FindStringSubmatch(text); m != nil && !b.quoted {
		if b.closer = "</" + m[1] + ">"; m[1] == "!--" {
			b.closer = "-->"
		}
		if strings.Contains(text, b.closer) {
			b.closer = ""
		}
	}
	inSpan := b.span
	b.span = b.span != (strings.Count(text, "`")%2 == 1)
	indented := strings.HasPrefix(line, "    ") || strings.HasPrefix(strings.TrimLeft(line, " "), "\t")
	return !b.quoted && !inSpan && !indented
}

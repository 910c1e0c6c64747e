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
	All     Verb = "all"
	Dismiss Verb = "dismiss"
	Wrong   Verb = "wrong"
	Undo    Verb = "undo"
	Off     Verb = "off"
	On      Verb = "on"
	Help    Verb = "help"
	// Unknown is any other word, or a verb that needs a question and names none.
	Unknown Verb = "unknown"
)

// Command is one /walkthrough line in someone's comment.
type Command struct {
	Verb Verb
	// Name is the first question that it is about: a number or a rule's id.
	Name string
	// Rest is what follows on that line, made safe. See Targets.
	Rest string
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
		if blocks.read(line) != own || len(commands) == maxCommands {
			continue
		}
		if words := strings.Fields(line); strings.EqualFold(words[0], "/walkthrough") {
			commands = append(commands, parseCommand(words[1:]))
		}
	}
	return commands
}

func parseCommand(words []string) Command {
	if len(words) == 0 {
		return Command{Verb: Refresh}
	}
	verb := Verb(strings.ToLower(strings.Trim(words[0], "-.,:!")))
	name, rest := cutName(strings.Join(words[1:], " "))
	if verb == "undismiss" || verb == On && isNumber(name) {
		verb = Undo
	}
	switch verb {
	case Refresh, All, Off, On, Help:
		return Command{Verb: verb}
	case Dismiss, Wrong, Undo:
		if name != "" && len(name) <= maxName {
			return Command{verb, plaintext.Line(name), plaintext.Clip(plaintext.Line(rest), maxReason)}
		}
	case Unknown:
	}
	return Command{Verb: Unknown}
}

// cutName takes a question's number or a rule's id off the front of text.
func cutName(text string) (name, rest string) {
	end := strings.IndexAny(text, " ,")
	if end < 0 {
		end = len(text)
	}
	return strings.Trim(text[:end], "`'\"#.:;"), strings.TrimSpace(text[end:])
}

var conjunction = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(?:, ?(?:and )?|and |& )`) })

// Targets returns the questions that the command is about, and the reason that follows them.
// After a comma or "and", a number is one more question, and so is a word that isRule accepts.
func (c Command) Targets(isRule func(id string) bool) (names []string, reason string) {
	names, reason = []string{c.Name}, c.Rest
	for reason != "" {
		joint := conjunction().FindString(reason)
		name, rest := cutName(reason[len(joint):])
		// In "3 4 retries are enough", the 4 belongs to the reason.
		onlyNumbers := strings.Trim(reason, "0123456789#, ") == ""
		if joint == "" && !onlyNumbers || !isNumber(name) && !isRule(name) {
			break
		}
		names, reason = append(names, name), rest
	}
	return names, strings.TrimLeft(reason, ",:-–— ")
}

func isNumber(name string) bool { return name != "" && strings.Trim(name, "0123456789") == "" }

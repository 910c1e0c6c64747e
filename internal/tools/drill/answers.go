package drill

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// MaxAnswersBytes is the size of the largest worksheet: some 10,000 words.
const MaxAnswersBytes = 64 << 10

type worksheetShapes struct{ mark, comment, heading, label *regexp.Regexp }

var worksheetSyntax = sync.OnceValue(func() worksheetShapes {
	return worksheetShapes{
		mark:    regexp.MustCompile(`<!--\s*pr-walkthrough drill v(\d+)`),
		comment: regexp.MustCompile(`(?s)<!--\s*(?:pr-walkthrough|your answer|not answered).*?-->`),
		heading: regexp.MustCompile(`^\s{0,3}#{1,6}\s+(?:\d+[.)]\s*)?(.*)`),
		label:   regexp.MustCompile(`^\s*(?:[-*] )?(?:\*\*)?(\pL[\pL -]{2,24})(?::\*\*|\*\*:|:)\s*(.*)`),
	}
})

// fieldOf knows the headings of the worksheet and of the description, so that either can be checked.
func fieldOf(heading string) Field {
	name := strings.ToLower(heading)
	if i := strings.IndexAny(name, ":(?"); i >= 0 {
		name = name[:i]
	}
	switch strings.TrimPrefix(strings.Trim(name, " *#\t"), "the ") {
	case "what changed", "before and after", "context":
		return Change
	case "rejected option", "rejected", "decision":
		return Rejected
	case "what could go wrong", "one risk", "risk", "safety":
		return Risk
	case "what stops it", "control":
		return Control
	case "test", "tests":
		return Test
	case "what to watch", "watch", "outcome":
		return Watch
	case "follow-up", "follow up":
		return FollowUp
	}
	return ""
}

// ParseAnswers reads a filled worksheet, a description, or plain prose. It drops only what Worksheet wrote itself.
func ParseAnswers(text string) (Answers, error) {
	s := worksheetSyntax()
	if len(text) > MaxAnswersBytes {
		return nil, fmt.Errorf("the answers are longer than %d KB", MaxAnswersBytes>>10)
	}
	// Word processors put in spaces that do not break.
	text = strings.NewReplacer("\u00a0", " ", "\r\n", "\n", "\r", "\n").Replace(text)
	if m := s.mark.FindStringSubmatch(text); m != nil {
		if n, err := strconv.Atoi(m[1]); err != nil || n > worksheetVersion {
			return nil, fmt.Errorf("the worksheet has version %s and this program reads version %d: upgrade pr-walkthrough", m[1], worksheetVersion)
		}
	}
	found := map[Field][]string{}
	var field Field
	// Quoted lines under a title are the worksheet's notes. Under a prompt they are the author's.
	notes, prompted, fenced := false, false, false
	for line := range strings.Lines(s.comment.ReplaceAllString(text, "")) {
		line = strings.TrimRight(line, " \t\r\n")
		heading, label := s.heading.FindStringSubmatch(line), s.label.FindStringSubmatch(line)
		switch {
		case heading != nil && fieldOf(heading[1]) != "" && (!fenced || strings.HasPrefix(line, "##")):
			prompted = strings.Contains(heading[1], ": ")
			field, notes, fenced = fieldOf(heading[1]), !prompted, false
		case heading != nil && strings.EqualFold(heading[1], worksheetTitle):
			notes = true
		case label != nil && fieldOf(label[1]) != "" && !prompted && !fenced:
			field, notes = fieldOf(label[1]), label[2] == ""
			found[field] = append(found[field], label[2])
		case notes && (line == "" || strings.HasPrefix(strings.TrimSpace(line), ">")):
		default:
			notes, fenced = false, fenced != strings.HasPrefix(line, "```")
			found[field] = append(found[field], line)
		}
	}
	sortProse(found)
	answers := Answers{}
	for field, lines := range found {
		if answer := strings.TrimSpace(strings.Join(lines, "\n")); answer != "" {
			answers[field] = answer
		}
	}
	return answers, nil
}

// sortProse gives each sentence that stands under no heading to the answer that it sounds like.
func sortProse(found map[Field][]string) {
	prose := sentences(strings.Join(found[""], "\n"))
	delete(found, "")
	for _, sentence := range prose {
		field := Change
		if slices.ContainsFunc(findNames(sentence, ""), Name.isTest) {
			field = Test
		}
		for _, f := range []Field{Test, Rejected, Watch, Control, Risk} {
			if field == Change && wordsOfAnswers().says[f].MatchString(sentence) {
				field = f
			}
		}
		found[field] = append(found[field], sentence)
		if field == Change {
			found[Unsorted] = append(found[Unsorted], sentence)
		}
	}
}

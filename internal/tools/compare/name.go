package compare

import (
	"regexp"
	"strings"

	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/tools/words"
)

// missingName is the weight of leaving out what the ticket names and all other rivals use.
const missingName = 40

var (
	identifier = regexp.MustCompile(`[A-Za-z]\w{3,}`)
	codeSpan   = regexp.MustCompile("`[^`\n]+`")
	// Each author names parameters as they like.
	parameters = regexp.MustCompile(`\([^)]*\)`)
)

// plainName makes expires_in, ExpiresIn and getExpiresIn one name.
func plainName(name string) string {
	return words.Stem(strings.TrimPrefix(strings.ToLower(strings.ReplaceAll(name, "_", "")), "get"))
}

func codeNames(lines []string) map[string]bool {
	names := map[string]bool{}
	for _, line := range lines {
		for _, name := range identifier.FindAllString(line, -1) {
			names[plainName(name)] = true
		}
	}
	return names
}

// ticketNames lists the identifiers that a ticket writes as code.
func ticketNames(ticket string) []string {
	var names []string
	for _, span := range codeSpan.FindAllString(ticket, -1) {
		names = append(names, identifier.FindAllString(parameters.ReplaceAllString(span, " "), -1)...)
	}
	return names
}

// nameReasons gives the first name of the ticket that only this rival does without. One other rival is too few to tell.
func (s *scale) nameReasons(self int) []Reason {
	for _, name := range s.names {
		plain := plainName(name)
		users, share := s.others(self, func(r *Rival) bool { return r.names[plain] })
		if len(users) > 1 && share == 1 && !s.rivals[self].names[plain] {
			return []Reason{{
				Rule: "ticket-name", exact: missingName, trigger: "A case arises in which what the ticket names makes a difference.",
				Text: "Unlike " + list(users) + ", it does not use " + document.Code(name) + ", which the ticket names.",
			}}
		}
	}
	return nil
}

package pattern

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Error is a mistake in a rule.
type Error struct {
	// Util names the util that holds the mistake, if the rule itself does not.
	Util string
	// Path has the keys and list indexes from the rule, or from that util, down to the mistake.
	Path            []string
	Message, Advice string
}

func (e *Error) Error() string {
	path := e.Path
	if e.Util != "" {
		path = below([]string{"utils", e.Util}, path...)
	}
	if len(path) == 0 {
		return e.Message
	}
	return pathText(path) + ": " + e.Message
}

func pathText(path []string) string { return strings.Join(path, ".") }

// excerpt puts text on one line of at most so many bytes.
func excerpt(text string, most int) string {
	if len(text) > most {
		for most > 0 && !utf8.RuneStart(text[most]) {
			most--
		}
		text = text[:most] + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

// suggest names the known word that shares most pairs of letters with a wrong one, if it shares enough.
func suggest(wrong string, known []string) string {
	best, bestShare := "", 0.45
	for _, candidate := range known {
		shared := 0
		for i := range len(candidate) - 1 {
			if strings.Contains(wrong, candidate[i:i+2]) {
				shared++
			}
		}
		share := float64(2*shared) / float64(len(wrong)+len(candidate))
		if strings.HasPrefix(wrong, candidate+"_") {
			share += 0.5 // call_expression is call in some grammars
		}
		if share > bestShare && !strings.HasPrefix(candidate, "_") {
			best, bestShare = candidate, share
		}
	}
	if best == "" {
		return ""
	}
	return fmt.Sprintf("Did you mean %q? ", best)
}

package rules

import (
	"slices"
	"strings"
)

// Closest returns the choice that word most likely stands for, or "" if none is near.
func Closest(word string, choices []string) string {
	if len(word) > 2*maxIDBytes {
		return ""
	}
	word = strings.ToLower(word)
	best, bestDistance := "", min(len(word)/4+1, 3)+1
	for _, choice := range choices {
		if d := distance(word, strings.ToLower(choice)); d < bestDistance && d < len(word) {
			best, bestDistance = choice, d
		}
	}
	for _, choice := range choices {
		if best == "" && min(len(word), len(choice)) >= 3 && (strings.HasPrefix(choice, word) || strings.HasPrefix(word, choice)) {
			best = choice
		}
	}
	return best
}

// distance counts the insertions, deletions, replacements and swaps of neighbours that turn a into b.
func distance(a, b string) int {
	older, last, row := make([]int, len(b)+1), make([]int, len(b)+1), make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		older, last, row = last, row, older
		row[0] = i + 1
		for j := range len(b) {
			replace := last[j]
			if a[i] != b[j] {
				replace++
			}
			row[j+1] = min(replace, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
	}
	return row[len(b)]
}

// otherWord gives our word for one that other tools use, which no spelling distance would find.
func otherWord(word string) string {
	switch strings.ToLower(word) {
	case "question", "message":
		return "ask"
	case "name":
		return "id"
	case "id":
		return "rule"
	case "files", "include", "glob":
		return "paths"
	case "exclude":
		return "ignore"
	case "pattern", "regex", "match", "new":
		return "added"
	case "deleted":
		return "removed"
	case "priority", "severity":
		return "weight"
	case "budget", "limit":
		return "max_questions"
	}
	return map[string]string{"ts": "typescript", "tsx": "typescript", "jsx": "javascript", "js": "javascript", "py": "python", "rb": "ruby", "c#": "csharp", "bash": "shell"}[word]
}

func guess(word string, choices []string) string {
	if ours := otherWord(word); slices.Contains(choices, ours) {
		return ours
	}
	return Closest(word, choices)
}

// advise ends a message about an unknown word with the likely one, and with all the choices if they are few.
func (r *reporter) advise(word string, choices []string) string {
	if r.full() {
		return ""
	}
	const few = 40
	var advice string
	if near := guess(word, choices); near != "" {
		advice = "; did you mean " + quote(near) + "?"
	}
	if len(choices) == 0 || len(choices) > few || advice != "" && len(choices) > few/4 {
		return advice
	}
	return advice + " (choices: " + strings.Join(choices, ", ") + ")"
}

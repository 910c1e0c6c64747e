package drill

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/output/comment"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

const (
	worksheetVersion = 1
	worksheetTitle   = "Drill: ten minutes to explain your change"
)

// Worksheet writes the plan as Markdown, with the answers given so far. ParseAnswers reads it back.
func Worksheet(plan *Plan, answers Answers) string {
	var out strings.Builder
	quote := func(notes, code []string) {
		for i, note := range notes {
			notes[i] = "- " + comment.Text(note)
		}
		if lines := slices.Concat(notes, code); len(lines) > 0 {
			out.WriteString("> " + strings.Join(lines, "\n> ") + "\n\n")
		}
	}
	fmt.Fprintf(&out, "<!-- pr-walkthrough drill v%d -->\n# %s\n\n", worksheetVersion, worksheetTitle)
	quote(append([]string{"Write each answer under its question, then run `pr-walkthrough drill --answers FILE`."}, plan.Narrowing()...), nil)
	for i, round := range plan.Rounds {
		fmt.Fprintf(&out, "## %d. %s (%d minutes)\n\n", i+1, round.Title, round.Minutes)
		notes, code := append([]string{}, round.Notes...), []string(nil)
		for _, e := range round.Evidence {
			notes, code = append(notes, document.Code(report.Place(e))), append(code, plaintext.Excerpt(e.Excerpt)...)
		}
		quote(notes, plaintext.Fenced("", code))
		for _, prompt := range round.Prompts {
			answer := answers[prompt.Field]
			if answer == "" {
				answer = "<!-- your answer -->"
			}
			fmt.Fprintf(&out, "### %s: %s\n\n%s\n\n", prompt.Label, comment.Text(prompt.Text), answer)
		}
	}
	return strings.TrimSuffix(out.String(), "\n")
}

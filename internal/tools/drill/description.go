package drill

import (
	"strings"

	"pr-walkthrough/internal/output/comment"
)

// Description writes the answers, in the author's own words, as a pull request description.
// followUp is the question that the last answer is to.
func Description(answers Answers, followUp string) string {
	labelled := func(label string, field Field) string {
		if answers[field] == "" {
			return ""
		}
		return label + answers[field] + "\n\n"
	}
	var out strings.Builder
	for _, section := range [][2]string{
		{"Context", labelled("", Change)},
		{"Decision", labelled("", Rejected)},
		{"Safety", labelled("**What could go wrong:** ", Risk) + labelled("**What stops it:** ", Control) +
			labelled("**The test:** ", Test) + labelled("**Follow-up:**\n\n> "+comment.Text(followUp)+"\n\n", FollowUp)},
		{"Outcome", labelled("", Watch)},
	} {
		if section[1] == "" {
			section[1] = "<!-- not answered -->\n\n"
		}
		out.WriteString("## " + section[0] + "\n\n" + section[1])
	}
	return strings.TrimSuffix(out.String(), "\n")
}

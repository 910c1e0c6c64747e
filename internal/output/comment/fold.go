package comment

import (
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
)

// fold holds what would be wallpaper in the open. There is one, and it is short, because mail may show it unfolded.
func (w *writer) fold() string {
	if len(w.shown) == 0 {
		return ""
	}
	hints := w.hints()
	reading := w.focus()
	if order := w.Walkthrough.Reading; len(order) > 1 {
		reading = paragraphs(reading, labelled("**Read in this order:** ", list(order, w.room.items(8), w.file)))
	}
	closing := w.closing()
	var summary []string
	for _, part := range [][2]string{{hints, "what would settle these"}, {reading, "where to start reading"}, {closing, "what to put in the description"}} {
		if part[0] != "" {
			summary = append(summary, part[1])
		}
	}
	if len(summary) == 0 {
		return ""
	}
	title := strings.Join(summary[:min(len(summary), 2)], ", and ")
	return paragraphs("<details><summary>"+strings.ToUpper(title[:1])+title[1:]+"</summary>", hints, reading, closing, "</details>")
}

// hints is a bullet list with numbers in its text, as Markdown would renumber an ordered one.
func (w *writer) hints() string {
	if w.room.tight {
		return ""
	}
	var lines []string
	for _, q := range w.shown {
		const maxMerged = 3
		var also string
		for _, merged := range q.Merged[:min(len(q.Merged), maxMerged)] {
			also += "\n  - " + join(" · ", Text(merged.Text), Code(merged.Rule))
		}
		hint := join(" ", Text(q.Answer), prefixed("The same lines also raise:", also))
		lines = append(lines, prefixed(fmt.Sprintf("- **%d.** ", w.state.entry(q.Rule).Number), hint))
	}
	return join("\n", lines...)
}

func (w *writer) focus() string {
	focus := w.Walkthrough.Focus
	if focus == nil {
		return ""
	}
	test := "No changed test covers it."
	if focus.Test != "" {
		test = "The test that should prove it: " + w.file(focus.Test) + "."
	}
	next := make([]string, min(len(focus.Next), w.room.items(6)))
	for i, group := range focus.Next[:len(next)] {
		next[i] = fmt.Sprintf("%s (%s)", Code(group.Name), plaintext.Count(len(group.Paths), "file"))
	}
	return join("\n",
		fmt.Sprintf("**A large change: start with %s** (%s of %s).",
			Code(focus.Name), plaintext.Number(len(focus.Paths)), plaintext.Count(len(w.Walkthrough.Files), "file")),
		labelled("What must stay true: ", Text(strings.TrimSuffix(focus.Invariant, "."))),
		test,
		labelled("Cover next: ", strings.Join(next, ", ")+more(len(focus.Next)-len(next))))
}

func (w *writer) closing() string {
	const maxClosing = 10
	var lines []string
	for _, question := range w.Walkthrough.Closing[:min(len(w.Walkthrough.Closing), w.room.items(maxClosing))] {
		lines = append(lines, prefixed("- ", Text(question)))
	}
	return prefixed("**For the description:**\n\n", join("\n", lines...))
}

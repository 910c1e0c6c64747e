package comment

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// fold holds what would be wallpaper in the open. There is one, and it is short, because mail may show it unfolded.
func (w *writer) fold() string {
	if len(w.shown)+len(w.Walkthrough.Changes) == 0 && !w.Requested {
		return ""
	}
	hints, prompts, reading := w.hints(), w.prompts(), w.focus()
	if order := w.Walkthrough.Reading; len(order) > 1 {
		reading = paragraphs(reading, labelled("**Read in this order:** ", list(order, w.room.items(8), w.file)))
	}
	var summary []string
	for _, part := range [][2]string{{hints, "what would settle these"}, {prompts, "what to say in the description"}, {reading, "where to start reading"}} {
		if part[0] != "" {
			summary = append(summary, part[1])
		}
	}
	if len(summary) == 0 {
		return ""
	}
	title := strings.Join(summary[:min(len(summary), 2)], ", and ")
	return paragraphs("<details><summary>"+strings.ToUpper(title[:1])+title[1:]+"</summary>", hints, prompts, reading, "</details>")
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

// prompts are the routine questions about what the change does. They are true, but not worth a number.
func (w *writer) prompts() string {
	var lines []string
	for _, q := range onRequest(slices.Concat(w.Walkthrough.Questions, w.Walkthrough.Cut), true) {
		if w.standsOnFact(q) && !w.isShown(q.Rule) && !w.Requested && len(lines) < w.room.items(4) {
			lines = append(lines, "- "+join(" · ", Text(q.Text), Code(q.Rule), w.answered(Entry{Rule: q.Rule, Fingerprint: q.Fingerprint})))
		}
	}
	if w.AlwaysClosing && !w.Requested {
		lines = append(lines, w.closing()...)
	}
	return prefixed("**For the description:**\n\n", join("\n", lines...))
}

func (w *writer) standsOnFact(q walkthrough.Question) bool {
	return len(q.Evidence) > 0 && q.HasLine() && slices.ContainsFunc(w.Walkthrough.Changes, func(c walkthrough.Change) bool {
		e := q.Evidence[0]
		return c.Path == e.Path && c.Side == e.Side && e.Line <= c.Line && c.Line <= max(e.Line, e.EndLine)
	})
}

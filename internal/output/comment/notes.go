package comment

import (
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
)

// notes says what limits this walkthrough. They stand in the open, set apart as a quote.
func (w *writer) notes() string {
	notes := []string{w.unread(), prefixed("**The rules have mistakes.** What is valid in them still applies.\n", w.problems(mistakes(w.Problems)))}
	const maxNotes = 5
	for _, note := range w.Notes[:min(len(w.Notes), w.room.items(maxNotes))] {
		notes = append(notes, Text(note))
	}
	if w.Help {
		notes = append(notes, help)
	}
	return quote(paragraphs(notes...))
}

// unread names the files by why they were not read.
func (w *writer) unread() string {
	var reasons []string
	paths := map[string][]string{}
	for _, u := range w.Walkthrough.Unread {
		if _, known := paths[u.Reason]; !known {
			reasons, paths[u.Reason] = append(reasons, u.Reason), nil
		}
		if u.Path != "" {
			paths[u.Reason] = append(paths[u.Reason], u.Path)
		}
	}
	lines := make([]string, min(len(reasons), w.room.items(6)))
	for i, reason := range reasons[:len(lines)] {
		lines[i] = "- " + join(": ", list(paths[reason], w.room.items(10), w.file), Text(reason))
	}
	return prefixed("**Not read**, so no rule has judged it:\n", join("\n", strings.Join(lines, "\n"), prefixed("-", more(len(reasons)-len(lines)))))
}

const help = "**Commands**, each at the start of a line:\n" +
	"- `2: …` answers question 2. So does `rule-id: …`, also in the description.\n" +
	"- `/walkthrough` adds the questions to rehearse, and `/walkthrough all` those that the budget cut.\n" +
	"- `/walkthrough dismiss 2, 3 why` hides questions that are true and accepted.\n" +
	"- `/walkthrough wrong 2 why` says that a question is bad.\n" +
	"- `/walkthrough undo 2` takes either back.\n" +
	"- `/walkthrough off` removes this comment, and `/walkthrough on` brings it back.\n\n" +
	"Hiding a question or the comment needs write access."

// mistakes leaves out the warnings: these are for whoever edits the file, not for every pull request.
func mistakes(problems []rules.Problem) []rules.Problem {
	var found []rules.Problem
	for _, p := range problems {
		if !p.Warning {
			found = append(found, p)
		}
	}
	return found
}

func (w *writer) problems(problems []rules.Problem) string {
	lines := make([]string, min(len(problems), w.room.items(10)))
	for i, p := range problems[:len(lines)] {
		place := plaintext.ClipPath(plaintext.Line(p.File), maxName)
		if p.Line > 0 {
			place += fmt.Sprintf(":%d:%d", p.Line, max(p.Column, 1))
		}
		lines[i] = "- " + join(" ", span(place), lost(p), Text(p.Message))
	}
	return join("\n", strings.Join(lines, "\n"), prefixed("-", more(len(problems)-len(lines))))
}

// lost names the rule that a mistake keeps from being asked.
func lost(p rules.Problem) string {
	if p.Lost == nil {
		return ""
	}
	return wrapped("(", Code(p.Lost.ID), " is not asked)")
}

func (w *writer) rulesEdit() string {
	edit := w.RulesEdit
	if edit == nil {
		return ""
	}
	ids := func(ids []string) string { return list(ids, w.room.items(20), Code) }
	effects := join("; ", prefixed("adds ", ids(edit.Added)), prefixed("changes ", ids(edit.Changed)), prefixed("switches off ", ids(edit.Off)),
		prefixed("sets ", wrapped("", ids(edit.Settings), " differently")))
	if effects == "" {
		effects = "adds, changes and switches off no rule"
	}
	verdict := "The new file is valid."
	if n := len(mistakes(edit.Problems)); n > 0 {
		verdict = "**The new file has " + plaintext.Count(n, "mistake") + ":**"
	}
	return quote(join("\n",
		"**This change edits the rules** in "+w.file(edit.Path)+", and is itself judged by the base branch's.",
		"Once merged, it "+effects+".",
		verdict,
		w.problems(edit.Problems)))
}

func quote(text string) string {
	return strings.ReplaceAll(prefixed("> ", strings.ReplaceAll(text, "\n", "\n> ")), "\n> \n", "\n>\n")
}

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
	return quote(paragraphs(notes...))
}

func (w *writer) unread() string {
	var parts []string
	if n := w.Unread.Unlisted; n > 0 {
		parts = append(parts, fmt.Sprintf("%s beyond the %s listed",
			plaintext.Count(n, "file"), plaintext.Number(len(w.Walkthrough.Files))))
	}
	if paths := w.Unread.NoPatch; len(paths) > 0 {
		parts = append(parts, fmt.Sprintf("the lines of %s for which GitHub gives no patch (%s)",
			plaintext.Count(len(paths), "file"), list(paths, w.room.items(3), w.file)))
	}
	return labelled("**Not read:** ", strings.Join(parts, "; "))
}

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
		lines[i] = "- " + join(" ", span(place), Text(p.Message))
	}
	return join("\n", strings.Join(lines, "\n"), prefixed("-", more(len(problems)-len(lines))))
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

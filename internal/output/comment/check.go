package comment

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// MaxAnnotations is the most that GitHub takes in one request.
const MaxAnnotations = 50

// Check is what a check run says of a head.
type Check struct {
	// Title is plain text, and Summary is Markdown.
	Title, Summary string
	// Clear says that the rules ran, everything was read and no question is open.
	Clear       bool
	Annotations []Annotation
}

// Annotation asks an open question on a line of the head. Its texts are plain.
type Annotation struct {
	Path           string
	Line           int
	Title, Message string
}

// RenderCheck returns the check run that goes with a comment, from the same page and the state that Render returned.
// Where there is no comment, pass the zero State: a question that was not asked there is not asked here.
func RenderCheck(page Page, state State) Check {
	if page.silenced() {
		page.Walkthrough = walkthrough.Walkthrough{}
	}
	w := newWriter(page, state, room{})
	listed, _ := page.choose(&state)
	w.shown = slices.DeleteFunc(listed, func(q walkthrough.Question) bool { return state.entry(q.Rule) == nil })
	open := w.open()
	check := Check{
		Title: join(" · ", w.count(), changesByKind(page.Walkthrough.Changes)),
		Clear: len(open)+len(page.Walkthrough.Unread) == 0 && !page.silenced(), Summary: w.summary(),
	}
	if page.silenced() {
		check.Title = "Skipped"
	}
	if len(check.Summary) > MaxBytes {
		w.room.tight = true
		check.Summary = w.summary()
	}
	for _, q := range open[:min(len(open), MaxAnnotations)] {
		if i := slices.IndexFunc(q.Evidence, func(e walkthrough.Evidence) bool { return e.Path != "" }); i >= 0 {
			check.Annotations = append(check.Annotations, w.annotation(q, q.Evidence[i]))
		}
	}
	return check
}

func (w *writer) summary() string {
	var lines []string
	open := w.open()
	for _, q := range open[:min(len(open), w.room.items(MaxAnnotations))] {
		lines = append(lines, fmt.Sprintf("- **%d. %s** %s", w.state.entry(q.Rule).Number, Text(q.Text), w.places(q)))
	}
	about := "From rules; not a full review, and not an approval."
	if len(open) > 0 {
		about += " Answer in the " + w.toPull("conversation", "") + "."
	}
	return paragraphs(flag(w.silenced(), w.silence()), w.changes(), prefixed("**Open questions**\n\n", join("\n", lines...)), quote(w.unread()),
		join(" ", about, w.unchecked(), w.layers()))
}

func (w *writer) annotation(q walkthrough.Question, at walkthrough.Evidence) Annotation {
	plain := func(text string) string { return plaintext.Clip(plaintext.Sentence(text), maxSentence) }
	line, remark := at.Line, ""
	if at.Side == walkthrough.Old && at.Line > 0 {
		line, remark = at.HeadLine, fmt.Sprintf("This is about removed code, which started on line %d.", at.Line)
	}
	return Annotation{
		Path: w.listedAs(at), Line: max(line, 1),
		Title:   fmt.Sprintf("Question %d · %s", w.state.entry(q.Rule).Number, plaintext.Clip(plaintext.Line(q.Rule), maxName)),
		Message: strings.TrimSpace(join("\n", plain(q.Text), plain(q.Fact), remark, prefixed("What would settle it: ", plain(q.Answer)))),
	}
}

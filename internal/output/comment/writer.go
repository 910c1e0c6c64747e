package comment

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// writer makes one attempt at a body.
type writer struct {
	Page
	room room
	// shown are the questions that get a box. cut are those for which the budget or the body has no room.
	shown, cut []walkthrough.Question
	state      State
}

func newWriter(page Page, state State, room room) *writer {
	w := &writer{Page: page, room: room, state: state}
	w.PullURL = strings.TrimSuffix(w.PullURL, "/")
	if !strings.HasPrefix(w.PullURL, "http") || len(w.PullURL) > maxSentence || strings.ContainsAny(w.PullURL, " \t\r\n<>()`\\") {
		w.PullURL = ""
	}
	return w
}

// body puts the bold lines first: they alone are the quick read, and the first is the notification's preview.
func (w *writer) body() string {
	return Marker + " " + w.state.encode() + " -->\n" +
		paragraphs(w.headline(), w.questions(), w.changes(), w.notes(), w.rulesEdit(), w.rehearsal(), w.fold(), w.footer())
}

func (w *writer) isShown(rule string) bool {
	return slices.ContainsFunc(w.shown, func(q walkthrough.Question) bool { return q.Rule == rule })
}

// open returns the questions that wait for an answer. Those to rehearse wait for none.
func (w *writer) open() []walkthrough.Question {
	return slices.DeleteFunc(onRequest(w.shown, false), func(q walkthrough.Question) bool { return !w.state.IsOpen(*w.state.entry(q.Rule)) })
}

// count says how many questions are open.
func (w *writer) count() string {
	switch open := len(w.open()); {
	case open > 0:
		return plaintext.Count(open, "open question")
	case len(onRequest(w.shown, false)) > 0:
		return "No open questions"
	case len(w.Walkthrough.Unread) > 0:
		return "No questions on what was read"
	}
	return "No questions"
}

func (w *writer) headline() string {
	at := prefixed("at ", w.state.Head[:min(len(w.state.Head), 7)])
	if len(onRequest(w.shown, false))+len(w.Walkthrough.Changes) == 0 {
		return join(" ", join(" ", w.count(), at)+".", w.silence(), "This is not an approval.")
	}
	topic := ""
	if len(w.open()) > 0 {
		topic = prefixed(" about ", Text(plaintext.Clip(w.Walkthrough.Topic, maxName)))
	}
	return join(" · ", "**"+w.count()+topic+"**", w.changesInBrief(), at)
}

// silence says why the rules were not heard.
func (w *writer) silence() string {
	switch {
	case w.Skipped != "":
		return "This pull request is skipped because " + Text(strings.TrimSuffix(w.Skipped, ".")) + "."
	case w.Observing:
		return "The mode here is `observe`: while observing, questions are recorded and not posted."
	case len(onRequest(w.Walkthrough.Observed, false)) > 0:
		return "Only rules that are observing found something to ask, which is recorded and not posted."
	}
	return ""
}

func (w *writer) questions() string {
	var items []string
	for i, q := range onRequest(w.shown, false) {
		const excerpts = 2 // more would bury the questions below them
		items = append(items, w.question(q, i < excerpts && !w.room.tight))
	}
	return join("\n", items...)
}

// rehearsal holds what is asked only on request: it is good practice, and no finding.
func (w *writer) rehearsal() string {
	var items []string
	for _, q := range onRequest(w.shown, true) {
		items = append(items, w.question(q, false))
	}
	if w.Requested {
		items = append(items, w.closing()...)
	}
	return prefixed("**To rehearse**\n\n", join("\n", items...))
}

func (w *writer) closing() []string {
	const maxClosing = 10
	var items []string
	for _, closing := range w.Walkthrough.Closing[:min(len(w.Walkthrough.Closing), w.room.items(maxClosing))] {
		items = append(items, prefixed("- ", Text(closing)))
	}
	return items
}

func (w *writer) question(q walkthrough.Question, withExcerpt bool) string {
	e := *w.state.entry(q.Rule)
	box := "- [x]"
	if w.state.IsOpen(e) {
		box = "- [ ]"
	}
	title := join(" ", box, fmt.Sprintf("**%d. %s**", e.Number, Text(q.Text)), flag(e.New && !q.OnRequest, "*new*"))
	lines := []string{join(" · ", title, w.answered(e), prefixed("ticked by ", Code(e.TickedBy))) + " " + e.mark()}
	details := []string{Text(q.Fact), join(" · ", w.places(q), w.related(q), Code(q.Rule), wrapped("<", q.Link, ">"))}
	if !w.room.tight {
		details = append(details, prefixed("**Answer:** ", w.quoteAnswer(e)), prefixed("**Called wrong** ", e.Objection.text()))
	}
	if withExcerpt && len(q.Evidence) > 0 {
		details = append(details, fenced(q.Evidence[0].Excerpt, q.Evidence[0].Language)...)
	}
	for _, line := range details {
		lines = append(lines, prefixed("  ", line))
	}
	return join("\n", lines...)
}

// answered says who did, and where. A login is set as code, so that an edit mentions nobody.
func (w *writer) answered(e Entry) string {
	a, answered := w.state.AnswerOf(e)
	if !answered {
		return ""
	}
	where := w.toPull("the description", "")
	if a.Comment != Description {
		where = w.toPull("a reply", fmt.Sprint("#issuecomment-", a.Comment))
	}
	return join(" ", "answered", prefixed("by ", Code(a.By)), "in", where)
}

// quoteAnswer repeats an answer from the description, which was perhaps written before anyone saw the question.
func (w *writer) quoteAnswer(e Entry) string {
	const longest = 400
	a, answered := w.state.AnswerOf(e)
	for _, reply := range w.Replies {
		if !answered || a.Comment != Description || reply.Comment != Description {
			continue
		}
		for _, s := range Statements(reply.Body) {
			if s.digest() == a.Digest {
				return Text(plaintext.Clip(s.Text, longest))
			}
		}
	}
	return ""
}

func (r Remark) text() string { return join(": ", prefixed("by ", Code(r.By)), Text(r.Reason)) }

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), separator)
}

func paragraphs(parts ...string) string { return join("\n\n", parts...) }

// wrapped is empty if text is.
func wrapped(before, text, after string) string {
	if text == "" {
		return ""
	}
	return before + text + after
}

func prefixed(prefix, text string) string { return wrapped(prefix, text, "") }

func labelled(label, text string) string { return wrapped(label, text, ".") }

func small(text string) string { return wrapped("<sub>", text, "</sub>") }

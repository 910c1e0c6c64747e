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
	room  room
	shown []walkthrough.Question
	state State
}

func newWriter(page Page, previous State, room room) *writer {
	w := &writer{Page: page, room: room, shown: page.Walkthrough.Questions[:room.questions]}
	w.state = previous.next(&page, w.shown)
	if !strings.HasPrefix(w.PullURL, "http") || len(w.PullURL) > maxSentence || strings.ContainsAny(w.PullURL, " \t\r\n<>()`\\") {
		w.PullURL = ""
	}
	return w
}

// body puts the bold lines first: they alone are the quick read, and the first is the notification's preview.
func (w *writer) body() string {
	return w.marker() + "\n" + paragraphs(w.headline(), w.questions(), w.notes(), w.rulesEdit(), w.fold(), w.footer())
}

// marker leaves out the ticks that the boxes show, or each tick would call for a rewrite.
func (w *writer) marker() string {
	hidden := w.state
	for _, q := range w.shown {
		hidden.Apply(Tick{Rule: q.Rule, Fingerprint: q.Fingerprint})
	}
	return Marker + " " + hidden.encode() + " -->"
}

func (w *writer) headline() string {
	at := w.state.Head[:min(len(w.state.Head), 7)]
	if len(w.shown) == 0 {
		return join(" ", "No questions"+prefixed(" at ", at)+".", w.silence(), "This is not an approval.")
	}
	topic := prefixed(" about ", Text(plaintext.Clip(w.Walkthrough.Topic, maxName)))
	return "**" + plaintext.Count(len(w.shown), "question") + topic + "**" + prefixed(" · at ", at)
}

// silence says why the rules were not heard.
func (w *writer) silence() string {
	switch observed := len(w.Walkthrough.Observed); {
	case w.Skipped != "":
		return "This pull request is skipped because " + Text(strings.TrimSuffix(w.Skipped, ".")) + "."
	case w.Observing:
		return "The mode here is `observe`: while observing, questions are recorded and not posted."
	case observed > 0:
		return "Only rules that are observing found something to ask, which is recorded and not posted."
	}
	return ""
}

func (w *writer) questions() string {
	var lines []string
	for i, q := range w.shown {
		e := w.state.entry(q.Rule)
		badge := ""
		if e.New {
			badge = "*new*"
		}
		lines = append(lines, join(" ", e.box(), fmt.Sprintf("**%d. %s**", e.Number, Text(q.Text)), badge, e.mark()))
		details := []string{Text(q.Fact), join(" · ", w.places(q), Code(q.Rule))}
		const excerpts = 2 // more would bury the questions below them
		if i < excerpts && !w.room.tight && len(q.Evidence) > 0 {
			details = append(details, fenced(q.Evidence[0].Excerpt, q.Evidence[0].Language)...)
		}
		for _, line := range details {
			lines = append(lines, prefixed("  ", line))
		}
	}
	return join("\n", lines...)
}

func (w *writer) footer() string {
	var gone []Entry
	for _, e := range slices.Backward(w.state.Entries) {
		if e.Gone && !slices.Contains(w.state.Dismissed, e.Rule) {
			gone = append(gone, e)
		}
	}
	const maxNamed = 12
	slices.Reverse(gone[:min(len(gone), w.room.items(maxNamed))]) // the latest are named, in their order
	history := join(" ",
		labelled("No longer raised: ", list(gone, w.room.items(maxNamed), func(e Entry) string { return w.numbered(e.Rule) })),
		labelled("Dismissed: ", list(w.state.Dismissed, w.room.items(maxNamed), w.numbered)))
	if omitted := w.Walkthrough.Omitted + len(w.Walkthrough.Questions) - len(w.shown); omitted > 0 {
		history = join(" ", plaintext.Count(omitted, "more question")+" not shown.", history)
	}
	const maxLayers = 5
	about := join(" ", w.scope(), labelled("Rules: ", list(w.Layers, maxLayers, func(name string) string { return Text(plaintext.Clip(name, maxName)) })))
	return join("\n", small(history), small(about))
}

// scope says what the comment is and is not, because marked lines draw the eye from the rest.
func (w *writer) scope() string {
	switch {
	case len(w.shown) > 0 && w.NoCommands:
		return "From patterns in the diff; not a full review."
	case len(w.shown) > 0:
		return "From patterns in the diff; not a full review. Tick a box or reply by number; `/walkthrough dismiss RULE why` drops a question."
	case w.silence() != "" || len(w.Walkthrough.Questions)+w.Walkthrough.Omitted > 0:
		return ""
	case len(w.state.Dismissed) > 0:
		return "No other rule found anything to ask."
	}
	return "Clean: no rule found anything to ask in " + plaintext.Count(len(w.Walkthrough.Files), "changed file") + "."
}

// numbered names a rule by the number that replies know it by, if it has one.
func (w *writer) numbered(rule string) string {
	if e := w.state.entry(rule); e != nil {
		return fmt.Sprintf("%d %s", e.Number, Code(rule))
	}
	return Code(rule)
}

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

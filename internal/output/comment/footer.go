package comment

import (
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// maxNamed is how many rules a line of the small print names.
const maxNamed = 12

// footer is the small print: what is not shown and why, and what the comment is.
func (w *writer) footer() string {
	return join("\n", small(join(" ", w.notShown(), w.history())), small(w.dismissals()), small(join(" ", w.scope(), w.layers())))
}

func (w *writer) layers() string {
	const maxLayers = 5
	return labelled("Rules: ", list(w.Layers, maxLayers, func(name string) string { return Text(plaintext.Clip(name, maxName)) }))
}

func (w *writer) notShown() string {
	if len(w.cut) == 0 {
		return ""
	}
	names := list(w.cut, w.room.items(maxNamed), func(q walkthrough.Question) string { return w.numbered(q.Rule) })
	return join(" ", plaintext.Count(len(w.cut), "more question")+" not shown: "+names+".", flag(!w.NoCommands && !w.All, "`/walkthrough all` lists them."))
}

// history accounts for the questions that were asked and are not raised now. Only a rule that is still there, and has
// seen all that it needs, can tell that its question is settled.
func (w *writer) history() string {
	var gone, retired, unchecked []string
	raised := Raised(&w.Walkthrough)
	for _, e := range w.state.Entries {
		switch _, stands := raised[e.Rule]; {
		case stands, w.silenced(), w.state.isDismissed(e.Rule):
		case e.Retired, w.InForce != nil && !w.InForce(e.Rule):
			retired = append(retired, e.Rule)
		case !e.Gone:
			unchecked = append(unchecked, e.Rule)
		case !Inconclusive(&w.Walkthrough, e.Rule):
			gone = append(gone, e.Rule)
		}
	}
	latest := func(rules []string) string {
		older := max(len(rules)-w.room.items(maxNamed), 0)
		return list(slices.Concat(rules[older:], rules[:older]), len(rules)-older, w.numbered)
	}
	return join(" ", labelled("No longer raised: ", latest(gone)), labelled("Asked before, and not checked this time: ", latest(unchecked)),
		labelled("Asked before the rules changed: ", latest(retired)), w.unchecked())
}

func (w *writer) unchecked() string {
	return labelled("Skipped, since the rest of the repository was not at hand: ", list(w.Walkthrough.Unchecked, w.room.items(3), Code))
}

func (w *writer) dismissals() string {
	dismissed := w.state.Dismissed
	sentences := make([]string, min(len(dismissed), w.room.items(maxNamed)))
	for i, d := range dismissed[:len(sentences)] {
		verb := "Dismissed"
		if d.Wrong {
			verb = "Called wrong"
		}
		what := join(" ", verb+flag(w.isShown(d.Rule), " on other lines")+":", w.numbered(d.Rule), prefixed("by ", Code(d.By)))
		sentences[i] = join(" ", what, wrapped("(", Text(d.Reason), ")")) + "."
	}
	if rest := len(dismissed) - len(sentences); rest > 0 {
		sentences = append(sentences, "And "+plaintext.Count(rest, "more dismissal")+".")
	}
	return strings.Join(sentences, " ")
}

// scope says what the comment is and is not, because marked lines draw the eye from the rest.
func (w *writer) scope() string {
	const caveat = "From rules; not a full review."
	found := &w.Walkthrough
	if open := w.open(); len(open) > 0 {
		example := fmt.Sprintf("`%d: …`", w.state.entry(open[0].Rule).Number)
		if w.NoCommands {
			return caveat + " Answer in the description with " + example + "."
		}
		return caveat + " Answer with " + example + "; `/walkthrough help` has more."
	}
	switch {
	case len(w.shown)+len(found.Changes) > 0:
		return caveat
	case w.silence() != "", len(w.cut)+len(found.Unread)+len(found.Unchecked)+len(mistakes(w.Problems)) > 0:
		return ""
	case len(found.Questions) > 0:
		return flag(!w.NoCommands, "`/walkthrough` shows "+plaintext.Count(len(found.Questions), "question")+" to rehearse.")
	case len(w.state.Dismissed) > 0:
		return "No other rule found anything to ask."
	}
	return "Clean: no rule found anything to ask in " + plaintext.Count(len(found.Files), "changed file") + "."
}

// numbered names a rule by the number that replies know it by, if it has one.
func (w *writer) numbered(rule string) string {
	if e := w.state.entry(rule); e != nil {
		return fmt.Sprintf("%d %s", e.Number, Code(rule))
	}
	return Code(rule)
}

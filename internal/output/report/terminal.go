package report

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// How many files, changes, places of one question and groups of a large change are listed, and the longest line of code in bytes.
const (
	maxFiles    = 12
	maxChanges  = 20
	maxPlaces   = 3
	maxGroups   = 6
	maxCodeLine = 200
)

// Walkthrough adds a whole walkthrough. title says what was compared, and layers which rules applied.
func (p *Printer) Walkthrough(w walkthrough.Walkthrough, title string, layers []string) {
	p.Files(w.Files, title)
	p.Changes(w.Changes)
	p.Unread(w.Unread)
	asked := w.Asked()
	p.Line()
	p.Wrap("", p.headline(&w, len(asked)))
	for i, q := range asked {
		p.Line()
		p.Question(i+1, q)
	}
	if w.Omitted > 0 {
		p.Line()
		p.Wrap("", p.Paint(Faint, plaintext.Count(w.Omitted, "more question")+" not shown: --all shows them."))
	}
	p.focus(w.Focus)
	p.readingOrder(w.Reading)
	p.rehearsal(w.Questions[len(asked):], len(asked)+1, w.Closing)
	p.Line()
	p.Wrap("", p.Paint(Faint, "From rules; not a full review. Rules: "+strings.Join(layers, ", ")+"."))
}

func (p *Printer) headline(w *walkthrough.Walkthrough, questions int) string {
	switch {
	case questions == 0 && len(w.Unread) > 0:
		return p.Paint(Bold, "No questions on what was read.") + " This is not an approval."
	case questions == 0:
		return p.Paint(Bold, "No questions.") + " This is not an approval."
	case w.Topic != "":
		return p.Prose(Bold, plaintext.Count(questions, "question")+" about "+w.Topic)
	}
	return p.Paint(Bold, plaintext.Count(questions, "question"))
}

// rehearsal adds the questions on request, numbered from first, and the closing ones.
func (p *Printer) rehearsal(questions []walkthrough.Question, first int, closing []string) {
	if len(questions)+len(closing) == 0 {
		return
	}
	p.Line()
	p.Wrap("", p.Paint(Bold, "To rehearse")+p.Paint(Faint, " · the App asks these only on request"))
	for i, q := range questions {
		p.Line()
		p.Question(first+i, q)
	}
	if len(closing) > 0 {
		p.Line()
	}
	for _, question := range closing {
		p.Wrap("- ", p.Prose(Plain, question))
	}
}

// Changes adds what the change does to the system's outside.
func (p *Printer) Changes(changes []walkthrough.Change) {
	if len(changes) == 0 {
		return
	}
	p.Line()
	p.Line(p.Paint(Bold, "What this changes"))
	styles := map[string]Style{"added": Green, "removed": Red, "changed": Yellow}
	for _, c := range changes[:min(len(changes), maxChanges)] {
		text := p.Paint(Plain, c.Kind) + " " + p.Paint(Bold, c.Name)
		if c.Detail != "" {
			text += ", " + p.Prose(Plain, c.Detail)
		}
		place := Place(walkthrough.Evidence{Path: c.Path, Line: c.Line})
		p.Wrap("  "+p.Paint(styles[c.Change], fmt.Sprintf("%-9s", c.Change)), text+p.Paint(Faint, " · ")+p.Paint(Cyan, place))
	}
	p.more(len(changes) - maxChanges)
}

// Unread names the source that was not read.
func (p *Printer) Unread(unread []walkthrough.Unread) {
	if len(unread) == 0 {
		return
	}
	p.Line()
	p.Line(p.Paint(Yellow, "Not read in full"))
	for _, u := range unread[:min(len(unread), maxFiles)] {
		if u.Path == "" {
			p.Wrap("  ", p.Prose(Plain, u.Reason))
		} else {
			p.Wrap("  ", p.Paint(Cyan, u.Path)+": "+p.Prose(Plain, u.Reason))
		}
	}
	p.more(len(unread) - maxFiles)
}

// more ends a list that was cut, if it was.
func (p *Printer) more(rest int) {
	if rest > 0 {
		p.Line(fmt.Sprintf("  and %d more", rest))
	}
}

// Files adds a count of the changed files, and the first of them with their status.
func (p *Printer) Files(files []walkthrough.File, title string) {
	var additions, deletions int
	for _, f := range files {
		additions, deletions = additions+f.Additions, deletions+f.Deletions
	}
	p.Wrap("", p.Paint(Bold, plaintext.Count(len(files), "changed file"))+p.Paint(Plain, " in "+title)+p.counts(additions, deletions))
	styles := map[change.Status]Style{change.Added: Green, change.Removed: Red, change.Modified: Yellow, change.Renamed: Magenta, change.Copied: Magenta}
	for _, f := range files[:min(len(files), maxFiles)] {
		name := f.Path
		if f.OldPath != "" {
			name = f.OldPath + " → " + f.Path
		}
		p.Wrap("  "+p.Paint(styles[f.Status], fmt.Sprintf("%-9s", f.Status)), p.Paint(Plain, name)+p.counts(f.Additions, f.Deletions))
	}
	p.more(len(files) - maxFiles)
}

func (p *Printer) counts(additions, deletions int) string {
	var text string
	if additions > 0 {
		text += " " + p.Paint(Green, fmt.Sprint("+", additions))
	}
	if deletions > 0 {
		text += " " + p.Paint(Red, fmt.Sprint("-", deletions))
	}
	if text == "" {
		return ""
	}
	return " " + text
}

// Question adds a numbered question with its fact, places, code and hint.
func (p *Printer) Question(number int, q walkthrough.Question) {
	lead := fmt.Sprintf("%d. ", number)
	indent := strings.Repeat(" ", len(lead))
	p.Wrap(p.Paint(Bold, lead), p.Prose(Bold, q.Text))
	if q.Fact != "" {
		p.Wrap(indent, p.Prose(Plain, q.Fact))
	}
	p.Wrap(indent, p.places(q)+p.Paint(Faint, " · "+q.Rule+" · "+string(q.Part)))
	if len(q.Evidence) > 0 {
		p.Excerpt(indent, q.Evidence[0].Excerpt)
	}
	for _, related := range q.Related[:min(len(q.Related), maxPlaces)] {
		p.Wrap(indent, "Not changed: "+p.Paint(Cyan, Place(related)))
		p.Excerpt(indent, related.Excerpt)
	}
	if rest := len(q.Related) - maxPlaces; rest > 0 {
		p.Line(indent, "and ", plaintext.Count(rest, "more place"), " not changed")
	}
	if q.Answer != "" {
		p.Wrap(indent, p.Paint(Green, "What would settle it: ")+p.Prose(Plain, q.Answer))
	}
	if q.Link != "" {
		p.Line(indent, p.Paint(Cyan, q.Link))
	}
	if len(q.Merged) > 0 {
		p.Line(indent, p.Paint(Yellow, "The same lines also raise:"))
	}
	for _, merged := range q.Merged {
		p.Wrap(indent+"- ", p.Prose(Plain, merged.Text)+p.Paint(Faint, " · "+merged.Rule))
	}
}

// Excerpt adds lines of code behind a bar. They are cut at the window's edge, not wrapped.
func (p *Printer) Excerpt(indent, code string) {
	for _, line := range plaintext.Excerpt(code) {
		line = plaintext.Clip(line, maxCodeLine)
		if room := p.Width - len(indent) - 2; room > 1 && lipgloss.Width(line) > room {
			line = lipgloss.NewStyle().MaxWidth(room-1).Render(line) + "…"
		}
		p.Line(indent, p.Paint(Faint, "│ "), line)
	}
}

func (p *Printer) places(q walkthrough.Question) string {
	var places []string
	files := map[string]bool{}
	for _, e := range q.Evidence[:min(len(q.Evidence), maxPlaces)] {
		places = append(places, p.Paint(Cyan, Place(e)))
		if e.Path != "" {
			files[e.Path] = true
		}
	}
	text := strings.Join(places, ", ")
	if len(files) > 0 && q.Evidence[0].Line == 0 {
		text = plaintext.Count(max(q.FileCount, len(files)), "file") + ": " + text
	}
	if rest := q.FileCount - len(files); rest > 0 {
		return text + " and " + plaintext.Count(rest, "more file")
	}
	if rest := len(q.Evidence) - len(places); rest > 0 {
		return text + " and " + plaintext.Count(rest, "more place")
	}
	return text
}

// Place names where evidence stands, as path:line-line, which terminals and editors can open.
func Place(e walkthrough.Evidence) string {
	place := e.Path
	switch {
	case e.Path == "":
		return "the ticket"
	case e.Line == 0:
		return place
	case e.EndLine > e.Line:
		place += fmt.Sprintf(":%d-%d", e.Line, e.EndLine)
	default:
		place += fmt.Sprintf(":%d", e.Line)
	}
	if e.Side == walkthrough.Old {
		place += " (removed)"
	}
	return place
}

func (p *Printer) focus(focus *walkthrough.Focus) {
	if focus == nil {
		return
	}
	p.Line()
	p.Wrap("", p.Paint(Bold, "A large change: start with "+focus.Name)+" ("+plaintext.Count(len(focus.Paths), "file")+")")
	if focus.Invariant != "" {
		p.Wrap("  ", "What must stay true: "+p.Prose(Plain, focus.Invariant))
	}
	if focus.Test == "" {
		p.Wrap("  ", "No changed test covers it.")
	} else {
		p.Wrap("  ", "The test that should prove it: "+p.Paint(Cyan, focus.Test))
	}
	var next []string
	for _, group := range focus.Next[:min(len(focus.Next), maxGroups)] {
		next = append(next, p.Paint(Plain, group.Name)+" ("+plaintext.Count(len(group.Paths), "file")+")")
	}
	if rest := len(focus.Next) - len(next); rest > 0 {
		next = append(next, fmt.Sprintf("and %d more", rest))
	}
	if len(next) > 0 {
		p.Wrap("  ", "Cover next: "+strings.Join(next, ", "))
	}
}

func (p *Printer) readingOrder(paths []string) {
	if len(paths) < 2 {
		return
	}
	p.Line()
	p.Line(p.Paint(Bold, "Read in this order"))
	for _, path := range paths {
		p.Wrap("  - ", p.Paint(Plain, path))
	}
}

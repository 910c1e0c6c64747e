package report

import (
	"cmp"
	"fmt"
	"io"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// Lines writes path:line: question [rule], as editors read it, for each question that is not on request.
func Lines(out io.Writer, w *walkthrough.Walkthrough) error {
	p := &Printer{out: out}
	for _, q := range w.Asked() {
		at := inHead(w, q.Evidence[0])
		p.Line(fmt.Sprintf("%s:%d: %s [%s]", plaintext.Line(at.Path), at.Line, plaintext.Sentence(q.Text), plaintext.Line(q.Rule)))
	}
	return p.Flush()
}

// inHead gives evidence a file and a line of the head, for formats that know no other place.
// A removed line gets the nearest one, a file its first, and the description the first changed file.
func inHead(w *walkthrough.Walkthrough, e walkthrough.Evidence) walkthrough.Evidence {
	if e.Path == "" && len(w.Files) > 0 {
		e = walkthrough.Evidence{Path: w.Files[0].Path}
	}
	if e.Side == walkthrough.Old {
		e.Line, e.EndLine = e.HeadLine, e.HeadLine
	}
	e.Line = cmp.Or(e.Line, 1)
	e.EndLine = max(e.EndLine, e.Line)
	return e
}

// UnreadWarnings words the source that was not read, for formats that have no section for it.
func UnreadWarnings(unread []walkthrough.Unread) []string {
	var warnings []string
	for _, u := range unread[:min(len(unread), maxFiles)] {
		if u.Path == "" {
			warnings = append(warnings, "not read: "+u.Reason)
		} else {
			warnings = append(warnings, "not read in full: "+u.Path+": "+u.Reason)
		}
	}
	if rest := len(unread) - maxFiles; rest > 0 {
		warnings = append(warnings, fmt.Sprintf("not read in full: %d more", rest))
	}
	return warnings
}

package comment

import (
	"crypto/sha256"
	"fmt"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// maxLinkedPath keeps a link on one line of a phone. Without a link, the path is all that a reader has, and stays whole.
const maxLinkedPath = 60

// places lists where a question was raised.
func (w *writer) places(q walkthrough.Question) string {
	var places []string
	files := map[string]bool{}
	for _, e := range q.Evidence[:min(len(q.Evidence), w.room.items(3))] {
		places = append(places, w.place(e))
		if e.Path != "" {
			files[e.Path] = true
		}
	}
	text := strings.Join(places, ", ")
	switch rest := q.FileCount - len(files); {
	case len(q.Evidence) > 0 && q.Evidence[0].Path != "" && !q.HasLine():
		return plaintext.Count(max(q.FileCount, len(files)), "file") + ": " + text + more(rest)
	case rest > 0:
		return text + " and " + plaintext.Count(rest, "more file")
	}
	return text
}

func (w *writer) place(e walkthrough.Evidence) string {
	switch {
	case e.Path == "":
		return join(" ", "the ticket", wrapped("(", Code(plaintext.Clip(plaintext.Sentence(e.Excerpt), maxLinkedPath)), ")"))
	case e.Line == 0:
		return w.file(e.Path)
	}
	side, remark := "R", ""
	if e.Side == walkthrough.Old {
		side, remark = "L", " (removed)"
	}
	lines, anchor := fmt.Sprint(":", e.Line), fmt.Sprint(side, e.Line)
	if e.EndLine > e.Line {
		lines, anchor = fmt.Sprint(lines, "-", e.EndLine), fmt.Sprint(anchor, "-", side, e.EndLine)
	}
	return w.link(e.Path, w.listedAs(e), lines, anchor) + remark
}

// listedAs returns the path under which GitHub shows a file: the new one, also for lines that a renamed file lost.
func (w *writer) listedAs(e walkthrough.Evidence) string {
	listed := e.Path
	for _, f := range w.Walkthrough.Files {
		if f.Path == e.Path {
			return f.Path
		}
		if f.OldPath == e.Path {
			listed = f.Path
		}
	}
	return listed
}

func (w *writer) file(path string) string {
	return w.link(path, w.listedAs(walkthrough.Evidence{Path: path}), "", "")
}

// link leads to the Files changed tab, where a reviewer can comment on the lines.
func (w *writer) link(path, listed, lines, anchor string) string {
	if w.PullURL == "" {
		return span(plaintext.ClipPath(plaintext.Line(path), maxName) + lines)
	}
	label := span(plaintext.ClipPath(plaintext.Line(path), maxLinkedPath) + lines)
	return fmt.Sprintf("[%s](%s/files#diff-%x%s)", label, strings.TrimSuffix(w.PullURL, "/"), sha256.Sum256([]byte(listed)), anchor)
}

package comment

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/walkthrough"
)

// maxLinkedPath keeps a link on one line of a phone. Without a link, the path is all that a reader has, and stays whole.
const maxLinkedPath = 60

// MaxLinks is how many of a question's places are linked.
const MaxLinks = 3

// places lists where a question was raised.
func (w *writer) places(q walkthrough.Question) string {
	var places []string
	files := map[string]bool{}
	for _, e := range q.Evidence[:min(len(q.Evidence), w.room.items(MaxLinks))] {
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

// related lists the untouched lines that a question is about. Files changed does not show them, so they link to the commit.
func (w *writer) related(q walkthrough.Question) string {
	home := w.PullURL[:max(strings.LastIndex(w.PullURL, "/pull/"), 0)]
	return prefixed("see also ", list(q.Related, w.room.items(3), func(e walkthrough.Evidence) string {
		lines, anchor := "", ""
		if e.Line > 0 {
			lines, anchor = fmt.Sprint(":", e.Line), fmt.Sprint("?plain=1#L", e.Line)
		}
		if e.EndLine > e.Line {
			lines, anchor = fmt.Sprint(lines, "-", e.EndLine), fmt.Sprint(anchor, "-L", e.EndLine)
		}
		if home == "" || w.state.Head == "" || len(e.Path) > maxSentence {
			return label(e.Path, maxName, lines)
		}
		segments := strings.Split(e.Path, "/")
		for i, segment := range segments {
			segments[i] = strings.ReplaceAll(url.QueryEscape(segment), "+", "%20")
		}
		return fmt.Sprintf("[%s](%s/blob/%s/%s%s)", label(e.Path, maxLinkedPath, lines), home, w.state.Head, strings.Join(segments, "/"), anchor)
	}))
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

func (w *writer) link(path, listed, lines, anchor string) string {
	if w.PullURL == "" {
		return label(path, maxName, lines)
	}
	return w.toDiff(label(path, maxLinkedPath, lines), listed, anchor)
}

// toDiff links a label to the Files changed tab, where a reviewer can comment on the lines.
func (w *writer) toDiff(label, listed, anchor string) string {
	return w.toPull(label, fmt.Sprintf("/files#diff-%x%s", sha256.Sum256([]byte(listed)), anchor))
}

func (w *writer) toPull(label, suffix string) string {
	if w.PullURL == "" {
		return label
	}
	return "[" + label + "](" + w.PullURL + suffix + ")"
}

func label(path string, limit int, lines string) string {
	return span(plaintext.ClipPath(plaintext.Line(path), limit) + lines)
}

// Link is where a comment said that a question was raised. Line is 0 for a whole file.
type Link struct {
	file          string
	Side          walkthrough.Side
	Line, EndLine int
}

// Into reports whether the link leads into the file that GitHub lists under a path.
func (l Link) Into(path string) bool { return l.file == fmt.Sprintf("%x", sha256.Sum256([]byte(path))) }

var diffLink = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`/files#diff-([0-9a-f]{64})(?:([RL])(\d{1,9})(?:-[RL](\d{1,9}))?)?\)`)
})

// Links returns, by rule, the first few places of each question that a body shows.
func Links(body string) map[string][]Link {
	links := map[string][]Link{}
	rule := ""
	for line := range strings.Lines(body) {
		if box := boxes(line); len(box) > 0 {
			rule = box[0].Rule
			continue
		}
		if !strings.HasPrefix(line, "  ") || len(links[rule]) > 0 {
			rule = ""
		}
		for _, m := range diffLink().FindAllStringSubmatch(line, MaxLinks) {
			link := Link{file: m[1], Side: walkthrough.New}
			if m[2] == "L" {
				link.Side = walkthrough.Old
			}
			link.Line, _ = strconv.Atoi(m[3]) // 0 if there is none
			link.EndLine, _ = strconv.Atoi(cmp.Or(m[4], m[3]))
			if rule != "" {
				links[rule] = append(links[rule], link)
			}
		}
	}
	return links
}

package worker

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/input/github"
	"pr-walkthrough/internal/output/comment"
)

// maxComparedFiles is the most files that are read at two heads, to tell a change of the rules from one of the code.
const maxComparedFiles = 8

// rulesChanged reports whether the comment was made by other rules than those in force.
func (r *run) rulesChanged() bool {
	return r.thread.state.Head != "" && r.thread.state.RulesDigest != r.rules.Set.Digest
}

// followRewrite keeps a change of the rules from passing for the author's work. Where the lines that the comment links to
// still stand, a question about them keeps its tick and its answers, and one that went was not settled.
func (r *run) followRewrite(ctx context.Context, found *walkthrough.Walkthrough) error {
	if !r.rulesChanged() {
		return nil
	}
	state := &r.thread.state
	raised, links := comment.Raised(found), comment.Links(r.thread.own.Body)
	moves := moves{run: r, files: found.Files, texts: map[string][2]string{}}
	for _, e := range state.Entries {
		q, stands := raised[e.Rule]
		if _, dismissed := r.stored.Dismissals[e.Rule]; e.Gone || stands && q.Fingerprint == e.Fingerprint || dismissed && !stands {
			continue
		}
		asked, err := moves.follow(ctx, links[e.Rule])
		if err != nil {
			return err
		}
		untouched := state.Head == r.pull.HeadSHA || len(asked) > 0
		switch {
		case stands && aboutTheSame(q.Evidence, asked):
			state.Refingerprint(e.Rule, q.Fingerprint)
		case !stands && untouched:
			state.Retire(e.Rule)
		}
		r.rewritten[e.Rule] = untouched
	}
	return nil
}

// aboutTheSame reports whether a question stands where it was asked. A comment links only the first few of many places.
func aboutTheSame(now, asked []walkthrough.Evidence) bool {
	near := 0
	for _, e := range now {
		isNear := func(a walkthrough.Evidence) bool {
			const slack = walkthrough.NearLines
			return a.Path == e.Path && (a.Line == 0 || e.Line == 0 || a.Side == e.Side && e.Line <= a.EndLine+slack && a.Line <= max(e.Line, e.EndLine)+slack)
		}
		if e.Path == "" || slices.ContainsFunc(asked, isNear) {
			near++
		}
	}
	return len(asked) > 0 && near >= len(now) || len(asked) == comment.MaxLinks && near >= comment.MaxLinks
}

// moves finds the lines of the comment's head in the present one.
type moves struct {
	run   *run
	files []walkthrough.File
	// texts holds a file at both heads, by path.
	texts map[string][2]string
}

// follow returns where the linked lines stand now, or nothing if any of them has changed.
func (m *moves) follow(ctx context.Context, links []comment.Link) ([]walkthrough.Evidence, error) {
	var places []walkthrough.Evidence
	for _, link := range links {
		i := slices.IndexFunc(m.files, func(f walkthrough.File) bool { return link.Into(f.Path) })
		if i < 0 {
			return nil, nil
		}
		place := walkthrough.Evidence{Path: m.files[i].Path, Side: link.Side, Line: link.Line, EndLine: link.EndLine}
		// Removed lines are counted in the base, so a push does not move them.
		if link.Line > 0 && link.Side == walkthrough.New && m.run.thread.state.Head != m.run.pull.HeadSHA {
			texts, err := m.read(ctx, place.Path)
			if err != nil {
				return nil, err
			}
			place.Line = findAgain(texts[0], texts[1], link.Line, link.EndLine)
			place.EndLine = place.Line + link.EndLine - link.Line
			if place.Line == 0 {
				return nil, nil
			}
		}
		places = append(places, place)
	}
	return places, nil
}

// read gives empty text for a file that can't be had.
func (m *moves) read(ctx context.Context, path string) ([2]string, error) {
	texts, known := m.texts[path]
	if known || len(m.texts) == maxComparedFiles {
		return texts, nil
	}
	r := m.run
	for i, head := range []string{r.thread.state.Head, r.pull.HeadSHA} {
		content, err := r.Client.File(ctx, r.pull.Repo, head, path)
		if cause := github.CauseOf(err); err != nil && cause != github.NotFound && cause != github.NoFile && cause != github.TooLarge && cause != github.Invalid {
			return texts, err
		}
		texts[i] = string(content)
	}
	m.texts[path] = texts
	return texts, nil
}

// findAgain returns the nearest line of after on which some lines of before start, whatever their indentation, or 0.
func findAgain(before, after string, first, last int) int {
	const longest = 20 // lines that are compared
	old, now := trimmedLines(before), trimmedLines(after)
	if first > last || last > len(old) {
		return 0
	}
	wanted := old[first-1 : min(last, first-1+longest)]
	for distance := range max(first, len(now)) {
		for _, line := range []int{first + distance, first - distance} {
			if line >= 1 && line-1+len(wanted) <= len(now) && slices.Equal(now[line-1:line-1+len(wanted)], wanted) {
				return line
			}
		}
	}
	return 0
}

func trimmedLines(text string) []string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return lines
}

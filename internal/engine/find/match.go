package find

import (
	"context"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/syntax"
)

const tooManySteps = "a pattern took too many steps on it"

// match is a node that a rule's patterns fit. Its look-ups are still open.
type match struct {
	pattern.Match
	matcher     *pattern.Matcher
	side        *edit.Side
	declaration syntax.Node
	// old holds the OLD_ captures of a match that changed.
	old pattern.Captures
	// paired is set once the match has been found on the other side too.
	paired bool
	said   string
}

// says is the match's code without its layout.
func (m *match) says() string {
	if m.said == "" {
		m.said = edit.Said(m.Node)
	}
	return m.said
}

// fileSides matches rules on the two sides of one file.
type fileSides struct {
	file  *edit.File
	pairs *edit.Pairs
	// touched holds, by kind, the nodes whose matches the change can have altered.
	touched [2][][]syntax.Node
	walked  [2]bool
}

func newFileSides(file *edit.File, pairs *edit.Pairs) *fileSides {
	return &fileSides{file: file, pairs: pairs}
}

// matches returns the matches in the touched part of a side, in the order of the file.
func (f *fileSides) matches(ctx context.Context, s *search, v edit.Version) []*match {
	side := f.file.Side(v)
	if side == nil {
		return nil
	}
	language, _ := syntax.LanguageOf(side.Path)
	if s.Find[language.Name()] == nil || !s.MayMatch(language, side.Words()) {
		return nil
	}
	matcher, err := s.Matcher(s.Find[language.Name()], language)
	if err != nil {
		return nil // it was reported when its file was read
	}
	if !f.walked[v] {
		f.touched[v], f.walked[v] = touchedNodes(side, side.Root(ctx)), true
	}
	var found []*match
	for _, nodes := range f.touched[v] {
		if !matcher.Accepts(nodes[0]) {
			continue
		}
		for _, n := range nodes {
			m, holds, err := matcher.Match(n, pattern.Captures{}, nil)
			if err != nil {
				f.file.NoteUnread(tooManySteps)
				return nil
			}
			if !holds && s.Note != nil && v == s.version && side.Changed(n.Line()) {
				s.note(&match{Match: pattern.Match{Node: n}, side: side}, "find", matcher.Explain(n, pattern.Captures{}, nil))
			}
			if holds && (v != s.version || s.allows(side.KindAt(n))) {
				found = append(found, &match{Match: m, matcher: matcher, side: side, declaration: edit.Declaration(n)})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b *match) int { return a.Node.Start() - b.Node.Start() })
	return found
}

// touchedNodes groups by kind the nodes on or beside a changed line, and all those of a function that has one:
// a call can come to match because a guard above it went.
func touchedNodes(side *edit.Side, root syntax.Node) [][]syntax.Node {
	var groups [][]syntax.Node
	group := map[syntax.KindID]int{}
	add := func(n syntax.Node) {
		i, known := group[n.KindID()]
		if !known {
			i, groups = len(groups), append(groups, nil)
			group[n.KindID()] = i
		}
		groups[i] = append(groups[i], n)
	}
	for pending := []syntax.Node{root}; root.Valid() && len(pending) > 0; {
		n := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		near := side.Near(edit.SpanOf(n))
		if len(near) == 0 {
			continue
		}
		add(n)
		own := near[0][side.Version]
		if own.First <= n.Line() && n.EndLine() <= own.Last || side.Whole && n.IsFunction() && !n.IsLambda() {
			for below := range n.Descendants() {
				add(below)
			}
			continue
		}
		pending = slices.AppendSeq(pending, n.Children())
	}
	return groups
}

// maxSpan is the most lines of a finding.
const maxSpan = 10

// place is where a question about the match stands: on its first changed line, or else on the nearest change
// in its declaration.
func (m *match) place() (Place, bool) {
	side, span := m.side, edit.SpanOf(m.Node)
	for token := range edit.Tokens(m.Node) {
		for _, block := range side.Near(edit.SpanOf(token)) {
			if line := max(block[side.Version].First, token.Line()); line <= min(block[side.Version].Last, token.EndLine()) {
				return placeOf(side, edit.Span{First: line, Last: span.Last}), true
			}
		}
	}
	blocks := side.Near(span)
	if len(blocks) == 0 && m.declaration.IsFunction() {
		blocks = side.Near(edit.SpanOf(m.declaration))
	}
	if len(blocks) == 0 {
		return Place{}, false
	}
	nearest := slices.MinFunc(blocks, func(a, b edit.Block) int {
		return distance(a[side.Version], span) - distance(b[side.Version], span)
	})
	if nearest[side.Version].Empty() {
		side = side.Other()
	}
	return placeOf(side, nearest[side.Version]), true
}

func placeOf(side *edit.Side, span edit.Span) Place {
	first := side.Number(span.First)
	return Place{side, first, min(side.Number(span.Last), first+maxSpan-1)}
}

func distance(a, b edit.Span) int { return max(0, a.First-b.Last, b.First-a.Last) }

func (m *match) finding(place Place, found pattern.Match) Finding {
	f := Finding{Place: place, Values: map[string]string{"match": oneLine(m.Node.Text())}, Related: found.Related}
	for _, captures := range []pattern.Captures{m.old, found.Captures} {
		for name, text := range captures.All() {
			f.Values[name] = oneLine(text)
		}
	}
	for n := m.declaration; n.Valid() && f.Function == ""; n = n.Function() {
		if n.IsFunction() {
			f.Function = n.Label()
		}
	}
	return f
}

var layout = strings.NewReplacer("( ", "(", "[ ", "[", ", )", ")", ", ]", "]", ", }", " }", " )", ")", " ]", "]", " .", ".", " ?.", "?.", " ->", "->")

// oneLine joins code that a formatter has wrapped, so that its layout does not change the question.
func oneLine(code string) string {
	if !strings.Contains(code, "\n") {
		return code
	}
	return layout.Replace(strings.Join(strings.Fields(code), " "))
}

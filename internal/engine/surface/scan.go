package surface

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// The limits of one file. Past them it is named as not read in full.
const (
	maxSites = 5000
	// maxMatchedBytes adds up the sizes of all matches, which may lie inside each other.
	maxMatchedBytes = 16 << 20
)

// scanned is a file and what the extractors found in it, in the order of the file.
type scanned struct {
	*lookup.File
	// side is nil for an untouched file.
	side          *edit.Side
	facts, groups []*site
	// imports is filled when a mount first needs it.
	imports map[string]string
	// checks is filled when a guard is first looked for in the changed lines.
	checks map[string]bool
}

// site is one match of a form: a fact, or a group that gives its values to facts.
type site struct {
	form *rules.Form
	file *scanned
	// spelt is the name with its own quotes.
	name, spelt string
	// values holds a list for each name, since a route may have many guards.
	values map[string][]string
	notes  Values
	// whole is the match, and at the place in it by which groups reach it. reach is what a group covers.
	whole, reach extent
	at           int
	// line is where the name stands, and span all the lines.
	line int
	span edit.Span
	// on is the router or the like that the match is called on, and target what a group mounts.
	on, target, function string
}

// extent is the bytes from start to before end.
type extent struct{ start, end int }

func (e extent) holds(offset int) bool { return e.start <= offset && offset < e.end }

func extentOf(n syntax.Node) extent { return extent{n.Start(), n.End()} }

// scanner is the work on one file. It holds the tree, which the result does not.
type scanner struct {
	*scanned
	ctx       context.Context
	text      string
	code      string
	skipped   map[string]string
	starts    []int
	root      *syntax.Node
	byKind    [][]syntax.Node
	constants map[string]string
	matched   int
}

func (f *scanned) scan(ctx context.Context, forms []*rules.Form) {
	s := &scanner{scanned: f, ctx: ctx, text: string(f.Text), skipped: map[string]string{}}
	for _, form := range forms {
		if !form.Reads(f.Path, f.Kind) || form.Needs != nil && (!s.mayHold(form.Needs) || !compiled(form.Needs).MatchString(s.text)) {
			continue
		}
		if form.Text != nil {
			s.matchText(form)
		} else {
			s.matchTree(form)
		}
	}
	for _, sites := range [][]*site{f.facts, f.groups} {
		slices.SortStableFunc(sites, func(a, b *site) int { return a.at - b.at })
	}
}

// compiled is for patterns that were checked when their file was read.
func compiled(p *rules.Pattern) *regexp.Regexp {
	re, _ := p.Regexp()
	return re
}

func (s *scanner) mayHold(p *rules.Pattern) bool {
	return p == nil || p.Keywords().In(s.Words())
}

// tree is no node for a file without a grammar.
func (s *scanner) tree() syntax.Node {
	if s.root != nil {
		return *s.root
	}
	s.root = &syntax.Node{}
	if s.side != nil {
		*s.root = s.side.Root(s.ctx)
	} else if tree, err := s.Tree(s.ctx); err == nil {
		*s.root = tree.Root()
	}
	return *s.root
}

func (s *scanner) nodesByKind() [][]syntax.Node {
	if s.byKind == nil {
		kinds := map[syntax.KindID][]syntax.Node{}
		for n := range s.tree().Descendants() {
			if n.Named() {
				kinds[n.KindID()] = append(kinds[n.KindID()], n)
			}
		}
		for _, id := range slices.Sorted(maps.Keys(kinds)) {
			s.byKind = append(s.byKind, kinds[id])
		}
	}
	return s.byKind
}

func (s *scanner) matchTree(form *rules.Form) {
	language, _ := syntax.LanguageOf(s.Path)
	if !form.Search.MayMatch(language, s.Words()) {
		return
	}
	matcher, err := form.Search.Matcher(form.Find[language.Name()], language)
	if err != nil {
		return // it was reported when its file was read
	}
	for _, nodes := range s.nodesByKind() {
		if !matcher.Accepts(nodes[0]) {
			continue
		}
		for _, n := range nodes {
			found, holds, err := matcher.Match(n, pattern.Captures{}, nil)
			if err != nil {
				s.noteUnread("a pattern took too many steps on it")
				return
			}
			if holds && (form.Skip == nil || s.visible(form)[n.Start()] != ' ') {
				s.add(form, s.treeMatch(found))
			}
		}
	}
}

func (s *scanner) noteUnread(reason string) {
	if s.side != nil {
		s.side.Of.NoteUnread(reason)
	}
}

// add makes the sites of a match.
func (s *scanner) add(form *rules.Form, m *match) {
	text := s.text[m.whole.start:m.whole.end]
	s.matched += len(text)
	if s.matched > maxMatchedBytes {
		s.noteUnread("its declarations lie too deep inside each other")
		return
	}
	if form.Not != nil && compiled(form.Not).MatchString(text) {
		return
	}
	if form.File != nil {
		m.capture(compiled(form.File), s.Path, snippet.Nowhere)
	}
	for _, also := range form.Also {
		m.capture(compiled(also), text, m.whole.start)
	}
	scope := snippet.Scope{Capture: m.values, Constant: s.constant, PlainStrings: source.LanguageOf(s.Path) == source.CSharp}
	if len(form.Each) == 0 {
		s.addSites(form, m, scope)
	}
	only, except := first(scope.Fill(form.Only)), first(scope.Fill(form.Except))
	for _, template := range form.Each {
		for _, item := range scope.Fill([]string{template}) {
			label, _, _ := strings.Cut(item.Text, ",")
			if (only == "" || hasWord(only, label)) && !hasWord(except, label) {
				m.captures["ITEM"] = item
				s.addSites(form, m, scope)
			}
		}
	}
}

func (s *scanner) addSites(form *rules.Form, m *match, scope snippet.Scope) {
	if len(s.facts)+len(s.groups) >= maxSites {
		s.noteUnread("it declares more than " + strconv.Itoa(maxSites) + " facts")
		return
	}
	found := site{
		form: form, file: s.scanned, whole: m.whole, at: m.at, values: map[string][]string{}, notes: Values{},
		line: s.lineAt(m.at), span: edit.Span{First: s.lineAt(m.whole.start), Last: s.lineAt(m.whole.end - 1)},
		on: first(scope.Fill(form.On)), target: first(scope.Fill(form.Mounts)),
	}
	for name, templates := range form.Values {
		for _, value := range scope.Fill(templates) {
			found.values[name] = appendNew(found.values[name], oneLine(value.Text))
		}
	}
	for name, templates := range form.Notes {
		found.notes[name] = oneLine(first(scope.Fill(templates)))
	}
	if len(form.Counts) > 0 {
		found.whole = m.withMarks()
		found.span = edit.Span{First: s.lineAt(found.whole.start), Last: s.lineAt(found.whole.end - 1)}
	}
	// Counting is slow, and tells something only of code that the change edited.
	if s.side != nil && s.side.Other() != nil && len(s.side.Near(found.span)) > 0 {
		for name := range form.Counts {
			found.values[name] = []string{strconv.Itoa(countIn(form, name, s.visible(form)[found.whole.start:found.whole.end]))}
		}
	}
	if form.Kind == Endpoint {
		found.function = m.namedFunction().Name()
	}
	if len(form.Name) == 0 {
		found.reach = m.reach(form)
		s.groups = append(s.groups, &found)
	}
	for _, name := range scope.Fill(form.Name) {
		fact := found
		fact.name, fact.spelt = oneLine(name.Text), name.Text
		if found.whole.holds(name.At) {
			fact.line = s.lineAt(name.At)
		}
		s.facts = append(s.facts, &fact)
	}
}

func countIn(form *rules.Form, name, text string) int {
	return len(compiled(form.Counts[name]).FindAllStringIndex(text, -1))
}

func (s *scanner) lineAt(offset int) int {
	if s.starts == nil {
		s.starts = []int{0}
		for i, c := range s.Text {
			if c == '\n' {
				s.starts = append(s.starts, i+1)
			}
		}
	}
	return max(1, sort.SearchInts(s.starts, offset+1))
}

func (s *scanner) constant(name string) (string, bool) {
	if s.constants == nil {
		s.constants = constantsOf(s.text)
	}
	code := s.constants[name]
	return code, code != ""
}

var constantDefinition = regexp.MustCompile(`(?m)^[ \t]*(?:[\w<>?&]+[ \t]+)*(\w+)[ \t]*(?::[^=\n]+)?:?=\s*((?:[\w.]+ \+ )*[f$]?["'` + "`" + `][^\n;]*?)(?:\.freeze| as const)?[;,]?[ \t]*(?:// .*)?$`)

// constantsOf maps each name that is given a string to its code. A name that is given several has none.
func constantsOf(text string) map[string]string {
	constants := map[string]string{}
	for _, m := range constantDefinition.FindAllStringSubmatch(text, -1) {
		if code, twice := constants[m[1]]; twice && code != m[2] {
			m[2] = ""
		}
		constants[m[1]] = m[2]
	}
	return constants
}

func first(values []snippet.Value) string {
	if len(values) == 0 {
		return ""
	}
	return values[0].Text
}

func appendNew(list []string, items ...string) []string {
	for _, item := range items {
		if item != "" && !slices.Contains(list, item) {
			list = append(list, item)
		}
	}
	return list
}

var layout = strings.NewReplacer("( ", "(", "[ ", "[", ", )", ")", ", ]", "]", ", }", " }", " )", ")", " ]", "]", "'", `"`)

// oneLine spells code so that its wrapping and its quotes make no difference.
func oneLine(code string) string { return layout.Replace(strings.Join(strings.Fields(code), " ")) }

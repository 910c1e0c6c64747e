// Package match finds where a change meets the conditions of rules, and says why each held or failed.
//
//	subject, err := match.NewSubject(ctx, input)
//	results, err := subject.Search(ctx, queries)
//
// A case's own line is found first, by keywords and then by pattern, and must be new. Only then are the
// conditions around it tested, on an outline of the file that is made for the few files that get so far.
package match

import (
	"context"
	"slices"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/surface"
)

// Input is a change and the repository around it. Each tree may be nil.
type Input struct {
	Change change.Change
	Ignore rules.PathSet
	// Forms find the facts.
	Forms []*rules.Form
	// Base is where the change starts, and Head where it ends.
	Base, Head repo.Tree
	// Attributes holds the .gitattributes files that count.
	Attributes repo.Tree
}

// Subject is a change made ready for searching. It is not safe for concurrent use.
type Subject struct {
	Input
	// Files leaves out those that are ignored.
	Files []*File
	// size counts the changed lines of code outside the tests.
	size int

	attributes attributes
	trees      trees
	// failure is an error of a look-up in the repository, which ends the search.
	failure error

	changes []surface.Change
	moves   func() *moves
	renames func() map[swap]int
	bound   sync.Map // a pattern's text, with its references filled in, to its *rules.Pattern
	wide    map[wideKey][]finding
	unread  sync.Map // a *change.File to the reason why it was not read in full
}

// NewSubject prepares a change.
func NewSubject(ctx context.Context, input Input) (*Subject, error) {
	c, ignore := input.Change, input.Ignore
	attributes, err := readAttributes(ctx, input.Attributes, c.Files)
	if err != nil {
		return nil, err
	}
	s := &Subject{Input: input, attributes: attributes, wide: map[wideKey][]finding{}}
	for i := range c.Files {
		f := &File{File: &c.Files[i], subject: s, ignored: ignore.Match(c.Files[i].Path)}
		if !f.ignored {
			f.names = append(f.names, f.Path)
		}
		if f.Status == change.Renamed && !ignore.Match(f.OldPath) {
			f.names = append(f.names, f.OldPath)
		}
		if len(f.names) == 0 {
			continue
		}
		marks := attributes.marks(f.Path)
		f.mayBeGenerated = marks.Generated == nil
		f.Language, f.Kind = source.LanguageOf(f.Path), source.KindOf(f.Path, marks)
		f.arrives = f.Status == change.Renamed && !f.ignored && f.Kind.IsProduction() && s.wasUnasked(f.OldPath)
		f.takeHunks()
		s.Files = append(s.Files, f)
	}
	if err := s.findHidden(ctx); err != nil {
		return nil, err
	}
	for _, f := range s.Files {
		if f.Kind.IsProduction() {
			s.size += f.Additions + f.Deletions
		}
	}
	s.moves = sync.OnceValue(s.findMoves)
	s.renames = sync.OnceValue(s.findRenames)
	return s, nil
}

// wasUnasked reports whether a file at this path escaped the questions that production code gets.
func (s *Subject) wasUnasked(path string) bool {
	return slices.Contains([]source.Kind{"", source.Vendored, source.Generated, source.Development, source.Test}, s.kindOfUntouched(path))
}

// File is a changed file and what has been worked out about it so far.
type File struct {
	*change.File
	Language source.Language
	Kind     source.Kind

	subject *Subject
	// names are the file's new and old path, as far as they are not ignored. ignored is about the new one.
	names          []string
	ignored        bool
	mayBeGenerated bool
	// arrives is set for a file that moves into production code from where nothing is asked.
	arrives bool
	// hidden says why some of the lines that count can't be seen. It is empty if all can.
	hidden      string
	declared    map[string]bool
	hunks       []change.Hunk
	whole       bool
	words       []string
	sides       [2]*side
	haystacks   [2]*keyword.Haystack
	codeChanged *bool
	// fullFile is the same file with all its lines, if the head was asked for it and had it.
	fullFile   *File
	askedWhole bool
}

// mayHoldTests is true for source in a language that keeps its tests in the same file.
func (f *File) mayHoldTests() bool { return f.Language == source.Rust && f.Kind == source.Source }

// headerLines is how far down a file may declare itself generated.
const headerLines = 12

// takeHunks starts from the lines that the change shows.
func (f *File) takeHunks() {
	f.hunks, f.whole = f.Hunks, f.Status == change.Added || f.Status == change.Removed
	f.readHeader()
}

// readHeader believes a notice only if each version of the file has one, so that a change can't hide itself by adding it.
func (f *File) readHeader() {
	if !f.mayBeGenerated || len(f.hunks) == 0 || f.hunks[0].NewStart > headerLines {
		return
	}
	if (f.Status == change.Removed || f.saysGenerated(after)) && (f.Status == change.Added || f.saysGenerated(before)) {
		f.Kind = source.Generated
	}
}

func (f *File) saysGenerated(v version) bool {
	seen := 0
	for _, line := range f.hunks[0].Lines {
		if line.Op == v.opposite().op() {
			continue
		}
		seen++
		if seen > headerLines {
			break
		}
		if source.SaysGenerated(readable(line.Text)) {
			return true
		}
	}
	return false
}

// MaxLine is how much of a line is searched, in bytes.
const MaxLine = 100_000

func readable(text string) string {
	return strings.TrimPrefix(text[:min(len(text), MaxLine)], "\uFEFF")
}

// haystack returns all that can be seen of one side, for tests of keywords.
func (f *File) haystack(v version) *keyword.Haystack {
	if f.haystacks[v] == nil {
		var text strings.Builder
		for _, hunk := range f.hunks {
			for _, line := range hunk.Lines {
				if line.Op != v.opposite().op() {
					text.WriteString(readable(line.Text))
					text.WriteByte('\n')
				}
			}
		}
		f.haystacks[v] = keyword.NewHaystack(text.String())
	}
	return f.haystacks[v]
}

func lowerCase(text string) string { return string(keyword.AppendLower(nil, text)) }

// Package find runs the find rules on a change: it matches their patterns on both sides of the changed files,
// keeps what the change brought or took away, and then answers their questions about the rest of the repository.
package find

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// ErrUnchecked says that a condition needs more of the repository than is at hand, or than a run may read.
var ErrUnchecked = errors.New("the rest of the repository could not be searched")

// Finder searches one change. It is not safe for concurrent use.
type Finder struct {
	change *edit.Change
	// rest is nil for a bare diff, which is then all that there is.
	rest     *lookup.Snapshot
	pairs    *edit.Pairs
	changed  map[string]bool
	searches map[searchKey]*progress
	texts    map[string]*textSearch
	habits   map[habitKey]bool
	parsed   map[*lookup.File]bool
	scratch  keyword.Haystack
	// parsedBytes and searchedBytes count what the look-ups have used of their limits.
	parsedBytes, searchedBytes int
}

// New returns a Finder. rest holds the files of the head, and is nil for a bare diff.
func New(c *edit.Change, rest *lookup.Snapshot) *Finder {
	f := &Finder{
		change: c, rest: rest, pairs: c.Pairs(), changed: map[string]bool{},
		searches: map[searchKey]*progress{}, texts: map[string]*textSearch{},
		habits: map[habitKey]bool{}, parsed: map[*lookup.File]bool{},
	}
	for _, file := range c.Files {
		f.changed[file.Path] = true
	}
	return f
}

// Change is the change that is searched.
func (f *Finder) Change() *edit.Change { return f.change }

// Rest is the files of the head. It is nil for a bare diff.
func (f *Finder) Rest() *lookup.Snapshot { return f.rest }

// Query is a case that has find, and the files that it may ask about.
type Query struct {
	*rules.Case
	Applies func(*edit.File) bool
	// Note, if not nil, is told why a match of the patterns alone was passed over.
	Note func(at Place, key, why string)
}

// Place is lines of one side of a changed file, by their numbers in the real file.
type Place struct {
	Side          *edit.Side
	Line, EndLine int
}

// Finding is a match that the change brought, took away or changed.
type Finding struct {
	// Place starts on a changed line. For a match that the change made by removing lines, it is those lines.
	Place
	// Values holds the captures, each on one line.
	Values   map[string]string
	Function string
	Related  []pattern.Place
}

// Result is what a query found.
type Result struct {
	Findings []Finding
	// Unchecked is set if some match could not be checked against the rest of the repository.
	Unchecked bool
}

// Run returns a result for each query.
func (f *Finder) Run(ctx context.Context, queries []Query) ([]Result, error) {
	searches := make([]*search, len(queries))
	for i := range queries {
		searches[i] = newSearch(&queries[i], len(f.change.Files))
	}
	if err := f.matchFiles(ctx, searches); err != nil {
		return nil, err
	}
	results := make([]Result, len(queries))
	for i, s := range searches {
		var err error
		if results[i], err = f.finish(ctx, s); err != nil {
			return nil, err
		}
	}
	return results, cmp.Or(f.change.Err(), ctx.Err())
}

// search is a query at work.
type search struct {
	*Query
	// version is the side whose matches are asked about.
	version edit.Version
	// named are the captures that the question shows. Matches that differ in one of them raise different questions.
	named []string
	// compared holds, for each file that has a match on that side, what is left when its two sides have been compared.
	compared []*comparison
}

func newSearch(q *Query, files int) *search {
	s := &search{Query: q, compared: make([]*comparison, files)}
	if q.When == rules.WhenRemoved {
		s.version = edit.Before
	}
	for _, reference := range rules.References(q.Ask + " " + q.Fact) {
		s.named = append(s.named, reference.Name)
	}
	return s
}

func (s *search) appliesTo(file *edit.File) bool {
	language, parsed := syntax.LanguageOf(file.Path)
	return parsed && s.Find[language.Name()] != nil && file.Additions+file.Deletions > 0 && s.Applies(file)
}

func (s *search) allows(kind source.Kind) bool {
	return len(s.Kinds) == 0 || slices.Contains(s.Kinds, string(kind))
}

// matchFiles works file by file, so that each tree is parsed once and can be let go.
func (f *Finder) matchFiles(ctx context.Context, searches []*search) error {
	applicable := map[*edit.File][]*search{}
	for _, file := range f.change.Files {
		for _, s := range searches {
			if s.appliesTo(file) {
				applicable[file] = append(applicable[file], s)
			}
		}
	}
	if _, err := f.change.Load(ctx, func(file *edit.File) bool { return applicable[file] != nil }); err != nil {
		return err
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	if slices.ContainsFunc(searches, func(s *search) bool { return s.Note != nil }) {
		group.SetLimit(1) // notes come in the order of the files
	}
	for i, file := range f.change.Files {
		group.Go(func() error {
			sides := newFileSides(file, f.change.Pairs())
			for _, s := range applicable[file] {
				if !s.Applies(file) {
					continue // its header, now that it has been read, gives it another kind
				}
				if own := sides.matches(ctx, s, s.version); len(own) > 0 {
					s.compared[i] = sides.compare(ctx, s, own, sides.matches(ctx, s, s.version.Other()))
				}
			}
			return ctx.Err()
		})
	}
	return group.Wait()
}

// finish drops the matches that only moved, and tries the look-ups on the rest.
func (f *Finder) finish(ctx context.Context, s *search) (Result, error) {
	var result Result
	candidates, err := f.withoutMoves(ctx, s)
	if err != nil {
		return result, err
	}
	for _, c := range candidates {
		finding, holds, err := f.confirm(ctx, s, c)
		switch {
		case errors.Is(err, ErrUnchecked):
			result.Unchecked = true
			s.note(c, "find", err.Error())
		case err != nil:
			return result, err
		case holds:
			result.Findings = append(result.Findings, finding)
		}
	}
	return result, nil
}

func (f *Finder) confirm(ctx context.Context, s *search, c *match) (Finding, bool, error) {
	place, placed := c.place()
	if !placed {
		return Finding{}, false, nil
	}
	found := c.Match
	if c.matcher.LooksAround() {
		w := f.World(ctx, s.Case, c.side, edit.SpanOf(c.Node))
		var (
			holds bool
			err   error
		)
		found, holds, err = c.matcher.Match(c.Node, c.old, w)
		if errors.Is(err, pattern.ErrTooManySteps) {
			c.side.Of.NoteUnread(tooManySteps)
			return Finding{}, false, nil
		}
		if err != nil {
			return Finding{}, false, err
		}
		if !holds {
			if s.Note != nil {
				s.note(c, "find", c.matcher.Explain(c.Node, c.old, w))
			}
			return Finding{}, false, nil
		}
	}
	usual, err := f.isHabit(ctx, s, c)
	if err != nil {
		return Finding{}, false, err
	}
	if usual {
		s.note(c, "habit", "the base already does the same often enough")
		return Finding{}, false, nil
	}
	return c.finding(place, found), true, nil
}

func (s *search) note(m *match, key, why string) {
	if s.Note != nil {
		s.Note(Place{m.side, m.side.Number(m.Node.Line()), m.side.Number(m.Node.EndLine())}, key, why)
	}
}

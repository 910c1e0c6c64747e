package find

import (
	"bytes"
	"context"
	"errors"
	"iter"
	"math"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// The limits of the look-ups in untouched files. A rule that reaches one is unchecked.
const (
	// maxParsedFiles is for one look-up, and the others are for a run.
	maxParsedFiles   = 300
	maxParsedBytes   = 16 << 20
	maxSearchedBytes = 4 << 30
)

// searchKey tells searches apart: by a look-up and its text, or by a name that is sought in a language.
type searchKey struct {
	lookup   *pattern.Lookup
	text     *textSearch
	name     string
	language syntax.Language
}

// progress is how far a search has come.
type progress struct {
	found  []*lookup.File
	unread []string
}

// search returns the untouched files that a filter chooses and that hold some keywords.
func (f *Finder) search(ctx context.Context, key searchKey, keywords *keyword.Keywords, keep lookup.Filter) ([]*lookup.File, error) {
	return f.searchFor(ctx, key, keywords, keep, math.MaxInt)
}

// searchFor is a search that stops once it has enough files. A later call for more goes on from there.
func (f *Finder) searchFor(ctx context.Context, key searchKey, keywords *keyword.Keywords, keep lookup.Filter, enough int) ([]*lookup.File, error) {
	if f.searches[key] == nil {
		paths, err := f.untouched(ctx, keep)
		if err != nil {
			return nil, err
		}
		f.searches[key] = &progress{unread: paths}
	}
	p := f.searches[key]
	for len(p.unread) > 0 && len(p.found) < enough {
		next, found := p.unread[:min(lookup.BatchSize, len(p.unread))], p.found
		for file, err := range f.rest.Read(ctx, next) {
			if err != nil {
				return nil, err
			}
			f.searchedBytes += len(file.Text)
			if f.searchedBytes > maxSearchedBytes {
				return nil, ErrUnchecked
			}
			if keywords.In(file.WordsFor(keywords, &f.scratch)) {
				found = append(found, file)
			}
		}
		p.found, p.unread = found, p.unread[len(next):]
	}
	return p.found, nil
}

// untouched lists the files that a filter chooses, apart from the changed ones.
func (f *Finder) untouched(ctx context.Context, keep lookup.Filter) ([]string, error) {
	if f.rest == nil {
		return nil, nil
	}
	paths, err := f.rest.Paths(ctx, func(path string, kind source.Kind) bool { return !f.changed[path] && keep(path, kind) })
	if errors.Is(err, repo.ErrCannotList) {
		return nil, ErrUnchecked
	}
	return paths, err
}

// spendOn counts the parse of an untouched file against the run's limit.
func (f *Finder) spendOn(file *lookup.File) error {
	if f.parsed[file] {
		return nil
	}
	if f.parsedBytes+len(file.Text) > maxParsedBytes {
		return ErrUnchecked
	}
	f.parsed[file] = true
	f.parsedBytes += len(file.Text)
	return nil
}

func occurrences(text []byte, word string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for from := 0; word != ""; {
			i := bytes.Index(text[from:], []byte(word))
			if i < 0 || !yield(from+i) {
				return
			}
			from += i + len(word)
		}
	}
}

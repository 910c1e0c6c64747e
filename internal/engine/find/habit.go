package find

import (
	"context"
	"errors"
	"slices"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

type habitKey struct {
	search   *search
	language string
}

// isHabit reports whether the base's production code has as many matches of the patterns as the rule calls a habit.
// It reads the files nearest to the first match first, and no more than maxParsedFiles of them.
func (f *Finder) isHabit(ctx context.Context, s *search, m *match) (bool, error) {
	if s.Habit == 0 {
		return false, nil
	}
	key := habitKey{s, m.Node.Tree().Language.Name()}
	if usual, known := f.habits[key]; known {
		return usual, nil
	}
	count, err := f.countInBase(ctx, s, m)
	if err != nil && count < s.Habit {
		return false, err
	}
	f.habits[key] = count >= s.Habit
	return f.habits[key], nil
}

func (f *Finder) countInBase(ctx context.Context, s *search, m *match) (int, error) {
	own := m.Node.Tree().Language
	keep := func(path string, kind source.Kind) bool {
		return kind != source.Test && s.allows(kind) && (len(s.Kinds) > 0 || isCode(kind)) && edit.SameFamily(path, own)
	}
	changed, err := f.change.Load(ctx, func(file *edit.File) bool { return keep(file.Path, file.Kind) })
	if err != nil {
		return 0, err
	}
	count := 0
	for _, file := range changed {
		if side := file.Side(edit.Before); side != nil && mayMatch(s, side.File) {
			count += countMatches(s, side.Kind, side.Root(ctx))
		}
	}
	if count >= s.Habit || f.rest == nil {
		return count, nil
	}
	paths, err := f.untouched(ctx, keep)
	if err != nil {
		return count, err
	}
	slices.SortStableFunc(paths, func(a, b string) int { return sharedPrefix(b, m.side.Path) - sharedPrefix(a, m.side.Path) })
	parsed := 0
	for file, err := range f.rest.Read(ctx, paths) {
		if err != nil || count >= s.Habit || parsed == maxParsedFiles {
			return count, err
		}
		if !mayMatch(s, file) {
			continue
		}
		if err := f.spendOn(file); err != nil {
			return count, err
		}
		parsed++
		tree, err := file.Tree(ctx)
		var failure *syntax.Error
		if err != nil && !errors.As(err, &failure) {
			return count, err
		}
		if tree != nil {
			count += countMatches(s, file.Kind, tree.Root())
		}
	}
	return count, nil
}

func mayMatch(s *search, file *lookup.File) bool {
	language, _ := syntax.LanguageOf(file.Path)
	return s.Find[language.Name()] != nil && s.MayMatch(language, file.Words())
}

func countMatches(s *search, kind source.Kind, root syntax.Node) int {
	if !root.Valid() {
		return 0
	}
	language := root.Tree().Language
	matcher, err := s.Matcher(s.Find[language.Name()], language)
	if err != nil {
		return 0
	}
	count := 0
	for n := range root.Descendants() {
		if !matcher.Accepts(n) {
			continue
		}
		_, holds, err := matcher.Match(n, pattern.Captures{}, nil)
		if err != nil {
			break
		}
		if holds && edit.KindAt(kind, n) != source.Test {
			count++
		}
	}
	return count
}

func sharedPrefix(a, b string) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}

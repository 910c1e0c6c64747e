package match

import (
	"context"
	"errors"
	"fmt"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/repo"
)

// How much is read whole at one time. A head that cannot list is GitHub's API, where each file costs a request.
const (
	maxWholeFiles = 25
	maxWholeBytes = 16 << 20
)

// affordable returns the first of the files, as many as may be read whole.
func (s *Subject) affordable(ctx context.Context, files []*File) ([]*File, error) {
	if len(files) <= maxWholeFiles || s.Head == nil {
		return files, nil
	}
	entries, err := s.Head.List(ctx)
	if errors.Is(err, repo.ErrCannotList) {
		return files[:maxWholeFiles], nil
	}
	if err != nil {
		return nil, fmt.Errorf("listing the repository: %w", err)
	}
	sizes, total := make(map[string]int64, len(entries)), int64(0)
	for _, e := range entries {
		sizes[e.Path] = e.Size
	}
	for i, f := range files {
		total += sizes[f.Path]
		if total > maxWholeBytes && i >= maxWholeFiles {
			return files[:i], nil
		}
	}
	return files, nil
}

// readWhole reads the new content of those files that the hunks do not show whole, once for each.
func (s *Subject) readWhole(ctx context.Context, files []*File) error {
	var paths []string
	var wanted []*File
	for _, f := range files {
		if !f.whole && !f.askedWhole && !f.Binary && !f.NoPatch {
			f.askedWhole = true
			paths, wanted = append(paths, f.Path), append(wanted, f)
		}
	}
	if len(paths) == 0 || s.Head == nil {
		return nil
	}
	contents, err := s.Head.Read(ctx, paths)
	if err != nil {
		return fmt.Errorf("reading the changed files: %w", err)
	}
	inParallel(len(wanted), func(i int) {
		if content, found := contents[paths[i]]; found && !content.TooLarge {
			wanted[i].fullFile = wanted[i].withContent(plaintext.Decode(content.Content))
		}
	})
	return nil
}

// withContent returns a copy of f that has one hunk, the whole file. It is nil if content is not what the hunks lead to.
func (f *File) withContent(content string) *File {
	hunk, fits := f.WholeFromNew(content)
	if !fits {
		return nil
	}
	full := *f
	full.hunks, full.whole = []change.Hunk{hunk}, true
	full.declared = nil
	full.sides, full.haystacks = [2]*side{}, [2]*keyword.Haystack{}
	full.readHeader()
	return &full
}

// Texts returns the whole text of each of the files, on both sides, reading from the head what the hunks do not show.
func (s *Subject) Texts(ctx context.Context, files []*File) ([]edit.Texts, error) {
	if err := s.readWhole(ctx, files); err != nil {
		return nil, err
	}
	texts := make([]edit.Texts, len(files))
	inParallel(len(files), func(i int) {
		f := files[i].fullest()
		if !f.whole || f.Binary || f.NoPatch {
			return
		}
		texts[i].Whole = true
		for _, hunk := range f.hunks {
			texts[i].Old += hunk.OldText()
			texts[i].New += hunk.NewText()
		}
	})
	return texts, nil
}

// fullest returns the whole file if that has been read, and else f.
func (f *File) fullest() *File {
	if f.fullFile != nil {
		return f.fullFile
	}
	return f
}

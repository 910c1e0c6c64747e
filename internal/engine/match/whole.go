package match

import (
	"context"
	"fmt"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
)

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
			wanted[i].fullFile = wanted[i].withContent(string(content.Content))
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
	full.sides, full.haystacks = [2]*side{}, [2]*rules.Haystack{}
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

// NoteUnread records that the file was not read in full. reason completes "not read in full:", as in "it is larger than 4 MiB".
// The first reason stays. It is safe for concurrent use.
func (f *File) NoteUnread(reason string) { f.subject.unread.LoadOrStore(f.File, reason) }

// Unread says why the file was not read in full. It is empty if it was.
func (f *File) Unread() string {
	stored, _ := f.subject.unread.Load(f.File)
	reason, _ := stored.(string)
	return reason
}

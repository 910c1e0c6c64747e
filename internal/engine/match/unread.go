package match

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/source"
)

// NoteUnread records that the file was not read in full. reason completes "not read in full:", as in "it is larger than 4 MiB".
// The first reason stays. It is safe for concurrent use.
func (f *File) NoteUnread(reason string) { f.subject.unread.LoadOrStore(f.File, reason) }

// Unread says why the file was not read in full. It is empty if it was.
func (f *File) Unread() string {
	stored, _ := f.subject.unread.Load(f.File)
	reason, _ := stored.(string)
	return reason
}

// findHidden makes sure that no source is passed over in silence. Where the diff hides lines that count, it takes them
// from the trees. What is still hidden then is noted as unread.
func (s *Subject) findHidden(ctx context.Context) error {
	var wanted []*File
	for _, f := range s.Files {
		f.hidden = f.whyHidden()
		if f.hidden != "" && f.isCode() && (f.Binary || f.arrives) {
			wanted = append(wanted, f)
		}
	}
	wanted, err := s.affordable(ctx, wanted)
	if err != nil {
		return err
	}
	for _, f := range wanted {
		if err := f.diffAnew(ctx); err != nil {
			return fmt.Errorf("reading %s: %w", f.Path, err)
		}
	}
	for _, f := range s.Files {
		if f.hidden != "" && f.isCode() {
			f.NoteUnread(f.hidden)
		}
	}
	return nil
}

// isCode is false for what people don't write, for prose, and for the data of tests.
func (f *File) isCode() bool {
	switch f.Kind {
	case source.Generated, source.Vendored, source.Lock, source.Docs, source.Other:
		return false
	case source.Test, source.Development:
		return !f.ignored && f.Language.IsProgram()
	default:
		return !f.ignored && f.Language != ""
	}
}

// emptyBlob starts git's id of an empty file, which GitHub lists just like a binary one.
const emptyBlob = "e69de29"

func (f *File) whyHidden() string {
	isLong := func(l change.Line) bool { return l.Op != change.Keep && len(l.Text) > MaxLine }
	switch {
	case f.NoPatch:
		return "its lines were withheld, as the diff is too large"
	case f.Binary && f.Language != "" && !strings.HasPrefix(f.Blob, emptyBlob):
		return "the diff shows none of its lines, as if it were binary"
	case f.arrives:
		return "it moved here from where nothing is asked, and only its changed lines are at hand"
	case slices.ContainsFunc(f.hunks, func(h change.Hunk) bool { return slices.ContainsFunc(h.Lines, isLong) }):
		return "it has a line longer than " + plaintext.Number(MaxLine) + " bytes"
	}
	return ""
}

// diffAnew compares the file's two versions itself, if the trees have them. A file that arrives is all new.
func (f *File) diffAnew(ctx context.Context) error {
	again := change.File{Path: f.Path, OldPath: f.OldPath, Status: f.Status, Blob: f.Blob, OldBlob: f.OldBlob}
	if f.arrives {
		again = change.File{Path: f.Path, Status: change.Added, Blob: f.Blob}
	}
	trees, paths := [2]repo.Tree{after: f.subject.Head, before: f.subject.Base}, [2]string{f.Path, f.Path}
	if f.OldPath != "" {
		paths[before] = f.OldPath
	}
	var texts [2]string
	for v, lacking := range [2]change.Status{after: change.Removed, before: change.Added} {
		if again.Status == lacking {
			continue
		}
		if trees[v] == nil {
			return nil
		}
		files, err := trees[v].Read(ctx, paths[v:v+1])
		file, found := files[paths[v]]
		if err != nil || !found || file.TooLarge {
			return err
		}
		texts[v] = plaintext.Decode(file.Content)
	}
	if strings.Contains(texts[after], "\x00") {
		f.hidden = "it holds a NUL byte, so git takes it for binary"
		return nil
	}
	if err := again.Compare(texts[before], texts[after]); err != nil {
		return err
	}
	f.File, f.arrives = &again, false
	f.takeHunks()
	f.hidden = f.whyHidden()
	return nil
}

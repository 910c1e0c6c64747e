package repo

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/change"
)

// Before returns the tree that a change started from, given the one that it led to. It can list if head can.
// It leaves out a changed file whose lines the change does not show.
func Before(head Tree, c change.Change) Tree {
	t := &undone{head: head, byOldPath: map[string]*change.File{}, touched: map[string]bool{}}
	for i := range c.Files {
		f := &c.Files[i]
		t.touched[f.Path] = true
		if f.Status != change.Added && f.Status != change.Copied {
			t.byOldPath[cmp.Or(f.OldPath, f.Path)] = f
		}
	}
	return t
}

type undone struct {
	head      Tree
	byOldPath map[string]*change.File
	// touched holds the paths whose content in head is not the one before.
	touched map[string]bool
}

func (t *undone) List(ctx context.Context) ([]Entry, error) {
	listed, err := t.head.List(ctx)
	if err != nil {
		return nil, err
	}
	entries := slices.DeleteFunc(slices.Clone(listed), func(e Entry) bool { return t.touched[e.Path] || t.byOldPath[e.Path] != nil })
	for path := range t.byOldPath {
		entries = append(entries, Entry{Path: path})
	}
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) })
	return entries, nil
}

func (t *undone) Read(ctx context.Context, paths []string) (map[string]File, error) {
	var wanted []string
	for _, path := range paths {
		f := t.byOldPath[path]
		switch {
		case f != nil && f.Status != change.Removed:
			wanted = append(wanted, f.Path)
		case f == nil && !t.touched[path]:
			wanted = append(wanted, path)
		}
	}
	now, err := t.head.Read(ctx, wanted)
	if err != nil {
		return nil, err
	}
	files := make(map[string]File, len(paths))
	for _, path := range paths {
		if file, found := t.before(path, now); found {
			files[path] = file
		}
	}
	return files, nil
}

func (t *undone) before(path string, now map[string]File) (File, bool) {
	f := t.byOldPath[path]
	if f == nil {
		file, found := now[path]
		return file, found && !t.touched[path]
	}
	file, found := now[f.Path]
	switch {
	case f.Status == change.Removed:
		file = File{}
	case !found || file.TooLarge:
		return file, found
	}
	whole, fits := f.WholeFromNew(string(file.Content))
	return File{Content: []byte(whole.OldText())}, fits
}

package git

import (
	"context"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/repo"
)

// DiffHead returns the files that a saved diff leads to, as far as the repository holds the new or the old content
// that each file's index line names. It cannot list.
func (o *Objects) DiffHead(c change.Change) repo.Tree {
	t := diffHead{o, make(map[string]*change.File, len(c.Files))}
	for i := range c.Files {
		t.files[c.Files[i].Path] = &c.Files[i]
	}
	return t
}

type diffHead struct {
	objects *Objects
	files   map[string]*change.File
}

func (diffHead) List(context.Context) ([]repo.Entry, error) { return nil, repo.ErrCannotList }

func (t diffHead) Read(ctx context.Context, paths []string) (map[string]repo.File, error) {
	files := map[string]repo.File{}
	for _, path := range paths {
		f := t.files[path]
		if f == nil || f.Status == change.Removed {
			continue
		}
		now, err := t.blob(ctx, f.Blob)
		if err != nil {
			return nil, err
		}
		if now.kind == "blob" {
			files[path] = now.File
			continue
		}
		old, err := t.blob(ctx, f.OldBlob)
		if err != nil {
			return nil, err
		}
		if old.kind != "blob" && f.Status != change.Added {
			continue
		}
		if whole, fits := f.WholeFromOld(string(old.Content)); fits {
			files[path] = repo.File{Content: []byte(whole.NewText())}
		}
	}
	return files, nil
}

// blob takes an id from a diff, which may be short, or no id at all.
func (t diffHead) blob(ctx context.Context, id string) (object, error) {
	const shortest, longest = 7, 64
	if len(id) < shortest || len(id) > longest || strings.Trim(id, "0123456789abcdef") != "" {
		return object{}, nil
	}
	objects, err := t.objects.read(ctx, []string{id})
	if err != nil {
		return object{}, err
	}
	return objects[0], nil
}

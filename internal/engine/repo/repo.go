// Package repo is how the engine reads a repository. Git, GitHub's API and a test's map all satisfy it.
package repo

import (
	"context"
	"errors"
	"maps"
	"slices"
)

// MaxFileSize is the size of the largest file that a Tree hands over.
const MaxFileSize = 4 << 20

// ErrCannotList is the answer of a Tree that can read single files but cannot list them all.
var ErrCannotList = errors.New("the rest of the repository is not at hand")

// Tree is the files of a repository at one moment. It is safe for concurrent use.
type Tree interface {
	// List returns every regular file in order of path, or an error that wraps ErrCannotList.
	List(ctx context.Context) ([]Entry, error)
	// Read returns the files by path. It leaves out a path that names no regular file.
	Read(ctx context.Context, paths []string) (map[string]File, error)
}

// Entry is a file in a listing.
type Entry struct {
	Path string
	// ID is equal for equal content, as git's object id is. It is empty where it is not known.
	ID   string
	Size int64
}

// File is the content of a file. Nobody may change it, since a Tree may hand it out again.
type File struct {
	Content []byte
	// TooLarge is set, and Content is empty, for a file past MaxFileSize.
	TooLarge bool
}

// Map is a Tree in memory, from path to content.
type Map map[string]string

// List implements Tree.
func (m Map) List(context.Context) ([]Entry, error) {
	entries := make([]Entry, 0, len(m))
	for _, path := range slices.Sorted(maps.Keys(m)) {
		entries = append(entries, Entry{Path: path, Size: int64(len(m[path]))})
	}
	return entries, nil
}

// Read implements Tree.
func (m Map) Read(_ context.Context, paths []string) (map[string]File, error) {
	files := make(map[string]File, len(paths))
	for _, path := range paths {
		content, ok := m[path]
		switch {
		case len(content) > MaxFileSize:
			files[path] = File{TooLarge: true}
		case ok:
			files[path] = File{Content: []byte(content)}
		}
	}
	return files, nil
}

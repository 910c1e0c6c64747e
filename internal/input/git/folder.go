package git

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"pr-walkthrough/internal/engine/repo"
)

// Folder is the files on disk below a directory, such as a working copy. It cannot list: it knows nothing of what git ignores.
type Folder string

// List implements repo.Tree.
func (Folder) List(context.Context) ([]repo.Entry, error) { return nil, repo.ErrCannotList }

// Read implements repo.Tree. It leaves out a path that leads out of the directory.
func (f Folder) Read(_ context.Context, paths []string) (map[string]repo.File, error) {
	files := map[string]repo.File{}
	for _, path := range paths {
		if !filepath.IsLocal(path) {
			continue
		}
		name := filepath.Join(string(f), path)
		info, err := os.Lstat(name)
		switch {
		case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR), errors.Is(err, syscall.ENAMETOOLONG), errors.Is(err, syscall.EINVAL):
		case err != nil:
			return nil, err
		case !info.Mode().IsRegular():
		case info.Size() > repo.MaxFileSize:
			files[path] = repo.File{TooLarge: true}
		default:
			content, err := os.ReadFile(name)
			if err != nil {
				return nil, err
			}
			files[path] = repo.File{Content: content}
		}
	}
	return files, nil
}

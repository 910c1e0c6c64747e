package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"pr-walkthrough/internal/engine/repo"
)

// Snapshot is work that is not committed, as a tree that git can compare and read like any other.
// Git writes it with a copy of the index into a temporary directory, so the repository stays as it is.
type Snapshot struct {
	// Repository sees the snapshot's objects beside its own.
	Repository *Repository
	// Tree is the work's id, and EmptyTree that of no files, for work before the first commit.
	Tree, EmptyTree string
	// TooLarge lists the untracked files that were left out for their size.
	TooLarge []string

	dir string
}

// Snapshot takes the index, or with onDisk the files on disk: tracked ones, and those that git does not ignore.
func (r *Repository) Snapshot(ctx context.Context, onDisk bool) (*Snapshot, error) {
	if r.WorkTree == "" {
		return nil, errors.New("this repository has no working copy, so there is no uncommitted work to read")
	}
	dir, err := os.MkdirTemp("", "pr-walkthrough-")
	if err != nil {
		return nil, err
	}
	s := &Snapshot{dir: dir}
	if err := s.take(ctx, r, onDisk); err != nil {
		s.Close()
		return nil, fmt.Errorf("reading the uncommitted work: %w", err)
	}
	return s, nil
}

// Close removes the temporary directory.
func (s *Snapshot) Close() { _ = os.RemoveAll(s.dir) }

func (s *Snapshot) take(ctx context.Context, r *Repository, onDisk bool) error {
	if err := s.borrow(ctx, r); err != nil {
		return err
	}
	if onDisk {
		if err := s.addFilesOnDisk(ctx); err != nil {
			return err
		}
	}
	tree, err := s.Repository.Output(ctx, nil, "write-tree", "--missing-ok")
	if err != nil && strings.Contains(err.Error(), "unmerged") {
		return errors.New("the index has conflicts: resolve them and add the files, or read the files on disk with --worktree")
	}
	if err != nil {
		return err
	}
	empty, err := s.Repository.Output(ctx, nil, "mktree")
	s.Tree, s.EmptyTree = strings.TrimSpace(tree), strings.TrimSpace(empty)
	return err
}

// borrow makes a view of r that reads r's objects, but writes objects and the index only in the snapshot's directory.
func (s *Snapshot) borrow(ctx context.Context, r *Repository) error {
	theirs, err := r.Output(ctx, nil, "rev-parse", "--git-path", "objects")
	if err != nil {
		return err
	}
	theirs = strings.TrimSuffix(theirs, "\n")
	if !filepath.IsAbs(theirs) {
		theirs = filepath.Join(r.dir, theirs)
	}
	objects, index := filepath.Join(s.dir, "objects"), filepath.Join(s.dir, "index")
	view := *r
	view.env = []string{"GIT_OBJECT_DIRECTORY=" + objects, "GIT_INDEX_FILE=" + index}
	s.Repository = &view
	return errors.Join(
		os.MkdirAll(filepath.Join(objects, "info"), 0o700),
		os.WriteFile(filepath.Join(objects, "info", "alternates"), []byte(theirs+"\n"), 0o600),
		copyIndex(r.indexFile(), index),
	)
}

// indexFile is the one that git names to a hook, if that belongs to this repository: git commit -a makes one of its own.
func (r *Repository) indexFile() string {
	named := os.Getenv("GIT_INDEX_FILE")
	folder, err := filepath.EvalSymlinks(filepath.Dir(named))
	if err == nil && filepath.IsAbs(named) && folder == filepath.Clean(r.gitDir) {
		return named
	}
	return filepath.Join(r.gitDir, "index")
}

// copyIndex keeps the time, by which git knows the files that may have changed while the index was written.
func copyIndex(from, to string) error {
	info, err := os.Stat(from)
	if errors.Is(err, fs.ErrNotExist) {
		return nil // nothing has been added yet
	}
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return errors.Join(os.WriteFile(to, data, 0o600), os.Chtimes(to, info.ModTime(), info.ModTime()))
}

func (s *Snapshot) addFilesOnDisk(ctx context.Context) error {
	listed, err := s.Repository.Output(ctx, nil, "ls-files", "-z", "-t", "--modified", "--others", "--exclude-standard")
	if err != nil {
		return err
	}
	var paths strings.Builder
	for entry := range strings.SplitSeq(listed, "\x00") {
		tag, path, _ := strings.Cut(entry, " ")
		switch {
		case path == "", strings.HasSuffix(path, "/"): // a folder is a repository of its own
		case tag == "?" && isTooLarge(filepath.Join(s.Repository.WorkTree, path)):
			s.TooLarge = append(s.TooLarge, path)
		default:
			paths.WriteString(path + "\x00")
		}
	}
	_, err = s.Repository.Output(ctx, strings.NewReader(paths.String()), "update-index", "--add", "--remove", "--replace", "-z", "--stdin")
	return err
}

func isTooLarge(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && info.Size() > repo.MaxFileSize
}

// HasUncommitted reports whether the working copy differs from HEAD anywhere but under the given folder.
func (r *Repository) HasUncommitted(ctx context.Context, except string) bool {
	if r.WorkTree == "" {
		return false
	}
	out, _ := r.Output(ctx, nil, "status", "--porcelain", "--untracked-files=normal", "--ignore-submodules", "--no-renames", "--", ":!"+except)
	return out != "" // a failure costs only a hint
}

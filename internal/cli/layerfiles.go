package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
)

// repositoryFiles are the files with which a repository and its owner shape a walkthrough. Each may be missing.
type repositoryFiles struct {
	owner, rules *layerFile
	// proposed is set if the change edits the rules file, and rules is still the base's.
	proposed *proposedRules
}

// layerFile is a rules file as it was saved.
type layerFile struct {
	name string
	// from says which version this is, such as "working copy". It may be empty.
	from string
	data []byte
}

// parse gives no layer for no file.
func (f *layerFile) parse() (*rules.Layer, []rules.Problem) {
	if f == nil {
		return nil, nil
	}
	return rules.Parse(f.name, f.data)
}

// proposedRules is the rules file on both sides of a change. A side that lacks it has no data.
type proposedRules struct {
	before []byte
	after  layerFile
}

// rangeFiles reads the base's rules, as the App does, so that a change can't switch off its own questions.
// But whoever has edited the rules and not committed it is trying it out, and gets the working copy's.
func rangeFiles(ctx context.Context, repo *git.Repository, objects *git.Objects, span git.Range, tuning bool) (files repositoryFiles, err error) {
	if repo.WorkTree != "" {
		if files.rules, err = workingLayer(repo.WorkTree); err != nil {
			return files, err
		}
	}
	if files.rules != nil {
		committed, err := headLayer(ctx, repo, objects)
		if err != nil || tuning || !sameLayer(files.rules, committed) {
			return files, err
		}
	}
	base, baseErr := committedLayer(ctx, objects, span.Base.ID, span.Base.Name)
	before, beforeErr := committedLayer(ctx, objects, span.Fork, "")
	after, afterErr := committedLayer(ctx, objects, span.Head.ID, "")
	if err := cmp.Or(baseErr, beforeErr, afterErr); err != nil {
		return files, err
	}
	files.rules = base
	if !sameLayer(before, after) {
		missing := &layerFile{name: cmp.Or(before, after).name}
		files.proposed = &proposedRules{cmp.Or(before, missing).data, *cmp.Or(after, missing)}
	}
	return files, nil
}

// localFiles reads the working copy, or the HEAD of a bare repository. Outside a repository it looks in the directory itself.
func (f *layerFlags) localFiles(ctx context.Context) (files repositoryFiles, err error) {
	top := f.dir
	switch repo, err := git.OpenIfRepository(ctx, f.dir); {
	case err != nil:
		return files, err
	case repo == nil:
	case repo.WorkTree == "":
		objects := repo.Objects()
		defer objects.Close()
		files.rules, err = headLayer(ctx, repo, objects)
		return files, err
	default:
		top = repo.WorkTree
	}
	files.rules, err = workingLayer(top)
	return files, err
}

// namedLayer reads the file that a flag names, which takes the place of the one that was found.
func namedLayer(name string, found *layerFile) (*layerFile, error) {
	if name == "" {
		return found, nil
	}
	data, err := readLayer(name)
	return &layerFile{name: name, data: data}, err
}

func headLayer(ctx context.Context, repo *git.Repository, objects *git.Objects) (*layerFile, error) {
	head, err := repo.Resolve(ctx, "HEAD")
	if errors.As(err, new(*git.UnknownRevisionError)) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return committedLayer(ctx, objects, head[0].ID, "HEAD")
}

func committedLayer(ctx context.Context, objects *git.Objects, commit, from string) (*layerFile, error) {
	found, err := objects.Tree(commit).Read(ctx, rules.FilePaths())
	for _, path := range rules.FilePaths() {
		if file, exists := found[path]; exists {
			if file.TooLarge {
				file.Content = make([]byte, rules.MaxFileBytes+1) // so that Parse says so, in its own words
			}
			return &layerFile{path, from, file.Content}, nil
		}
	}
	return nil, err
}

func workingLayer(top string) (*layerFile, error) {
	for _, path := range rules.FilePaths() {
		if data, err := readLayer(filepath.Join(top, path)); err == nil {
			return &layerFile{path, "working copy", data}, nil
		} else if !absent(err) {
			return nil, fmt.Errorf("reading the rules: %w", err)
		}
	}
	return nil, nil
}

func absent(err error) bool { return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR) }

// sameLayer passes over line ends, which git may convert on checkout.
func sameLayer(a, b *layerFile) bool {
	if a == nil || b == nil {
		return a == b
	}
	return bytes.Equal(bytes.ReplaceAll(a.data, []byte("\r"), nil), bytes.ReplaceAll(b.data, []byte("\r"), nil))
}

// readLayer reads one byte more than a rules file may hold, so that its parser can refuse a larger one.
func readLayer(name string) ([]byte, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, rules.MaxFileBytes+1))
}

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

const attributesPath = ".gitattributes"

// repositoryFiles are the files with which a repository and its owner shape a walkthrough. Each may be missing.
type repositoryFiles struct {
	owner, rules *layerFile
	attributes   []byte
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

// rangeFiles reads the base's rules and attributes, as the App does, so that a change can't switch off its own questions.
// But whoever has edited the rules and not committed it is trying it out, and gets the working copy's.
func rangeFiles(ctx context.Context, repo *git.Repository, span git.Range, tuning bool) (repositoryFiles, error) {
	names := []string{span.Base.ID + ":" + attributesPath}
	for _, path := range rules.FilePaths() {
		names = append(names, span.Base.ID+":"+path, span.Fork+":"+path, span.Head.ID+":"+path, "HEAD:"+path)
	}
	blobs, err := repo.Blobs(ctx, rules.MaxFileBytes+1, names...)
	if err != nil {
		return repositoryFiles{}, err
	}
	files := repositoryFiles{attributes: []byte(blobs[names[0]].Text)}
	if repo.WorkTree != "" {
		files.rules, err = workingLayer(repo.WorkTree)
		if err != nil || files.rules != nil && (tuning || !sameLayer(files.rules, committedLayer(blobs, "HEAD", ""))) {
			return files, err
		}
	}
	files.rules = committedLayer(blobs, span.Base.ID, span.Base.Name)
	before, after := committedLayer(blobs, span.Fork, ""), committedLayer(blobs, span.Head.ID, "")
	if !sameLayer(before, after) {
		missing := &layerFile{name: cmp.Or(before, after).name}
		files.proposed = &proposedRules{cmp.Or(before, missing).data, *cmp.Or(after, missing)}
	}
	return files, nil
}

// localFiles reads the working copy, or the HEAD of a bare repository. Outside a repository it looks in the directory itself.
func (f *layerFlags) localFiles(ctx context.Context) (files repositoryFiles, err error) {
	top := f.dir
	switch repo, err := openIfRepository(ctx, f.dir); {
	case err != nil:
		return files, err
	case repo == nil:
	case repo.WorkTree == "":
		names := []string{"HEAD:" + attributesPath}
		for _, path := range rules.FilePaths() {
			names = append(names, "HEAD:"+path)
		}
		blobs, err := repo.Blobs(ctx, rules.MaxFileBytes+1, names...)
		return repositoryFiles{rules: committedLayer(blobs, "HEAD", "HEAD"), attributes: []byte(blobs[names[0]].Text)}, err
	default:
		top = repo.WorkTree
	}
	if files.attributes, err = readLayer(filepath.Join(top, attributesPath)); err != nil && !absent(err) {
		return files, fmt.Errorf("reading the attributes: %w", err)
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

func committedLayer(blobs map[string]git.Blob, commit, from string) *layerFile {
	for _, path := range rules.FilePaths() {
		if blob, found := blobs[commit+":"+path]; found {
			return &layerFile{path, from, []byte(blob.Text)}
		}
	}
	return nil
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

package config

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/git"
)

// Files are those of one layer, in the order in which they apply. There may be none.
type Files struct {
	Sources []rules.Source
	// From says which version they are, such as "working copy". It may be empty.
	From string
	// dir is the directory that they were read from, if they are on disk, and prefix is how messages call it.
	dir, prefix string
}

// Name is that of the main file, or else of the folder.
func (f Files) Name() string {
	first := f.Sources[0]
	if strings.HasPrefix(first.Path, rules.Folder+"/") {
		return strings.TrimSuffix(first.Name, first.Path) + rules.Folder
	}
	return first.Name
}

// Size counts their bytes.
func (f Files) Size() int {
	size := 0
	for _, s := range f.Sources {
		size += len(s.Data)
	}
	return size
}

// Same passes over line ends, which git may convert on checkout.
func (f Files) Same(other Files) bool {
	plain := func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("\r"), nil) }
	return slices.EqualFunc(f.Sources, other.Sources, func(a, b rules.Source) bool { return a.Path == b.Path && bytes.Equal(plain(a.Data), plain(b.Data)) })
}

// Samples reads the .txtar files of a layer that is on disk.
func (f Files) Samples() ([]rules.Source, error) {
	if f.dir == "" {
		return nil, nil
	}
	return rules.ReadSamples(os.DirFS(f.dir), f.prefix)
}

// SourceOf makes a source of a repository's file. path is its place below [rules.Dir].
func SourceOf(path string, file repo.File) rules.Source {
	if file.TooLarge {
		file.Content = make([]byte, rules.MaxFileBytes+1) // so that the parser says so, in its own words
	}
	return rules.Source{Name: rules.Dir + "/" + path, Path: path, Data: file.Content}
}

// FromTree reads the rules of a commit.
func FromTree(ctx context.Context, tree *git.Tree, from string) (Files, error) {
	files := Files{From: from}
	paths, err := tree.Below(ctx, rules.Dir)
	if err != nil {
		return files, err
	}
	size := 0
	for _, path := range rules.LayerPaths(paths) {
		if len(files.Sources) > rules.MaxLayerFiles || size > rules.MaxLayerBytes {
			break // the parser names the first file past a limit
		}
		name := rules.Dir + "/" + path
		found, err := tree.Read(ctx, []string{name})
		if err != nil {
			return files, err
		}
		files.Sources, size = append(files.Sources, SourceOf(path, found[name])), size+len(found[name].Content)
	}
	return files, nil
}

// FromDir reads the rules.yaml and the rules folder at the top of a directory, and calls them by their paths from there.
func FromDir(dir string) (Files, error) {
	files, err := fromDir(dir, "")
	if err == nil && len(files.Sources) == 0 {
		err = fmt.Errorf("reading the rules: %s holds no rules.yaml", dir)
	}
	return files, err
}

// FromWorkingCopy reads the rules below the top of a repository on disk.
func FromWorkingCopy(top string) (Files, error) {
	files, err := fromDir(filepath.Join(top, rules.Dir), rules.Dir+"/")
	files.From = "working copy"
	return files, err
}

func fromDir(dir, prefix string) (Files, error) {
	sources, err := rules.ReadLayer(os.DirFS(dir), prefix)
	if errors.Is(err, syscall.ENOTDIR) {
		return Files{}, nil
	}
	return Files{Sources: sources, dir: dir, prefix: prefix}, err
}

// FromPath reads what a user named: a file, a rules.yaml with the folder beside it, the directory of these, or a clone.
func FromPath(name string) (Files, error) {
	info, err := os.Stat(name)
	if err != nil {
		return Files{}, fmt.Errorf("reading the rules: %w", err)
	}
	if info.IsDir() {
		return fromFolder(name)
	}
	dir, base := filepath.Split(name)
	data, err := rules.ReadFile(os.DirFS(filepath.Clean(dir)), base)
	if bad, ok := errors.AsType[*fs.PathError](err); ok {
		bad.Path = name
	}
	files := Files{}
	if err == nil && slices.Contains(rules.FilePaths(), rules.Dir+"/"+base) {
		files, err = fromDir(filepath.Clean(dir), dir)
		files.Sources = files.Sources[min(1, len(files.Sources)):]
	}
	files.Sources = slices.Insert(files.Sources, 0, rules.Source{Name: name, Path: "rules.yaml", Data: data})
	return files, err
}

func fromFolder(name string) (Files, error) {
	dirs := []string{filepath.Join(name, rules.Dir), filepath.Clean(name)}
	if filepath.Base(name) == rules.Folder {
		dirs = append(dirs, filepath.Dir(dirs[1]))
	}
	for _, dir := range dirs {
		files, err := fromDir(dir, strings.TrimPrefix(filepath.ToSlash(dir)+"/", "./"))
		if err != nil || len(files.Sources) > 0 {
			return files, err
		}
	}
	return Files{}, fmt.Errorf("reading the rules: %s holds no rules.yaml and no rules/*.yaml, at its top or in %s", name, rules.Dir)
}

// LayerOf returns the directory of the layer that a file below a repository's rules folder is part of, or else the file.
func LayerOf(name string) string {
	if i := strings.LastIndex(filepath.ToSlash(name), rules.FolderPath+"/"); i >= 0 && rules.IsYAML(name) {
		if _, err := os.Stat(name); err == nil {
			return name[:i+len(rules.Dir)]
		}
	}
	return name
}

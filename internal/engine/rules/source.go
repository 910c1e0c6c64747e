package rules

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
)

// Dir is where a repository keeps its rules: FilePath, and the files below FolderPath.
const (
	Dir        = ".github/pr-walkthrough"
	FilePath   = Dir + "/rules.yaml"
	FolderPath = Dir + "/" + Folder
	// Folder stands beside a layer's rules.yaml, and holds its other files.
	Folder = "rules"
)

// FilePaths lists the names that a repository's main rules file may have. The first that exists counts.
func FilePaths() []string { return []string{FilePath, Dir + "/rules.yml"} }

// Source is a rules file as it was saved.
type Source struct {
	// Name is how messages call the file.
	Name string
	// Path is its place in the layer, such as rules.yaml or rules/billing/refunds.yaml.
	Path string
	Data []byte
}

// Text returns the file's text, with a byte order mark, UTF-16 and CRLF undone.
func (s Source) Text() string { return plainText(s.Data) }

// isMain reports whether this is the file beside the folder.
func (s Source) isMain() bool { return !strings.HasPrefix(s.Path, Folder+"/") }

// isShared reports whether the file's definitions and utils are for other files too.
func (s Source) isShared() bool { return s.isMain() || strings.Contains(s.Path, "/shared/") }

// IsYAML reports whether a file below the folder is a rules file.
func IsYAML(name string) bool {
	extension := strings.ToLower(path.Ext(name))
	return extension == ".yaml" || extension == ".yml"
}

// LayerPaths picks a layer's files from the paths below its directory, and puts them in the order in which they apply.
func LayerPaths(paths []string) []string {
	picked := slices.DeleteFunc(slices.Clone(paths), func(p string) bool { return !strings.HasPrefix(p, Folder+"/") || !IsYAML(p) })
	slices.Sort(picked)
	for _, main := range FilePaths() {
		if slices.Contains(paths, path.Base(main)) {
			return slices.Insert(picked, 0, path.Base(main))
		}
	}
	return picked
}

// ReadLayer reads the rules.yaml at the top of dir and the files below rules/. Their names start with prefix.
func ReadLayer(dir fs.FS, prefix string) ([]Source, error) {
	return readPicked(dir, prefix, MaxLayerFiles+1, LayerPaths)
}

// ReadSamples reads the .txtar files below rules/.
func ReadSamples(dir fs.FS, prefix string) ([]Source, error) {
	return readPicked(dir, prefix, math.MaxInt, func(paths []string) []string {
		return slices.DeleteFunc(paths, func(p string) bool {
			return !strings.HasPrefix(p, Folder+"/") || !strings.EqualFold(path.Ext(p), ".txtar")
		})
	})
}

func readPicked(dir fs.FS, prefix string, most int, pick func(paths []string) []string) ([]Source, error) {
	var paths []string
	err := fs.WalkDir(dir, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case !entry.IsDir():
			paths = append(paths, name)
		case name != "." && name != Folder && !strings.HasPrefix(name, Folder+"/"):
			return fs.SkipDir
		}
		return nil
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("listing the rules: %w", err)
	}
	var sources []Source
	picked := pick(paths)
	for _, name := range picked[:min(len(picked), most)] {
		data, err := ReadFile(dir, name)
		if err != nil {
			return nil, err
		}
		sources = append(sources, Source{Name: prefix + name, Path: name, Data: data})
	}
	return sources, nil
}

// ReadFile reads one byte more than a rules file may hold, so that Parse can refuse a larger one by name.
func ReadFile(dir fs.FS, name string) ([]byte, error) {
	file, err := dir.Open(name)
	if err != nil {
		return nil, fmt.Errorf("reading the rules: %w", err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, MaxFileBytes+1))
	if err != nil {
		return nil, fmt.Errorf("reading the rules: %w", err)
	}
	return data, nil
}

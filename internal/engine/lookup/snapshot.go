package lookup

import (
	"bytes"
	"context"
	"iter"
	"slices"
	"sync"

	"pr-walkthrough/internal/engine/repo"
	"pr-walkthrough/internal/engine/source"
)

const (
	// BatchSize is how many files are asked of the repository at once.
	BatchSize = 256
	// roomForText is how much text a Snapshot keeps for later searches. The rest is read again each time.
	roomForText = 32 << 20
)

// Snapshot is the files of a repository, read when a search first needs them. It is safe for concurrent use.
type Snapshot struct {
	tree   repo.Tree
	kindOf func(path string) source.Kind
	room   *Room

	mu      sync.Mutex
	listed  bool
	entries []entry
	failure error
	// files holds nil for a path that names no text.
	files map[string]*File
	held  int
}

type entry struct {
	path string
	kind source.Kind
}

// NewSnapshot reads nothing yet. A file for which kindOf returns "" is left out of every search.
func NewSnapshot(tree repo.Tree, kindOf func(path string) source.Kind, room *Room) *Snapshot {
	return &Snapshot{tree: tree, kindOf: kindOf, room: room, files: map[string]*File{}}
}

// Filter chooses files without reading them.
type Filter func(path string, kind source.Kind) bool

// Paths lists the files that a filter chooses, in order. The error wraps repo.ErrCannotList if the repository is not at hand.
func (s *Snapshot) Paths(ctx context.Context, keep Filter) ([]string, error) {
	entries, err := s.list(ctx)
	var paths []string
	for _, e := range entries {
		if keep(e.path, e.kind) {
			paths = append(paths, e.path)
		}
	}
	return paths, err
}

func (s *Snapshot) list(ctx context.Context) ([]entry, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.listed {
		return s.entries, s.failure
	}
	var listing []repo.Entry
	listing, s.failure = s.tree.List(ctx)
	s.listed = true
	for _, e := range listing {
		if kind := s.kindOf(e.Path); kind != "" {
			s.entries = append(s.entries, entry{e.Path, kind})
		}
	}
	return s.entries, s.failure
}

// Read yields the text files at the paths, in their order. It reads ahead by one batch at most.
func (s *Snapshot) Read(ctx context.Context, paths []string) iter.Seq2[*File, error] {
	return func(yield func(*File, error) bool) {
		for batch := range slices.Chunk(paths, BatchSize) {
			files, err := s.read(ctx, batch)
			if err != nil {
				yield(nil, err)
				return
			}
			for _, f := range files {
				if f != nil && !yield(f, nil) {
					return
				}
			}
		}
	}
}

func (s *Snapshot) read(ctx context.Context, paths []string) ([]*File, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	files := make([]*File, len(paths))
	var missing []string
	for i, path := range paths {
		f, known := s.files[path]
		files[i] = f
		if !known {
			missing = append(missing, path)
		}
	}
	if len(missing) == 0 {
		return files, ctx.Err()
	}
	contents, err := s.tree.Read(ctx, missing)
	if err != nil {
		return nil, err
	}
	for i, path := range paths {
		if _, known := s.files[path]; known {
			continue
		}
		text := bytes.TrimPrefix(contents[path].Content, []byte("\uFEFF"))
		if len(text) == 0 || bytes.IndexByte(text, 0) >= 0 {
			s.files[path] = nil
			continue
		}
		files[i] = NewFile(path, s.kindOf(path), text, s.room)
		if s.held+len(text) <= roomForText {
			s.files[path], s.held = files[i], s.held+len(text)
		}
	}
	return files, nil
}

// Package edit holds both sides of each changed file as syntax trees, and says what belongs together:
// which lines stayed, and which old declaration a new one is, though it was moved or renamed.
package edit

import (
	"context"
	"errors"
	"sync"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/lookup"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// Version is a file after or before the change.
type Version int

// The two versions.
const (
	After Version = iota
	Before
)

// Other is the opposite version.
func (v Version) Other() Version { return 1 - v }

// Texts is a changed file before and after the change, with LF line ends.
type Texts struct {
	Old, New string
	// Whole is false, and both texts are empty, if only the hunks are at hand.
	Whole bool
}

// Reader returns the texts of some files of a Change.
type Reader func(ctx context.Context, files []*File) ([]Texts, error)

// Change is the changed files of one run. Once they are loaded, it is safe for concurrent use.
type Change struct {
	Files []*File
	Room  *lookup.Room

	read    Reader
	loading sync.Mutex
	failure error
	strays  [2]strays
	// sides leads from a tree's text to its side, since a node knows only its tree.
	sides sync.Map
}

// File is a changed file.
type File struct {
	*change.File
	Kind source.Kind
	// NoteUnread is told why the file could not be parsed.
	NoteUnread func(reason string)

	change *Change
	loaded bool
	sides  [2]*Side
}

// New reads nothing yet.
func New(files []*File, read Reader) *Change {
	c := &Change{Files: files, Room: &lookup.Room{}, read: read}
	for _, f := range files {
		f.change = c
	}
	return c
}

// Load makes the sides of the files that keep chooses, and returns those files.
func (c *Change) Load(ctx context.Context, keep func(*File) bool) ([]*File, error) {
	c.loading.Lock()
	defer c.loading.Unlock()
	var chosen, wanted []*File
	for _, f := range c.Files {
		if f.Binary || f.NoPatch || !keep(f) {
			continue
		}
		chosen = append(chosen, f)
		if !f.loaded {
			wanted = append(wanted, f)
		}
	}
	if len(wanted) == 0 {
		return chosen, nil
	}
	texts, err := c.read(ctx, wanted)
	if err != nil {
		c.failure = err
		return nil, err
	}
	for i, f := range wanted {
		f.sides, f.loaded = newSides(f, texts[i]), true
	}
	return chosen, nil
}

// Err is the last failure to load. Whoever has asked for counterparts must check it, as those load files too.
func (c *Change) Err() error {
	c.loading.Lock()
	defer c.loading.Unlock()
	return c.failure
}

// LoadFamily loads the files whose code can call, or be moved to, code in a language.
func (c *Change) LoadFamily(ctx context.Context, language syntax.Language) ([]*File, error) {
	return c.Load(ctx, func(f *File) bool {
		return f.Kind != source.Generated && f.Kind != source.Vendored && SameFamily(f.Path, language)
	})
}

// SameFamily reports whether a file is in a language, or in one that shares code with it.
func SameFamily(path string, language syntax.Language) bool {
	own, parsed := syntax.LanguageOf(path)
	return parsed && family(own) == family(language)
}

func family(language syntax.Language) string {
	switch name := language.Name(); name {
	case "javascript":
		return "typescript"
	case "kotlin":
		return "java"
	default:
		return name
	}
}

// Side is one version of a loaded file. It is nil if the file does not exist in that version.
func (f *File) Side(v Version) *Side { return f.sides[v] }

// SideOf is the side that a tree was parsed from. It is nil for the tree of an untouched file.
func (c *Change) SideOf(tree *syntax.Tree) *Side {
	if tree == nil || len(tree.Source) == 0 {
		return nil
	}
	stored, _ := c.sides.Load(&tree.Source[0])
	side, _ := stored.(*Side)
	return side
}

// Root parses a side. It is no node if there is no such side, or if it cannot be parsed, which the file is told.
func (s *Side) Root(ctx context.Context) syntax.Node {
	if s == nil || len(s.Text) == 0 {
		return syntax.Node{}
	}
	if _, hasGrammar := syntax.LanguageOf(s.Path); !hasGrammar {
		return syntax.Node{}
	}
	tree, err := s.Tree(ctx)
	var failure *syntax.Error
	if errors.As(err, &failure) {
		s.Of.NoteUnread(failure.Error())
	}
	if err != nil {
		return syntax.Node{}
	}
	return tree.Root()
}

// Package lookup searches the files of a repository for words, and parses those that a rule wants a closer look at.
package lookup

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"weak"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// File is the text of a file at one moment. It is safe for concurrent use.
type File struct {
	Path string
	Kind source.Kind
	Text []byte

	room  *Room
	words func() *keyword.Haystack
	// sought counts the words that the text has been searched for.
	sought atomic.Int64

	mu       sync.Mutex
	kept     *syntax.Tree
	borrowed weak.Pointer[syntax.Tree]
	failure  error
}

// Room is the memory that the files of one run may fill with syntax trees. The zero Room is empty.
// A tree past it lasts only while one of its nodes is in use, and is parsed again when it is wanted after that.
type Room struct{ used atomic.Int64 }

const roomForTrees = 32 << 20

// NewFile holds a text, which nobody may change afterwards.
func NewFile(path string, kind source.Kind, text []byte, room *Room) *File {
	words := sync.OnceValue(func() *keyword.Haystack { return keyword.NewHaystack(string(text)) })
	return &File{Path: path, Kind: kind, Text: text, room: room, words: words}
}

// Words is the text, made ready for tests of keywords.
func (f *File) Words() *keyword.Haystack { return f.words() }

// WordsFor is the text, made ready for tests of some keywords. Most files are searched for a few words in all, so the
// first searches go through the caller's scratch memory, and only later ones pay for Words.
func (f *File) WordsFor(keywords *keyword.Keywords, scratch *keyword.Haystack) *keyword.Haystack {
	const wordsThatPayForAnIndex = 24
	if f.sought.Add(int64(max(1, len(keywords.Rarest())))) > wordsThatPayForAnIndex {
		return f.Words()
	}
	scratch.ResetUnindexed(f.Text)
	return scratch
}

// HasAny reports whether one of the words stands in the text, in any letter case. No words are always there.
func (f *File) HasAny(words []string) bool {
	return len(words) == 0 || slices.ContainsFunc(words, f.Words().Contains)
}

// Tree parses the text. A file that has no grammar, or that its grammar cannot read, gives a *syntax.Error.
func (f *File) Tree(ctx context.Context) (*syntax.Tree, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if tree := f.borrowed.Value(); tree != nil || f.failure != nil {
		return tree, f.failure
	}
	language, _ := syntax.LanguageOf(f.Path)
	tree, err := syntax.Parse(ctx, language, f.Text)
	if err != nil {
		f.failure = err
		return nil, err
	}
	f.borrowed = weak.Make(tree)
	if f.room.used.Add(int64(tree.Size())) <= roomForTrees {
		f.kept = tree
	}
	return tree, nil
}

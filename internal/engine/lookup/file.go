// Package lookup searches the files of a repository for words, and parses those that a rule wants a closer look at.
package lookup

import (
	"bytes"
	"context"
	"sync"
	"sync/atomic"
	"weak"

	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// File is the text of a file at one moment. It is safe for concurrent use.
type File struct {
	Path string
	Kind source.Kind
	Text []byte

	room  *Room
	lower func() []byte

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
	return &File{Path: path, Kind: kind, Text: text, room: room, lower: sync.OnceValue(func() []byte { return lowerCase(text) })}
}

// lowerCase changes only ASCII letters, so that offsets stay true.
func lowerCase(text []byte) []byte {
	lower := make([]byte, len(text))
	for i, c := range text {
		lower[i] = lowerBytes[c]
	}
	return lower
}

var lowerBytes = func() (table [256]byte) {
	for i := range table {
		table[i] = byte(i)
		if 'A' <= i && i <= 'Z' {
			table[i] += 'a' - 'A'
		}
	}
	return table
}()

// Lower is the text with its ASCII letters in lower case.
func (f *File) Lower() []byte { return f.lower() }

// HasAny reports whether one of the words, which are in lower case, stands in the text in any case. No words are always there.
func (f *File) HasAny(words []string) bool {
	for _, word := range words {
		if bytes.Contains(f.Lower(), []byte(word)) {
			return true
		}
	}
	return len(words) == 0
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

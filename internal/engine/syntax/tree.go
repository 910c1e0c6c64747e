package syntax

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"sync"
	"unsafe"

	"pr-walkthrough/internal/engine/keyword"
)

// Tree is a parsed text. It is safe for concurrent use. Source must not be changed.
type Tree struct {
	Language Language
	Source   []byte

	grammar *grammar
	records []record // in pre-order

	linesOnce  sync.Once
	lineBreaks []uint32
	wordsOnce  sync.Once
	words      *keyword.Haystack
	matchesMu  sync.Mutex
	matches    map[matchKey][]int
}

type matchKey struct {
	regex      *regexp.Regexp
	start, end int
}

// Remember returns what match gave when a regex was first tried on the node's text. That is kept as long as the tree.
func (n Node) Remember(regex *regexp.Regexp, match func() []int) []int {
	t, key := n.tree, matchKey{regex, n.Start(), n.End()}
	t.matchesMu.Lock()
	defer t.matchesMu.Unlock()
	if _, known := t.matches[key]; !known {
		if t.matches == nil {
			t.matches = map[matchKey][]int{}
		}
		t.matches[key] = match()
	}
	return t.matches[key]
}

// Words is the source, made ready for tests of keywords.
func (t *Tree) Words() *keyword.Haystack {
	t.wordsOnce.Do(func() { t.words = keyword.NewHaystack(string(t.Source)) })
	return t.words
}

// Words is the node's part of its tree's.
func (n Node) Words() keyword.Haystack { return n.tree.Words().Part(n.Start(), n.End()) }

// record has the layout of its namesake in child.h.
type record struct {
	kind         KindID
	field, flags uint8
	start, end   uint32
	parent       uint32
	after        uint32 // the index past the node's last descendant
}

// Root is the node of the whole text.
func (t *Tree) Root() Node { return Node{tree: t} }

// HasError reports whether some part of the text did not fit the grammar.
func (t *Tree) HasError() bool { return t.Root().HasError() }

// Size is the memory that the tree and its source hold, in bytes.
func (t *Tree) Size() int { return len(t.Source) + len(t.records)*recordSize }

func (t *Tree) lineAt(offset uint32) int {
	t.linesOnce.Do(func() {
		t.lineBreaks = make([]uint32, 0, bytes.Count(t.Source, []byte{'\n'}))
		for i, b := range t.Source {
			if b == '\n' {
				t.lineBreaks = append(t.lineBreaks, uint32(i))
			}
		}
	})
	before, _ := slices.BinarySearch(t.lineBreaks, offset)
	return before + 1
}

// Node is a place in a Tree. The zero value is no node: it has no kind, text or relatives.
type Node struct {
	tree  *Tree
	index uint32
}

var (
	noRecord record
	noKind   kind
)

func (n Node) record() *record {
	if n.tree == nil {
		return &noRecord
	}
	return &n.tree.records[n.index]
}

func (n Node) kind() *kind {
	if n.tree == nil {
		return &noKind
	}
	return &n.tree.grammar.kinds[n.tree.records[n.index].kind]
}

// Valid reports whether n is a node.
func (n Node) Valid() bool { return n.tree != nil }

// Tree is the tree that n belongs to.
func (n Node) Tree() *Tree { return n.tree }

// Kind is the grammar's name for the node. For punctuation and keywords it is their text.
func (n Node) Kind() string { return n.kind().name }

// KindID is the number of Kind.
func (n Node) KindID() KindID { return n.record().kind }

// Named is false for punctuation and keywords.
func (n Node) Named() bool { return n.kind().named }

// IsError reports whether the node is text that did not fit the grammar.
func (n Node) IsError() bool { return n.Kind() == errorKind }

// IsMissing reports whether the parser made the node up, with no text, to get past an error.
func (n Node) IsMissing() bool { return n.record().flags&flagMissing != 0 }

// HasError reports whether the node is, or holds, an error or a missing node.
func (n Node) HasError() bool { return n.record().flags&flagHasError != 0 }

// Text is the node's source. It shares the memory of the tree's Source.
func (n Node) Text() string {
	r := n.record()
	if r.start == r.end {
		return ""
	}
	return unsafe.String(&n.tree.Source[r.start], r.end-r.start)
}

// Start is the offset of the node's first byte.
func (n Node) Start() int { return int(n.record().start) }

// End is the offset past the node's last byte.
func (n Node) End() int { return int(n.record().end) }

// Line is the line of the node's first byte, from 1.
func (n Node) Line() int {
	if n.tree == nil {
		return 0
	}
	return n.tree.lineAt(n.record().start)
}

// EndLine is the line of the node's last byte.
func (n Node) EndLine() int {
	r := n.record()
	if r.start == r.end {
		return n.Line()
	}
	return n.tree.lineAt(r.end - 1)
}

// Contains reports whether other is n or lies below it.
func (n Node) Contains(other Node) bool {
	return n.tree == other.tree && n.index <= other.index && other.index < n.record().after
}

// Parent is no node for the root.
func (n Node) Parent() Node {
	if n.index == 0 {
		return Node{}
	}
	return Node{n.tree, n.record().parent}
}

// FirstChild may be punctuation or a comment, as may any child or sibling.
func (n Node) FirstChild() Node {
	if n.index+1 >= n.record().after {
		return Node{}
	}
	return Node{n.tree, n.index + 1}
}

// LastChild is the child that ends the node.
func (n Node) LastChild() Node { return n.childBefore(n.record().after) }

// NextSibling is the parent's next child.
func (n Node) NextSibling() Node {
	r := n.record()
	if n.index == 0 || r.after == n.tree.records[r.parent].after {
		return Node{}
	}
	return Node{n.tree, r.after}
}

// PrevSibling is the parent's child before n.
func (n Node) PrevSibling() Node { return n.Parent().childBefore(n.index) }

func (n Node) childBefore(index uint32) Node {
	if n.tree == nil || index <= n.index+1 {
		return Node{}
	}
	child := index - 1
	for n.tree.records[child].parent != n.index {
		child = n.tree.records[child].parent
	}
	return Node{n.tree, child}
}

// Children yields the nodes right below n.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, after := n.index+1, n.record().after; i < after; i = n.tree.records[i].after {
			if !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// Descendants yields all nodes below n, each before its children.
func (n Node) Descendants() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for i, after := n.index+1, n.record().after; i < after; i++ {
			if !yield(Node{n.tree, i}) {
				return
			}
		}
	}
}

// At is the innermost node that holds the byte at an offset, or else the root.
func (t *Tree) At(offset int) Node {
	later, _ := slices.BinarySearchFunc(t.records, offset+1, func(r record, start int) int { return int(r.start) - start })
	n := Node{t, uint32(max(later-1, 0))}
	for n.index > 0 && n.End() <= offset {
		n = n.Parent()
	}
	return n
}

// Field is the first child that n holds under a name.
func (n Node) Field(name string) Node {
	for child := range n.Children() {
		if child.FieldName() == name {
			return child
		}
	}
	return Node{}
}

// FieldName is the name under which the parent holds n, if any.
func (n Node) FieldName() string {
	if n.tree == nil {
		return ""
	}
	return n.tree.grammar.fields[n.record().field]
}

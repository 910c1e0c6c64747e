package source

import (
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// Range is the lines from First to Last, both included, as indexes.
type Range struct{ First, Last int }

// Outline is the statements and blocks of scanned lines. Blocks are known by their indentation.
type Outline struct {
	language Language
	lines    []Line
	nodes    []node
	// grammar is 0 for a file without one. Its functions are then known by names, and otherwise held in functions, by line.
	grammar   syntax.Language
	names     map[int]string
	functions []*Function
}

// node describes a line. All but start and run are set only on the first line of a statement.
type node struct {
	start, last int32
	// parent is the statement whose block holds this one, or -1. blockEnd is the last line of this one's block.
	parent, blockEnd int32
	run              Range
}

// NewOutline outlines lines of a file, which consist of the given runs with unknown text between them.
func NewOutline(path string, lines []Line, runs []Range) *Outline {
	grammar, _ := syntax.LanguageOf(path)
	o := &Outline{language: LanguageOf(path), grammar: grammar, lines: lines, nodes: make([]node, len(lines))}
	for _, run := range runs {
		o.outline(run)
	}
	return o
}

func (o *Outline) outline(run Range) {
	var (
		split     = splitter{language: o.language}
		ancestors []int32
		current   = int32(-1)
		lastCode  = int32(run.First)
	)
	leave := func(indent int) {
		for n := len(ancestors); n > 0 && o.lines[ancestors[n-1]].indent() >= indent; n-- {
			o.nodes[ancestors[n-1]].blockEnd = lastCode
			ancestors = ancestors[:n-1]
		}
	}
	for i := int32(run.First); i <= int32(run.Last); i++ {
		line := &o.lines[i]
		o.nodes[i] = node{start: i, last: i, parent: current, blockEnd: i, run: run}
		if line.IsBlank() {
			continue
		}
		if split.starts(line) {
			leave(line.indent())
			o.nodes[i].parent = -1
			if n := len(ancestors); n > 0 {
				o.nodes[i].parent = ancestors[n-1]
			}
			ancestors, current = append(ancestors, i), i
		}
		for j := max(lastCode, current); j <= i; j++ {
			o.nodes[j].start = current
		}
		o.nodes[current].last, lastCode = i, i
	}
	leave(0)
}

// Run returns the consecutive lines that line i is among.
func (o *Outline) Run(i int) Range { return o.nodes[i].run }

// Statement returns the statement that holds line i.
func (o *Outline) Statement(i int) Range {
	start := o.nodes[i].start
	return Range{int(start), int(o.nodes[start].last)}
}

// Block returns the statement that holds line i, with all that is nested under it.
func (o *Outline) Block(i int) Range {
	start := o.nodes[i].start
	return Range{int(start), int(o.nodes[start].blockEnd)}
}

// Parent returns the first line of the statement whose block holds line i, or -1.
func (o *Outline) Parent(i int) int { return int(o.nodes[o.nodes[i].start].parent) }

// Opener returns the statement that a clause such as catch or else belongs to. The range is empty if none can be seen.
func (o *Outline) Opener(i int) Range {
	const reach = 10 * maxStatement
	i = o.Statement(i).First
	for j := i - 1; j >= max(o.Run(i).First, i-reach) && j > o.Parent(i); j-- {
		if o.Statement(j).First == j && !o.lines[j].IsBlank() && o.lines[j].indent() == o.lines[i].indent() && !isClause(o.code(j)) {
			return o.Statement(j)
		}
	}
	return Range{Last: -1}
}

func isClause(code string) bool {
	switch strings.TrimRight(code[:strings.IndexAny(code+" ", " (")], ":{") {
	case "}", "catch", "except", "rescue", "ensure", "finally", "else", "elif", "elsif":
		return true
	}
	return false
}

// Join returns a range as one line in a view, and the offset in it at which each line's margin ends.
// The offsets are the same in every view.
func (o *Outline) Join(r Range, view View) (string, []int) {
	var joined strings.Builder
	offsets := make([]int, 0, r.Last-r.First+1)
	at := 0
	for i := r.First; i <= r.Last; i++ {
		line := &o.lines[i]
		margin, text := line.Margin(), line.In(view)
		offsets = append(offsets, at)
		if len(text) > margin {
			for joined.Len() < at {
				joined.WriteByte(' ')
			}
			joined.WriteString(text[margin:])
		}
		at += max(0, len(trimEnd(line.Text))-margin) + 1
	}
	return joined.String(), offsets
}

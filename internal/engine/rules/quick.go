package rules

import (
	"go.yaml.in/yaml/v4"
)

// quickLoader reads the plain YAML of the built-in file: mappings and lists, in block or flow style, of scalars that
// fit on a line. That file is read at every start, where the YAML library would take a third of the command's time.
// It gives up on anything else, and a test holds its result equal to the library's. It never sees a user's file.
type quickLoader struct {
	text string
	// at is the next byte to read, on the given line, which begins at lineStart.
	at, line, lineStart int
	// failedOn is the line on which it gave up, or 0.
	failedOn int
	// nodes are allocated many at a time. open holds the children of the collections that are not closed yet.
	nodes   []yaml.Node
	open    []*yaml.Node
	anchors map[string]*yaml.Node
}

// quickLoad returns the root node, or else the line on which it gave up.
func quickLoad(text string) (root *yaml.Node, failedOn int) {
	q := quickLoader{text: text, line: 1, anchors: map[string]*yaml.Node{}}
	q.skip()
	if root = q.block(); q.at < len(q.text) {
		q.fail()
	}
	return root, q.failedOn
}

func (q *quickLoader) fail() {
	if q.failedOn == 0 {
		q.failedOn = q.line
	}
	q.at = len(q.text)
}

// peek returns the byte so far ahead. The text ends in line ends.
func (q *quickLoader) peek(ahead int) byte {
	if q.at+ahead >= len(q.text) {
		return '\n'
	}
	return q.text[q.at+ahead]
}

// sees reports whether mark comes next, with a space or a line end after it.
func (q *quickLoader) sees(mark byte) bool {
	return q.peek(0) == mark && (q.peek(1) == ' ' || q.peek(1) == '\n')
}

// indent is that of the next byte, or -1 at the end.
func (q *quickLoader) indent() int {
	if q.at >= len(q.text) {
		return -1
	}
	return q.at - q.lineStart
}

// skip passes over spaces, comments and line ends.
func (q *quickLoader) skip() {
	for comment := false; q.at < len(q.text); q.at++ {
		switch c := q.text[q.at]; {
		case c == '\n':
			q.line, q.lineStart, comment = q.line+1, q.at+1, false
		case c == '#':
			comment = true
		case c != ' ' && !comment:
			return
		}
	}
}

func (q *quickLoader) node(kind yaml.Kind) *yaml.Node {
	if len(q.nodes) == 0 {
		q.nodes = make([]yaml.Node, 256)
	}
	n := &q.nodes[0]
	q.nodes = q.nodes[1:]
	n.Kind, n.Line, n.Column = kind, q.line, q.indent()+1
	return n
}

// close gives n the children that were read since first.
func (q *quickLoader) close(n *yaml.Node, first int) *yaml.Node {
	n.Content, q.open = append(n.Content, q.open[first:]...), q.open[:first]
	return n
}

func (q *quickLoader) push(n *yaml.Node) { q.open = append(q.open, n) }

// block reads a list, a mapping or a value, and all white space after it.
func (q *quickLoader) block() *yaml.Node {
	if q.peek(0) == '&' {
		return q.anchored(q.block)
	}
	indent, first := q.indent(), len(q.open)
	if q.sees('-') {
		n := q.node(yaml.SequenceNode)
		for q.indent() == indent && q.sees('-') {
			q.at++
			q.push(q.under(indent))
		}
		return q.close(n, first)
	}
	key := q.value(false)
	if key.Line != q.line || !q.sees(':') {
		return key
	}
	n := q.node(yaml.MappingNode)
	for n.Column = key.Column; ; key = q.value(false) {
		if key.Kind != yaml.ScalarNode || key.Line != q.line || !q.sees(':') {
			q.fail()
		}
		q.at++
		q.push(key)
		if q.push(q.under(indent)); q.indent() != indent {
			return q.close(n, first)
		}
	}
}

// under reads the value of a key or a dash that stands at indent.
func (q *quickLoader) under(indent int) *yaml.Node {
	if q.skip(); q.indent() <= indent {
		q.fail()
	}
	n := q.block()
	if q.indent() > indent {
		q.fail()
	}
	return n
}

package rules

import (
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
)

// value reads a scalar or a flow collection, and all white space after it.
func (q *quickLoader) value(inFlow bool) *yaml.Node {
	if inFlow && q.peek(0) == '&' {
		return q.anchored(func() *yaml.Node { return q.value(true) })
	}
	n := q.node(yaml.ScalarNode)
	switch c := q.peek(0); {
	case c == '*':
		n.Kind, n.Value = yaml.AliasNode, q.name()
		if n.Alias = q.anchors[n.Value]; n.Alias == nil {
			q.fail()
		}
	case c == '[':
		q.flow(n, yaml.SequenceNode, ']')
	case c == '{':
		q.flow(n, yaml.MappingNode, '}')
	case c == '\'' || c == '"':
		q.quoted(n, c)
	case strings.IndexByte("&!|>%@`?:,]}\n", c) >= 0 || q.sees('-'):
		q.fail()
	default:
		q.plain(n, inFlow)
	}
	q.skip()
	return n
}

// name reads an anchor or an alias.
func (q *quickLoader) name() string {
	start := q.at + 1
	for q.at++; strings.IndexByte(" \n,[]{}", q.peek(0)) < 0; {
		q.at++
	}
	if name := q.text[start:q.at]; isName(name) {
		return name
	}
	q.fail()
	return ""
}

// anchored reads an anchor and what it names: a value on its line, or a block that is no less indented.
func (q *quickLoader) anchored(read func() *yaml.Node) *yaml.Node {
	line, indent := q.line, q.indent()
	name := q.name()
	if q.skip(); q.indent() < indent {
		q.fail()
	}
	n := read()
	if isBlock := n.Style != yaml.FlowStyle && len(n.Content) > 0; isBlock == (n.Line == line) || n.Kind == yaml.AliasNode {
		q.fail()
	}
	n.Anchor, n.Line, n.Column, q.anchors[name] = name, line, indent+1, n
	return n
}

func (q *quickLoader) flow(n *yaml.Node, kind yaml.Kind, end byte) {
	first := len(q.open)
	n.Kind, n.Style = kind, yaml.FlowStyle
	q.at++
	for q.skip(); q.peek(0) != end && q.failedOn == 0; q.skip() {
		q.push(q.value(true))
		isKey := kind == yaml.MappingNode && (len(q.open)-first)%2 == 1
		if isKey && q.sees(':') || !isKey && q.peek(0) == ',' {
			q.at++
		} else if isKey || q.peek(0) != end {
			q.fail()
		}
	}
	if q.at++; kind == yaml.MappingNode && (len(q.open)-first)%2 == 1 {
		q.fail()
	}
	q.close(n, first)
}

func (q *quickLoader) quoted(n *yaml.Node, quote byte) {
	start := q.at
	for q.at++; q.peek(0) != '\n'; q.at++ {
		if c := q.text[q.at]; quote == '"' && c == '\\' || quote == '\'' && c == quote && q.peek(1) == quote {
			q.at++
		} else if c == quote {
			break
		}
	}
	if q.peek(0) != quote {
		q.fail()
		return
	}
	q.at++
	if quote == '\'' {
		n.Style, n.Value = yaml.SingleQuotedStyle, strings.ReplaceAll(q.text[start+1:q.at-1], "''", "'")
	} else if value, err := strconv.Unquote(q.text[start:q.at]); err == nil {
		n.Style, n.Value = yaml.DoubleQuotedStyle, value
	} else {
		q.fail()
	}
}

func (q *quickLoader) plain(n *yaml.Node, inFlow bool) {
	start := q.at
	for ; q.at < len(q.text); q.at++ {
		c := q.text[q.at]
		if c == '\n' || c == ':' && q.sees(':') || c == ' ' && q.peek(1) == '#' || inFlow && strings.IndexByte(",[]{}", c) >= 0 {
			break
		}
	}
	if n.Value = strings.TrimRight(q.text[start:q.at], " "); n.Value == "~" || strings.EqualFold(n.Value, "null") {
		q.fail()
	}
}

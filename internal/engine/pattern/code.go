package pattern

import (
	"context"
	"fmt"
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// shape is a node of a parsed pattern.
type shape struct {
	form     form
	kind     syntax.KindID
	named    bool
	text     string // of a token, or the name of a variable, which is empty if it captures nothing
	children []*shape
}

type form uint8

const (
	token form = iota
	branch
	oneNode   // $NAME, or $$NAME if it need not be named
	manyNodes // $$$NAME
)

var (
	variable      = regexp.MustCompile(`\${1,3}[A-Z_][A-Z0-9_]*\b|\$\$\$`)
	wholeVariable = regexp.MustCompile(`^(?:` + variable.String() + `)$`)
)

// standIn is a letter that replaces the $ of a variable, which few grammars allow in a name.
const standIn = "ʘ"

// A frame is code to put around a pattern that cannot stand at the top of a file. The first that fits is taken.
type frame struct{ before, after string }

var (
	noFrame     = frame{"", "\n"}
	inGoBody    = frame{"func _() {\n", "\n}\n"}
	semicolon   = frame{"", ";\n"}
	inClass     = frame{"class C {\n", "\n}\n"}
	beforeClass = frame{"", "\nclass C {}\n"}
	afterTry    = frame{"try {} ", "\n"}

	frames = map[string][]frame{
		// At the top of a file, Go's grammar reads a.b(c) as a conversion.
		"go":         {inGoBody, noFrame},
		"python":     {noFrame, {"", "\ndef f(): pass\n"}, {"try: pass\n", "\n"}},
		"javascript": {noFrame, inClass, beforeClass, afterTry},
		"typescript": {noFrame, inClass, beforeClass, afterTry},
		"java":       {noFrame, semicolon, inClass, beforeClass, afterTry},
		"kotlin":     {noFrame, inClass, beforeClass, afterTry},
		"ruby":       {noFrame, {"begin\n", "\nend\n"}},
		"rust":       {noFrame, semicolon},
		"csharp":     {noFrame, semicolon, {"_ = ", ";\n"}, inClass, beforeClass, afterTry},
		"php":        {noFrame, semicolon, inClass, beforeClass, afterTry},
	}
)

type codeKey struct {
	language syntax.Language
	code     Code
}

var shapes memo[codeKey, *shape]

func parseCode(l syntax.Language, code Code) (*shape, error) {
	return shapes.get(codeKey{l, code}, func() (*shape, error) {
		if strings.TrimSpace(code.Context) == "" {
			return nil, &Error{Message: "the pattern is empty", Advice: "Write a piece of code, such as save($$$)."}
		}
		problem := &Error{
			Message: fmt.Sprintf("the pattern is not valid %s", l.Name()),
			Advice:  "Write a whole expression, statement or declaration. For a part of one, give `context` and `selector`.",
		}
		for _, text := range spellings(l, strings.TrimSpace(code.Context)) {
			for _, f := range framesFor(l, text) {
				tree, err := syntax.Parse(context.Background(), l, []byte(f.before+text+f.after))
				if err != nil {
					return nil, &Error{Message: "the pattern could not be read: " + err.Error()}
				}
				s, better := framed{tree, len(f.before), len(f.before) + len(text)}.pick(code.Selector)
				if s != nil {
					return s, nil
				}
				if better != nil {
					problem = better
					break
				}
			}
		}
		return nil, problem
	})
}

func framesFor(l syntax.Language, text string) []frame {
	if l == syntax.Go && strings.HasPrefix(text, "func ") {
		return []frame{noFrame, inGoBody}
	}
	return frames[l.Name()]
}

// spellings gives the ways to write the variables so that the grammar takes them for names.
func spellings(l syntax.Language, code string) []string {
	withStandIn := func(v string) string { return strings.ReplaceAll(v, "$", standIn) }
	switch l {
	case syntax.JavaScript, syntax.TypeScript, syntax.TSX, syntax.Java:
		return []string{code}
	case syntax.PHP:
		// Only a PHP variable can be assigned to.
		return []string{variable.ReplaceAllStringFunc(code, withStandIn), strings.ReplaceAll(code, "$$$", withStandIn("$$$"))}
	default:
		return []string{variable.ReplaceAllStringFunc(code, withStandIn)}
	}
}

// framed is the tree of a pattern in its frame. The pattern is the bytes from start to end.
type framed struct {
	tree       *syntax.Tree
	start, end int
}

// pick gives the pattern's shape, or what is wrong with it, or neither if it does not parse in this frame.
func (f framed) pick(selector string) (*shape, *Error) {
	n := f.tree.Root()
	if selector != "" {
		for selected := range n.Descendants() {
			if selected.Kind() == selector && selected.Named() && selected.Start() >= f.start && f.holds(selected) && f.parses(selected) {
				return f.shapeOf(selected), nil
			}
		}
	}
	if !f.parses(n) {
		return nil, nil
	}
	if selector != "" {
		return nil, &Error{
			Path:    []string{"selector"},
			Message: fmt.Sprintf("the context holds no %s", selector),
			Advice:  "`pr-walkthrough rules tree` shows the kinds in a piece of code.",
		}
	}
	for parts := f.parts(n); len(parts) == 1; parts = f.parts(n) {
		n = parts[0]
	}
	if n == f.tree.Root() || n.Start() < f.start {
		return nil, &Error{
			Message: "the pattern is several pieces of code",
			Advice:  "Match one of them, and name the others under `follows` or `precedes`.",
		}
	}
	return f.shapeOf(n), nil
}

func (f framed) holds(n syntax.Node) bool {
	return n.Start() < f.end && n.End() > f.start && n.Start() < n.End()
}

// parts are the children that the pattern wrote.
func (f framed) parts(n syntax.Node) []syntax.Node {
	var parts []syntax.Node
	for child := range n.Children() {
		separator := n.IsBlock() && !child.Named() && strings.Trim(child.Text(), ";\n") == ""
		if f.holds(child) && !separator && child.Kind() != "php_tag" {
			parts = append(parts, child)
		}
	}
	return parts
}

func (f framed) text(n syntax.Node) string {
	start, end := max(n.Start(), f.start), min(n.End(), f.end)
	return strings.ReplaceAll(string(f.tree.Source[min(start, end):end]), standIn, "$")
}

// parses forgives a missing semicolon, and a variable where the grammar wants more than a name.
func (f framed) parses(n syntax.Node) bool {
	switch {
	case !n.HasError() || wholeVariable.MatchString(f.text(n)):
		return true
	case n.IsError():
		return false
	case n.IsMissing():
		return n.Kind() == ";"
	}
	for child := range n.Children() {
		if !f.parses(child) {
			return false
		}
	}
	return true
}

func (f framed) shapeOf(n syntax.Node) *shape {
	text := f.text(n)
	if wholeVariable.MatchString(text) {
		name := strings.TrimLeft(text, "$")
		s := &shape{form: oneNode, named: !strings.HasPrefix(text, "$$")}
		if strings.HasPrefix(text, "$$$") {
			s.form = manyNodes
		}
		if !strings.HasPrefix(name, "_") {
			s.text = name
		}
		return s
	}
	s := &shape{form: token, kind: n.KindID(), named: n.Named(), text: text}
	for _, part := range f.parts(n) {
		s.form = branch
		s.children = append(s.children, f.shapeOf(part))
	}
	return s
}

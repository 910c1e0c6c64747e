package source

import (
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/lazyregexp"
)

// Function is a named function, a route's handler or a test.
type Function struct {
	// Name is empty if the lines are in no function that can be seen. Body is then their whole run.
	Name string
	// Signature runs from the first decorator to the end of the header. Body runs on from there to the function's end.
	Signature, Body Range
}

// maxDepth bounds the walk outwards, so that absurd nesting costs no more than deep nesting.
const maxDepth = 40

// Function returns the innermost function that line i is in, or is the header or a decorator of.
func (o *Outline) Function(i int) Function {
	run := o.Run(i)
	var function Function
	switch {
	case o.grammar != 0:
		function = o.functionInTree(i)
	case o.language == SQL:
		function = o.routine(i, run)
	default:
		function = o.functionByHeader(i)
	}
	if function.Name == "" {
		return Function{Signature: o.Decorated(i), Body: run}
	}
	return function
}

func (o *Outline) functionByHeader(i int) Function {
	at := o.Statement(o.Decorated(i).Last).First
	for n := 0; at >= 0 && n < maxDepth; at, n = o.Parent(at), n+1 {
		if name := o.name(at); name != "" {
			signature := o.Decorated(at)
			return Function{name, signature, Range{signature.First, o.Block(at).Last}}
		}
	}
	return Function{}
}

// Decorated returns the declaration that line i is in or decorates, with all its decorators or attributes.
func (o *Outline) Decorated(i int) Range {
	r := o.Statement(i)
	for n := 0; n < maxDepth && r.Last < o.Run(i).Last && o.isDecorator(o.Statement(r.Last).First); n++ {
		r.Last = o.Statement(r.Last + 1).Last
	}
	for n := 0; n < maxDepth && r.First > o.Run(i).First && o.isDecorator(o.Statement(r.First-1).First); n++ {
		r.First = o.Statement(r.First - 1).First
	}
	return r
}

func (o *Outline) code(i int) string { return strings.TrimSpace(o.lines[i].code) }

func (o *Outline) isDecorator(i int) bool {
	code := o.code(i)
	switch o.language {
	case CSharp:
		return strings.HasPrefix(code, "[") && strings.HasSuffix(o.code(o.Statement(i).Last), "]")
	case Rust, PHP:
		return strings.HasPrefix(code, "#[")
	case Ruby:
		return false
	}
	last := o.code(o.Statement(i).Last)
	return strings.HasPrefix(code, "@") && (strings.HasSuffix(last, ")") || !strings.Contains(last, " "))
}

// routine treats a script as one function, named after the procedure that it creates.
func (o *Outline) routine(i int, run Range) Function {
	for j := i; j >= max(run.First, i-10*maxStatement); j-- {
		if hasPrefix(o.code(j), "CREATE", "create", "ALTER", "alter") && o.name(j) != "" {
			return Function{o.name(j), o.Statement(j), run}
		}
	}
	return Function{}
}

// name returns the name of the function whose header starts on line i, or "".
func (o *Outline) name(i int) string {
	name, known := o.names[i]
	if known {
		return name
	}
	statement := o.Statement(i)
	if o.Block(i).Last > statement.Last || hasPrefix(o.code(i), "func ", "def ") || o.language == SQL {
		header, _ := o.Join(statement, Program)
		name = headerName(o.language, header)
	}
	if o.names == nil {
		o.names = map[int]string{}
	}
	o.names[i] = name
	return name
}

// maxHeader is how much of a statement is searched for a function's name, in bytes.
const maxHeader = 600

func headerName(language Language, header string) string {
	pattern, known := headerPatterns[language]
	if !known || isControl(header) {
		return ""
	}
	groups := pattern().FindStringSubmatch(header[:min(len(header), maxHeader)])
	if groups == nil {
		return ""
	}
	return strings.Trim(groups[1], "[]")
}

func isControl(header string) bool {
	word := header[:len(header)-len(strings.TrimLeft(header, "abcdefghijklmnopqrstuvwxyz}"))]
	if len(word) < len(header) && IsNameByte(header[len(word)]) {
		return false
	}
	switch word {
	case "if", "else", "for", "while", "switch", "catch", "try", "synchronized", "new", "}":
		return true
	}
	return false
}

const methodHeader = `^(?:[\w.<>\[\]?,]+\s+)+(\w+)\s*\(`

// headerPatterns capture a function's name in the files that have no syntax tree.
var headerPatterns = map[Language]func() *regexp.Regexp{
	SQL:      lazyregexp.New(`(?i)^(?:create|alter)\s+(?:or\s+\w+\s+)?(?:procedure|proc|function)\s+(?:\S+\.)?([\w\[\]]+)`),
	"c":      lazyregexp.New(methodHeader),
	Java:     lazyregexp.New(methodHeader), // Groovy
	"swift":  lazyregexp.New(`\bfunc\s+(\w+)`),
	"scala":  lazyregexp.New(`\bdef\s+(\w+)`),
	"elixir": lazyregexp.New(`^defp?\s+(\w+)`),
	// A script in a Vue or Svelte file.
	JavaScript: lazyregexp.New(`\bfunction\s+(\w+)`),
	TypeScript: lazyregexp.New(`\bfunction\s+(\w+)`),
}

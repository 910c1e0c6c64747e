package source

import (
	"context"

	"pr-walkthrough/internal/engine/syntax"
)

// functionInTree parses the run of line i when it is first asked about.
func (o *Outline) functionInTree(i int) Function {
	if o.functions == nil {
		o.functions = make([]*Function, len(o.lines))
	}
	if o.functions[i] == nil {
		o.findFunctions(o.Run(i))
	}
	return *o.functions[i]
}

func (o *Outline) findFunctions(run Range) {
	o.assign(run, &Function{})
	// The parser has its own limit on time. Without a tree, a scope is the whole run.
	tree, err := syntax.Parse(context.Background(), o.grammar, []byte(Mend(o.language, o.lines[run.First:run.Last+1])))
	if err != nil {
		return
	}
	index := func(line int) int { return min(run.First+line-1, run.Last) }
	for n := range tree.Root().Descendants() {
		if !n.IsFunction() || n.Label() == "" {
			continue
		}
		header := index(n.Line())
		if name := n.Field("name"); name.Valid() {
			header = index(name.Line())
		}
		signature := o.Decorated(header)
		body := Range{signature.First, index(n.EndLine())}
		o.assign(body, &Function{n.Label(), signature, body})
	}
}

func (o *Outline) assign(r Range, function *Function) {
	for i := r.First; i <= r.Last; i++ {
		o.functions[i] = function
	}
}

// Package pattern matches rule objects against syntax trees, with the keys and meanings of ast-grep's.
package pattern

// Rule holds for a node if all its keys do. They are tried in the order of the fields.
type Rule struct {
	Pattern *Code `yaml:"pattern,omitempty"`
	// Kind holds if the node is of one of these kinds.
	Kind []string `yaml:"kind,omitempty"`
	// Regex looks in the node's text. Its named groups become captures, and ${NAME} stands for an earlier capture.
	Regex string `yaml:"regex,omitempty"`
	// NthChild is the node's place among its named siblings, from 1.
	NthChild int `yaml:"nthChild,omitempty"`

	All []*Rule `yaml:"all,omitempty"`
	Any []*Rule `yaml:"any,omitempty"`
	// Matches names a rule under utils.
	Matches string `yaml:"matches,omitempty"`

	Inside   *Relation `yaml:"inside,omitempty"`
	Has      *Relation `yaml:"has,omitempty"`
	Precedes *Relation `yaml:"precedes,omitempty"`
	Follows  *Relation `yaml:"follows,omitempty"`

	// Constraints gives a rule for the node that each capture holds.
	Constraints map[string]*Rule `yaml:"constraints,omitempty"`
	Not         *Rule            `yaml:"not,omitempty"`

	// Counterpart holds if the declaration around the node, as the other side of the change has it, matches.
	Counterpart *Rule `yaml:"counterpart,omitempty"`
	// Caller holds if a call of the function around the node matches.
	Caller *Rule `yaml:"caller,omitempty"`
	// Callee holds if the declaration of the function that the node calls matches.
	Callee    *Rule   `yaml:"callee,omitempty"`
	Elsewhere *Lookup `yaml:"elsewhere,omitempty"`
}

// Code is a piece of code with $NAME, $_ and $$$ in it. As a plain string it is its Context.
type Code struct {
	Context string `yaml:"context"`
	// Selector is the kind of the node in Context that is the pattern.
	Selector string `yaml:"selector,omitempty"`
}

// Relation is a rule for a node near another one.
type Relation struct {
	Rule `yaml:",inline"`
	// StopBy is nil for the neighbour only.
	StopBy *Stop  `yaml:"stopBy,omitempty"`
	Field  string `yaml:"field,omitempty"`
}

// Stop says how far a Relation looks: to the first node that Rule matches, that one included, or to the end if Rule is nil.
type Stop struct {
	Rule *Rule
}

// Lookup holds if something stands in another place of the repository.
type Lookup struct {
	// In is where to look: head (the default), base, added, removed, untouched or file.
	In string `yaml:"in,omitempty"`
	// Paths and Kinds narrow the files, as in a rule.
	Paths []string `yaml:"paths,omitempty"`
	Kinds []string `yaml:"kinds,omitempty"`
	// Text is a regex for files of any language, and Find a rule for each language. With both, Find is tried where Text is.
	Text string           `yaml:"text,omitempty"`
	Find map[string]*Rule `yaml:"find,omitempty"`
	// Count is how many places there must be. The default is one.
	Count int `yaml:"count,omitempty"`
	// Among makes the look-up a measure of the repository. It then names no places, and holds anyway
	// where there is too little to tell by: fewer untouched source files than this are at hand.
	Among int `yaml:"among,omitempty"`
}

// ReadsRepository reports whether the look-up, which may be nil, goes past the changed files.
func (l *Lookup) ReadsRepository() bool {
	return l != nil && l.In != "added" && l.In != "removed" && l.In != "file"
}

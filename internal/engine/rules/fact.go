package rules

import (
	"cmp"
	"maps"
	"slices"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

// Extractor is an entry of facts: the forms in which some framework declares endpoints, columns or the like.
type Extractor struct {
	ID   string `yaml:"id"`
	Form `yaml:",inline"`
	// Any lists alternatives. Each takes from the extractor the keys that it does not give itself.
	Any []Form `yaml:"any,omitempty"`

	Origin Origin `yaml:"-"`
	// Forms holds each alternative in full.
	Forms []*Form `yaml:"-"`
}

// Form is one way to declare a fact. Without Name it is a group, which gives its Values to the facts that it reaches or mounts.
//
// A list of templates gives the texts of the first that has a value for each of its references.
type Form struct {
	Kind string `yaml:"kind,omitempty"`

	Languages []string `yaml:"languages,omitempty"`
	Kinds     []string `yaml:"kinds,omitempty"`
	Paths     Globs    `yaml:"paths,omitempty"`
	// File must match the path, and Needs the text of the file.
	File  *Pattern `yaml:"file,omitempty"`
	Needs *Pattern `yaml:"needs,omitempty"`
	// Skip matches the parts of the file that do not count.
	Skip *Pattern `yaml:"skip,omitempty"`

	Find Find `yaml:"find,omitempty"`
	// Text is tried on the whole file, or on what each match of Within opens.
	Text   *Pattern `yaml:"text,omitempty"`
	Within *Pattern `yaml:"within,omitempty"`
	// Not rules out a match. Each of Also may capture more from it.
	Not  *Pattern   `yaml:"not,omitempty"`
	Also []*Pattern `yaml:"also,omitempty"`

	// Each repeats the form with each text as ITEM. Only and Except choose items by what stands before their first comma.
	Each   []string `yaml:"each,omitempty"`
	Only   []string `yaml:"only,omitempty"`
	Except []string `yaml:"except,omitempty"`

	Name []string `yaml:"name,omitempty"`
	// Step is what the match does to the thing of that name.
	Step string `yaml:"step,omitempty"`
	// Values are compared and shown, and Notes are not. Counts are values that count a pattern in the match.
	Values map[string][]string `yaml:"values,omitempty"`
	Notes  map[string][]string `yaml:"notes,omitempty"`
	Counts map[string]*Pattern `yaml:"counts,omitempty"`

	// On is the router that the match is called on.
	On []string `yaml:"on,omitempty"`
	// Reach is the code that a group covers, and Mounts the router, function or file that it takes in.
	Reach  string   `yaml:"reach,omitempty"`
	Mounts []string `yaml:"mounts,omitempty"`

	// Search holds Find with its utils, and compiles it.
	Search *Case `yaml:"-"`
}

// The values of a form's Step. StepRestate gives a column's whole definition anew.
const (
	StepCreate  = "create"
	StepDrop    = "drop"
	StepAlter   = "alter"
	StepRename  = "rename"
	StepRestate = "restate"
)

// The values of a form's Reach.
const (
	// ReachInside is the arguments and the block of the match.
	ReachInside = "inside"
	// ReachAfter is the rest of the block that the match stands in.
	ReachAfter = "after"
	// ReachDeclaration is the function or class that the match decorates or stands in.
	ReachDeclaration = "declaration"
	ReachFile        = "file"
)

// FormCaptures lists the names that a form's templates may use although no pattern captures them.
func FormCaptures() []string {
	return []string{"MATCH", "ARGS", "ITEM", "FILE", "FUNCTION", "PARAMETERS", "BODY", "CLASS", "VARIABLE", "MARKS", "CLASS_MARKS"}
}

// Reads reports whether the form is for a file. Without kinds it is for production code.
func (f *Form) Reads(path string, kind source.Kind) bool {
	switch {
	case len(f.Kinds) == 0 && !kind.IsProduction(), len(f.Kinds) > 0 && !slices.Contains(f.Kinds, string(kind)):
		return false
	case len(f.Languages) > 0 && !slices.Contains(f.Languages, string(source.LanguageOf(path))):
		return false
	case len(f.Find) > 0:
		language, parsed := syntax.LanguageOf(path)
		if !parsed || f.Find[language.Name()] == nil {
			return false
		}
	}
	if len(f.Paths) > 0 && !f.Paths.Match(path) || f.Search.For != nil && !f.Search.For.Match(path) {
		return false
	}
	if f.File == nil {
		return true
	}
	re, _ := f.File.Regexp() // a pattern that does not compile was reported when its file was read
	return re.MatchString(path)
}

// MayMatch is false if a text lacks a word that every match needs.
func (f *Form) MayMatch(path string, text *keyword.Haystack) bool {
	if f.Text != nil {
		return f.Text.Keywords().In(text)
	}
	language, _ := syntax.LanguageOf(path)
	return f.Search.MayMatch(language, text)
}

// completed returns an alternative with the keys that it takes from f.
func (f *Form) completed(a Form) *Form {
	if len(a.Find) == 0 && a.Text == nil {
		a.Find, a.Text = f.Find, f.Text
	}
	if a.Reach == "" && len(a.Mounts) == 0 {
		a.Name, a.Reach, a.Mounts = orList(a.Name, f.Name), f.Reach, f.Mounts
	}
	a.Kind, a.Step = cmp.Or(a.Kind, f.Kind), cmp.Or(a.Step, f.Step)
	a.Languages, a.Kinds, a.Paths = orList(a.Languages, f.Languages), orList(a.Kinds, f.Kinds), orList(a.Paths, f.Paths)
	a.File, a.Needs, a.Skip = cmp.Or(a.File, f.File), cmp.Or(a.Needs, f.Needs), cmp.Or(a.Skip, f.Skip)
	a.Within, a.Not, a.Also = cmp.Or(a.Within, f.Within), cmp.Or(a.Not, f.Not), orList(a.Also, f.Also)
	a.Each, a.Only, a.Except, a.On = orList(a.Each, f.Each), orList(a.Only, f.Only), orList(a.Except, f.Except), orList(a.On, f.On)
	a.Values, a.Notes, a.Counts = orMap(a.Values, f.Values), orMap(a.Notes, f.Notes), orMap(a.Counts, f.Counts)
	return &a
}

func readExtractor(d *decoder, n *yaml.Node) *Extractor {
	e, _ := decodeAs[Extractor](d, n, "facts")
	e.Origin = d.origin(n)
	alternatives, nodes := e.Any, items(cmp.Or(child(n, "any"), n))
	if len(alternatives) == 0 {
		alternatives, nodes = []Form{{}}, []*yaml.Node{n}
	}
	for i := 0; i < len(alternatives) && d.sound(); i++ {
		form := e.completed(alternatives[i])
		form.Search = &Case{Find: form.Find}
		d.linkCases(nodes[i], form.Search, nil)
		if !d.trusted && !d.borrowed {
			d.checkForm(nodes[i], form)
		}
		e.Forms = append(e.Forms, form)
	}
	return &e
}

func (d *decoder) checkForm(n *yaml.Node, f *Form) {
	isGroup := f.Reach != "" || len(f.Mounts) > 0
	switch {
	case !isName(f.Kind):
		d.errorf(n, "this entry of facts needs a kind: endpoint, table, column, index, job, setting, permission, test, or a word of your own")
	case (len(f.Find) > 0) == (f.Text != nil):
		d.errorf(n, "this entry of facts needs either find or text")
	case (len(f.Name) > 0) == isGroup:
		d.errorf(n, "this entry of facts needs either a name, or else reach or mounts if it gives its values to other facts")
	case !isGroup && f.Step == "" && slices.Contains([]string{"table", "column", "index"}, f.Kind):
		d.errorf(n, "a %s needs a step: create, drop, alter, rename or restate", f.Kind)
	}
	known := names{}
	for name := range capturesOf(f.Find, f.Search.Utils) {
		known[name] = true
	}
	for _, name := range FormCaptures() {
		known[name] = true
	}
	for _, p := range append([]*Pattern{f.File, f.Text, f.Within}, f.Also...) {
		for _, name := range newNameReader().use(p, nil, nil) {
			known[name] = true
		}
	}
	for _, p := range slices.Concat([]*Pattern{f.File, f.Needs, f.Skip, f.Text, f.Within, f.Not}, f.Also, slices.Collect(maps.Values(f.Counts))) {
		if p != nil && len(References(p.source)) > 0 {
			d.errorf(d.at(p.source, n), "${%s} is no definition", References(p.source)[0].Name)
		}
	}
	templates := slices.Concat(f.Name, f.Each, f.Only, f.Except, f.On, f.Mounts)
	for _, named := range []map[string][]string{f.Values, f.Notes} {
		for _, list := range sorted(named) {
			templates = append(templates, list...)
		}
	}
	for _, template := range templates {
		d.checkFormTemplate(d.at(template, n), template, known)
	}
	if d.sound() {
		d.checkCompiles(n, f.Search)
	}
}

func (d *decoder) checkFormTemplate(at *yaml.Node, template string, known names) {
	for _, reference := range snippet.References(template) {
		capture, err := snippet.Check(reference)
		if err != nil {
			d.errorf(at, "%s", err)
		} else if !known[capture] {
			d.errorf(at, "the text uses %s, but no pattern captures it%s", quote(capture), d.advise(capture, known.list()))
		}
	}
}

// byName reads a mapping from names that the file chooses, such as those of a fact's values.
func byName[T any](d *decoder, n *yaml.Node, key string) map[string]T {
	values := map[string]T{}
	for _, p := range d.named(n, key, "default: …") {
		if !isName(p.key.Value) || isNull(p.value) {
			d.errorf(p.key, "each key of %s is a name of letters, digits and _, and has a value", key)
		}
		values[asWord(p.key.Value)], _ = decodeAs[T](d, p.value, key)
	}
	return values
}

// Forms lists the forms of all extractors in force.
func (s *Set) Forms() []*Form {
	var forms []*Form
	for _, e := range s.Facts {
		forms = append(forms, e.Forms...)
	}
	return forms
}

// Package snippet takes captured code apart, and fills the templates of fact extractors from the pieces.
//
// A reference is a capture and the steps to take on it: ARGS.2 is the second argument, and ARGS.@methods.items.upper
// each item of the argument named methods, in capitals. A reference has a list of values, which may be empty.
package snippet

import (
	"fmt"
	"strings"
)

// Value is a piece of text.
type Value struct {
	Text string
	// At is the offset in its file of the code that the text came from, or Nowhere.
	At int
}

// Nowhere is the offset of text that does not come from the code in hand.
const Nowhere = -1

// maxValues is how many texts one template can give.
const maxValues = 200

// Scope is what references are read from.
type Scope struct {
	// Capture returns the values of a capture.
	Capture func(name string) []Value
	// Constant returns the code that defines a name in the same file.
	Constant func(name string) (string, bool)
	// PlainStrings is set for a language that fills in only the strings that are marked for it.
	PlainStrings bool
}

// Values reads a reference.
func (s Scope) Values(reference string) []Value {
	capture, steps, _ := strings.Cut(reference, ".")
	values := s.Capture(capture)
	for step := range strings.SplitSeq(steps, ".") {
		if step != "" {
			values = s.apply(step, values)
		}
	}
	return values
}

// Fill returns the texts of the first template that gives any. A template gives one text for each combination of its
// references' values, and none if a reference has no value. ${X|text} is text where X has no value, and ${X?text} is
// text where it has one. A text's At is that of its last piece that has one.
func (s Scope) Fill(templates []string) []Value {
	for _, template := range templates {
		texts := s.fill(template)
		if len(texts) > 0 {
			return texts
		}
	}
	return nil
}

func (s Scope) fill(template string) []Value {
	texts := []Value{{At: Nowhere}}
	for template != "" {
		before, inner, after := cutReference(template)
		pieces := []Value{{At: Nowhere}}
		if inner != "" {
			pieces = s.pieces(inner)
		}
		var longer []Value
		for _, text := range texts {
			for _, piece := range pieces[:min(len(pieces), maxValues-len(longer))] {
				if piece.At == Nowhere {
					piece.At = text.At
				}
				longer = append(longer, Value{text.Text + before + piece.Text, piece.At})
			}
		}
		texts, template = longer, after
	}
	return texts
}

func (s Scope) pieces(inner string) []Value {
	reference, mark, text := splitReference(inner)
	values := s.Values(reference)
	switch {
	case mark == '|' && len(values) == 0:
		return []Value{{text, Nowhere}}
	case mark == '?' && len(values) > 0:
		return []Value{{text, values[0].At}}
	}
	return values
}

// cutReference cuts a template around its first ${…}. Braces within that come in pairs.
func cutReference(template string) (before, inner, after string) {
	before, rest, found := strings.Cut(template, "${")
	depth := 0
	for i := 0; found && i < len(rest); i++ {
		switch {
		case rest[i] == '{':
			depth++
		case rest[i] == '}' && depth == 0:
			return before, rest[:i], rest[i+1:]
		case rest[i] == '}':
			depth--
		}
	}
	return template, "", ""
}

func splitReference(inner string) (reference string, mark byte, text string) {
	i := strings.IndexAny(inner, "|?")
	if i < 0 {
		return inner, 0, ""
	}
	return inner[:i], inner[i], inner[i+1:]
}

// References lists the references of a template.
func References(template string) []string {
	var references []string
	for template != "" {
		var inner string
		_, inner, template = cutReference(template)
		if inner != "" {
			reference, _, _ := splitReference(inner)
			references = append(references, reference)
		}
	}
	return references
}

// Check returns the capture that a reference starts from, and an error if one of its steps does not exist.
func Check(reference string) (capture string, err error) {
	steps := strings.Split(reference, ".")
	for _, step := range steps[1:] {
		if stepNamed(step) == nil && step != joinedStep && step != stringStep {
			return steps[0], fmt.Errorf("%q is no step: use a number, @name, name(), or one of %s", step, strings.Join(Steps(), ", "))
		}
	}
	return steps[0], nil
}

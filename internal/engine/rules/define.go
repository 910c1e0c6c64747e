package rules

import (
	"strings"

	"go.yaml.in/yaml/v4"
)

func (d *decoder) define(n *yaml.Node) {
	for _, p := range d.named(n, "define", "NAME: pattern") {
		if !isName(p.key.Value) {
			d.errorf(p.key, "%s is no name for a definition: use letters, digits and _, as in HTTP_CALL", quote(p.key.Value))
		} else if pattern, ok := decodeAs[*Pattern](d, p.value, "define"); ok && pattern != nil {
			d.scope.definitions[p.key.Value] = pattern.source
		}
	}
}

// pattern reads a string, or a list of strings that are alternatives.
func (d *decoder) pattern(n *yaml.Node, key string) *Pattern {
	var sources []string
	for _, item := range d.limited(n, key, maxListItems) {
		if source, ok := d.text(item, key); ok {
			sources = append(sources, d.alternative(item, key, source))
		}
	}
	if len(sources) == 0 {
		return nil
	}
	source := sources[0]
	if len(sources) > 1 {
		source = "(?:" + strings.Join(sources, ")|(?:") + ")"
	}
	if len(source) > maxPatternBytes {
		d.errorf(n, "%s is longer than %d bytes with its definitions written out", key, maxPatternBytes)
		return nil
	}
	d.place(source, n)
	return NewPattern(source)
}

func (d *decoder) alternative(n *yaml.Node, key, typed string) string {
	if n.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
		typed = strings.TrimRight(typed, "\n")
	}
	if d.bytes > maxUnfoldedBytes || d.steps > maxFileSteps {
		d.errorf(n, "the file's patterns are too large together, from here on: write fewer, or shorter repeats")
		return ""
	}
	source := d.scope.expand(typed)
	d.bytes += len(source)
	if d.trusted || len(source) > maxPatternBytes {
		return source
	}
	for _, r := range References(source) {
		if !d.knowsEarlierLayers && isLent(r.Name) {
			d.borrow()
		}
	}
	steps, err := checkPattern(source)
	d.steps += min(steps, maxPatternSteps)
	if err != nil {
		d.errorf(n, "bad pattern %s in %s: %v", quote(typed), key, err)
	} else if n.Style == 0 && len(n.LineComment) > 1 && n.LineComment[1] != ' ' {
		d.warnf(n, "YAML takes %s for a comment: if it belongs to the pattern, put the pattern in single quotes", quote(n.LineComment))
	}
	return source
}

package rules

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// BuiltInName is the name of the built-in layer.
const BuiltInName = "built-in"

// Layer is what is valid in one rules file. It is not changed once made, so many sets can share it.
type Layer struct {
	Name string

	builtIn bool
	// settings holds the keys whose values need no place in the file later.
	settings    File
	definitions definitions
	rules       []entry[Rule]
	gaps        []entry[Gap]
	controls    []entry[Control]
	enable      []mention
	disable     []disabled
	overrides   []overridden
	// replaced lists the ids under the rules' replaces.
	replaced []mention
	globs    []placedGlob
}

// mention is the use of an id, which only Combine can check.
type mention struct {
	id string
	at *yaml.Node
}

type disabled struct {
	mention
	// paths is nil for everywhere.
	paths Globs
}

type overridden struct {
	mention
	Override
}

// Inherits is false if the file leaves the owner's file out, which then need not be read.
func (l *Layer) Inherits() bool { return l == nil || l.settings.Inherit == nil || *l.settings.Inherit }

// Written returns a rule as the layer wrote it, without its examples. It is empty if the layer has no such rule.
func (l *Layer) Written(id string) string {
	i := slices.IndexFunc(l.rules, func(e entry[Rule]) bool { return e.id == id && e.value != nil })
	if i < 0 {
		return ""
	}
	rule := &yaml.Node{Kind: yaml.MappingNode}
	for _, p := range new(reporter).pairs(l.rules[i].node) {
		if name := strings.ToLower(p.key.Value); name != "examples" && name != "near_misses" {
			rule.Content = append(rule.Content, p.key, p.value)
		}
	}
	text, _ := yaml.Dump(rule, yaml.WithIndent(2), yaml.WithLineWidth(-1)) // what was loaded can be written
	return string(text)
}

// Parse reads a rules file. The layer is never nil: it holds all that is valid.
//
// Ids and definitions that the file takes from earlier layers are checked by Combine.
func Parse(name string, data []byte) (*Layer, []Problem) {
	d := newDecoder(name, false)
	if len(data) > MaxFileBytes {
		d.errorf(&yaml.Node{}, "the file is larger than %d KiB, so none of it applies", MaxFileBytes>>10)
		return &Layer{Name: name}, d.problems
	}
	return d.layer(d.load(plainSpaces(plainText(data)))), d.sorted()
}

// ParseBuiltIn reads the built-in rules. It leaves out the slow checks, and compiles no pattern.
func ParseBuiltIn(text string) (*Layer, []Problem) {
	d := newDecoder(BuiltInName, true)
	root, failedOn := quickLoad(strings.ReplaceAll(text, "\r\n", "\n")) // git may check the file out with CRLF
	if failedOn > 0 {
		root = d.load(text)
	}
	return d.layer(root), d.sorted()
}

// plainText undoes a byte order mark, UTF-16 and CRLF.
func plainText(data []byte) string {
	// The decoder cannot fail: it replaces what is no text.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text))
}

func (d *decoder) layer(root *yaml.Node) *Layer {
	l := &Layer{Name: d.file, builtIn: d.trusted, definitions: d.own}
	if root == nil || !d.readable(root) {
		return l
	}
	// Definitions come first, wherever they stand.
	if n := child(root, "define"); n != nil {
		d.define(n)
	}
	keys := Keys(reflect.TypeFor[File]())
	previous := ""
	for _, p := range d.pairs(root) {
		name := strings.ToLower(p.key.Value)
		if previous == "rules" && len(l.rules) > 0 && slices.Contains(keyNames(d.keysOf(reflect.TypeFor[Case]())), name) {
			d.errorf(p.key, "%s is a key of a rule: indent it like the rule's other keys", quote(p.key.Value))
			last := &l.rules[len(l.rules)-1]
			*last = entry[Rule]{id: last.id}
			continue
		}
		if previous = name; holdsAnchors(p, keys) {
			continue
		}
		if key, ok := d.key(p.key, keys, ""); ok && !isNull(p.value) {
			d.section(l, key, p.value)
		}
	}
	l.globs, l.replaced = d.globs, d.mentions
	return l
}

// readable refuses a file of which nothing can be trusted.
func (d *decoder) readable(root *yaml.Node) bool {
	if !d.trusted && unfoldedSize(root, 0) > maxUnfoldedBytes {
		d.errorf(root, "the file's aliases unfold to more than %d MiB, or it nests too deeply, so none of it applies", maxUnfoldedBytes>>20)
		return false
	}
	if root.Kind != yaml.MappingNode {
		d.errorf(root, `a rules file holds keys and values, such as "rules:", not %s`, describe(root))
		return false
	}
	if n := child(root, "version"); n != nil {
		if version, err := strconv.ParseFloat(n.Value, 64); err == nil && version > Version {
			d.errorf(n, "the file has version %s and this program reads version %d, so none of it applies: upgrade pr-walkthrough", n.Value, Version)
			return false
		}
	}
	return true
}

// holdsAnchors reports whether a top-level key is there only to give other keys something to point at.
func holdsAnchors(p pair, keys []Key) bool {
	anchored := func(n *yaml.Node) bool { return n.Anchor != "" }
	return strings.HasPrefix(p.key.Value, "x-") ||
		(anchored(p.value) || slices.ContainsFunc(p.value.Content, anchored)) && Closest(p.key.Value, keyNames(keys)) == ""
}

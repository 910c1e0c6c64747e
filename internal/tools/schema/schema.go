// Package schema describes rules files as a JSON Schema, so that editors complete and check them.
//
// It is made from the same struct tags, choices and ranges that the parser reads.
package schema

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"

	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/rules"
)

// node is the part of JSON Schema draft 7 that the grammar needs.
type node struct {
	Schema      string           `json:"$schema,omitempty"`
	Ref         string           `json:"$ref,omitempty"`
	Title       string           `json:"title,omitempty"`
	Description string           `json:"description,omitempty"`
	Type        string           `json:"type,omitempty"`
	Enum        []string         `json:"enum,omitempty"`
	Minimum     int              `json:"minimum,omitempty"`
	Maximum     int              `json:"maximum,omitempty"`
	Items       *node            `json:"items,omitempty"`
	AnyOf       []*node          `json:"anyOf,omitempty"`
	Required    []string         `json:"required,omitempty"`
	Properties  map[string]*node `json:"properties,omitempty"`
	Patterned   map[string]*node `json:"patternProperties,omitempty"`
	Additional  *bool            `json:"additionalProperties,omitempty"`
	Definitions map[string]*node `json:"definitions,omitempty"`
}

// JSON returns the schema.
func JSON() ([]byte, error) {
	g := generator{}
	root := g.object(reflect.TypeFor[rules.File]())
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", "pr-walkthrough rules"
	root.Patterned, root.Definitions = map[string]*node{"^x-": {Description: "Not read: a place for YAML anchors."}}, g
	text, err := json.MarshalIndent(root, "", "  ")
	if err != nil {
		return nil, fmt.Errorf("writing the schema: %w", err)
	}
	return append(text, '\n'), nil
}

// generator holds the definition of each struct, by its name.
type generator map[string]*node

func (g generator) object(t reflect.Type) *node {
	n := &node{Type: "object", Properties: map[string]*node{}, Additional: new(false)}
	for _, key := range rules.Keys(t) {
		value := g.key(t, key)
		if key.Required {
			n.Required = append(n.Required, key.Name)
		} else {
			value = anyOf(value, &node{Type: "null"})
		}
		value.Description = describe(nameOf(t), key.Name)
		n.Properties[key.Name] = value
	}
	return n
}

// nameOf names a struct's definition. A rule object and a rule have the same name in Go.
func nameOf(t reflect.Type) string {
	if t == reflect.TypeFor[pattern.Rule]() {
		return "RuleObject"
	}
	return t.Name()
}

// key describes the keys that their type alone does not.
func (g generator) key(parent reflect.Type, key rules.Key) *node {
	switch {
	case key.Name == "regex" || key.Name == "text":
		return g.value(reflect.TypeFor[*rules.Pattern](), "")
	case key.Name == "in" && parent == reflect.TypeFor[pattern.Lookup]():
		return &node{Type: "string", Enum: rules.LookupPlaces()}
	case key.Name == "stopBy":
		return anyOf(&node{Type: "string", Enum: []string{"neighbor", "end"}}, g.value(reflect.TypeFor[pattern.Rule](), ""))
	case key.Name == "find" || key.Name == "utils":
		language := "(" + strings.Join(rules.TreeLanguages(), "|") + ")"
		languages := "^" + language + "(, *" + language + ")*$"
		return &node{Type: "object", Patterned: map[string]*node{languages: g.value(key.Type.Elem(), "")}, Additional: new(false)}
	}
	return g.value(key.Type, key.Name)
}

func (g generator) value(t reflect.Type, key string) *node {
	if t == reflect.TypeFor[*rules.Pattern]() {
		return g.value(reflect.TypeFor[[]string](), "")
	}
	switch t.Kind() {
	case reflect.Pointer:
		return g.value(t.Elem(), key)
	case reflect.Slice:
		return anyOf(&node{Type: "array", Items: g.value(t.Elem(), key)}, g.value(t.Elem(), key))
	case reflect.Map:
		return &node{Type: "object", Patterned: map[string]*node{"": g.value(t.Elem(), key)}}
	case reflect.Struct:
		if _, started := g[nameOf(t)]; !started {
			g[nameOf(t)] = nil // an example holds examples
			g[nameOf(t)] = g.object(t)
		}
		ref := &node{Ref: "#/definitions/" + nameOf(t)}
		if t == reflect.TypeFor[rules.Condition]() {
			return anyOf(ref, g.value(reflect.TypeFor[*rules.Pattern](), ""))
		} else if rules.ShortKey(t) != "" {
			return anyOf(ref, &node{Type: "string"})
		}
		return ref
	case reflect.Bool:
		return &node{Type: "boolean"}
	case reflect.Int:
		least, greatest := rules.Range(key)
		return &node{Type: "integer", Minimum: least, Maximum: greatest}
	default:
		return &node{Type: "string", Enum: rules.Choices(key)}
	}
}

func anyOf(choices ...*node) *node {
	n := &node{}
	for _, choice := range choices {
		if choice.AnyOf != nil {
			n.AnyOf = append(n.AnyOf, choice.AnyOf...)
		} else {
			n.AnyOf = append(n.AnyOf, choice)
		}
	}
	return n
}

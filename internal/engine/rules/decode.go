package rules

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"pr-walkthrough/internal/engine/pattern"
)

// decoder fills the grammar's structs from YAML nodes, by their tags, and reports every mistake on its way.
type decoder struct {
	reporter
	layer *Layer
	// trusted leaves out the checks that cost time, and compilesLater only the dearest of them.
	trusted, compilesLater bool
	// scope holds the names that the file can use. fileUtils are those that it wrote itself.
	scope     *scope
	fileUtils Utils
	// Until the earlier layers are known, a name that they may give is no mistake.
	// borrowed is then set for the entry in hand, and fileBorrows for good.
	knowsEarlierLayers, borrowed, fileBorrows bool

	// limit holds the paths that the file is for. It is nil for all.
	limit Globs

	// objects holds where each rule object stands.
	objects map[*pattern.Rule]*yaml.Node
	// places holds where the patterns and texts of the entry in hand stand, for the checks that span several keys.
	places map[string]*yaml.Node
	// earlierMistakes is the count of mistakes before the entry in hand.
	earlierMistakes int

	mentions []mention
	globs    []placedGlob
	// bytes, steps and conditions add up the file's patterns and cases, for its limits.
	bytes, steps, conditions int
}

func newDecoder(file Source, l *Layer) *decoder {
	return &decoder{
		reporter: reporter{file: file.Name}, layer: l, trusted: l.checks != nil && !l.checks(file),
		objects: map[*pattern.Rule]*yaml.Node{}, places: map[string]*yaml.Node{},
	}
}

func (d *decoder) borrow() { d.borrowed, d.fileBorrows = true, true }

// decodeAs decodes n as the value of key, and reports whether it had no mistake.
func decodeAs[T any](d *decoder, n *yaml.Node, key string) (value T, ok bool) {
	before := d.mistakes
	d.value(n, key, reflect.ValueOf(&value).Elem())
	return value, d.mistakes == before
}

func (d *decoder) value(n *yaml.Node, key string, out reflect.Value) {
	switch {
	case isNull(n):
	case out.Type() == reflect.TypeFor[*Pattern]():
		out.Set(reflect.ValueOf(d.pattern(n, key)))
	case out.Type() == reflect.TypeFor[Find]():
		out.Set(reflect.ValueOf(d.find(n, key)))
	case out.Type() == reflect.TypeFor[Utils]():
		out.Set(reflect.ValueOf(d.utils(n)))
	case out.Type() == reflect.TypeFor[map[string][]string]():
		out.Set(reflect.ValueOf(byName[[]string](d, n, key)))
	case out.Type() == reflect.TypeFor[map[string]*Pattern]():
		out.Set(reflect.ValueOf(byName[*Pattern](d, n, key)))
	case out.Kind() == reflect.Pointer:
		before, value := d.mistakes, reflect.New(out.Type().Elem())
		d.value(n, key, value.Elem())
		if d.mistakes == before {
			out.Set(value)
		}
	case out.Kind() == reflect.Struct:
		d.mapping(n, key, out)
	case out.Kind() == reflect.Slice:
		d.list(n, key, out)
	default:
		d.scalar(n, key, out)
	}
}

// list leaves out an item with a mistake. Within a rule that does not matter, since the rule goes whole.
func (d *decoder) list(n *yaml.Node, key string, out reflect.Value) {
	if out.Type().Elem() == reflect.TypeFor[Condition]() {
		n = groupAlternatives(n)
	}
	limit := maxListItems
	if kind := out.Type().Elem(); kind == reflect.TypeFor[Case]() || kind == reflect.TypeFor[Condition]() || kind == reflect.TypeFor[Choice]() {
		limit = maxCases
	}
	list := d.limited(n, key, limit)
	out.Set(reflect.MakeSlice(out.Type(), len(list), len(list)))
	kept := 0
	for _, item := range list {
		before := d.mistakes
		slot := out.Index(kept)
		if out.Type() == reflect.TypeFor[Globs]() {
			slot.SetString(d.glob(item, key))
		} else {
			d.value(item, key, slot)
		}
		if d.mistakes == before || slot.Kind() == reflect.String && slot.Len() > 0 {
			kept++
		} else {
			slot.SetZero()
		}
	}
	out.SetLen(kept)
}

// limited lists the items of n up to a limit.
func (d *decoder) limited(n *yaml.Node, key string, limit int) []*yaml.Node {
	list := items(n)
	if len(list) > limit {
		d.errorf(list[limit], "%s has %d entries, and the limit is %d", key, len(list), limit)
		return list[:limit]
	}
	return list
}

func (d *decoder) mapping(n *yaml.Node, key string, out reflect.Value) {
	keys := Keys(out.Type())
	var given []pair
	switch short := ShortKey(out.Type()); {
	case n.Kind == yaml.MappingNode:
		given = d.pairs(n)
	case n.Kind == yaml.ScalarNode && short != "":
		given = []pair{{&yaml.Node{Value: short}, n}}
	default:
		d.errorf(n, "%s takes keys and values, such as \"%s: …\", not %s", key, keys[0].Name, describe(n))
		return
	}
	before := d.mistakes
	read := d.value
	if isTreeType(out.Type()) {
		read = d.treeValue
	}
	for _, p := range given {
		if k, ok := d.key(p.key, keys, key); ok {
			read(p.value, k.Name, out.FieldByIndex(k.index))
		}
	}
	for _, k := range keys {
		if k.Required && out.FieldByIndex(k.index).IsZero() && (d.mistakes == before || !attempts(n, k.Name)) {
			d.errorf(n, "this entry of %s has no %s", key, k.Name)
		}
	}
	switch value := out.Addr().Interface().(type) {
	case *Example:
		value.Line = n.Line
		d.checkExample(n, value)
	case *pattern.Rule:
		d.objects[value] = n
	case *pattern.Relation:
		d.objects[&value.Rule] = n
	case *pattern.Lookup:
		if d.mistakes == before && value.Text == "" && len(value.Find)+len(value.Paths)+len(value.Kinds) == 0 {
			d.errorf(n, "elsewhere needs text, find, paths or kinds")
		}
	}
}

// key finds a key in any letter case, or reports it.
func (d *decoder) key(n *yaml.Node, keys []Key, parent string) (Key, bool) {
	if i := slices.IndexFunc(keys, func(k Key) bool { return strings.EqualFold(k.Name, n.Value) }); i >= 0 {
		return keys[i], true
	}
	if parent != "" {
		parent = " in " + parent
	}
	d.errorf(n, "unknown key %s%s%s", quote(n.Value), parent, d.advise(n.Value, keyNames(keys)))
	return Key{}, false
}

func keyNames(keys []Key) []string {
	names := make([]string, len(keys))
	for i, k := range keys {
		names[i] = k.Name
	}
	return names
}

package rules

import (
	"cmp"
	"reflect"
	"slices"

	"go.yaml.in/yaml/v4"
)

// section reads the value of one top-level key into f.
func (d *decoder) section(f *layerFile, key Key, n *yaml.Node) {
	switch key.Name {
	case "for", "define", "utils": // read before all else
	case "rules":
		f.rules = readEntries(d, n, key.Name, readRule)
	case "facts":
		f.facts = readEntries(d, n, key.Name, readExtractor)
	case "gaps":
		f.gaps = readEntries(d, n, key.Name, readGap)
	case "controls":
		f.controls = readEntries(d, n, key.Name, readControl)
	case "enable":
		for _, item := range d.limited(n, key.Name, maxListItems) {
			if id, ok := decodeAs[string](d, item, key.Name); ok {
				f.enable = append(f.enable, mention{id, item})
			}
		}
	case "disable":
		for _, item := range d.limited(n, key.Name, maxListItems) {
			f.disable = append(f.disable, d.disable(item)...)
			if len(f.disable) > maxListItems {
				d.errorf(item, "disable names more than %d ids", maxListItems)
				f.disable = f.disable[:maxListItems]
				break
			}
		}
	case "overrides":
		for _, p := range d.named(n, key.Name, "RULE-ID: {weight: 80}") {
			id, known := decodeAs[string](d, p.key, key.Name)
			if override := d.override(mention{id, p.key}, p.value); known {
				f.overrides = append(f.overrides, override)
			}
		}
	case "mode":
		// Whoever sets a mode mostly wants less said, so one that can't be read says nothing.
		mode, _ := decodeAs[Mode](d, n, key.Name)
		f.settings.Mode = cmp.Or(mode, ModeObserve)
	case "closing":
		f.settings.Closing = d.closing(n)
	default:
		d.value(n, key.Name, reflect.ValueOf(&f.settings).Elem().FieldByIndex(key.index))
	}
}

// named lists the entries of a mapping whose keys the file chooses.
func (d *decoder) named(n *yaml.Node, key, form string) []pair {
	if n.Kind != yaml.MappingNode {
		if n.Kind != yaml.SequenceNode || len(n.Content) > 0 {
			d.errorf(n, "%s takes lines such as %s, not %s", key, quote(form), describe(n))
		}
		return nil
	}
	list := d.pairs(n)
	if len(list) > maxListItems {
		d.errorf(list[maxListItems].key, "%s has %d entries, and the limit is %d", key, len(list), maxListItems)
		return list[:maxListItems]
	}
	return list
}

func (d *decoder) disable(n *yaml.Node) []disabled {
	d.begin()
	off, ok := decodeAs[Disable](d, n, "disable")
	ids := slices.Concat(off.Rule, off.Rules)
	switch {
	case ok && len(ids) == 0:
		d.errorf(n, "this entry of disable has no rule; to hide files from every rule, use ignore")
	case ok && off.Paths != nil && len(off.Paths) == 0:
		return nil
	case !ok && len(off.Paths) == 0:
		// It may have been meant for some paths only, and must not switch the rule off everywhere.
		return nil
	}
	list := make([]disabled, len(ids))
	for i, id := range ids {
		list[i] = disabled{mention{id, cmp.Or(d.places[id], n)}, off.Paths}
	}
	return list
}

// closing returns nil, and so inherits, if mistakes leave no question.
func (d *decoder) closing(n *yaml.Node) []string {
	d.begin()
	questions := []string{}
	for _, item := range d.limited(n, "closing", maxClosing) {
		if question, ok := decodeAs[string](d, item, "closing"); ok && question != "" {
			questions = append(questions, question)
		}
	}
	if len(questions) == 0 && !d.sound() {
		return nil
	}
	return questions
}

package rules

import (
	"cmp"

	"go.yaml.in/yaml/v4"
)

// entry is a rule, a gap or a control of one layer.
type entry[T any] struct {
	id string
	// value is nil if the entry has a mistake: half a rule would fire more widely than its author meant.
	value *T
	node  *yaml.Node
}

// reader reads one entry, and checks what its keys cannot check alone.
type reader[T any] func(d *decoder, n *yaml.Node) *T

func readEntries[T any](d *decoder, n *yaml.Node, key string, read reader[T]) []entry[T] {
	list := d.limited(n, key, maxEntries)
	entries := make([]entry[T], 0, len(list))
	lines := make(map[string]int, len(list))
	for _, item := range list {
		first := len(d.problems)
		e := entry[T]{value: readEntry(d, item, read), node: item}
		if e.value == nil && key == "rules" {
			d.lose(first, lostRule(item))
		}
		id := child(item, "id")
		if id == nil {
			continue
		}
		e.id = asWord(id.Value)
		if lines[e.id] > 0 {
			d.errorf(id, "id %s is used twice, first on line %d", quote(e.id), lines[e.id])
			continue
		}
		lines[e.id] = id.Line
		entries = append(entries, e)
	}
	return entries
}

func readEntry[T any](d *decoder, n *yaml.Node, read reader[T]) *T {
	d.begin()
	if value := read(d, n); d.sound() {
		return value
	}
	return nil
}

// begin starts on an entry.
func (d *decoder) begin() {
	clear(d.places)
	d.borrowed, d.earlierMistakes = false, d.mistakes
}

// sound reports whether the entry in hand has had no mistake so far.
func (d *decoder) sound() bool { return d.mistakes == d.earlierMistakes }

func (d *decoder) origin(n *yaml.Node) Origin {
	return Origin{Layer: d.layer.Name, File: d.file, BuiltIn: d.layer.builtIn, Line: n.Line}
}

func readRule(d *decoder, n *yaml.Node) *Rule {
	r, _ := decodeAs[Rule](d, n, "rules")
	r.Origin, r.Part = d.origin(n), cmp.Or(r.Part, Safety)
	d.linkCases(n, &r.Case, r.Any)
	if d.trusted || n.Kind != yaml.MappingNode {
		return &r
	}
	d.checkRule(n, &r)
	for _, id := range r.Replaces {
		d.mentions = append(d.mentions, mention{id, d.at(id, n)})
	}
	return &r
}

func readGap(d *decoder, n *yaml.Node) *Gap {
	g, _ := decodeAs[Gap](d, n, "gaps")
	g.Origin = d.origin(n)
	for i := range g.Choices {
		d.linkCases(n, &g.Choices[i].Case, g.Choices[i].Any)
	}
	if d.trusted {
		return &g
	}
	for _, choice := range g.Choices {
		d.checkCases(n, choice.Case, choice.Any, choice.Chose)
		d.checkStandAlone(n, choice.Against)
	}
	d.checkStandAlone(n, g.Phrase, g.Not, g.About, g.Settled, g.Fills)
	if d.sound() && !d.borrowed {
		// A ticket has no file or function: its texts get only the phrase and its captures.
		known := names{"match": true}
		for _, name := range newNameReader().use(g.Phrase, known, nil) {
			known[name] = true
		}
		for _, text := range []string{g.Ask, g.Decision, g.TicketLine, g.Acceptance} {
			d.checkTemplate(d.at(text, n), text, []names{known}, known)
		}
	}
	return &g
}

// checkStandAlone checks patterns before which nothing is captured.
func (d *decoder) checkStandAlone(n *yaml.Node, patterns ...*Pattern) {
	for _, p := range patterns {
		if p == nil || d.borrowed {
			continue
		}
		if used := References(p.source); len(used) > 0 {
			d.unknownName(d.at(p.source, n), used[0].Name, nil)
		}
	}
}

func readControl(d *decoder, n *yaml.Node) *Control {
	c, _ := decodeAs[Control](d, n, "controls")
	c.Origin = d.origin(n)
	d.linkCases(n, &c.Case, c.Any)
	if !d.trusted {
		d.checkCases(n, c.Case, c.Any)
		d.checkStandAlone(n, c.About, c.Demanded)
	}
	return &c
}

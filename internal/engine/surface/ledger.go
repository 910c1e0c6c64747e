package surface

import (
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

// entity is a table or a column on its way through the migrations.
type entity struct {
	// shown is the step that the change stands on.
	shown         step
	oldName, name string
	existed, gone bool
	new, old      Values
}

// ledger holds the entities by their kind and their name at the moment.
type ledger struct {
	all           []*entity
	live, dropped map[string]*entity
	// retaken holds the names that were dropped and then given again.
	retaken map[string]bool
}

func keyOf(kind, name string) string { return kind + " " + strings.ToLower(name) }

func (l *ledger) apply(s step) {
	key, newName := keyOf(s.kind, s.name), s.new[nameValue]
	if table, _ := splitColumn(s.name); s.kind == Column {
		newName = table + "." + newName
	}
	e := l.live[key]
	if e == nil {
		// A step that was taken already is the same migration for another database.
		target := l.live[keyOf(s.kind, newName)]
		if s.does == rules.StepDrop && l.dropped[key] != nil || s.does == rules.StepRename && target != nil && strings.EqualFold(target.oldName, s.name) {
			return
		}
		e = &entity{shown: s, oldName: s.name, name: s.name, existed: s.does != rules.StepCreate, new: Values{}, old: Values{}}
		l.all, l.live[key] = append(l.all, e), e
	}
	switch s.does {
	case rules.StepDrop:
		e.gone, e.shown, l.dropped[key] = true, s, e
		delete(l.live, key)
	case rules.StepRename:
		delete(l.live, key)
		key = keyOf(s.kind, newName)
		e.name, l.live[key], l.retaken[key] = newName, e, l.dropped[key] != nil
	case rules.StepCreate:
		l.retaken[key] = l.dropped[key] != nil
		// The same index may come before its column in another database's migration.
		e.existed = e.existed && e.shown.form.Kind != index
		e.new = joined(s.new, e.new)
	default:
		e.new, e.old = joined(e.new, s.new), joined(s.old, e.old)
	}
}

func (l *ledger) changes() []Change {
	for _, e := range l.all {
		successor := l.live[keyOf(e.shown.kind, e.oldName)]
		// A table that holds the rows for a moment is first cleared away.
		if e.gone && successor == nil && e.shown.notes["optional"] != "" && l.retaken[keyOf(e.shown.kind, e.oldName)] && e.oldName == e.name {
			e.existed = false
		}
		if !e.gone || !e.existed || successor == nil || successor.existed {
			continue
		}
		// A drop that only makes sure of a clean start is no sign that there was something.
		e.existed, successor.existed = false, e.shown.notes["optional"] == "" || e.oldName != e.name || successor.oldName != successor.name
		if successor.existed {
			successor.oldName, successor.new = successor.name, Values{rebuiltValue: "yes"}
		}
	}
	var changes []Change
	said, busy := map[string]bool{}, map[string]bool{}
	for _, e := range l.all {
		c, isChange := e.change()
		table, _ := splitColumn(e.oldName)
		if e.shown.kind == Column && l.cameOrWent(table) || e.shown.form.Kind == index && l.isRebuilt(e.shown.fact.name) && c.Kind == Column || !isChange || said[c.Is+keyOf(c.Kind, c.Name)] {
			continue
		}
		said[c.Is+keyOf(c.Kind, c.Name)], busy[strings.ToLower(table)] = true, true
		changes = append(changes, c)
	}
	// SQLite rebuilds a table to do what the other databases' migrations say in one line.
	return slices.DeleteFunc(changes, func(c Change) bool {
		return c.Kind == Table && c.New[rebuiltValue] != "" && busy[strings.ToLower(c.Name)]
	})
}

// isRebuilt reports a table whose indexes are only made again.
func (l *ledger) isRebuilt(table string) bool {
	e := l.live[keyOf(Table, table)]
	return e != nil && e.new[rebuiltValue] != ""
}

// cameOrWent reports whether the migrations create or drop a table, whose columns are then no news.
func (l *ledger) cameOrWent(table string) bool {
	key := keyOf(Table, table)
	if e := l.live[key]; e != nil {
		return !e.existed
	}
	return l.dropped[key] != nil || slices.ContainsFunc(l.all, func(e *entity) bool { return !e.existed && keyOf(e.shown.kind, e.oldName) == key })
}

func (e *entity) change() (Change, bool) {
	c := e.shown.as(rules.WhenChanged)
	c.Kind, c.Name, c.New, c.Old = e.shown.kind, e.oldName, maps.Clone(e.new), e.old
	switch {
	case e.gone:
		c.Is, c.New = rules.WhenRemoved, nil
		return c, e.existed
	case !e.existed:
		c.Is, c.Name, c.Old = rules.WhenAdded, e.name, nil
		if e.shown.notes["temporary"] != "" {
			return c, false
		}
		if c.Kind == Table {
			c.New = nil
		}
		return c, true
	case e.name != e.oldName:
		_, c.Old[nameValue] = splitColumn(e.oldName)
		_, c.New[nameValue] = splitColumn(e.name)
	}
	c.Differs = differing(c.Old, c.New)
	return c, len(c.Differs) > 0 || len(c.New) == 0 && e.shown.does == rules.StepAlter
}

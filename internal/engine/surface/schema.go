package surface

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

const (
	// nameValue is the new name in a step that renames.
	nameValue = "name"
	// oldPrefix starts the name of a value that a step says the column had before.
	oldPrefix = "old_"
	// rebuiltValue marks a table or a column that is dropped and made again.
	rebuiltValue = "rebuilt"
)

// step is one thing that the change does to a table or a column.
type step struct {
	*fact
	kind, name, does string
	new, old         Values
}

// schema nets out the steps of all migrations of the change.
func (c *comparison) schema() []Change {
	steps := c.steps()
	// A declared schema says again what the migrations beside it do, and often by other names.
	inMigration := func(s step) bool { return s.file.Kind == source.Migration }
	if slices.ContainsFunc(steps, inMigration) {
		steps = slices.DeleteFunc(steps, func(s step) bool { return !inMigration(s) })
	}
	l := &ledger{live: map[string]*entity{}, dropped: map[string]*entity{}}
	var created *fact
	for _, s := range steps {
		if s.kind == Table && s.does == rules.StepCreate {
			created = s.fact
		}
		if s.kind == Column && created != nil && created.file == s.file && created.whole.holds(s.at) {
			continue
		}
		if s.does == rules.StepRestate {
			s = c.restated(s)
		}
		if s.does != rules.StepAlter || len(differing(s.old, s.new)) > 0 || s.form.Step == rules.StepAlter {
			l.apply(s)
		}
	}
	return l.changes()
}

// steps lists, in the order in which they run, the steps that only the head has, and the undoing of declarations that went.
func (c *comparison) steps() []step {
	var facts [2][]fact
	for v, files := range c.sides {
		for _, kind := range []string{Table, Column, index} {
			facts[v] = append(facts[v], newVersion(files, nil).facts(kind)...)
		}
		for i, f := range facts[v] {
			if strings.HasPrefix(f.name, ".") {
				facts[v][i].name = f.values[Table] + f.name
				delete(f.values, Table)
			}
		}
		facts[v] = slices.DeleteFunc(facts[v], func(f fact) bool { return strings.HasPrefix(f.name, ".") || strings.Contains(f.name, snippet.Unknown) })
	}
	identity := func(f fact) string { return f.form.Kind + " " + f.form.Step + " " + strings.ToLower(f.name) }
	// Each database's own migration is a step, so that a drop and a create of one name keep their order.
	before, pending := map[string][]*fact{}, map[string]int{}
	for i, f := range facts[edit.Before] {
		before[identity(f)] = append(before[identity(f)], &facts[edit.Before][i])
		pending[identity(f)+f.values.String()]++
	}
	var steps []step
	stays := map[string]bool{}
	for i, f := range facts[edit.After] {
		stays[identity(f)] = true
		s, olds := stepOf(&facts[edit.After][i]), before[identity(f)]
		switch {
		case pending[identity(f)+f.values.String()] > 0:
			continue
		case s.does != rules.StepCreate || f.form.Kind == index || len(olds) == 0:
		case olds[0].file.side.Of == f.file.side.Of:
			s.does, s.old = rules.StepAlter, olds[0].values
		case olds[0].file.Kind == source.Migration || f.file.Kind != source.Migration:
			continue
		}
		steps = append(steps, s)
	}
	for i, f := range facts[edit.Before] {
		// To delete a migration undoes nothing in a database.
		if f.form.Step == rules.StepCreate && !stays[identity(f)] && (f.file.Kind != source.Migration || f.file.side.Of.Status != change.Removed) {
			undone, form := facts[edit.Before][i], *f.form
			undone.site, form.Step = new(*f.site), rules.StepDrop
			undone.form = &form
			steps = append(steps, stepOf(&undone))
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Or(cmp.Compare(a.file.Path, b.file.Path), a.at-b.at) })
	return steps
}

func stepOf(f *fact) step {
	s := step{fact: f, kind: f.form.Kind, name: f.name, does: f.form.Step, new: Values{}, old: Values{}}
	for name, value := range f.values {
		if plain, isOld := strings.CutPrefix(name, oldPrefix); isOld {
			s.old[plain] = value
		} else {
			s.new[name] = value
		}
	}
	if s.kind != index {
		return s
	}
	// An index has its table's name, and the values columns and index.
	columns, said := s.new["columns"], cmp.Or(s.new[index], index)
	s.kind = Table
	switch {
	case columns != "" && !strings.ContainsAny(columns, " ,("):
		s.kind, s.name = Column, s.name+"."+columns
	case columns != "":
		said += " on `" + strings.ReplaceAll(columns, "`", "") + "`"
	}
	s.old, s.new = Values{}, Values{index: said}
	if s.does == rules.StepDrop {
		s.old, s.new = s.new, s.old
	}
	s.does = rules.StepAlter
	return s
}

// restated compares a step that gives a column's whole definition with the last earlier one that did.
func (c *comparison) restated(s step) step {
	s.does = rules.StepAlter
	if len(s.old) > 0 {
		return s
	}
	var last *site
	_, column := splitColumn(s.name)
	for _, file := range slices.Concat(c.sides[edit.After], c.rest.migrationsBeside(path.Dir(s.file.Path), column)) {
		for _, earlier := range file.facts {
			defines := earlier.form.Step == rules.StepCreate || earlier.form.Step == rules.StepRestate
			if defines && strings.EqualFold(earlier.name, s.name) && runsBefore(earlier, s.site) && (last == nil || runsBefore(last, earlier)) {
				last = earlier
			}
		}
	}
	if last != nil {
		s.old = newVersion(nil, nil).complete(last).values
	}
	return s
}

func runsBefore(a, b *site) bool { return cmp.Or(cmp.Compare(a.file.Path, b.file.Path), a.at-b.at) < 0 }

func splitColumn(name string) (table, column string) {
	i := strings.LastIndexByte(name, '.')
	return name[:max(i, 0)], name[i+1:]
}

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
		e.name, l.live[keyOf(s.kind, newName)] = newName, e
	case rules.StepCreate:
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
		if !e.gone || !e.existed || successor == nil || successor.existed {
			continue
		}
		// A drop that only makes sure of a clean start is no sign that there was something.
		e.existed, successor.existed = false, e.shown.notes["optional"] == "" || successor.oldName != successor.name
		if successor.existed {
			successor.oldName, successor.new[rebuiltValue] = successor.name, "yes"
		}
	}
	var changes []Change
	said, busy := map[string]bool{}, map[string]bool{}
	for _, e := range l.all {
		c, isChange := e.change()
		table, _ := splitColumn(e.oldName)
		if e.shown.kind == Column && l.cameOrWent(table) || !isChange || said[c.Is+keyOf(c.Kind, c.Name)] {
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

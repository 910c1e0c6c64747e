package surface

import (
	"cmp"
	"maps"
	"path"
	"regexp"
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
	// partialNote marks a new definition that may keep the values that it leaves out.
	partialNote = "partial"
	// routineNote marks a new definition that is also written for changes outside the database. It counts only beside the old one.
	routineNote = "routine"
	// mappingNote marks a declaration in a model, which does nothing where migrations make the schema.
	mappingNote = "mapping"
	// impliedNote marks a column that its field has without the declaration too.
	impliedNote = "implied"
)

// step is one thing that the change does to a table or a column.
type step struct {
	*fact
	kind, name, does string
	new, old         Values
}

// schema nets out the steps of all migrations of the change.
func (c *comparison) schema() []Change {
	steps := withRedefinedKeys(c.steps())
	// A declared schema says again what the migrations beside it do, and often by other names.
	inMigration := func(s step) bool { return s.file.Kind == source.Migration }
	if slices.ContainsFunc(steps, inMigration) {
		steps = slices.DeleteFunc(steps, func(s step) bool { return !inMigration(s) })
	} else {
		steps = c.withoutMappings(steps)
	}
	l := &ledger{live: map[string]*entity{}, dropped: map[string]*entity{}, retaken: map[string]bool{}}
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
		if s.notes[routineNote] != "" && len(s.old) == 0 && l.live[keyOf(s.kind, s.name)] == nil {
			continue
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
	var steps []step
	olds := newLeftovers(facts[edit.Before])
	// What a file had before is matched first, so that only the rest can count as moved to another file.
	facts[edit.After] = slices.DeleteFunc(facts[edit.After], func(f fact) bool { return olds.take(f, true, true) != nil })
	baselines := c.baselines(facts)
	facts[edit.After] = slices.DeleteFunc(facts[edit.After], func(f fact) bool { return olds.take(f, false, true) != nil })
	for i, f := range facts[edit.After] {
		// An old migration that only lost the mark by which it was skipped does nothing new.
		if side := f.file.side; f.file.Kind == source.Migration && side.Other() != nil && !side.Touches(f.span) && len(c.across(f.file).facts) == 0 {
			continue
		}
		s := stepOf(&facts[edit.After][i])
		if s.does == rules.StepCreate && f.form.Kind != index {
			if old := olds.take(f, true, false); old != nil {
				s.does, s.old = rules.StepAlter, old.values
			}
		}
		steps = append(steps, s)
	}
	rewritten := map[*edit.File]bool{}
	for _, f := range olds.rest() {
		if f.file.Kind != source.Migration && f.form.Step == rules.StepCreate {
			steps = append(steps, stepOf(f).undone())
		} else if f.file.Kind == source.Migration && f.form.Kind != index {
			// To delete or rewrite a migration does nothing to a database that ran it.
			rewritten[f.file.side.Of] = true
		}
	}
	steps = slices.DeleteFunc(steps, func(s step) bool { return rewritten[s.file.side.Of] })
	if len(baselines) > 0 {
		steps = slices.DeleteFunc(steps, func(s step) bool { return baselines[s.file] || s.file.side.Of.Status == change.Removed })
	}
	slices.SortStableFunc(steps, func(a, b step) int { return runOrder(a.site, b.site) })
	return steps
}

// withoutMappings leaves out the declarations that only catch up with the database: those of a table that
// older migrations look after, when the change brings none, and the name that a field's column had anyway.
func (c *comparison) withoutMappings(steps []step) []step {
	tableOf := func(s step) string { return strings.Split(s.name, ".")[0] }
	isNewMigration := func(f *scanned) bool { return f.Kind == source.Migration && f.side.Other() == nil }
	migrates := slices.ContainsFunc(c.sides[edit.After], isNewMigration)
	words := map[*edit.Side]wordSet{}
	names := func(side *edit.Side, column string) bool {
		if words[side] == nil {
			words[side] = squeezedWords(side.Text)
		}
		return words[side][squeezed(column)]
	}
	return slices.DeleteFunc(steps, func(s step) bool {
		_, column := splitColumn(s.name)
		other := s.file.side.Other()
		return s.notes[mappingNote] != "" && !migrates && c.rest.migrationsName(tableOf(s)) ||
			s.notes[impliedNote] != "" && s.does != rules.StepAlter && other != nil && names(other, column)
	})
}

// squeezed is the same for a name in the code and in the database.
func squeezed(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func squeezedWords(text []byte) wordSet { return wordsOf([]byte(squeezed(string(text)))) }

var baselineName = regexp.MustCompile(`(?i)(?:\b|_)(?:init(?:ial)?|baseline|squash(?:ed)?)(?:\b|_)`)

// baselines finds the files that take the place of deleted migrations, or repeat what untouched ones made. They spell an old schema anew,
// often for another tool or database, so that what is new in them cannot be told.
func (c *comparison) baselines(facts [2][]fact) map[*scanned]bool {
	// So many migrations are not deleted to be generated again.
	const history = 5
	// A whole schema has so many tables, and at most one in so many is new.
	const wholeSchema = 5
	createsTable := func(f fact) bool { return f.form.Kind == Table && f.form.Step == rules.StepCreate }
	deleted, tables := map[*scanned]bool{}, map[string]bool{}
	for _, file := range c.sides[edit.Before] {
		if file.Kind == source.Migration && file.side.Of.Status == change.Removed {
			deleted[file] = true
		}
	}
	for _, f := range facts[edit.Before] {
		if f.file.side.Of.Status == change.Removed && f.file.Kind != source.Source {
			deleted[f.file] = true
			tables[stepIdentity(f)] = true
		}
	}
	found, created := map[*scanned]bool{}, map[*scanned][]string{}
	for _, f := range facts[edit.After] {
		if createsTable(f) {
			created[f.file] = append(created[f.file], f.name)
		}
		if createsTable(f) && (tables[stepIdentity(f)] || len(deleted) >= history || len(deleted) > 0 && baselineName.MatchString(f.file.Path)) {
			found[f.file] = true
		}
	}
	for file, names := range created {
		all := len(names)
		if c.adoptsSchema(file, names) || all >= wholeSchema && len(slices.DeleteFunc(names, c.rest.migrationsName))*wholeSchema <= all {
			found[file] = true
		}
	}
	return found
}

var (
	baselineChangeSet = regexp.MustCompile(`(?i)\bid(?:: *|=)["']?[\w.-]*baseline`)
	unlessTableExists = regexp.MustCompile(`MARK_RAN[\s\S]{0,200}?\bnot[>:][\s<-]*tableExists`)
)

// adoptsSchema reports a new Liquibase change log that writes down tables which the database has already.
func (c *comparison) adoptsSchema(file *scanned, tables []string) bool {
	if file.side.Other() != nil || !hasWord(string(file.Text), "databaseChangeLog") {
		return false
	}
	// Some teams put the precondition on every new table, so a single one is no sign.
	return strings.Contains(strings.ToLower(path.Base(file.Path)), "baseline") || baselineChangeSet.Match(file.Text) ||
		len(unlessTableExists.FindAll(file.Text, 2)) > 1 || c.rest.onlyModelsName(tables)
}

// leftovers holds the base's steps that no step of the head has been matched with yet.
type leftovers map[string][]*fact

func stepIdentity(f fact) string {
	return f.form.Kind + " " + f.form.Step + " " + strings.ToLower(f.name)
}

func newLeftovers(facts []fact) leftovers {
	l := leftovers{}
	for i, f := range facts {
		l[stepIdentity(f)] = append(l[stepIdentity(f)], &facts[i])
	}
	return l
}

func (l leftovers) take(f fact, sameFile, sameValues bool) *fact {
	id := stepIdentity(f)
	for i, old := range l[id] {
		if (!sameFile || old.file.side.Of == f.file.side.Of) && (!sameValues || maps.Equal(old.values, f.values)) {
			l[id] = slices.Delete(l[id], i, i+1)
			return old
		}
	}
	return nil
}

func (l leftovers) rest() []*fact {
	var all []*fact
	for _, id := range slices.Sorted(maps.Keys(l)) {
		all = append(all, l[id]...)
	}
	return all
}

// undone is the step that takes a declaration back.
func (s step) undone() step {
	s.old, s.new = s.new, s.old
	if s.does == rules.StepCreate {
		s.does = rules.StepDrop
	}
	return s
}

var constantExpression = regexp.MustCompile(`(?i)^[( ]*(?:\d+|true)[) ]*$`)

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
	case constantExpression.MatchString(columns):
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
	var history []*site
	_, column := splitColumn(s.name)
	for _, file := range slices.Concat(c.sides[edit.After], c.rest.migrationsBeside(path.Dir(s.file.Path), column)) {
		for _, earlier := range file.facts {
			defines := earlier.form.Step == rules.StepCreate || earlier.form.Step == rules.StepRestate
			if defines && strings.EqualFold(earlier.name, s.name) && runOrder(earlier, s.site) < 0 {
				history = append(history, earlier)
			}
		}
	}
	slices.SortStableFunc(history, runOrder)
	for _, earlier := range history {
		if earlier.notes[partialNote] == "" {
			s.old = nil
		}
		s.old = joined(s.old, newVersion(nil, nil).complete(earlier).values)
	}
	if s.notes[partialNote] != "" {
		s.new = joined(s.old, s.new)
	}
	return s
}

func runOrder(a, b *site) int { return cmp.Or(cmp.Compare(a.file.Path, b.file.Path), a.at-b.at) }

func splitColumn(name string) (table, column string) {
	i := strings.LastIndexByte(name, '.')
	return name[:max(i, 0)], name[i+1:]
}

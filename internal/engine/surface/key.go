package surface

import (
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

const (
	foreignKey = "foreign key"
	// redefinedValue is a foreign key that is dropped and added again.
	redefinedValue = "redefined"
	// constraintNote is the name that the database knows a key by.
	constraintNote = "constraint"
	// onDeleteNote is what a foreign key does when the row that it points to goes.
	onDeleteNote = "on_delete"
)

var keyName = regexp.MustCompile(`(?i)fk|foreign`)

// withRedefinedKeys makes one step of a foreign key that is dropped and added again. Where a table loses one
// and gets one, and their names do not tell whether it is the same, neither is shown.
func withRedefinedKeys(steps []step) []step {
	drops, created := map[string][]step{}, map[string]bool{}
	for _, s := range steps {
		if s.form.Step == rules.StepDrop && (s.values[index] == foreignKey || s.values[index] == "constraint") {
			drops[squeezed(s.fact.name)] = append(drops[squeezed(s.fact.name)], s)
		}
		created[s.name] = created[s.name] || s.does == rules.StepCreate
	}
	paired, hidden := map[*fact]bool{}, map[*fact]bool{}
	eachPair := func(visit func(added *step, dropped step)) {
		for i, s := range steps {
			if s.form.Step == rules.StepCreate && s.values[index] == foreignKey && !created[s.name] && !paired[s.fact] {
				for _, dropped := range drops[squeezed(s.fact.name)] {
					visit(&steps[i], dropped)
				}
			}
		}
	}
	eachPair(func(added *step, dropped step) {
		if !paired[added.fact] && runOrder(dropped.site, added.site) < 0 && isSameKey(added.fact, dropped.fact) {
			paired[added.fact], paired[dropped.fact], hidden[dropped.fact] = true, true, true
			added.new = Values{redefinedValue: added.new[index]}
			if action := added.notes[onDeleteNote]; action != "" {
				added.new[redefinedValue] += ", with " + code("on delete "+action)
			}
		}
	})
	eachPair(func(added *step, dropped step) {
		if !paired[dropped.fact] && dropped.isForeignKey() {
			hidden[added.fact], hidden[dropped.fact] = true, true
		}
	})
	return slices.DeleteFunc(steps, func(s step) bool { return hidden[s.fact] })
}

func (f *fact) isForeignKey() bool {
	return f.values[index] == foreignKey || keyName.MatchString(f.notes[constraintNote])
}

func isSameKey(added, dropped *fact) bool {
	name, columns := dropped.notes[constraintNote], added.values["columns"]
	namesColumns := strings.Contains("_"+name+"_", "_"+strings.ReplaceAll(columns, ", ", "_")+"_")
	return name != "" && strings.EqualFold(name, added.notes[constraintNote]) ||
		columns != "" && dropped.isForeignKey() && (columns == dropped.values["columns"] || namesColumns)
}

package surface

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

const argumentsValue = "arguments"

// jobs notes of each job whether it still takes the arguments that it was queued with.
func (c *comparison) jobs() []Change {
	changes := merged(differences(c.facts(Job), plainIdentity))
	changes = slices.DeleteFunc(changes, func(job Change) bool {
		// A queue that is no longer named is mostly inherited, or chosen as the job is queued.
		if slices.Equal(job.Differs, []string{"queue"}) && job.New["queue"] == "" {
			return true
		}
		// A class that only takes its work from another parent is the same job.
		other := job.fact.file.side.Other()
		return job.Is == rules.WhenRemoved && job.Old["schedule"] == "" && other != nil && other.Path == job.fact.file.Path &&
			hasWord(string(other.Text), "class "+lastName(job.Name))
	})
	for i, job := range changes {
		if slices.Contains(job.Differs, argumentsValue) && takesOld(job.Old[argumentsValue], job.New[argumentsValue]) {
			changes[i].Notes = joined(job.Notes, Values{"takes_old": "yes"})
		}
	}
	return changes
}

// takesOld reports whether a list of parameters only gained defaults, and parameters that have one.
func takesOld(before, now string) bool {
	split := func(list string) []string { return strings.Split(strings.Trim(list, "()"), ", ") }
	name := func(parameter string) string { return parameter[:strings.IndexAny(parameter+" ", " :=")] }
	olds := slices.DeleteFunc(split(before), func(parameter string) bool { return parameter == "" })
	for _, parameter := range split(now) {
		if len(olds) > 0 && name(parameter) == name(olds[0]) {
			olds = olds[1:]
		} else if !strings.ContainsAny(parameter, "=*") && !strings.Contains(parameter, ": ") {
			return false
		}
	}
	return len(olds) == 0
}

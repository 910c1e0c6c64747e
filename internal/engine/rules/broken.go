package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// Lost is the rule that a mistake keeps from being asked.
type Lost struct {
	// ID is empty if it could not be read, or if a whole file is lost.
	ID string
	// covers holds lists that must all select a path for the rule to have looked at it.
	covers []Globs
	// quiet is set if the rule may not have been meant to speak unasked.
	quiet bool
}

// Concerning picks the mistakes that a change to these paths should hear of. lost lists those of the paths
// on which a rule is missing that would have spoken unasked.
func Concerning(problems []Problem, paths []string) (mistakes []Problem, lost []string) {
	for _, p := range problems {
		if p.Warning {
			continue
		}
		covered := paths
		if p.Lost != nil {
			covered = slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !selectedByAll(p.Lost.covers, path) })
		}
		if p.Lost == nil || len(covered) > 0 {
			mistakes = append(mistakes, p)
		}
		if p.Lost != nil && !p.Lost.quiet {
			lost = slices.Compact(slices.Sorted(slices.Values(append(lost, covered...))))
		}
	}
	return mistakes, lost
}

// lose marks the mistakes from the one at index first on.
func (r *reporter) lose(first int, lost *Lost) {
	for i := min(first, len(r.problems)); i < len(r.problems); i++ {
		if !r.problems[i].Warning {
			r.problems[i].Lost = lost
		}
	}
}

// lostRule reads what it can of a rule with a mistake.
func lostRule(n *yaml.Node) *Lost {
	lost := &Lost{}
	if id := child(n, "id"); id != nil && isID(asWord(id.Value)) {
		lost.ID = asWord(id.Value)
	}
	if paths := child(n, "paths"); paths != nil {
		d := newDecoder(Source{}, &Layer{})
		if globs, ok := decodeAs[Globs](d, paths, "paths"); ok && len(globs) > 0 {
			lost.covers = []Globs{globs}
		}
	}
	mode, enabled := child(n, "mode"), child(n, "enabled")
	lost.quiet = attempts(n, "mode") && (mode == nil || asWord(mode.Value) != string(ModeComment)) || enabled != nil && asWord(enabled.Value) != "true"
	return lost
}

// lostLines is lostRule for a rule that is no valid YAML. It reads each key by itself.
func lostLines(lines []string) *Lost {
	rule := &yaml.Node{Kind: yaml.MappingNode}
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t-")
		if key, _, _ := strings.Cut(text, ":"); !slices.Contains([]string{"id", "paths", "mode", "enabled"}, key) {
			continue
		}
		for _, next := range lines[i+1:] {
			if !strings.HasPrefix(strings.TrimSpace(next), "- ") {
				break
			}
			text += next
		}
		if documents, err := loadDocuments(text); err == nil && len(documents) > 0 && documents[0].Kind == yaml.MappingNode {
			rule.Content = append(rule.Content, documents[0].Content...)
		}
	}
	return lostRule(rule)
}

// bounded returns the file's problems, with what they cost limited to the paths that the file is for.
func (f *layerFile) bounded(problems []Problem) []Problem {
	for i, p := range problems {
		if p.Lost == nil && f.settings.For.Paths == nil {
			continue
		}
		lost := Lost{quiet: true}
		if p.Lost != nil {
			lost = *p.Lost
		}
		if f.settings.For.Paths != nil {
			lost.covers = append(slices.Clip(lost.covers), f.settings.For.Paths)
		}
		problems[i].Lost = &lost
	}
	return problems
}

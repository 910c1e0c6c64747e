package walkthrough

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/source"
)

// A change is large from largeFiles files of code, or from largeLines changed lines in half as many.
const (
	largeFiles = 20
	largeLines = 1000
	// maxNext is how many groups are listed to cover next. The last takes all that is left.
	maxNext = 5
)

// focusOf chooses the slice of a large change that has most at stake. It is nil for other changes.
func focusOf(all []*match.File, questions []Question) *Focus {
	var files []*match.File
	lines := 0
	for _, f := range all {
		if f.Kind == source.Source || f.Kind == source.ViewFile || f.Kind == source.Migration || f.Kind == source.Test {
			files, lines = append(files, f), lines+size(f)
		}
	}
	if len(questions) == 0 || len(files) < largeFiles && (lines < largeLines || len(files) < largeFiles/2) {
		return nil
	}
	groups := groupFiles(files)
	if len(groups) < 2 {
		return nil
	}
	risk, stake := riskOf(questions), map[string]int{}
	for _, group := range groups {
		for _, file := range group.Paths {
			stake[group.Name] += risk[file]
		}
	}
	slices.SortStableFunc(groups, func(a, b Group) int { return cmp.Or(stake[b.Name]-stake[a.Name], len(b.Paths)-len(a.Paths)) })

	focus := &Focus{Group: groups[0], Invariant: "What worked before in these files still works.", Next: foldRest(groups[1:])}
	own := slices.DeleteFunc(slices.Clone(questions), func(q Question) bool { return !slices.Contains(focus.Paths, q.Evidence[0].Path) })
	if i := slices.IndexFunc(own, func(q Question) bool { return q.invariant != "" }); i >= 0 {
		focus.Invariant = own[i].invariant
	}
	if tests := testsOf(files, own); len(tests) > 0 {
		focus.Test = tests[0]
	}
	return focus
}

func foldRest(groups []Group) []Group {
	if len(groups) <= maxNext {
		return groups
	}
	rest := Group{Name: "the rest"}
	for _, group := range groups[maxNext-1:] {
		rest.Paths = append(rest.Paths, group.Paths...)
	}
	return append(groups[:maxNext-1:maxNext-1], rest)
}

// groupFiles puts each file with those that share the most telling word of its path, so that a model, its service,
// its migration and its tests come together although they lie in different folders.
func groupFiles(files []*match.File) []Group {
	words, sharing := make([][]string, len(files)), map[string]int{}
	for i, f := range files {
		words[i] = tellingWords(f.Path)
		for _, word := range words[i] {
			sharing[word]++
		}
	}
	var groups []Group
	places := map[string]int{}
	for i, f := range files {
		name, best := path.Dir(f.Path), 1
		for _, word := range words[i] {
			// A word that most of the change shares tells nothing apart.
			if n := sharing[word]; n > best && 3*n <= 2*len(files) {
				name, best = word, n
			}
		}
		if _, known := places[name]; !known {
			places[name], groups = len(groups), append(groups, Group{Name: name})
		}
		groups[places[name]].Paths = append(groups[places[name]].Paths, f.Path)
	}
	return groups
}

// tellingWords are the words, in the singular, of a file's name and its last two folders that name a subject.
func tellingWords(file string) []string {
	parts := strings.Split(strings.TrimSuffix(file, path.Ext(file)), "/")
	var telling []string
	for _, word := range slices.Backward(source.Words(strings.Join(parts[max(0, len(parts)-3):], "/"))) {
		word = singular(word)
		if len(word) > 2 && !isCommonplace(word) && !slices.Contains(telling, word) {
			telling = append(telling, word)
		}
	}
	return telling
}

func singular(word string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"xes", "x"}, {"sses", "ss"}, {"ss", "ss"}, {"us", "us"}, {"s", ""}} {
		if stem, found := strings.CutSuffix(word, ending[0]); found {
			return stem + ending[1]
		}
	}
	return word
}

// isCommonplace reports a word that names a layer or a verb, not a subject.
func isCommonplace(word string) bool {
	switch strings.TrimSuffix(word, "s") {
	case "src", "app", "lib", "pkg", "internal", "main", "index", "init", "mod", "test", "spec", "util", "helper", "common", "core",
		"model", "service", "controller", "handler", "component", "view", "page", "route", "type", "impl", "implementation", "base",
		"create", "update", "delete", "get", "set", "add", "list", "new", "edit", "read", "up", "down", "migration", "migrate",
		"request", "response", "repository", "factory", "java", "kotlin", "com", "org", "for", "and", "with":
		return true
	}
	return false
}

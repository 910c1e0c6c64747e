package walkthrough

import (
	"maps"
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/syntax"
)

const (
	// maxDepth is how many files deep a slice is followed, and maxSlice how many files of production code it takes.
	maxDepth = 3
	maxSlice = 12
	// maxNamesakes is how many files may go by a name that still leads to them.
	maxNamesakes = 2
	maxFunctions = 20
)

// reach says which changed files name which others, by their file names and their changed functions.
type reach struct {
	files   []*match.File
	byName  map[string][]*match.File
	namesOf map[*match.File][]string
	words   map[*match.File]map[string]bool
}

// slice is the files that a start reaches, and then the tests that name them.
type slice struct {
	start
	paths []string
	// test is the one that names most of them.
	test  string
	stake int
}

func newReach(files []*match.File) *reach {
	r := &reach{files: files, byName: map[string][]*match.File{}, namesOf: map[*match.File][]string{}, words: map[*match.File]map[string]bool{}}
	for _, f := range files {
		if f.Kind == source.Test {
			continue
		}
		for _, name := range append(f.Functions(maxFunctions), stemOf(f.Path)) {
			if name = plainName(name); len(name) > len("call") && !isCommonplace(name) && !slices.Contains(r.namesOf[f], name) {
				r.byName[name], r.namesOf[f] = append(r.byName[name], f), append(r.namesOf[f], name)
			}
		}
	}
	return r
}

func stemOf(file string) string { return strings.TrimSuffix(path.Base(file), path.Ext(file)) }

// plainName spells order_service, OrderService and order.service alike.
func plainName(name string) string { return strings.Join(source.Words(name), "") }

func addWords(words map[string]bool, text string) map[string]bool {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return c > 0x7f || c != '-' && !source.IsNameByte(byte(c)) }) {
		words[plainName(word)] = true
	}
	return words
}

// wordsOf is the names on a file's changed lines.
func (r *reach) wordsOf(f *match.File) map[string]bool {
	if r.words[f] == nil {
		r.words[f] = map[string]bool{}
		for _, hunk := range f.Hunks {
			for _, line := range hunk.Lines {
				if line.Op != change.Keep {
					addWords(r.words[f], line.Text)
				}
			}
		}
	}
	return r.words[f]
}

func (r *reach) follow(from start) slice {
	s := slice{start: from}
	i := slices.IndexFunc(r.files, func(f *match.File) bool { return f.Path == from.path })
	if i < 0 {
		return s
	}
	reached := []*match.File{r.files[i]}
	words := addWords(map[string]bool{}, linesFrom(reached[0], from.side, from.line))
	// A route may name its controller by convention alone.
	for word := range addWords(map[string]bool{}, from.name) {
		words[word+"controller"] = true
	}
	for range maxDepth {
		next := map[string]bool{}
		for _, word := range slices.Sorted(maps.Keys(words)) {
			for _, f := range r.byName[word] {
				if len(r.byName[word]) <= maxNamesakes && canCall(reached[0], f) && len(reached) < maxSlice && !slices.Contains(reached, f) {
					reached = append(reached, f)
					maps.Copy(next, r.wordsOf(f))
				}
			}
		}
		words = next
	}
	for _, f := range reached {
		s.paths = append(s.paths, f.Path)
	}
	best := 0
	for _, f := range r.files {
		if count := r.named(f, reached, from); count > 0 && !slices.Contains(reached, f) {
			s.paths = append(s.paths, f.Path)
			if count > best {
				s.test, best = f.Path, count
			}
		}
	}
	return s
}

// canCall is false for programs in different languages. A schema such as protobuf's leads to any.
func canCall(from, to *match.File) bool {
	language, isProgram := syntax.LanguageOf(from.Path)
	return !isProgram || edit.SameFamily(to.Path, language)
}

// named counts how much of a slice a changed test names. Its start counts most.
func (r *reach) named(test *match.File, reached []*match.File, from start) int {
	if test.Kind != source.Test || test.Status == change.Removed {
		return 0
	}
	count := 0
	// Of a route, the last segment that is no parameter tells most.
	segments := slices.DeleteFunc(strings.Split(from.name, "/"), func(s string) bool { return s == "" || strings.ContainsAny(s[:1], ":{<[*") })
	if len(segments) > 1 && test.Mentions("/"+segments[len(segments)-1]) {
		count += 2
	}
	for i, f := range reached {
		mentioned := slices.ContainsFunc(r.namesOf[f], func(name string) bool { return i < 2 && len(r.byName[name]) == 1 && r.wordsOf(test)[name] })
		if subjectOf(test.Path) == subjectOf(f.Path) {
			count += 1 + len(reached) - i
		} else if mentioned {
			count++
		}
	}
	return count
}

// isCommonplace reports a word that names a layer or a verb, not a subject.
func isCommonplace(word string) bool {
	switch strings.TrimSuffix(word, "s") {
	case "src", "app", "lib", "pkg", "internal", "main", "index", "init", "mod", "test", "spec", "util", "helper", "common", "core",
		"model", "service", "controller", "handler", "component", "view", "page", "route", "type", "impl", "implementation", "base",
		"create", "update", "delete", "get", "set", "add", "list", "new", "edit", "read", "up", "down", "migration", "migrate",
		"request", "response", "repository", "factory", "java", "kotlin", "com", "org", "for", "and", "with",
		"error", "config", "context", "string", "schema", "client", "server", "constructor", "initialize",
		"const", "constant", "version":
		return true
	}
	return false
}

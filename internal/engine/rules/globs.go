package rules

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/bmatcuk/doublestar/v4"
)

// Globs is a list of path patterns as in .gitignore: the last one that matches decides, and ! negates.
type Globs []string

// Match reports whether the list selects path.
func (g Globs) Match(path string) bool {
	selected, _ := g.decide(path)
	return selected
}

// decide also reports whether any glob speaks of path.
func (g Globs) decide(path string) (selected, decided bool) {
	for _, glob := range slices.Backward(g) {
		glob, negated := strings.CutPrefix(glob, "!")
		if matchGlob(glob, path, true) || strings.Contains(glob, "[") && matchGlob(plainBrackets(glob), path, true) {
			return !negated, true
		}
	}
	return false, false
}

// plainBrackets makes a glob's brackets stand for themselves, as in a path that was pasted, such as app/[id]/.
var plainBrackets = strings.NewReplacer(`\[`, `\[`, `\]`, `\]`, "[", `\[`, "]", `\]`).Replace

const globMarks = `*?[]{}\`

// matchGlob matches one pattern against a file's path or, if folders is set, against any folder above it.
func matchGlob(glob, path string, folders bool) bool {
	glob, onlyFolder := strings.CutSuffix(glob, "/")
	anchored := strings.Contains(glob, "/")
	glob = strings.TrimPrefix(strings.TrimPrefix(glob, "./"), "/")
	if folder, ok := strings.CutSuffix(glob, "/**"); ok {
		glob, onlyFolder, folders = folder, true, true
	}
	if name, ok := strings.CutPrefix(glob, "**/"); ok && !strings.Contains(name, "/") {
		glob, anchored = name, false
	}
	// Most paths fail on the plain text at either end of the pattern, which is far cheaper than a match.
	head, tail := glob, glob
	if first := strings.IndexAny(glob, globMarks); first >= 0 {
		head, tail = strings.TrimSuffix(glob[:first], "/"), strings.TrimPrefix(glob[strings.LastIndexAny(glob, globMarks)+1:], "/")
	}
	if !strings.Contains(path, tail) || !strings.Contains(path, head) {
		return false
	}
	for start, end := 0, 0; end < len(path); start = end + 1 {
		end = len(path)
		if slash := strings.IndexByte(path[start:], '/'); slash >= 0 {
			end = start + slash
		}
		if isFile := end == len(path); isFile && onlyFolder || !isFile && !folders {
			continue
		}
		name := path[start:end]
		if anchored {
			name = path[:end]
		}
		if strings.HasPrefix(name, head) && strings.HasSuffix(name, tail) && doublestar.MatchUnvalidated(glob, name) {
			return true
		}
	}
	return false
}

// checkGlob says why a pattern cannot be used.
func checkGlob(glob string) error {
	glob = strings.TrimPrefix(glob, "!")
	switch {
	case strings.Trim(glob, "/") == "" || glob == "." || glob == "./":
		return errors.New(`it names nothing; "**" is every file`)
	case len(glob) > maxGlobBytes:
		return fmt.Errorf("it is longer than %d bytes", maxGlobBytes)
	case !doublestar.ValidatePattern(glob):
		return errors.New(`a [ or a { is not closed, a [] is empty, or it ends in \`)
	case braceChoices(glob) > maxGlobChoices:
		return fmt.Errorf("its braces give more than %d choices", maxGlobChoices)
	}
	for i := 0; i < len(glob)-1; i++ {
		if glob[i] != '\\' {
			continue
		}
		if i++; !strings.ContainsAny(glob[i:i+1], globMarks+"!#, ()") {
			return errors.New(`it is written as in .gitignore, with / between folders, and is no regular expression`)
		}
	}
	return nil
}

// braceChoices bounds the number of patterns that a glob's braces stand for, each of which a match may try.
func braceChoices(glob string) int {
	choices := 1
	for _, group := range strings.Split(glob, "{")[1:] {
		choices = min(choices*(strings.Count(group, ",")+1), maxGlobChoices+1)
	}
	return choices
}

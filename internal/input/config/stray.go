package config

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
)

var (
	// ourPlace finds the paths where someone may expect a rules file to be read.
	ourPlace = regexp.MustCompile(`(?i)(?:^|[/.])(?:pr[-_.]?)?walk-?through[/.]|^\.github/rules(?:/|\.ya?ml$)`)
	ourKeys  = regexp.MustCompile(`(?m)^(?:rules:\s*(?:#.*\s*)*- +\{?(?:id|ask):|(?:disable|overrides|max_questions|threshold|closing|ignore|inherit|skip|mode|for):)`)
)

// Strays warns of each of a working copy's files that holds rules, and stands where none are read.
func Strays(top string, paths []string, read Files) []rules.Problem {
	var problems []rules.Problem
	for _, path := range paths {
		isRead := func(s rules.Source) bool { return rules.Dir+"/"+s.Path == path }
		isSample := strings.HasSuffix(path, ".txtar") || strings.HasSuffix(path, ".md")
		if !ourPlace.MatchString(path) || !rules.IsYAML(path) && (isSample || !strings.HasPrefix(path, rules.Dir+"/")) || slices.ContainsFunc(read.Sources, isRead) {
			continue
		}
		data, err := rules.ReadFile(os.DirFS(filepath.Clean(top)), path)
		message := "this file is not read: rules stand in " + rules.FilePath + ", or in *.yaml below " + rules.FolderPath + "/, where for: paths limits a file to a folder"
		if slices.Contains(rules.FilePaths(), path) {
			message = "this file is not read, because " + rules.FilePath + " exists"
		} else if !ourKeys.MatchString(rules.Source{Data: data}.Text()) {
			continue
		}
		if err == nil {
			problems = append(problems, rules.Problem{File: path, Line: 1, Column: 1, Message: message, Warning: true})
		}
	}
	return problems
}

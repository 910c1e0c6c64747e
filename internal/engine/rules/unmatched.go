package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// placedGlob is a path pattern and where it stands.
type placedGlob struct {
	glob string
	at   *yaml.Node
}

// Unmatched warns of each glob in the layer that matches none of a repository's files.
func (l *Layer) Unmatched(paths []string) []Problem {
	var problems []Problem
	for _, f := range l.files {
		if f.settings.For.Repositories == nil {
			problems = append(problems, f.unmatched(paths)...)
		}
	}
	return problems
}

func (f *layerFile) unmatched(paths []string) []Problem {
	r := reporter{file: f.Name}
	matches := func(glob string) bool { return slices.ContainsFunc(paths, Globs{glob}.Match) }
	advice := map[string]string{}
	for _, g := range f.globs {
		glob := strings.TrimPrefix(g.glob, "!")
		if _, seen := advice[glob]; !seen && !r.full() {
			switch anywhere := "**/" + strings.TrimPrefix(glob, "/"); {
			case matches(glob):
				advice[glob] = ""
			case matches(anywhere):
				advice[glob] = ": with a / before its end it starts at the top; did you mean " + quote(anywhere) + "?"
			default:
				advice[glob] = " in this repository"
			}
		}
		if advice[glob] != "" {
			r.warnf(g.at, "%s matches no file%s", quote(g.glob), advice[glob])
		}
	}
	return r.sorted()
}

package rules

import (
	"slices"

	"go.yaml.in/yaml/v4"
)

// BuiltInName is the name of the built-in layer.
const BuiltInName = "built-in"

// Layer is what is valid in a rules.yaml and the files of its folder. It is not changed once made, so many sets can share it.
type Layer struct {
	Name string

	builtIn bool
	// checks picks the files that get the checks which cost time. It is nil for all.
	checks func(Source) bool
	files  []*layerFile
	// shared holds the definitions and utils that all its files and later layers see.
	shared *scope
	// borrows is set if it uses a name that only an earlier layer can give. Combine then reads it again.
	borrows  bool
	problems []Problem
	digest   []byte
}

// layerFile is one file of a layer. Its Source has no Data.
type layerFile struct {
	Source
	root *yaml.Node
	// withheld is set for a private file in a layer for a public repository.
	withheld bool
	// settings holds the keys whose values need no place in the file later.
	settings  File
	rules     []entry[Rule]
	facts     []entry[Extractor]
	gaps      []entry[Gap]
	controls  []entry[Control]
	enable    []mention
	disable   []disabled
	overrides []overridden
	// replaced lists the ids under the rules' replaces.
	replaced []mention
	globs    []placedGlob
}

// mention is the use of an id, which only Combine can check.
type mention struct {
	id string
	at *yaml.Node
}

type disabled struct {
	mention
	// paths is nil for everywhere.
	paths Globs
}

type overridden struct {
	mention
	Override
	// utils holds those that Unless uses.
	utils Utils
}

// Inherits is false if the layer leaves the owner's out of a repository. The layer may be nil.
func (l *Layer) Inherits(repository string) bool {
	return l == nil || !slices.ContainsFunc(l.files, func(f *layerFile) bool {
		return f.settings.Inherit != nil && !*f.settings.Inherit && f.appliesTo(repository)
	})
}

// Package prwalkthrough embeds the built-in rules, which stand at the root so that users find them.
package prwalkthrough

import (
	"embed"
	"io/fs"
)

//go:embed rules.yaml rules
var files embed.FS

// Rules returns the built-in rules.yaml and its folder, with the samples.
func Rules() fs.FS { return files }

// RuleGuide is the manual's page on writing a rule, for agents that have only the binary.
//
//go:embed docs/rules.md
var RuleGuide string

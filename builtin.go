// Package prwalkthrough embeds the built-in rules, which stand at the root so that users find them.
package prwalkthrough

import _ "embed"

//go:embed rules.yaml
var rules string

// Rules returns the text of the built-in rules file.
func Rules() string { return rules }

package prwalkthrough_test

import (
	"slices"
	"testing"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/example"
)

// TestFacts runs the built-in extractors on their samples.
func TestFacts(t *testing.T) {
	set := builtIn(t)
	archives, err := rules.ReadSamples(prwalkthrough.Rules(), "")
	if err != nil {
		t.Fatal(err)
	}
	suite, _ := example.NewSuite(set, archives) // TestCatalogue reports the problems
	files := suite.FactFiles(set)
	for _, e := range set.Facts {
		if !slices.ContainsFunc(files, func(file *rules.Rule) bool { return file.Origin.File == e.Origin.File }) {
			t.Errorf("%s has no samples", e.Origin.File)
		}
	}
	reports, err := suite.Test(t.Context(), set, files, false)
	if err != nil {
		t.Fatal(err)
	}
	for _, report := range reports {
		for _, result := range report.Failures() {
			t.Errorf("%s:%d: %s", result.File, result.Line, result.Failure)
		}
	}
}

package match_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

func TestPressingGaps(t *testing.T) {
	gaps := []*rules.Gap{
		{ID: "rows", Phrase: rules.NewPattern(`export`), Within: 1, Weight: 80, Settled: rules.NewPattern(`all rows`)},
		{ID: "format", Phrase: rules.NewPattern(`export`), Within: 1, Weight: 60, Settled: rules.NewPattern(`as csv`)},
		{ID: "name", Phrase: rules.NewPattern(`export`), Within: 1, Weight: 40},
		{ID: "age", Phrase: rules.NewPattern(`cache`), Weight: 50},
		{ID: "own", Phrase: rules.NewPattern(`ledger`)},
	}
	for ticket, want := range map[string]string{
		"# Add an export":                                                     "rows",
		"# Add an export\n\nOf all rows.":                                     "format",
		"# Add an export\n\nOf all rows, as CSV.":                             "",
		"# Allow owners to export":                                            "rows",
		"# Support for exports":                                               "rows",
		"# Show the owner in the export\n\nThe export lacks it.":              "",
		"# Fix the export":                                                    "",
		"# Reports\n\nThey are slow. I would like an export.":                 "rows",
		"# Reports\n\nI would like a chart, so that I need no export.":        "",
		"# Reports\n\nI would like a chart. A cache could come later.":        "",
		"# Reports\n\nI would like a chart. It must use a cache.":             "age",
		"# Add an export\n\nStream it. Use a cache.":                          "rows age",
		"# Add an export\n\nWe currently have a cache.":                       "rows",
		"# Add an export\n\n**Motivation**\nThe cache and the ledger differ.": "rows own",
	} {
		var got []string
		for _, open := range match.ReadTicket(ticket).PressingGaps(gaps) {
			got = append(got, open.Gap.ID)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%q: got %v, want %q", ticket, got, want)
		}
	}
}

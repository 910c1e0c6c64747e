package gaplog_test

import (
	"slices"
	"testing"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/gaplog"
)

func reportOf(known []*rules.Gap, decisions ...string) gaplog.Report {
	var entries []gaplog.Entry
	for _, d := range decisions {
		entries = append(entries, gaplog.Entry{Decision: d})
	}
	return gaplog.NewReport(entries, known)
}

func TestEntriesGroupByTheirWords(t *testing.T) {
	r := reportOf(nil, "Cache key", "Retry limit", "Which time zone?", "the limit on retries", "timezone of the report", "Idempotency key", "TIME ZONE")
	var counts []int
	for _, g := range r.Groups {
		counts = append(counts, g.Count)
		if (g.Remedy != nil) != (g.Count > 1) {
			t.Errorf("%+v", g)
		}
	}
	if !slices.Equal(counts, []int{3, 2, 1, 1}) {
		t.Errorf("got %+v", r.Groups)
	}
}

func TestADraftRuleAsksUntilTheTemplateLineIsFilledIn(t *testing.T) {
	for _, decision := range []string{"Who's told of a chargeback?", "Größe der Datei", "price of ${item} (net): #1"} {
		remedy := reportOf(nil, decision, decision).Groups[0].Remedy
		layer, problems := rules.Parse("rules.yaml", []byte(remedy.Rule))
		set, more := rules.Combine(layer)
		if len(problems)+len(more) > 0 {
			t.Fatalf("%v %v\n%s", problems, more, remedy.Rule)
		}
		if len(match.ReadTicket(remedy.TemplateLine).Gaps(set.Gaps)) != 1 || len(match.ReadTicket(remedy.TemplateLine+"the owner").Gaps(set.Gaps)) != 0 {
			t.Errorf("%q does not go with\n%s", remedy.TemplateLine, remedy.Rule)
		}
	}
}

func TestADecisionThatARuleAsksForNeedsNoNewOne(t *testing.T) {
	known := []*rules.Gap{{ID: "rounding", Decision: "how amounts are rounded"}}
	if r := reportOf(known, "Rounding of amounts", "amount rounding").Groups[0].Remedy; r.AskedBy != "rounding" || r.Rule != "" {
		t.Errorf("got %+v", r)
	}
}

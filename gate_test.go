package prwalkthrough_test

import (
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/rules"
)

// record is what docs/grades holds of one rule: its judged questions, and the faults that were written for it.
type record struct{ judged, apt, wrong, faults, found int }

func readTable(t *testing.T, name string) [][]string {
	t.Helper()
	text, err := os.ReadFile("docs/grades/" + name)
	if err != nil {
		t.Fatal(err)
	}
	reader := csv.NewReader(strings.NewReader(string(text)))
	reader.Comma = '\t'
	rows, err := reader.ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	return rows[1:]
}

// readRecords reads tables whose last two columns are a rule and its result.
func readRecords(t *testing.T) map[string]record {
	t.Helper()
	records := map[string]record{}
	for _, row := range slices.Concat(readTable(t, "rules.tsv"), readTable(t, "faults.tsv")) {
		id := row[len(row)-2]
		r := records[id]
		switch result := row[len(row)-1]; result {
		case "apt":
			r.judged, r.apt = r.judged+1, r.apt+1
		case "generic":
			r.judged++
		case "wrong":
			r.judged, r.wrong = r.judged+1, r.wrong+1
		case "found":
			r.faults, r.found = r.faults+1, r.found+1
		case "missed":
			r.faults++
		default:
			t.Fatalf("%s has the result %q", id, result)
		}
		records[id] = r
	}
	return records
}

func speaksUnasked(r *rules.Rule) bool { return r.Mode != rules.ModeRequest && r.Cases()[0].HasLine() }

// TestEachRulePassesItsGate holds the rules' modes to their grades, as docs/quality.md describes.
func TestEachRulePassesItsGate(t *testing.T) {
	// These find the tidy but wrong webhook, which is too rare in public history to count.
	webhook := []string{"check-then-act", "retry-in-handler", "sequential-duplicate-test"}
	set, records := builtIn(t), readRecords(t)
	for _, rule := range set.Off {
		t.Errorf("%s ships switched off: delete it", rule.ID)
	}
	for _, rule := range set.Rules {
		r := records[rule.ID]
		counted := r.judged >= 8 && 4*r.apt >= 3*r.judged && 10*r.wrong <= r.judged
		grave := r.judged < 8 && r.wrong == 0 && r.faults > 0 && 5*r.found >= 4*r.faults
		switch {
		case slices.Contains(webhook, rule.ID):
		case 5*r.wrong > r.judged:
			t.Errorf("%s is wrong %d times of %d: rework it or delete it", rule.ID, r.wrong, r.judged)
		case speaksUnasked(rule) && !counted && !grave:
			t.Errorf("%s has not earned speaking unasked (%+v): give it mode: request", rule.ID, r)
		}
	}
}

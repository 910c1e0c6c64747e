package ticket_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/tools/ticket"
)

func builtIn() []*rules.Gap {
	layer, _ := rules.ParseBuiltIn(prwalkthrough.Rules())
	set, _ := rules.Combine(layer)
	return set.Gaps
}

func sections(t *testing.T, name string) map[string]string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, f := range archive.Files {
		found[f.Name] = string(f.Data)
	}
	return found
}

func ids(gaps []ticket.Gap) []string {
	var found []string
	for _, g := range gaps {
		found = append(found, g.Rule)
	}
	return found
}

func TestEachBuiltInGapIsRaisedAndSettled(t *testing.T) {
	known, cases := builtIn(), sections(t, "gaps.txtar")
	if len(known) < 25 {
		t.Errorf("there are %d built-in gaps", len(known))
	}
	for _, gap := range known {
		lines := map[string][]string{}
		for line := range strings.Lines(cases[gap.ID]) {
			lines[line[:1]] = append(lines[line[:1]], line[2:])
		}
		if len(lines["?"]) == 0 || len(lines["="]) == 0 || !strings.HasSuffix(gap.Ask, "?") || !strings.Contains(gap.Acceptance, ";") {
			t.Errorf("%s lacks examples, a question, or an acceptance test of two halves", gap.ID)
		}
		for _, vague := range lines["?"] {
			if !slices.Contains(ids(ticket.Open(vague, known)), gap.ID) {
				t.Errorf("%s is not raised by %q", gap.ID, vague)
			}
			for _, settling := range lines["="] {
				if slices.Contains(ids(ticket.Open(vague+"\n"+settling, known)), gap.ID) {
					t.Errorf("%s is not settled by %q", gap.ID, settling)
				}
			}
		}
		if !match.ReadTicket(gap.TicketLine).Settles(gap) && !strings.Contains(gap.TicketLine, "<") {
			t.Errorf("%s is not settled by its own line for the ticket", gap.ID)
		}
	}
}

func TestHandleRetriesHidesFourDecisions(t *testing.T) {
	gaps := ticket.Open("# Payments\n\nMark the order as paid, and\nHandle retries.\n", builtIn())
	if want := []string{"gap-acknowledge", "gap-delivery", "gap-duplicate-key", "gap-once-only"}; !slices.Equal(ids(gaps), want) {
		t.Fatalf("got %v", ids(gaps))
	}
	if g := gaps[0]; g.Line != 4 || g.Phrase != "Handle retries" {
		t.Errorf("got %+v", g)
	}
}

func TestSettledAndUnrelatedTicketsGetSilence(t *testing.T) {
	known := builtIn()
	for name, text := range sections(t, "silent.txtar") {
		for _, g := range ticket.Open(text, known) {
			t.Errorf("%s: %q raises %s", name, g.Phrase, g.Rule)
		}
	}
}

func TestPressingGapsAreTheWeightiestOfTheRequest(t *testing.T) {
	known := builtIn()
	for name, text := range sections(t, "pressing.txtar") {
		var want []string
		for id := range strings.FieldsSeq(name) {
			want = append(want, "gap-"+id)
		}
		got := ids(ticket.Pressing(text, known))
		if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

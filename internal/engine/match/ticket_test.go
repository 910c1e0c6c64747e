package match_test

import (
	"strings"
	"testing"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

func retryGap() []*rules.Gap {
	return []*rules.Gap{{ID: "key", Phrase: rules.NewPattern(`handle retries`), Settled: rules.NewPattern(`event id`)}}
}

func TestGaps(t *testing.T) {
	for ticket, line := range map[string]int{
		"# Pay\r\n\r\nMark it paid. Also **Handle\r\nretries**.":        3,
		"Mark it paid\nand then\nhandle retries.":                       3,
		"- handle\n- retries":                                           0,
		"Handle retries. The event id is the key.":                      0,
		"Handle retries. Should the event id be the key?":               1,
		"Handle retries.\n\nKey: event id, TBD":                         1,
		"<!-- name the\nevent id -->\nHandle retries.":                  3,
		"```\nhandle retries\n```":                                      0,
		"Handle retries, e.g. like so:\n```\nunique (event id)\n```\nx": 0,
	} {
		got := 0
		for _, open := range match.ReadTicket(ticket).Gaps(retryGap()) {
			got = open.Line
		}
		if got != line {
			t.Errorf("%q: a gap on line %d, want %d", ticket, got, line)
		}
	}
}

func TestDemands(t *testing.T) {
	for ticket, line := range map[string]int{
		"Pay.\n\nTest two concurrent deliveries.":           3,
		"## Tests\n- one delivery\n- two concurrent ones":   3,
		"Tests:\n- two concurrent ones":                     2,
		"## Notes\n- two concurrent ones":                   0,
		"We do not test concurrent deliveries.":             0,
		"Should we test concurrent deliveries?":             0,
		"A test of concurrent deliveries is not needed.":    0,
		"## Out of scope\nA test of concurrent deliveries.": 0,
	} {
		if got, _ := match.ReadTicket(ticket).Demands(rules.NewPattern(`test.*concurrent`)); got.Line != line {
			t.Errorf("%q: a demand on line %d, want %d", ticket, got.Line, line)
		}
	}
}

func FuzzGaps(f *testing.F) {
	f.Add("> 1. Handle\nretries <!-- a\n--> ```\n")
	f.Fuzz(func(t *testing.T, ticket string) {
		read, weighted := match.ReadTicket(ticket), retryGap()
		weighted[0].Weight = 90
		for _, open := range append(read.Gaps(retryGap()), read.PressingGaps(weighted)...) {
			if open.Line < 1 || open.Line > strings.Count(ticket, "\n")+1 || !strings.EqualFold(open.Phrase, "handle retries") {
				t.Errorf("%+v", open)
			}
		}
	})
}

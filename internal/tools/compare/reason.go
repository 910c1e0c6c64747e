package compare

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/output/document"
)

// The weights of what all other rivals have and this one lacks. A control's is a share of its own weight.
const (
	missingChoice = 42
	missingGuard  = 0.7
	missingTest   = 0.4
	// partlyGuarded is what is left of a question when the candidate guards against its kind of failure as well as any.
	partlyGuarded = 0.6
)

func (s *scale) questionReasons(self int) []Reason {
	var reasons []Reason
	for _, q := range s.rivals[self].asked() {
		weight := float64(q.Weight)
		if q.BuiltIn {
			weight *= s.ofBuiltIn(self, &q)
		}
		reasons = append(reasons, Reason{
			Rule: q.Rule, Failure: q.Failure, Text: strings.TrimSpace(q.Fact + " " + q.Text), Evidence: q.Evidence, trigger: q.Trigger, exact: weight,
		})
	}
	return reasons
}

// ofBuiltIn discounts a general rule. A team's own rule counts in full.
func (s *scale) ofBuiltIn(self int, q *walkthrough.Question) float64 {
	own := s.rivals[self].guards(q.Failure)
	_, free := s.others(self, func(r *Rival) bool {
		return !slices.ContainsFunc(r.asked(), func(theirs walkthrough.Question) bool { return theirs.Rule == q.Rule })
	})
	_, guarded := s.others(self, func(r *Rival) bool {
		return slices.ContainsFunc(r.guards(q.Failure), func(id string) bool { return !slices.Contains(own, id) })
	})
	factor := s.ofKind(cmp.Or(q.Failure, "compatibility"))
	if q.Weight >= graveRisk && kindOf(q.Failure).severity >= 0.7 {
		factor = max(factor, graveFloor)
	}
	factor *= contrast(free, guarded)
	if len(own) > 0 && guarded == 0 {
		factor *= partlyGuarded
	}
	return factor
}

func (s *scale) choiceReasons(self int) []Reason {
	var reasons []Reason
	for _, g := range s.gaps {
		if s.rivals[self].settles(g) {
			continue
		}
		names, guarded := s.others(self, func(r *Rival) bool { return r.settles(g) })
		reason := Reason{Rule: g.ID, Failure: g.Failure, trigger: triggerOf(g), exact: kindOf(g.Failure).severity * s.relevance(g)}
		lack := missingChoice * expected(guarded, s.relevance(g), g.Failure)
		if own, made := s.rivals[self].choice(g); made {
			_, free := s.others(self, func(r *Rival) bool { theirs, _ := r.choice(g); return theirs.Risk < own.Risk })
			reason.Text, reason.Evidence = "It chose "+own.Chose+".", own.Evidence
			if own.Risk >= graveRisk {
				reason.exact = max(reason.exact, graveFloor)
			}
			reason.exact *= max(float64(own.Risk)*contrast(free, guarded), lack)
		} else if len(names) > 0 {
			rival := s.rivals[slices.IndexFunc(s.rivals, func(r Rival) bool { return r.settles(g) })]
			theirs, _ := rival.choice(g)
			reason.Text = document.Code(rival.Name) + " chose " + theirs.Chose + place(theirs.Evidence) + ", and this one shows nothing in its place."
			reason.exact *= lack
		} else {
			continue
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// expected says how far to expect of a candidate what a share of its rivals have. What only some have may be
// an extra of theirs, and counts only against a grave failure that the ticket bears on.
func expected(share, relevance float64, failure string) float64 {
	if share <= 0.5 && (relevance < onTopic || kindOf(failure).severity < 0.8) {
		return 0
	}
	return share * share * max(relevance, anyTopic)
}

// triggerOf takes the first half of an acceptance test, "do this; see that".
func triggerOf(g *rules.Gap) string {
	if action, _, found := strings.Cut(walkthrough.Fill(g.Acceptance, nil), ";"); found {
		return action + "."
	}
	return ""
}

func (s *scale) controlReasons(self int) []Reason {
	var reasons []Reason
	seen := map[*rules.Control]bool{}
	for _, c := range s.rivals[self].controls {
		seen[c.Control] = true
	}
	for _, rival := range s.rivals {
		for _, c := range rival.controls {
			if seen[c.Control] {
				continue
			}
			seen[c.Control] = true
			names, share := s.others(self, func(r *Rival) bool {
				return slices.ContainsFunc(r.controls, func(theirs walkthrough.Control) bool { return theirs.Control == c.Control })
			})
			what, weight := "code", missingGuard
			if isTest(c) {
				what, weight = "test", missingTest
			}
			reasons = append(reasons, Reason{
				Rule: c.Control.ID, Failure: c.Control.Failure, test: isTest(c),
				Text: "Unlike " + list(names) + ", it has no " + what + " that " + cmp.Or(c.Fact, "matches "+document.Code(c.Control.ID)) + ".",
				exact: weight * float64(cmp.Or(c.Control.Weight, rules.DefaultWeight)) * s.ofKind(c.Control.Failure) *
					expected(share, s.kinds[c.Control.Failure], c.Control.Failure),
			})
		}
	}
	return reasons
}

func list(names []string) string {
	var text string
	for i, name := range names {
		switch {
		case i > 0 && i == len(names)-1:
			text += " and "
		case i > 0:
			text += ", "
		}
		text += document.Code(name)
	}
	return text
}

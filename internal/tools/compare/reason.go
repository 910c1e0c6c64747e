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
	missingChoice = 44
	missingGuard  = 0.85
	missingTest   = 0.4
	// signOfRisk lifts a sign in a candidate's own lines above what it merely lacks.
	signOfRisk = 1.25
	// onRequest is what is left of a built-in question that is too often wrong to be asked unbidden.
	onRequest = 0.6
)

// ownReasons are those that a rival's questions, choices and signs of risk give.
func (s *scale) ownReasons(self int) []Reason {
	return slices.Concat(s.questionReasons(self), s.choiceReasons(self), s.riskReasons(self))
}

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
	_, free := s.others(self, func(r *Rival) bool {
		return !slices.ContainsFunc(r.asked(), func(theirs walkthrough.Question) bool { return theirs.Rule == q.Rule })
	})
	factor := s.ofKind(cmp.Or(q.Failure, "compatibility"))
	if q.Weight >= graveRisk && kindOf(q.Failure).severity >= 0.7 {
		factor = max(factor, graveFloor)
	}
	if q.OnRequest {
		factor *= onRequest
	}
	return factor * s.against(self, q.Failure, free)
}

// against weighs a sign of a failure by the share of the rivals that are free of it, and by who guards against that failure.
func (s *scale) against(self int, failure string, free float64) float64 {
	own := s.rivals[self].guards(failure)
	_, guarded := s.others(self, func(r *Rival) bool {
		return slices.ContainsFunc(r.guards(failure), func(id string) bool { return !slices.Contains(own, id) })
	})
	return contrast(free, guarded)
}

// rulesOut quotes the sentence of the ticket that a choice goes against. It is empty if there is none, or no choice was made.
func (s *scale) rulesOut(c walkthrough.Choice) string {
	if c.Choice == nil {
		return ""
	}
	if said, found := s.ticket.Demands(c.Choice.Against); found {
		return walkthrough.QuoteTicket(said.Sentence)
	}
	return ""
}

func (s *scale) choiceReasons(self int) []Reason {
	var reasons []Reason
	for _, g := range s.gaps {
		own, made := s.rivals[self].choice(g)
		if said := s.rulesOut(own); said != "" {
			_, kept := s.others(self, func(r *Rival) bool { theirs, _ := r.choice(g); return theirs.Choice != own.Choice })
			reasons = append(reasons, Reason{
				Rule: g.ID, Failure: g.Failure, Text: "It chose " + own.Chose + ", though the ticket says " + said + ".",
				Evidence: own.Evidence, trigger: triggerOf(g), exact: walkthrough.ContradictionWeight * contrast(kept, kept),
			})
			continue
		}
		if s.rivals[self].settles(g) {
			continue
		}
		names, guarded := s.others(self, func(r *Rival) bool { return r.settles(g) })
		reason := Reason{Rule: g.ID, Failure: g.Failure, trigger: triggerOf(g), exact: kindOf(g.Failure).severity * s.relevance(g)}
		lack := missingChoice * expected(guarded, s.relevance(g), g.Failure)
		switch {
		case made:
			_, free := s.others(self, func(r *Rival) bool { theirs, _ := r.choice(g); return theirs.Risk < own.Risk })
			reason.Text, reason.Evidence = "It chose "+own.Chose+".", own.Evidence
			if own.Risk >= graveRisk {
				reason.exact = max(reason.exact, graveFloor)
			}
			reason.exact *= max(float64(own.Risk)*contrast(free, guarded), lack)
		case len(names) > 0:
			rival := s.rivals[slices.IndexFunc(s.rivals, func(r Rival) bool { return r.settles(g) })]
			theirs, _ := rival.choice(g)
			reason.Text = document.Code(rival.Name) + " chose " + theirs.Chose + place(theirs.Evidence) + ", and this one shows nothing in its place."
			reason.exact *= lack
		default:
			continue
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

// expected says how far to expect of a candidate what a share of its rivals have. What only some have may be
// an extra of theirs, and counts only against a grave failure that the ticket bears on.
func expected(share, relevance float64, failure string) float64 {
	if share <= 0.5 && (relevance < onTopic || kindOf(failure).severity < 0.85) {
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

// bearing says how far the ticket bears on a control, and how much that counts.
func (s *scale) bearing(c *rules.Control) (relevance, weight float64) {
	weight = float64(cmp.Or(c.Weight, rules.DefaultWeight))
	switch {
	case c.Shows == rules.Risked && c.About == nil:
		return s.kinds[c.Failure], weight * max(s.ofKind(c.Failure), graveFloor)
	case c.About == nil:
		return s.kinds[c.Failure], weight * s.ofKind(c.Failure)
	case s.isAbout(c.About):
		return raised, weight * max(kindOf(c.Failure).severity, graveFloor)
	case c.Shows == rules.Risked:
		return offTopic, weight * offTopic * anyTopic
	}
	return offTopic, weight * s.ofKind(c.Failure) * offTopic
}

func (s *scale) riskReasons(self int) []Reason {
	var reasons []Reason
	for _, c := range s.rivals[self].controls {
		if c.Control.Shows != rules.Risked {
			continue
		}
		_, free := s.others(self, func(r *Rival) bool { return !r.holds(c.Control) })
		_, weight := s.bearing(c.Control)
		// A sign that every candidate shows says nothing about one of them, and is too weak to stand alone.
		if free > 0 {
			reasons = append(reasons, Reason{
				Rule: c.Control.ID, Failure: c.Control.Failure, Evidence: c.Evidence, exact: signOfRisk * weight * s.against(self, c.Control.Failure, free),
				Text: "It " + cmp.Or(c.Fact, "matches "+document.Code(c.Control.ID)) + ".",
			})
		}
	}
	return reasons
}

// lackReasons are the guards and tests that a rival lacks, where the ticket demands them or others have them.
func (s *scale) lackReasons(self int) []Reason {
	var reasons []Reason
	for _, c := range s.controls {
		if c.Shows == rules.Risked || s.rivals[self].holds(c) {
			continue
		}
		names, share := s.others(self, func(r *Rival) bool { return r.holds(c) })
		relevance, weight := s.bearing(c)
		reason := Reason{Rule: c.ID, Failure: c.Failure, test: c.Shows == rules.Tested, exact: missingGuard * weight}
		if reason.test {
			reason.exact = missingTest * weight
		}
		if said, demanded := s.ticket.Demands(c.Demanded); demanded {
			reason.Text = "It has no " + walkthrough.Describe(c) + ", though the ticket says " + walkthrough.QuoteTicket(said.Sentence) + "."
		} else if reason.test && (share < 1 || relevance < onTopic) {
			// A test's name often matches by chance.
			continue
		} else {
			reason.Text = "Unlike " + list(names) + ", it has no " + walkthrough.Describe(c) + "."
			reason.exact *= expected(share, relevance, c.Failure)
		}
		reasons = append(reasons, reason)
	}
	return reasons
}

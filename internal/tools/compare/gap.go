package compare

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/ticket"
)

// Gap is a decision that the ticket failed to make, and how each candidate made it.
type Gap struct {
	ticket.Gap
	// Differs is set if the candidates did not all decide alike.
	Differs bool    `json:"differs"`
	Guesses []Guess `json:"guesses"`
}

// Guess is one candidate's decision. Chose is empty if its lines show none.
type Guess struct {
	Name     string                 `json:"name"`
	Chose    string                 `json:"chose"`
	Evidence []walkthrough.Evidence `json:"evidence"`
}

// openGaps returns the gaps that the ticket's phrases raise, and those that show only in the candidates' disagreement.
// The ones with the riskiest disagreement come first.
func (s *scale) openGaps(ranked []Rival, hinted []ticket.Gap) []Gap {
	gaps, stakes := []Gap{}, map[string]float64{}
	for _, rule := range s.gaps {
		gap := Gap{Gap: ticket.Unhinted(rule)}
		risk, sound := 0, 0
		for _, r := range ranked {
			choice, _ := r.choice(rule)
			gap.Guesses = append(gap.Guesses, Guess{r.Name, choice.Chose, append([]walkthrough.Evidence{}, choice.Evidence...)})
			gap.Differs, risk = gap.Differs || choice.Chose != gap.Guesses[0].Chose, max(risk, choice.Risk)
			if r.settles(rule) {
				sound++
			}
		}
		// Without a phrase, one stray match is no disagreement.
		telling := gap.Differs && !s.ticket.Settles(rule) && s.relevance(rule) > offTopic && (sound > 1 || risk > 0 && sound > 0 || risk >= 70)
		if i := slices.IndexFunc(hinted, func(h ticket.Gap) bool { return h.Rule == rule.ID }); i >= 0 {
			gap.Gap = hinted[i]
		} else if !telling {
			continue
		}
		for _, r := range ranked {
			gap.TicketLine, gap.Acceptance = r.blanks[rule].Fill(gap.TicketLine), r.blanks[rule].Fill(gap.Acceptance)
		}
		if gap.Differs {
			stakes[rule.ID] = float64(max(risk, missingChoice)) * s.relevance(rule) * kindOf(rule.Failure).severity
		}
		gaps = append(gaps, gap)
	}
	slices.SortStableFunc(gaps, func(a, b Gap) int { return cmp.Compare(stakes[b.Rule], stakes[a.Rule]) })
	return gaps
}

package compare

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// How much a finding counts, by what the ticket has to do with it. docs/compare.md explains these and the weights below.
const (
	raised   = 1.0
	onTopic  = 0.9
	anyTopic = 0.65
	offTopic = 0.5
)

// A finding that weighs at least graveRisk is so specific that it counts at least graveFloor, whatever the ticket is about.
const (
	graveRisk  = 80
	graveFloor = 0.75
)

// scale weighs one rival's findings against the ticket and the other rivals.
type scale struct {
	rivals   []Rival
	gaps     []*rules.Gap
	controls []*rules.Control
	// Only the ticket can raise, settle or demand. The candidates' titles and paths add to its subject.
	ticket, titles match.Ticket
	// names are the identifiers that the ticket writes as code.
	names []string
	// bearings holds the relevance of each gap, and kinds that of each kind of failure, that the ticket bears on.
	bearings map[*rules.Gap]float64
	kinds    map[string]float64
}

// newScale takes over rivals, and drops the choices and the tests that must not count.
func newScale(rivals []Rival, ticket string, set *rules.Set) *scale {
	var titles []string
	for _, r := range rivals {
		titles = append(titles, r.subject)
	}
	s := &scale{
		rivals: rivals, ticket: match.ReadTicket(ticket), titles: match.ReadTicket(strings.Join(titles, "\n\n")),
		bearings: map[*rules.Gap]float64{}, kinds: map[string]float64{}, names: ticketNames(ticket),
	}
	for _, g := range set.Gaps {
		if _, found := s.ticket.Raises(g); found {
			s.bearings[g] = raised
		} else if s.isAbout(g.About) {
			s.bearings[g] = onTopic
		} else {
			continue
		}
		s.kinds[g.Failure] = max(s.kinds[g.Failure], s.bearings[g])
	}
	// On a subject that the ticket does not touch, a choice is most often a pattern's mistake: an INSERT is no import job.
	s.gaps = slices.DeleteFunc(slices.Clone(set.Gaps), func(g *rules.Gap) bool {
		return s.relevance(g) == offTopic && !s.standsOut(g)
	})
	for i, r := range rivals {
		rivals[i].choices = slices.DeleteFunc(slices.Clone(r.choices), func(c walkthrough.Choice) bool { return !slices.Contains(s.gaps, c.Gap) })
	}
	// So is a guard: a count of attempts limits no guesses where there is nothing to guess.
	s.controls = slices.DeleteFunc(slices.Clone(set.Controls), func(c *rules.Control) bool {
		return c.Shows == rules.Guarded && c.About != nil && !s.isAbout(c.About)
	})
	for i, r := range rivals {
		rivals[i].controls = slices.DeleteFunc(slices.Clone(r.controls), func(c walkthrough.Control) bool { return !slices.Contains(s.controls, c.Control) })
	}
	// A candidate's tests pass. So where its own lines leave a failure open, its test of that kind can't catch it.
	for i, r := range rivals {
		open := s.ownReasons(i)
		rivals[i].controls = slices.DeleteFunc(slices.Clone(r.controls), func(c walkthrough.Control) bool {
			return isTest(c) && slices.ContainsFunc(open, func(r Reason) bool {
				return r.Failure == c.Control.Failure && len(r.Evidence) > 0 && r.exact >= faint
			})
		})
	}
	return s
}

func (s *scale) isAbout(subject *rules.Pattern) bool {
	return s.ticket.Mentions(subject) || s.titles.Mentions(subject)
}

// standsOut reports whether a rival makes a grave choice, one that the ticket rules out, or a risky one that all the others guard against.
func (s *scale) standsOut(g *rules.Gap) bool {
	for i := range s.rivals {
		own, _ := s.rivals[i].choice(g)
		if s.rulesOut(own) != "" {
			return true
		}
		if _, guarded := s.others(i, func(r *Rival) bool { return r.settles(g) }); own.Risk >= graveRisk || own.Risk > 0 && guarded == 1 {
			return true
		}
	}
	return false
}

// ofKind squares the relevance, since to share a kind of failure with the ticket says less than to share a gap.
func (s *scale) ofKind(failure string) float64 {
	relevance := cmp.Or(s.kinds[failure], anyTopic)
	return kindOf(failure).severity * relevance * relevance
}

func (s *scale) relevance(g *rules.Gap) float64 {
	switch {
	case s.bearings[g] > 0:
		return s.bearings[g]
	case g.About == nil || len(s.kinds) == 0:
		return anyTopic
	}
	return offTopic
}

// others returns the names of the other rivals of which holds is true, and their share.
func (s *scale) others(self int, holds func(*Rival) bool) (names []string, share float64) {
	for i := range s.rivals {
		if i != self && holds(&s.rivals[i]) {
			names = append(names, s.rivals[i].Name)
		}
	}
	return names, float64(len(names)) / float64(max(len(s.rivals)-1, 1))
}

// contrast is highest for a risk that the other rivals not only lack but guard against: then there was a need to.
func contrast(free, guarded float64) float64 { return 0.12 + free*free*(0.5+0.38*guarded) }

// leastLack is what remains of a lack in a candidate that is written quite unlike its rivals.
const leastLack = 0.45

// reasons returns all that counts against a rival, the heaviest first.
func (s *scale) reasons(self int) []Reason {
	all := slices.Concat(s.ownReasons(self), s.lackReasons(self), s.nameReasons(self))
	heaviestFirst := func(a, b Reason) int { return cmp.Compare(b.exact, a.exact) }
	slices.SortStableFunc(all, heaviestFirst)
	kept, doubt := []Reason{}, max(math.Pow(s.likeness(self), 2), leastLack)
	for _, r := range all {
		// A candidate that seems to lack many things is more often written in a way that the rules can't read.
		if len(r.Evidence) == 0 {
			r.exact, doubt = r.exact*doubt, doubt/2
		}
		r.Weight, r.Failure = int(math.Round(r.exact)), cmp.Or(r.Failure, otherKind)
		if r.Evidence == nil {
			r.Evidence = []walkthrough.Evidence{}
		}
		// Several gaps can share a choice, and it counts once.
		if r.Weight > 0 && !slices.ContainsFunc(kept, func(k Reason) bool { return k.Text == r.Text }) {
			kept = append(kept, r)
		}
	}
	slices.SortStableFunc(kept, heaviestFirst)
	return kept
}

// total halves each further reason, so that no number of small ones, as a long change collects, outweighs a grave one.
func total(reasons []Reason) int {
	sum := 0.0
	for _, r := range slices.Backward(reasons) {
		sum = r.exact + sum/2
	}
	return int(math.Round(sum))
}

func (r *Rival) choice(g *rules.Gap) (walkthrough.Choice, bool) {
	for _, c := range r.choices {
		if c.Gap == g {
			return c, true
		}
	}
	return walkthrough.Choice{}, false
}

func (r *Rival) settles(g *rules.Gap) bool {
	c, made := r.choice(g)
	return made && c.Risk == 0
}

// guards lists the ids of the sound choices and the controls with which a rival guards against a kind of failure.
func (r *Rival) guards(failure string) []string {
	var ids []string
	for _, c := range r.choices {
		if c.Risk == 0 && c.Gap.Failure == failure {
			ids = append(ids, c.Gap.ID)
		}
	}
	for _, c := range r.controls {
		if c.Control.Shows == rules.Guarded && c.Control.Failure == failure {
			ids = append(ids, c.Control.ID)
		}
	}
	return ids
}

func isTest(c walkthrough.Control) bool { return c.Control.Shows == rules.Tested }

func (r *Rival) holds(control *rules.Control) bool {
	return slices.ContainsFunc(r.controls, func(c walkthrough.Control) bool { return c.Control == control })
}

// areaWeight is the most that a built-in question about a whole area weighs.
const areaWeight = 50

// asked lists the questions that count: a built-in one with no line or little weight says only where a change is.
func (r *Rival) asked() []walkthrough.Question {
	var all []walkthrough.Question
	for _, q := range r.questions {
		all = append(append(all, q), q.Merged...)
	}
	return slices.DeleteFunc(all, func(q walkthrough.Question) bool { return q.BuiltIn && (!q.HasLine() || q.Weight <= areaWeight) })
}

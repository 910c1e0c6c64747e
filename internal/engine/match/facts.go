package match

import (
	"context"
	"maps"
	"slices"

	"pr-walkthrough/internal/engine/find"
	"pr-walkthrough/internal/engine/surface"
)

// Changes is what the change does to the system's outside. It is worked out once.
func (s *Subject) Changes(ctx context.Context) ([]surface.Change, error) {
	if s.changes != nil {
		return s.changes, nil
	}
	changes, err := surface.Compare(ctx, s.Finder().Change(), s.Finder().Rest(), s.Forms)
	if err == nil {
		s.changes = append([]surface.Change{}, changes...)
	}
	return s.changes, err
}

// factCandidates returns the candidates of a plan that has change. unchecked is set if one was left out as it is not certain.
func (s *Subject) factCandidates(ctx context.Context, p *plan) (candidates []*candidate, unchecked bool, err error) {
	changes, err := s.Changes(ctx)
	for i := range changes {
		c := &changes[i]
		captures, meets := c.Meets(p.Change)
		f := s.FileOf(c.Side.Of).fullest()
		if !meets || p.refusesSort(f) != "" || p.refusesPath(f) != "" {
			continue
		}
		if c.Unchecked {
			unchecked = true
			continue
		}
		b := p.preamble
		for _, name := range slices.Sorted(maps.Keys(captures)) {
			b = b.with(name, captures[name])
		}
		// A file that only moved has no lines, unless the head could be read.
		if len(f.side(version(c.Side.Version)).info) == 0 {
			continue
		}
		line := c.Side.Number(c.Span.First)
		at := s.placeOf(find.Place{Side: c.Side, Line: line})
		end := min(c.Side.Number(c.Span.Last), line+maxSpan-1)
		candidates = append(candidates, &candidate{plan: p, file: at.file, place: at, endLine: end, fact: c.Name, bindings: b, verdict: verdict{pending: true}})
	}
	return candidates, unchecked, err
}

// findInFacts returns the candidates of the plans that have change.
func (s *search) findInFacts(ctx context.Context) ([]*candidate, error) {
	var all []*candidate
	for _, p := range s.factPlans {
		candidates, unchecked, err := s.subject.factCandidates(ctx, p)
		if err != nil {
			return nil, err
		}
		all, s.unchecked[p.slot] = append(all, candidates...), s.unchecked[p.slot] || unchecked
	}
	return all, nil
}

// traceFacts says how many changes a plan chooses, and how its conditions fared on them.
func (s *Subject) traceFacts(ctx context.Context, p *plan, t *Trace) error {
	candidates, _, err := s.factCandidates(ctx, p)
	detail := "no entry of what this changes fits"
	if len(candidates) > 0 {
		detail = "`" + candidates[0].bindings.text("NAME") + "` fits"
	}
	t.Steps = append(t.Steps, Step{"change", len(candidates) > 0, detail})
	for _, c := range candidates[:min(len(candidates), maxTraced)] {
		t.Places = append(t.Places, s.tracePlace(ctx, c))
	}
	return err
}

package replay

import (
	"maps"
	"slices"
)

// Contrast is what changes from another rules file to the one in hand.
type Contrast struct {
	File string `json:"file"`
	// Comments and Questions are as in a Summary, under the other file.
	Comments  int `json:"comments"`
	Questions int `json:"questions"`
	// Rules holds those that fire or are shown on other changes than before, or ask in other words, by id.
	Rules []Shift `json:"rules"`
}

// Shift is how one rule fares differently. Gained and Lost are samples.
type Shift struct {
	Rule        string   `json:"rule"`
	FiredBefore int      `json:"fired_before"`
	Fired       int      `json:"fired"`
	ShownBefore int      `json:"shown_before"`
	Shown       int      `json:"shown"`
	Reworded    int      `json:"reworded"`
	Gained      []Sample `json:"gained"`
	Lost        []Sample `json:"lost"`

	differs bool
}

// Against compares the outcomes of the same commits under another file, before, with those in hand, after.
func Against(file string, before, after []Outcome, samples int) Contrast {
	c := Contrast{File: file, Rules: []Shift{}}
	shifts := map[string]*Shift{}
	for i := range before {
		c.Comments, c.Questions = c.Comments+count(before[i].Comments), c.Questions+len(before[i].Shown)
		ids := map[string]Sample{}
		maps.Copy(ids, before[i].Fired)
		maps.Copy(ids, after[i].Fired)
		for id := range ids {
			if shifts[id] == nil {
				shifts[id] = &Shift{Rule: id, Gained: []Sample{}, Lost: []Sample{}}
			}
			shifts[id].add(&before[i], &after[i], samples)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(shifts)) {
		if shifts[id].differs {
			c.Rules = append(c.Rules, *shifts[id])
		}
	}
	return c
}

func (s *Shift) add(before, after *Outcome, samples int) {
	old, firedBefore := before.Fired[s.Rule]
	now, fired := after.Fired[s.Rule]
	reworded := fired && firedBefore && old.Question != now.Question
	shownBefore, shown := slices.Contains(before.Shown, s.Rule), slices.Contains(after.Shown, s.Rule)
	s.FiredBefore, s.Fired = s.FiredBefore+count(firedBefore), s.Fired+count(fired)
	s.ShownBefore, s.Shown = s.ShownBefore+count(shownBefore), s.Shown+count(shown)
	s.Reworded += count(reworded)
	s.differs = s.differs || fired != firedBefore || shown != shownBefore || reworded
	if fired && !firedBefore && len(s.Gained) < samples {
		s.Gained = append(s.Gained, now)
	}
	if firedBefore && !fired && len(s.Lost) < samples {
		s.Lost = append(s.Lost, old)
	}
}

func count(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

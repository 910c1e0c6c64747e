package match

import (
	"slices"

	"pr-walkthrough/internal/engine/rules"
)

// scan is the search of one file. It changes nothing but itself and the file, so that files can be searched side by side.
type scan struct {
	search  *search
	file    *File
	tallies []tally
	states  []planState
	// found holds the candidates that hold, or still may. used holds the states of the plans that did any work.
	found []*candidate
	used  []planState
}

type planState struct {
	plan int32
	// line is the line that the plan was last tried on, counted from 1.
	line         int32
	looks, tries int32
	// room is how many more hits the plan may have in this file.
	room     int16
	admitted bool
}

func (p *planState) wanted() bool { return p.room > 0 }

func (s *search) scan(f *File, applicable []bool, tallies []tally) *scan {
	sc := &scan{search: s, file: f, tallies: tallies, states: make([]planState, len(s.plans))}
	for i, plan := range s.plans {
		switch {
		case !applicable[i], plan.Changed != nil && (f.Additions == 0 || f.Deletions == 0):
		case plan.first == nil:
			if plan.refusesPath(f) == "" && (!plan.query.BuiltIn || f.hasCodeChange()) {
				sc.found = append(sc.found, &candidate{plan: plan, file: f, bindings: plan.preamble, verdict: verdict{pending: true}})
			}
		case tallies[i].exhausts(plan.allowance):
		case tallies[i].hits >= MaxHits:
			sc.states[i] = planState{plan: int32(i), room: 1} // only to count the file
		default:
			sc.states[i] = planState{plan: int32(i), room: MaxHits}
		}
	}
	var plans []int
	for _, v := range []version{after, before} {
		f.changedLines(v, func(at int, line *rules.Haystack) {
			plans = s.indexes[v].find(plans[:0], line.Lower(), sc.states)
			for _, i := range plans {
				if state := &sc.states[i]; state.line != int32(at+1) && state.wanted() {
					state.line = int32(at + 1)
					sc.try(i, v, at, line)
				}
			}
		})
	}
	for _, state := range sc.states {
		if state.looks > 0 {
			sc.used = append(sc.used, state)
		}
	}
	// Most files are now done with. What is let go here is made anew for the few that are needed again.
	if sc.states = nil; !slices.ContainsFunc(sc.found, func(c *candidate) bool { return c.place.side != nil }) {
		f.sides = [2]*side{}
	}
	return sc
}

func (sc *scan) try(i int, v version, at int, line *rules.Haystack) {
	plan, state := sc.search.plans[i], &sc.states[i]
	if !plan.first.Keywords().In(line) || !plan.mayHoldOn(line) {
		return
	}
	if state.admitted = state.admitted || sc.admits(i); !state.admitted {
		state.room = 0
		return
	}
	if state.looks++; int(state.looks) > plan.allowance.looks || int(state.tries) >= plan.allowance.triesInFile {
		state.room = 0
		return
	}
	c, _ := sc.search.subject.anchor(plan, place{sc.file.side(v), at}, plan.preamble)
	if c == nil {
		return
	}
	state.tries++
	c.verdict = (&trial{subject: sc.search.subject, candidate: c, local: true}).run()
	if c.verdict.holds {
		state.room--
	}
	if c.verdict.holds || c.verdict.pending || c.verdict.unsure {
		sc.found = append(sc.found, c)
	}
}

// mayHoldOn tests the keywords of the conditions on the plan's own line.
func (p *plan) mayHoldOn(line *rules.Haystack) bool {
	for i := range p.with {
		c := &p.with[i]
		if c.Where == rules.InLine && c.Match != nil && c.Of == "" && c.Lines == "" && p.Changed == nil && !c.Match.Keywords().In(line) {
			return false
		}
	}
	return true
}

// admits reports whether the plan may hold anywhere in the file: by its path, and by the keywords of its conditions.
// Where these are missing from the hunks they may yet stand in the whole file, unless enough files wait to be read.
func (sc *scan) admits(i int) bool {
	plan := sc.search.plans[i]
	if plan.refusesPath(sc.file) != "" {
		return false
	}
	seenWhole := sc.file.whole || sc.tallies[i].unsure >= maxUnsure
	for j := range plan.with {
		c := &plan.with[j]
		where := scopeOf(c, true)
		if spansFiles(where) {
			break // later conditions may start from a line of another file
		}
		if c.Match == nil || where == rules.InPath || where == rules.InTitle || !seenWhole && where != rules.InHunk && c.Lines != rules.AddedLines && c.Lines != rules.RemovedLines {
			continue
		}
		if !c.Match.Keywords().In(sc.file.haystack(after)) && !c.Match.Keywords().In(sc.file.haystack(before)) {
			return false
		}
	}
	return true
}

package match

import (
	"slices"

	"pr-walkthrough/internal/engine/keyword"
	"pr-walkthrough/internal/engine/rules"
)

// scan is the search of one file. It changes nothing but itself and the file, so that files can be searched side by side.
type scan struct {
	search *search
	file   *File
	work   meter
	states []planState
	// found holds the candidates that hold, or still may.
	found []*candidate
}

type planState struct {
	// line is the line that the plan was last tried on, counted from 1.
	line int32
	// room is how many more hits the plan may have in this file.
	room int16
	// admitted is set once the plan is known to be worth trying here, and unsure once it has missed for want of the whole file.
	admitted, unsure bool
}

func (p *planState) wanted() bool { return p.room > 0 }

// scanAll returns the candidates of each file. One that runs out of its share of the budget is tried again with what the others left.
func (s *search) scanAll(files []*File) ([][]*candidate, error) {
	scans := map[*File]*scan{}
	unfinished := slices.Clone(files)
	for range 2 {
		shares, round := s.work.shares(unfinished), make([]*scan, len(unfinished))
		inParallel(len(unfinished), func(i int) {
			if earlier := scans[unfinished[i]]; s.ctx.Err() == nil && (earlier == nil || shares[i] > earlier.work.limit) {
				round[i] = s.scan(unfinished[i], shares[i])
			}
		})
		if err := s.ctx.Err(); err != nil {
			return nil, err
		}
		for _, sc := range round {
			if sc != nil {
				scans[sc.file] = sc
				s.work.spend(sc.work.used)
			}
		}
		unfinished = slices.DeleteFunc(unfinished, func(f *File) bool { return !scans[f].work.isSpent() })
	}
	for _, f := range unfinished {
		f.NoteUnread(overBudget)
	}
	found := make([][]*candidate, len(files))
	for i, f := range files {
		found[i] = scans[f].found
	}
	return found, nil
}

func (s *search) scan(f *File, share int) *scan {
	sc := &scan{search: s, file: f, work: meter{limit: share}, states: make([]planState, len(s.plans))}
	applicable := s.applicable[f.sort()]
	for i, plan := range s.plans {
		if applicable[i] {
			sc.enter(i, plan)
		}
	}
	var plans []int
	for _, v := range []version{after, before} {
		f.changedLines(v, func(at int, line *keyword.Haystack) {
			if sc.work.isSpent() {
				return
			}
			plans = s.indexes[v].find(plans[:0], line.Lower(), sc.states)
			for _, i := range plans {
				if state := &sc.states[i]; state.line != int32(at+1) && state.wanted() {
					state.line = int32(at + 1)
					sc.try(i, v, at, line)
				}
			}
		})
	}
	// Most files are now done with. What is let go here is made anew for the few that are needed again.
	sc.states = nil
	if !slices.ContainsFunc(sc.found, func(c *candidate) bool { return c.place.side != nil }) {
		f.sides = [2]*side{}
	}
	return sc
}

// enter readies a plan that applies to the file's sort. One about whole files is a candidate at once.
func (sc *scan) enter(i int, plan *plan) {
	f := sc.file
	if plan.first == nil {
		if plan.refusesPath(f) == "" && (!plan.query.BuiltIn || f.hasCodeChange()) {
			sc.found = append(sc.found, &candidate{plan: plan, file: f, bindings: plan.preamble, verdict: verdict{pending: true}})
		}
		return
	}
	if f.hidden != "" && plan.singlesOut(f) {
		f.NoteUnread(f.hidden)
	}
	if plan.Changed == nil || f.Additions > 0 && f.Deletions > 0 {
		sc.states[i].room = MaxHits
	}
}

func (sc *scan) try(i int, v version, at int, line *keyword.Haystack) {
	plan, state := sc.search.plans[i], &sc.states[i]
	if !plan.first.Keywords().In(line) || !plan.mayHoldOn(line) {
		return
	}
	state.admitted = state.admitted || sc.admits(plan)
	if !state.admitted {
		state.room = 0
		return
	}
	p := place{sc.file.side(v), at}
	sc.work.spend(costOfPattern + len(p.line().Text))
	c, _ := sc.search.subject.anchor(plan, p, plan.preamble)
	if c == nil {
		return
	}
	c.verdict = (&trial{subject: sc.search.subject, candidate: c, work: &sc.work, local: true}).run()
	switch {
	case c.verdict.holds:
		state.room--
		sc.found = append(sc.found, c)
	case c.verdict.pending:
		sc.work.spend(costOfFilling) // for the memory that it holds until its turn
		sc.found = append(sc.found, c)
	case c.verdict.unsure && !state.unsure:
		state.unsure = true
		sc.found = append(sc.found, &candidate{plan: plan, file: sc.file, verdict: c.verdict})
	}
}

// mayHoldOn tests the keywords of the conditions on the plan's own line.
func (p *plan) mayHoldOn(line *keyword.Haystack) bool {
	for i := range p.with {
		c := &p.with[i]
		if c.Where == rules.InLine && c.Match != nil && c.Of == "" && c.Lines == "" && p.Changed == nil && !c.Match.Keywords().In(line) {
			return false
		}
	}
	return true
}

// admits reports whether the plan may hold anywhere in the file: by its path, and by the keywords of its conditions.
// Where these are missing from the hunks they may yet stand in the whole file.
func (sc *scan) admits(plan *plan) bool {
	if plan.refusesPath(sc.file) != "" {
		return false
	}
	for j := range plan.with {
		c := &plan.with[j]
		where := scopeOf(c, true)
		if spansFiles(where) {
			break // later conditions may start from a line of another file
		}
		if c.Match == nil || where == rules.InPath || where == rules.InTitle || where == rules.InDescription || !sc.file.whole && where != rules.InHunk && c.Lines != rules.AddedLines && c.Lines != rules.RemovedLines {
			continue
		}
		if !c.Match.Keywords().In(sc.file.haystack(after)) && !c.Match.Keywords().In(sc.file.haystack(before)) {
			return false
		}
	}
	return true
}

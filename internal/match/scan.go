package match

// scan is the search of one file. It changes nothing but itself and the file, so that files can be searched side by side.
type scan struct {
	search *Search
	file   *File
	states []planState
	// found holds the candidates that hold, or still may. tried has a plan's index for each line that was examined.
	found []*candidate
	tried []int
}

type planState struct {
	// line is the line that the plan was last tried on, counted from 1.
	line int32
	// tries and hits are how many more of each the plan may have in this file.
	tries, hits int8
}

func (s *Search) scan(f *File, applicable []bool, tallies []tally) *scan {
	sc := &scan{search: s, file: f, states: make([]planState, len(s.plans))}
	for i, plan := range s.plans {
		switch {
		case !applicable[i], plan.Changed != nil && (f.Additions == 0 || f.Deletions == 0):
		case plan.first == nil:
			if plan.refusesPath(f) == "" {
				sc.found = append(sc.found, &candidate{plan: plan, file: f, bindings: s.preambles[i], verdict: verdict{pending: true}})
			}
		case plan.looksAround() && tallies[i].tries >= maxTriesInChange:
		case tallies[i].hits >= MaxHits:
			sc.states[i] = planState{tries: maxTriesInFile, hits: 1} // only to count the file
		default:
			sc.states[i] = planState{tries: maxTriesInFile, hits: MaxHits}
		}
	}
	for _, v := range []version{after, before} {
		f.changedLines(v, func(at int, lower string) {
			s.indexes[v].each(lower, func(i int) {
				if state := &sc.states[i]; state.tries > 0 && state.hits > 0 && state.line != int32(at+1) {
					sc.try(i, v, at, lower)
				}
			})
		})
	}
	sc.states = nil
	return sc
}

func (sc *scan) try(i int, v version, at int, lower string) {
	plan, state := sc.search.plans[i], &sc.states[i]
	if state.line == 0 && plan.refusesPath(sc.file) != "" {
		state.tries = 0
		return
	}
	state.line = int32(at + 1)
	if keywords := plan.first.Keywords(); !keywords.In(lower) {
		return
	}
	c, _ := sc.search.subject.anchor(plan, place{sc.file.side(v), at}, sc.search.preambles[i])
	if c == nil {
		return
	}
	state.tries--
	sc.tried = append(sc.tried, i)
	c.verdict = (&trial{subject: sc.search.subject, candidate: c, local: true}).run()
	if c.verdict.holds {
		state.hits--
	}
	if c.verdict.holds || c.verdict.pending || c.verdict.unsure {
		sc.found = append(sc.found, c)
	}
}

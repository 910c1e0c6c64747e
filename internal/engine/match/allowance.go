package match

// allowance bounds the work on one case, so that the cost stays linear in the size of the change.
type allowance struct {
	// looks counts lines that hold the case's keywords, and tries those of them that match and are new.
	looks, tries, triesInFile int
	// pending counts the lines that are followed into other files.
	pending int
	// hits is how many are enough: the question is settled, and more would only add to its count of files.
	hits int
}

// allowanceOf is tight for the built-in rules, of which there are hundreds: one with common keywords gives up on a
// very large change, while one with rare keywords sees all of it. A team's plain pattern always sees all.
func allowanceOf(p *plan, files int) allowance {
	const all, manyFiles = 1 << 30, 300
	switch {
	case p.query.BuiltIn && files > manyFiles:
		return allowance{looks: 200, tries: 100, triesInFile: 100, pending: 3, hits: FirstHits}
	case p.query.BuiltIn:
		return allowance{looks: 600, tries: 300, triesInFile: 100, pending: 30, hits: 20}
	case p.looksAround():
		return allowance{looks: all, tries: all, triesInFile: 1000, pending: 1000, hits: all}
	}
	return allowance{all, all, all, all, all}
}

// maxUnsure is how many lines of a case may wait for their file to be read before no more such are looked for.
const maxUnsure = 20

// tally counts what a plan has used so far.
type tally struct{ looks, tries, hits, pending, unsure int }

func (t tally) exhausts(a allowance) bool {
	return t.looks >= a.looks || t.tries >= a.tries || t.hits >= a.hits || t.pending >= a.pending
}

// admit counts a candidate, and reports whether the allowance has room for it.
func (t *tally) admit(c *candidate) bool {
	switch {
	case c.verdict.holds:
		t.hits++
	case !c.verdict.pending:
		t.unsure++
	case c.place.side != nil:
		t.pending++
		return t.pending <= c.plan.allowance.pending
	}
	return true
}

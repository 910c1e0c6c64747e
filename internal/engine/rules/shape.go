package rules

import "slices"

// maxSpellings bounds the list of all the texts that a part of a pattern matches.
const maxSpellings = 48

// shape is what is known of a part of a pattern: every text that it matches, or else what those contain.
type shape struct {
	spellings []string
	needs     Keywords
}

func (s shape) keywords() Keywords {
	switch {
	case s.spellings == nil:
		return s.needs
	case slices.Contains(s.spellings, ""):
		return Keywords{}
	}
	return Keywords{words: s.spellings}
}

// sequence is the shape of parts that follow each other.
func sequence(parts []shape) shape {
	if len(parts) == 1 {
		return parts[0]
	}
	var needs Keywords
	require := func(s shape) {
		if k := s.keywords(); !k.always() {
			needs.all = append(needs.all, k)
		}
	}
	empty := []string{""}
	run, whole := empty, true
	for _, next := range parts {
		// An optional part only multiplies the spellings of a run that is long enough already.
		dilutes := len(run[0]) > 3 && slices.Contains(next.spellings, "") && len(next.spellings) > 1
		if next.spellings != nil && !dilutes && (len(run)*len(next.spellings) <= maxSpellings || len(run) == 1) {
			run = product(run, next.spellings)
			continue
		}
		require(shape{spellings: run})
		run, whole = next.spellings, false
		if run == nil || dilutes {
			require(next)
			run = empty
		}
	}
	if whole {
		return shape{spellings: run}
	}
	require(shape{spellings: run})
	if len(needs.all) == 1 {
		return shape{needs: needs.all[0]}
	}
	slices.SortStableFunc(needs.all, func(a, b Keywords) int { return len(a.words) + len(a.either) - len(b.words) - len(b.either) })
	return shape{needs: needs}
}

func product(heads, tails []string) []string {
	switch {
	case len(heads) == 1 && heads[0] == "":
		return tails
	case len(tails) == 1 && tails[0] == "":
		return heads
	}
	all := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

// choice is the shape of alternatives.
func choice(parts []shape) shape {
	if len(parts) == 1 {
		return parts[0]
	}
	var needs Keywords
	for _, s := range parts {
		switch {
		case s.spellings != nil:
			needs.words = append(needs.words, s.spellings...)
		case s.needs.always():
			return shape{}
		default:
			needs.either = append(needs.either, s.needs)
		}
	}
	switch {
	case len(needs.either) == 0:
		return shape{spellings: needs.words}
	case slices.Contains(needs.words, ""):
		return shape{}
	}
	return shape{needs: needs}
}

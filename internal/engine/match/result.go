package match

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

const (
	// MaxHits is how many hits of a query are described. The rest count only as files.
	MaxHits = 1000
	// FirstHits is how many hits make a question's fingerprint. Comments store it, so this number must stay.
	FirstHits = 5
)

// Result is what a query found.
type Result struct {
	// Hits are best first: by weight, and then in the order of the change.
	Hits []Hit
	// Files are all the files with a hit.
	Files []*File
	// Unchecked is set if the query needed more of the repository than was at hand.
	Unchecked bool
}

func weightOf(c *rules.Case) int { return cmp.Or(c.Weight, rules.DefaultWeight) }

// verdict finishes a candidate's trial, if that waits for other files.
func (s *search) verdict(c *candidate) verdict {
	switch {
	case !c.verdict.pending:
	case s.work.isSpent() && c.file != nil && c.plan.looksAround():
		c.file.NoteUnread(overBudget)
		c.verdict = verdict{}
	default:
		c.verdict = (&trial{ctx: s.ctx, subject: s.subject, candidate: c, work: &s.work}).run()
	}
	return c.verdict
}

// wantedWhole lists the files whose new content could change a result or would name its function, the most telling first.
func (s *search) wantedWhole() []*File {
	worth, hits := map[*File]int{}, make([]int, len(s.queries))
	var files []*File
	for _, c := range s.candidates {
		if c.file == nil || c.file.whole || c.file.Binary || c.file.NoPatch || hits[c.plan.slot] >= MaxHits {
			continue
		}
		v, value := s.verdict(c), weightOf(c.plan.Case)
		if v.holds && c.place.side != nil && (v.unsure || c.lacksFunction() || c.lacksHeader()) {
			// To confirm a question matters more than to find one, and a rule's first hit more than its others.
			value += 200 / (1 + hits[c.plan.slot])
			hits[c.plan.slot]++
		} else if !v.unsure {
			continue
		}
		if worth[c.file] == 0 {
			files = append(files, c.file)
		}
		worth[c.file] = max(worth[c.file], value)
	}
	slices.SortStableFunc(files, func(a, b *File) int { return worth[b] - worth[a] })
	return files
}

// lacksFunction reports whether the hunks hide the function's name from a question that uses it,
// or might hide that the line is in a test.
func (c *candidate) lacksFunction() bool {
	if c.file.Language == source.Rust && len(c.plan.Kinds) > 0 {
		return true
	}
	return strings.Contains(c.plan.Ask+c.plan.Fact, "${function") && c.place.outline().Function(c.place.at).Name == ""
}

// lacksHeader reports whether the hunks hide the lines in which the file might say that it is generated.
func (c *candidate) lacksHeader() bool {
	return c.plan.query.BuiltIn && c.file.mayBeGenerated && c.file.hunks[0].NewStart > 1
}

// results returns a result for each query.
func (s *search) results(all []*candidate) []Result {
	byQuery := make([][]*candidate, len(s.queries))
	for _, c := range all {
		byQuery[c.plan.slot] = append(byQuery[c.plan.slot], c)
	}
	results := make([]Result, len(s.queries))
	for slot, candidates := range byQuery {
		slices.SortStableFunc(candidates, func(a, b *candidate) int { return weightOf(b.plan.Case) - weightOf(a.plan.Case) })
		results[slot] = s.result(candidates)
		results[slot].Unchecked = results[slot].Unchecked || s.unchecked[slot]
	}
	return results
}

// searchWhole reads the files whose hunks are not enough, and finds their candidates anew.
func (s *search) searchWhole() error {
	wanted, err := s.subject.affordable(s.ctx, s.wantedWhole())
	if err != nil {
		return err
	}
	if err := s.subject.readWhole(s.ctx, wanted); err != nil {
		return err
	}
	var whole []*File
	places := map[*change.File]int{}
	for _, f := range wanted {
		if f.fullFile != nil {
			s.applicableTo(f.fullFile) // its header may give it another kind
			places[f.File], whole = len(whole), append(whole, f.fullFile)
		}
	}
	found, err := s.scanAll(whole)
	if err != nil {
		return err
	}
	var all []*candidate
	for _, c := range s.candidates {
		if i, isWhole := places[c.changed()]; isWhole {
			all, found[i] = append(all, found[i]...), nil
		} else {
			all = append(all, c)
		}
	}
	s.candidates = all
	return nil
}

func (s *search) result(candidates []*candidate) Result {
	var r Result
	// A file that has been read whole is another *File, so both are known by the change's.
	counted, taken := map[*change.File]bool{}, map[place]bool{}
	for _, c := range candidates {
		if counted[c.changed()] && (len(r.Hits) == MaxHits || c.place.side == nil || taken[c.place]) {
			continue
		}
		v := s.verdict(c)
		r.Unchecked = r.Unchecked || v.unchecked
		if !v.holds {
			continue
		}
		if len(r.Hits) < MaxHits {
			r.Hits, taken[c.place] = append(r.Hits, c.hit(v)), true
		}
		if !counted[c.changed()] && c.file != nil {
			r.Files = append(r.Files, c.file)
		}
		counted[c.changed()] = true
	}
	// The first hits stay the first, so that a fingerprint does not depend on which files could be read whole.
	first := min(len(r.Hits), FirstHits)
	for _, hits := range [][]Hit{r.Hits[:first], r.Hits[first:]} {
		slices.SortStableFunc(hits, func(a, b Hit) int { return b.Weight - a.Weight })
	}
	return r
}

func (c *candidate) changed() *change.File {
	if c.file == nil {
		return nil
	}
	return c.file.File
}

package match

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"pr-walkthrough/internal/change"
	"pr-walkthrough/internal/source"
)

const (
	// MaxCandidates is how many lines of a change are examined for one case that has conditions around its line,
	// and MaxCandidatesInFile how many of one file. They keep the cost linear in the size of the change.
	MaxCandidates       = 200
	MaxCandidatesInFile = 25
	// maxPlainInFile is the same for a case whose every candidate is a hit.
	maxPlainInFile = 3
	// batch is how many files are searched side by side before full cases retire.
	batch = 64
)

// Search holds the candidates of some queries in a subject.
type Search struct {
	subject *Subject
	queries []Query
	plans   []*plan
	// preambles are the captures from the title and description, by plan.
	preambles []bindings
	indexes   [2]*index
	// applicable says, for each sort of file, which plans may fire on it.
	applicable map[fileSort][]bool
	candidates []*candidate
	verdicts   map[*candidate]verdict
}

type fileSort struct {
	language source.Language
	kind     source.Kind
	status   change.Status
}

func (f *File) sort() fileSort { return fileSort{f.Language, f.Kind, f.Status} }

// Search finds the candidates of each query.
func (s *Subject) Search(queries []Query) *Search {
	search := &Search{
		subject: s, queries: queries, indexes: [2]*index{{}, {}},
		applicable: map[fileSort][]bool{}, verdicts: map[*candidate]verdict{},
	}
	for slot := range queries {
		for i := range queries[slot].Cases {
			plan := newPlan(&queries[slot].Cases[i], &queries[slot], slot)
			b, failed := s.preamble(plan)
			switch {
			case failed != "":
			case plan.aboutFiles():
				search.plans, search.preambles = append(search.plans, plan), append(search.preambles, b)
			default:
				search.candidates = append(search.candidates, &candidate{plan: plan, bindings: b})
			}
		}
	}
	search.buildIndexes()
	search.findCandidates()
	return search
}

// buildIndexes enters only the plans that some file calls for, as deriving keywords is most of a small change's cost.
func (s *Search) buildIndexes() {
	var changed [2]bool
	for _, f := range s.subject.Files {
		s.applicableTo(f)
		changed[after], changed[before] = changed[after] || f.Additions > 0, changed[before] || f.Deletions > 0
	}
	needed := make([]bool, len(s.plans))
	for _, applicable := range s.applicable {
		for i, plan := range s.plans {
			needed[i] = needed[i] || applicable[i] && plan.first != nil && changed[plan.version]
		}
	}
	words := make([][]string, len(s.plans))
	sideBySide(len(s.plans), func(i int) {
		if needed[i] {
			keywords := s.plans[i].first.Keywords()
			words[i] = keywords.Rarest()
		}
	})
	for i, plan := range s.plans {
		if needed[i] {
			s.indexes[plan.version].add(i, words[i])
		}
	}
}

func (s *Search) applicableTo(f *File) []bool {
	if s.applicable[f.sort()] == nil {
		applicable := make([]bool, len(s.plans))
		for i, plan := range s.plans {
			applicable[i] = plan.refusesSort(f) == ""
		}
		s.applicable[f.sort()] = applicable
	}
	return s.applicable[f.sort()]
}

func (s *Search) findCandidates() {
	counts := map[*plan]int{}
	room := s.room(counts)
	for files := range slices.Chunk(s.subject.Files, batch) {
		found := make([][]*candidate, len(files))
		sideBySide(len(files), func(i int) { found[i] = s.inFile(files[i], s.applicable[files[i].sort()], room) })
		for _, c := range slices.Concat(found...) {
			if counts[c.plan]++; counts[c.plan] <= MaxCandidates || !c.plan.looksAround() || c.plan.first == nil {
				s.candidates = append(s.candidates, c)
			}
		}
		room = s.room(counts)
	}
}

// room says how many candidates each plan may still find in one file.
func (s *Search) room(counts map[*plan]int) []int8 {
	room := make([]int8, len(s.plans))
	for i, plan := range s.plans {
		switch {
		case plan.first == nil, !plan.looksAround() && counts[plan] >= MaxHits:
			room[i] = 1
		case !plan.looksAround():
			room[i] = maxPlainInFile
		case counts[plan] < MaxCandidates:
			room[i] = MaxCandidatesInFile
		}
	}
	return room
}

// inFile finds a file's candidates. It changes nothing but the file, so that files can be searched side by side.
func (s *Search) inFile(f *File, applicable []bool, room []int8) []*candidate {
	var found []*candidate
	room = slices.Clone(room)
	for i, plan := range s.plans {
		if !applicable[i] || plan.Changed != nil && (f.Additions == 0 || f.Deletions == 0) {
			room[i] = 0
		} else if plan.first == nil && plan.refusesPath(f) == "" {
			found = append(found, &candidate{plan: plan, file: f, bindings: s.preambles[i]})
		}
	}
	// triedOn holds, for each plan, the line that it was last tried on, counted from 1.
	triedOn := make([]int32, len(s.plans))
	for _, v := range []version{after, before} {
		f.changedLines(v, func(at int, lower string) {
			s.indexes[v].each(lower, func(i int) {
				if room[i] == 0 || triedOn[i] == int32(at+1) {
					return
				}
				plan, first := s.plans[i], triedOn[i] == 0
				triedOn[i] = int32(at + 1)
				if first && plan.refusesPath(f) != "" {
					room[i] = 0
				} else if keywords := plan.first.Keywords(); keywords.In(lower) {
					if c, _ := s.subject.anchor(plan, place{f.side(v), at}, s.preambles[i]); c != nil {
						found = append(found, c)
						room[i]--
					}
				}
			})
		})
	}
	return found
}

// sideBySide calls work for each number below n, on all processors.
func sideBySide(n int, work func(i int)) {
	var (
		next  atomic.Int64
		group sync.WaitGroup
	)
	run := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		group.Go(run)
	}
	run()
	group.Wait()
}

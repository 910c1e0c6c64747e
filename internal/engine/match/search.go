package match

import (
	"context"
	"math/bits"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/source"
)

// batch is how many files are searched side by side, before the cases that have had their share retire.
const batch = 64

// search holds the candidates of some queries in a subject.
type search struct {
	ctx     context.Context
	subject *Subject
	queries []Query
	// plans are the text rules, and treePlans those that have find.
	plans, treePlans []*plan
	// unchecked says of each query whether it needed more of the repository than is at hand.
	unchecked []bool
	indexes   [2]*index
	// applicable says, for each sort of file, which plans may fire on it.
	applicable map[fileSort][]bool
	candidates []*candidate
}

type fileSort struct {
	language source.Language
	kind     source.Kind
	status   change.Status
}

func (f *File) sort() fileSort { return fileSort{f.Language, f.Kind, f.Status} }

// Search returns a result for each query. It searches the hunks, and then reads the few files whole where that could change a result.
func (s *Subject) Search(ctx context.Context, queries []Query) ([]Result, error) {
	search := &search{ctx: ctx, subject: s, queries: queries, unchecked: make([]bool, len(queries)), applicable: map[fileSort][]bool{}}
	for slot := range queries {
		for i := range queries[slot].Cases {
			plan := newPlan(&queries[slot].Cases[i], &queries[slot], slot)
			b, failed := s.preamble(plan)
			switch {
			case failed != "":
			case len(plan.Find) > 0:
				search.treePlans, plan.preamble = append(search.treePlans, plan), b
			case plan.aboutFiles():
				plan.number, plan.allowance = len(search.plans), allowanceOf(plan, len(s.Files))
				search.plans, plan.preamble = append(search.plans, plan), b
			default:
				search.candidates = append(search.candidates, &candidate{plan: plan, bindings: b, verdict: verdict{pending: true}})
			}
		}
	}
	search.buildIndexes()
	if err := search.findCandidates(ctx); err != nil {
		return nil, err
	}
	wanted := search.wantedWhole()
	if err := s.readWhole(ctx, wanted); err != nil {
		return nil, err
	}
	inTrees, err := search.findInTrees(ctx)
	if err != nil {
		return nil, err
	}
	results := search.results(append(search.completed(wanted), inTrees...))
	return results, s.failure
}

// buildIndexes enters only the plans that some file calls for, as deriving keywords is a fixed cost that a small change would feel.
func (s *search) buildIndexes() {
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
	inParallel(len(s.plans), func(i int) {
		if needed[i] {
			words[i] = s.plans[i].first.Keywords().Rarest()
		}
	})
	var sizes [2]int
	for i, plan := range s.plans {
		sizes[plan.version] += len(words[i])
	}
	for v, size := range sizes {
		s.indexes[v] = &index{buckets: make([]int32, 1<<bits.Len(uint(2*size))), entries: make([]keyword, 0, size)}
	}
	for i, plan := range s.plans {
		if needed[i] {
			s.indexes[plan.version].add(i, words[i])
		}
	}
}

func (s *search) applicableTo(f *File) []bool {
	if s.applicable[f.sort()] == nil {
		applicable := make([]bool, len(s.plans))
		for i, plan := range s.plans {
			applicable[i] = plan.refusesSort(f) == ""
		}
		s.applicable[f.sort()] = applicable
	}
	return s.applicable[f.sort()]
}

func (s *search) findCandidates(ctx context.Context) error {
	tallies := make([]tally, len(s.plans))
	for files := range slices.Chunk(s.subject.Files, batch) {
		if err := ctx.Err(); err != nil {
			return err
		}
		scans := make([]*scan, len(files))
		inParallel(len(files), func(i int) { scans[i] = s.scan(files[i], s.applicable[files[i].sort()], tallies) })
		for _, scan := range scans {
			for _, used := range scan.used {
				tallies[used.plan].looks += int(used.looks)
				tallies[used.plan].tries += int(used.tries)
			}
			for _, c := range scan.found {
				if tallies[c.plan.number].admit(c) {
					s.candidates = append(s.candidates, c)
				}
			}
		}
	}
	return nil
}

// inParallel calls work for each number below n, on all processors.
func inParallel(n int, work func(i int)) {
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

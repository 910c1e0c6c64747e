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

// search holds the candidates of some queries in a subject.
type search struct {
	ctx     context.Context
	subject *Subject
	queries []Query
	// plans are the text rules, and treePlans those that have find.
	plans, treePlans []*plan
	// factPlans have change.
	factPlans []*plan
	// unchecked says of each query whether it needed more of the repository than is at hand.
	unchecked []bool
	indexes   [2]*index
	// applicable says, for each sort of file, which plans may fire on it.
	applicable map[fileSort][]bool
	candidates []*candidate
	work       meter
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
	search.work.limit = workBudget
	for slot := range queries {
		for i := range queries[slot].Cases {
			plan := newPlan(&queries[slot].Cases[i], &queries[slot], slot)
			b, failed := s.preamble(plan)
			switch {
			case failed != "":
			case len(plan.Find) > 0:
				search.treePlans, plan.preamble = append(search.treePlans, plan), b
			case plan.Change != nil:
				search.factPlans, plan.preamble = append(search.factPlans, plan), b
			case plan.aboutFiles():
				search.plans, plan.preamble = append(search.plans, plan), b
			default:
				search.candidates = append(search.candidates, &candidate{plan: plan, bindings: b, verdict: verdict{pending: true}})
			}
		}
	}
	search.buildIndexes()
	inHunks, err := search.scanAll(s.Files)
	if err != nil {
		return nil, err
	}
	search.candidates = append(search.candidates, slices.Concat(inHunks...)...)
	if err := search.searchWhole(); err != nil {
		return nil, err
	}
	inTrees, err := search.findInTrees(ctx)
	if err != nil {
		return nil, err
	}
	inFacts, err := search.findInFacts(ctx)
	if err != nil {
		return nil, err
	}
	results := search.results(slices.Concat(search.candidates, inTrees, inFacts))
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
		s.indexes[v] = &index{buckets: make([]int32, 1<<bits.Len(uint(2*size))), entries: make([]indexWord, 0, size)}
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

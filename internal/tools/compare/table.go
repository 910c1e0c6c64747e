package compare

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/walkthrough"
)

// Row is one kind of failure, with a cell for each candidate in the order of their rank.
type Row struct {
	Failure string `json:"failure"`
	Cells   []Cell `json:"candidates"`
}

// Cell is what one candidate shows about a kind of failure. It can be guarded in one place and open in another.
type Cell struct {
	Name    string `json:"name"`
	Tested  bool   `json:"tested"`
	Guarded bool   `json:"guarded"`
	Open    bool   `json:"open"`
}

// table puts the kinds that some candidate tests first: a test is the one claim here that can be run.
func table(ranked []Rival, candidates []Candidate) []Row {
	weights := map[string]int{}
	for i, c := range candidates {
		for _, r := range c.Reasons {
			weights[r.Failure] = max(weights[r.Failure], r.Weight)
		}
		for _, control := range ranked[i].controls {
			weights[control.Control.Failure] += 0
		}
		for _, choice := range ranked[i].choices {
			weights[cmp.Or(choice.Gap.Failure, otherKind)] += 0
		}
	}
	rows := []Row{}
	for failure := range weights {
		row, shown := Row{Failure: failure}, false
		for i := range ranked {
			c := cell(&ranked[i], &candidates[i], failure)
			row.Cells, shown = append(row.Cells, c), shown || c.Tested || c.Guarded || c.Open
		}
		if shown {
			rows = append(rows, row)
		}
	}
	untested := func(r Row) int {
		if slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Tested }) {
			return 0
		}
		return 1
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(untested(a)-untested(b), weights[b.Failure]-weights[a.Failure], cmp.Compare(a.Failure, b.Failure))
	})
	return rows
}

// cell calls a kind open for a reason that is more than faint, or that has lines with no guard to set against them.
func cell(r *Rival, c *Candidate, failure string) Cell {
	guarded := len(r.guards(failure)) > 0
	return Cell{
		Name: r.Name, Guarded: guarded,
		Tested: slices.ContainsFunc(r.controls, func(c walkthrough.Control) bool { return isTest(c) && c.Control.Failure == failure }),
		Open: slices.ContainsFunc(c.Reasons, func(r Reason) bool {
			return r.Failure == failure && !r.test && (r.Weight >= faint || len(r.Evidence) > 0 && !guarded)
		}),
	}
}

package walkthrough

import (
	"path"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/source"
)

const (
	maxReadingTests = 2
	maxReading      = 6
	// maxRiskEvidence is how much of a question's evidence counts towards a file's risk.
	maxRiskEvidence = 2
)

// readingOrder lists the changed tests that bear on the questions, and then the files with most at stake.
func readingOrder(files []*match.File, questions []Question) []string {
	risk := riskOf(questions)
	var risky []*match.File
	for _, f := range files {
		if risk[f.Path] > 0 && f.Kind != source.Test {
			risky = append(risky, f)
		}
	}
	slices.SortStableFunc(risky, func(a, b *match.File) int { return risk[b.Path] - risk[a.Path] })
	order := testsOf(files, questions)
	order = order[:min(len(order), maxReadingTests)]
	for _, f := range risky[:min(len(risky), maxReading-len(order))] {
		order = append(order, f.Path)
	}
	return order
}

// riskOf adds up, for each path, the weight of the questions on it. Later evidence of a question counts less.
func riskOf(questions []Question) map[string]int {
	risk := map[string]int{}
	for _, q := range questions {
		for i, e := range q.Evidence[:min(len(q.Evidence), maxRiskEvidence)] {
			weight := q.Weight
			if !q.HasLine() {
				weight /= 4
			}
			risk[e.Path] += 1 + weight/(1+2*i)
		}
	}
	return risk
}

// maxTestsRead bounds the tests whose text is searched for a function's name.
const maxTestsRead = 100

// testsOf lists the changed tests that a question is on, that are named after its file, or that mention its function.
func testsOf(files []*match.File, questions []Question) []string {
	tests := []string{}
	bearing, read := map[string]int{}, 0
	for _, f := range files {
		if f.Kind != source.Test || f.Status == change.Removed || f.Binary {
			continue
		}
		read++
		subject := subjectOf(f.Path)
		for _, q := range questions {
			on := q.Evidence[0].Path
			if on == f.Path && q.HasLine() || on != f.Path && subject != "" && subject == subjectOf(on) ||
				len(q.Function) > len("call") && read <= maxTestsRead && f.Mentions(q.Function) {
				bearing[f.Path] += q.Weight
			}
		}
		if bearing[f.Path] > 0 {
			tests = append(tests, f.Path)
		}
	}
	slices.SortStableFunc(tests, func(a, b string) int { return bearing[b] - bearing[a] })
	return tests
}

// subjectOf is a file's name without its extension and the words that make it a test.
func subjectOf(file string) string {
	name := path.Base(file)
	words := source.Words(strings.TrimSuffix(name, path.Ext(name)))
	return strings.Join(slices.DeleteFunc(words, func(word string) bool {
		return source.SameWord(word, "test") || source.SameWord(word, "spec")
	}), " ")
}

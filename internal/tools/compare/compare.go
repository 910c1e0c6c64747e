// Package compare ranks rival solutions to one ticket by what each leaves open.
//
// It matches nothing itself: the engine gives each candidate's questions, controls and choices, and this package weighs them.
package compare

import (
	"cmp"
	"context"
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
	"pr-walkthrough/internal/tools/ticket"
	"pr-walkthrough/internal/tools/words"
)

// MaxCandidates is the most that one comparison takes.
const MaxCandidates = 20

const subjectFiles = 50

// Rival is what the engine found in one candidate.
type Rival struct {
	Name string
	// subject is its title and its paths, which say what it is about where the ticket does not.
	subject   string
	questions []walkthrough.Question
	changes   []walkthrough.Change
	choices   []walkthrough.Choice
	controls  []walkthrough.Control
	blanks    map[*rules.Gap]walkthrough.Blanks
	// words are those of its production code.
	words words.Set
	// names are the identifiers of its production code, as plainName writes them.
	names map[string]bool
}

// Examine runs the engine on a candidate.
func Examine(ctx context.Context, name string, input walkthrough.Input) (Rival, error) {
	// Gaps are weighed through their choices, so they must not come back as questions too.
	input.Ticket = ""
	w, err := walkthrough.Run(ctx, input)
	if err != nil {
		return Rival{}, err
	}
	r := Rival{Name: name, questions: slices.Concat(w.Questions, w.Cut), changes: w.Changes}
	r.subject = input.Change.Title
	for _, f := range w.Files[:min(len(w.Files), subjectFiles)] {
		r.subject += " " + f.Path
	}
	found, err := walkthrough.Survey(ctx, input)
	r.choices, r.controls, r.blanks, r.words = found.Choices, found.Controls, found.Blanks, codeWords(found.Code)
	r.names = codeNames(found.Code)
	return r, err
}

// Comparison is the result. Its lists are never nil.
type Comparison struct {
	// Candidates are the safest first.
	Candidates []Candidate `json:"candidates"`
	Table      []Row       `json:"table"`
	Gaps       []Gap       `json:"gaps"`
	// Differences are what only some candidates do to the system's outside.
	Differences []Difference `json:"differences"`
	// Ties lists each set of candidates that the evidence can't tell apart.
	Ties [][]string `json:"ties"`
}

// Candidate is one rival's standing.
type Candidate struct {
	Name string `json:"name"`
	Rank int    `json:"rank"`
	// Weight is that of all that it leaves open. It means something only beside its rivals'.
	Weight int `json:"open_weight"`
	// Reasons are the heaviest first.
	Reasons   []Reason               `json:"reasons"`
	Suspected *Suspicion             `json:"suspected,omitempty"`
	Questions []walkthrough.Question `json:"questions"`
}

// Reason is one thing that counts against a candidate.
type Reason struct {
	Rule    string `json:"rule"`
	Failure string `json:"failure"`
	Text    string `json:"reason"`
	Weight  int    `json:"weight"`
	// Evidence is empty for something that only its rivals have.
	Evidence []walkthrough.Evidence `json:"evidence"`

	trigger string
	exact   float64
	// test is set for a missing test, which is no failure in itself.
	test bool
}

// Suspicion is the failure most likely hidden in a candidate. Nothing was run to confirm it.
type Suspicion struct {
	Reason
	Trigger string `json:"trigger"`
}

// faint is the weight below which the mere lack of what a rival has is no ground for suspicion.
const faint = 15

// Compare weighs the rivals against each other and the ticket, which may be empty. Their order changes nothing.
func Compare(rivals []Rival, ticketText string, set *rules.Set) Comparison {
	rivals = slices.SortedStableFunc(slices.Values(rivals), func(a, b Rival) int { return cmp.Compare(a.Name, b.Name) })
	s := newScale(rivals, ticketText, set)
	type judged struct {
		Candidate
		rival Rival
	}
	all := make([]judged, len(rivals))
	for i, r := range rivals {
		reasons := s.reasons(i)
		all[i] = judged{Candidate{
			Name: r.Name, Weight: total(reasons), Reasons: reasons, Suspected: suspect(reasons),
			Questions: append([]walkthrough.Question{}, r.questions...),
		}, r}
	}
	slices.SortStableFunc(all, func(a, b judged) int { return cmp.Compare(a.Weight, b.Weight) })
	c := Comparison{Ties: [][]string{}}
	ranked := make([]Rival, len(all))
	for i, j := range all {
		c.Candidates, ranked[i] = append(c.Candidates, j.Candidate), j.rival
	}
	c.rank()
	c.Table, c.Gaps = table(ranked, c.Candidates), s.openGaps(ranked, ticket.Open(ticketText, set.Gaps))
	c.Differences = differences(ranked)
	return c
}

func (c *Comparison) rank() {
	for first := 0; first < len(c.Candidates); {
		var names []string
		for i := first; i < len(c.Candidates) && c.Candidates[i].Weight == c.Candidates[first].Weight; i++ {
			c.Candidates[i].Rank, names = first+1, append(names, c.Candidates[i].Name)
		}
		if first += len(names); len(names) > 1 {
			c.Ties = append(c.Ties, names)
		}
	}
}

// suspect prefers a reason with lines of the candidate's own, unless it is much lighter than the heaviest.
func suspect(reasons []Reason) *Suspicion {
	failures := slices.DeleteFunc(slices.Clone(reasons), func(r Reason) bool { return r.test || len(r.Evidence) == 0 && r.Weight < faint })
	if len(failures) == 0 {
		return nil
	}
	best := failures[0]
	if i := slices.IndexFunc(failures, func(r Reason) bool { return len(r.Evidence) > 0 }); i >= 0 && failures[i].exact*2 >= best.exact {
		best = failures[i]
	}
	return &Suspicion{best, cmp.Or(best.trigger, kindOf(best.Failure).trigger)}
}

package stats

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
)

// Rule is what became of one rule's questions.
type Rule struct {
	ID string `json:"rule"`
	// Locked says that an owner had locked it on some of these pull requests.
	Locked bool `json:"locked"`
	Questions
	// Reasons were given for dismissing it, and Objections for calling it wrong. The most frequent are first.
	Reasons    []Reason `json:"reasons"`
	Objections []Reason `json:"objections"`

	reasons, objections map[string]int
	// authors were asked, silent merged without a word, and objectors called it wrong.
	authors, silent, objectors people
	newest                     examples
}

// Reason is what people wrote with a command.
type Reason struct {
	Text  string `json:"reason"`
	Count int    `json:"count"`
}

// people holds different logins, but only as many as it takes to be several.
type people []string

func (p *people) add(login string) {
	if login != "" && !p.areSeveral() && !slices.ContainsFunc(*p, func(known string) bool { return strings.EqualFold(known, login) }) {
		*p = append(*p, login)
	}
}

func (p *people) areSeveral() bool { return len(*p) >= several }

// rules holds Rules in the making, by id.
type rules map[string]*Rule

func (all rules) add(pull *queue.SeenPull, raised *outcome.Rule, question *Questions) {
	r := all[raised.ID]
	if r == nil {
		r = &Rule{ID: raised.ID, reasons: map[string]int{}, objections: map[string]int{}, newest: examples{}}
		all[raised.ID] = r
	}
	r.add(question)
	r.Locked = r.Locked || raised.Locked
	if raised.Asked {
		r.authors.add(pull.Author)
	}
	if question.Unanswered > 0 {
		r.silent.add(pull.Author)
	}
	if raised.Dismissed != nil {
		r.reasons[raised.Dismissed.Reason]++
	}
	for _, remark := range raised.Wrong {
		r.objectors.add(remark.By)
		r.objections[remark.Reason]++
	}
}

// sorted finishes the rules, and returns the most frequent first.
func (all rules) sorted() []*Rule {
	list := slices.AppendSeq([]*Rule{}, maps.Values(all))
	for _, r := range list {
		r.Reasons, r.Objections = byFrequency(r.reasons), byFrequency(r.objections)
	}
	slices.SortFunc(list, func(a, b *Rule) int {
		return cmp.Or(b.Asked+b.Observed-a.Asked-a.Observed, cmp.Compare(a.ID, b.ID))
	})
	return list
}

func byFrequency(counts map[string]int) []Reason {
	reasons := []Reason{}
	for text, count := range counts {
		if text != "" {
			reasons = append(reasons, Reason{text, count})
		}
	}
	slices.SortFunc(reasons, func(a, b Reason) int { return cmp.Or(b.Count-a.Count, cmp.Compare(a.Text, b.Text)) })
	return reasons
}

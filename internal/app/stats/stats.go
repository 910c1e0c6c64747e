// Package stats adds up what became of each rule's questions, and names the rules that a repository might quiet.
package stats

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/app/queue"
	"pr-walkthrough/internal/app/worker"
)

// Report holds the repositories by name.
type Report struct {
	Repositories []Repository `json:"repositories"`
}

// Repository holds the rules that were raised in it, the most frequent first.
type Repository struct {
	Name string `json:"repository"`
	// Pulls counts the pull requests that were looked at, with a question or not.
	Pulls int    `json:"pull_requests"`
	Rules []Rule `json:"rules"`
	// Advice is YAML for the repository's rules file. It is empty if no rule is noisy.
	Advice string `json:"advice"`
}

// Rule counts pull requests.
type Rule struct {
	ID        string   `json:"rule"`
	Asked     int      `json:"asked"`
	Observed  int      `json:"observed"`
	Ticked    int      `json:"ticked"`
	Changed   int      `json:"changed"`
	Dismissed int      `json:"dismissed"`
	Reasons   []Reason `json:"reasons"`

	// heeded counts those that were ticked or changed.
	heeded int
}

// Reason is what people gave for dismissing a rule.
type Reason struct {
	Text  string `json:"reason"`
	Count int    `json:"count"`
}

// Read reports on the pull requests that have had an event since the given time.
// only is an OWNER or an OWNER/NAME to keep to, or empty for all.
func Read(ctx context.Context, q *queue.Queue, since time.Time, only string) (Report, error) {
	sums := map[int64]*sum{}
	err := q.StoredStates(ctx, since, func(r queue.StoredPull) error {
		stored, err := worker.DecodeStoredState(r.StoredState)
		if err != nil {
			return fmt.Errorf("%s#%d: %w", r.Repository, r.Number, err)
		}
		s := sums[r.RepositoryID]
		if s == nil {
			s = &sum{rules: map[string]*Rule{}, reasons: map[string]map[string]int{}}
			sums[r.RepositoryID] = s
		}
		s.name = r.Repository // the last is the present one
		s.add(stored)
		return nil
	})
	report := Report{Repositories: []Repository{}}
	for _, s := range sums {
		if owner, _, _ := strings.Cut(s.name, "/"); only == "" || strings.EqualFold(only, owner) || strings.EqualFold(only, s.name) {
			report.Repositories = append(report.Repositories, s.repository())
		}
	}
	slices.SortFunc(report.Repositories, func(a, b Repository) int { return cmp.Or(cmp.Compare(a.Name, b.Name), b.Pulls-a.Pulls) })
	return report, err
}

// sum is a Repository in the making.
type sum struct {
	name    string
	pulls   int
	rules   map[string]*Rule
	reasons map[string]map[string]int
}

func (s *sum) rule(id string) *Rule {
	if s.rules[id] == nil {
		s.rules[id], s.reasons[id] = &Rule{ID: id, Reasons: []Reason{}}, map[string]int{}
	}
	return s.rules[id]
}

func (s *sum) add(stored worker.StoredState) {
	count := func(n *int, happened bool) {
		if happened {
			*n++
		}
	}
	s.pulls++
	for id, t := range stored.Tallies {
		r := s.rule(id)
		count(&r.Asked, t.Asked)
		count(&r.Observed, t.Observed && !t.Asked)
		count(&r.Ticked, t.Ticked)
		count(&r.Changed, t.Changed)
		count(&r.heeded, t.Ticked || t.Changed)
	}
	for id, d := range stored.Dismissals {
		s.rule(id).Dismissed++
		if d.Reason != "" {
			s.reasons[id][d.Reason]++
		}
	}
}

func (s *sum) repository() Repository {
	repo := Repository{Name: s.name, Pulls: s.pulls, Rules: []Rule{}}
	for _, id := range slices.Sorted(maps.Keys(s.rules)) {
		r := *s.rules[id]
		for _, text := range slices.Sorted(maps.Keys(s.reasons[id])) {
			r.Reasons = append(r.Reasons, Reason{text, s.reasons[id][text]})
		}
		slices.SortStableFunc(r.Reasons, func(a, b Reason) int { return b.Count - a.Count })
		repo.Rules = append(repo.Rules, r)
	}
	slices.SortStableFunc(repo.Rules, func(a, b Rule) int { return b.Asked + b.Observed - a.Asked - a.Observed })
	repo.Advice = advice(repo)
	return repo
}

// Package stats adds up what became of the questions, by week, rule and repository, and names the rules that are not worth asking.
package stats

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
)

// Filter says which pull requests and questions count. Its zero value takes all.
type Filter struct {
	// Since keeps those with an event since then.
	Since time.Time
	// Place is an OWNER or an OWNER/NAME.
	Place string
	// Rule keeps only that rule's questions.
	Rule string
}

// Selection is the pull requests that pass a Filter, newest first, each under its repository's present name.
type Selection struct {
	filter Filter
	pulls  []*queue.SeenPull
}

// Read selects pull requests from the database.
func Read(ctx context.Context, q *queue.Queue, filter Filter) (Selection, error) {
	pulls, err := q.SeenPulls(ctx, filter.Since)
	return selectFrom(pulls, filter), err
}

func selectFrom(pulls []*queue.SeenPull, filter Filter) Selection {
	latest := map[int64]*queue.SeenPull{}
	for _, pull := range pulls {
		if known := latest[pull.RepositoryID]; known == nil || pull.LastSeen.After(known.LastSeen) {
			latest[pull.RepositoryID] = pull
		}
	}
	s := Selection{filter: filter}
	for _, pull := range pulls {
		pull.Repository = latest[pull.RepositoryID].Repository
		if filter.Place != "" && !strings.EqualFold(filter.Place, pull.Repository) && !strings.EqualFold(filter.Place, ownerOf(pull.Repository)) {
			continue
		}
		if filter.Rule != "" {
			pull.Rules = slices.DeleteFunc(pull.Rules, func(r outcome.Rule) bool { return !strings.EqualFold(r.ID, filter.Rule) })
		}
		s.pulls = append(s.pulls, pull)
	}
	slices.SortFunc(s.pulls, func(a, b *queue.SeenPull) int {
		return cmp.Or(b.FirstSeen.Compare(a.FirstSeen), cmp.Compare(a.RepositoryID, b.RepositoryID), b.Number-a.Number)
	})
	return s
}

func ownerOf(repository string) string {
	owner, _, _ := strings.Cut(repository, "/")
	return owner
}

// Report is what became of the questions. Its lists are never nil.
type Report struct {
	Total Totals `json:"total"`
	// Weeks run from the oldest to the newest, with no gap.
	Weeks []Week `json:"weeks"`
	// Rules are the most frequent first.
	Rules []*Rule `json:"rules"`
	// Repositories are in order of name.
	Repositories []*Repository `json:"repositories"`
	Advice       []Advice      `json:"advice"`

	filter Filter
	newest examples
}

// Week holds the pull requests that the App first saw in it.
type Week struct {
	// Monday is a date in UTC.
	Monday string `json:"week"`
	Totals
}

// Repository holds the rules that were raised in it, the most frequent first.
type Repository struct {
	Name string `json:"repository"`
	Totals
	Rules []*Rule `json:"rules"`
	// Advice is YAML for the repository's rules file. It may be empty.
	Advice string `json:"advice"`

	newest examples
}

// Report adds the selection up.
func (s Selection) Report() *Report {
	r := &Report{Weeks: s.weeks(), filter: s.filter, newest: examples{}}
	everywhere := rules{}
	byOwner, byRepository, repositories := map[string]rules{}, map[string]rules{}, map[string]*Repository{}
	for _, pull := range s.pulls {
		name, owner := pull.Repository, ownerOf(pull.Repository)
		if byOwner[owner] == nil {
			byOwner[owner] = rules{}
		}
		if repositories[name] == nil {
			repositories[name], byRepository[name] = &Repository{Name: name, newest: examples{}}, rules{}
		}
		repository := repositories[name]
		week := &r.Weeks[len(r.Weeks)-1-weeksBetween(pull.FirstSeen, s.pulls[0].FirstSeen)]
		var all Questions
		for i := range pull.Rules {
			raised := &pull.Rules[i]
			question := questionOf(&pull.Pull, raised)
			all.add(&question)
			for _, group := range []rules{everywhere, byOwner[owner], byRepository[name]} {
				group.add(pull, raised, &question)
			}
			everywhere[raised.ID].newest.addQuestions(pull, &question)
		}
		for _, totals := range []*Totals{&r.Total, &week.Totals, &repository.Totals} {
			totals.Pulls.add(&pull.Pull)
			totals.Questions.add(&all)
		}
		r.newest.add(pull, &all)
		repository.newest.add(pull, &all)
	}
	r.Rules, r.Repositories = everywhere.sorted(), []*Repository{}
	for _, name := range slices.Sorted(maps.Keys(repositories)) {
		repositories[name].Rules = byRepository[name].sorted()
		r.Repositories = append(r.Repositories, repositories[name])
	}
	r.advise(byOwner)
	return r
}

const weekLength = 7 * 24 * time.Hour

// mondayOf relies on Go's time starting on a Monday.
func mondayOf(t time.Time) time.Time { return t.UTC().Truncate(weekLength) }

func weeksBetween(earlier, later time.Time) int {
	return int(mondayOf(later).Sub(mondayOf(earlier)) / weekLength)
}

// weeks returns the empty weeks that the selection spans.
func (s Selection) weeks() []Week {
	if len(s.pulls) == 0 {
		return []Week{}
	}
	first := s.pulls[len(s.pulls)-1].FirstSeen
	weeks := make([]Week, 1+weeksBetween(first, s.pulls[0].FirstSeen))
	for i := range weeks {
		weeks[i].Monday = mondayOf(first).AddDate(0, 0, 7*i).Format(time.DateOnly)
	}
	return weeks
}

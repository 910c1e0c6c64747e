package stats

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pr-walkthrough/internal/app/outcome"
	"pr-walkthrough/internal/app/queue"
	engine "pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/output/document"
)

var monday = time.Date(2026, time.March, 2, 0, 0, 0, 0, time.UTC)

// history makes pull requests.
type history struct {
	pulls []*queue.SeenPull
	ids   map[string]int64
}

// add adds a merged pull request, which has a comment if a rule was asked.
func (h *history) add(repository, author string, at time.Time, raised ...outcome.Rule) *queue.SeenPull {
	if h.ids == nil {
		h.ids = map[string]int64{}
	}
	if h.ids[repository] == 0 {
		h.ids[repository] = int64(len(h.ids) + 1)
	}
	number := len(h.pulls) + 1
	pull := &queue.SeenPull{Key: queue.Key{RepositoryID: h.ids[repository], Number: number}, Repository: repository, FirstSeen: at, LastSeen: at}
	pull.Pull = outcome.Pull{
		URL: fmt.Sprintf("https://github.test/%s/pull/%d", repository, number), Author: author, Merged: true, Rules: raised,
		Commented: slices.ContainsFunc(raised, func(r outcome.Rule) bool { return r.Asked }),
	}
	h.pulls = append(h.pulls, pull)
	return pull
}

func (h *history) report() *Report { return selectFrom(h.pulls, Filter{}).Report() }

func wrongBy(login, reason string) []outcome.Remark {
	return []outcome.Remark{{By: login, Reason: reason}}
}

func oneOfEach() *history {
	h := &history{}
	h.add("acme/shop", "ann", monday, outcome.Rule{ID: "a", Asked: true, Answered: true, Ticked: true}, outcome.Rule{ID: "b", Asked: true})
	h.add("acme/shop", "bob", monday.Add(weekLength-time.Second), outcome.Rule{ID: "a", Asked: true, Observed: true, Changed: true})
	h.add("acme/shop", "bob", monday, outcome.Rule{ID: "a", Asked: true}).Merged = false
	h.add("acme/shop", "ann", monday).Off = true
	later := monday.Add(2 * weekLength)
	h.add("acme/shop", "ann", later, outcome.Rule{ID: "a", Asked: true, Wrong: wrongBy("ann", "a test")}).Repository = "acme/store"
	h.add("acme/web", "cat", later, outcome.Rule{ID: "a", Asked: true, Dismissed: &outcome.Remark{Reason: "known"}})
	h.add("other/app", "dan", later, outcome.Rule{ID: "b", Observed: true, Changed: true})
	return h
}

func TestTheCounts(t *testing.T) {
	r := oneOfEach().report()
	const want = `{"pull_requests":7,"commented":5,"observed_only":1,"off":1,"asked":6,"observed":1,"answered":1,"ticked":1,"changed":1,"wrong":1,"dismissed":1,"unanswered":1}`
	if got, _ := json.Marshal(r.Total); string(got) != want {
		t.Errorf("the total is %s", got)
	}
	var got []string
	for _, week := range r.Weeks {
		got = append(got, fmt.Sprint(week.Monday, " ", week.Seen, week.Asked))
	}
	for _, repository := range r.Repositories {
		got = append(got, fmt.Sprint(repository.Name, " ", repository.Seen, repository.Rules[0].Asked))
	}
	for _, rule := range r.Rules {
		got = append(got, fmt.Sprint(rule.ID, " ", rule.Asked, rule.Reasons, rule.Objections))
	}
	if want := []string{
		"2026-03-02 4 4", "2026-03-09 0 0", "2026-03-16 3 2", "acme/store 5 4", "acme/web 1 1", "other/app 1 0", "a 5 [{known 1}] [{a test 1}]", "b 1 [] []",
	}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEachNumberHasItsPullRequests(t *testing.T) {
	for _, filter := range []Filter{{}, {Place: "ACME"}, {Place: "acme/store"}, {Rule: "B"}} {
		selection := selectFrom(oneOfEach().pulls, filter)
		total := selection.Report().Total
		for _, m := range Measures() {
			listed := 0
			for _, pull := range selection.List(m).Pulls {
				listed += max(len(pull.Rules), 1)
			}
			if listed != total.of(m) {
				t.Errorf("%+v: %d are %s, and %d are listed", filter, total.of(m), m, listed)
			}
		}
	}
	var out bytes.Buffer
	d := document.New(&out, false)
	selectFrom(oneOfEach().pulls, Filter{Place: "acme", Rule: "b"}).List(Asked).Show(d)
	if err := d.Flush(); err != nil || out.String() != "2026-03-02  https://github.test/acme/shop/pull/1  b\n" {
		t.Errorf("%q, %v", &out, err)
	}
}

func TestAdvice(t *testing.T) {
	type asking struct {
		times, people, repositories int
		rule                        outcome.Rule
		open                        bool
	}
	silence, wrong := outcome.Rule{}, outcome.Rule{Wrong: wrongBy("", "")}
	for name, c := range map[string]struct {
		askings []asking
		want    string
	}{
		"silence":                    {[]asking{{10, 3, 1, silence, false}}, "acme/r0"},
		"silence in many places":     {[]asking{{30, 5, 3, silence, false}}, "acme"},
		"too few askings":            {[]asking{{9, 3, 1, silence, false}}, ""},
		"too few people":             {[]asking{{20, 2, 1, silence, false}}, ""},
		"not merged yet":             {[]asking{{20, 3, 1, silence, true}}, ""},
		"replies are no silence":     {[]asking{{10, 3, 1, silence, false}, {2, 1, 1, outcome.Rule{Answered: true}, false}}, ""},
		"dismissals accept it":       {[]asking{{20, 5, 1, outcome.Rule{Dismissed: &outcome.Remark{}}, false}}, ""},
		"wrong":                      {[]asking{{6, 3, 1, wrong, true}, {4, 1, 1, outcome.Rule{Changed: true}, false}}, "acme/r0"},
		"wrong, says one person":     {[]asking{{6, 1, 1, wrong, true}, {4, 3, 1, outcome.Rule{Changed: true}, false}}, ""},
		"wrong, but heeded as often": {[]asking{{5, 3, 1, wrong, true}, {5, 1, 1, outcome.Rule{Ticked: true}, false}}, ""},
		"locked":                     {[]asking{{20, 3, 1, wrong, false}, {1, 1, 1, outcome.Rule{Locked: true}, false}}, ""},
	} {
		h := &history{}
		for _, a := range c.askings {
			for i := range a.times {
				rule, person := a.rule, fmt.Sprint("person", i%a.people)
				rule.ID, rule.Asked = "1e3", true
				if rule.Wrong != nil {
					rule.Wrong = wrongBy(person, "")
				}
				h.add(fmt.Sprint("acme/r", i%a.repositories), person, monday, rule).Merged = !a.open
			}
		}
		var places []string
		for _, advice := range h.report().Advice {
			places = append(places, advice.For)
			layer, problems := engine.Parse("rules.yaml", []byte("rules: [{id: '1e3', ask: 'Why?', paths: [x]}]\n"+advice.YAML))
			if set, more := engine.Combine(layer); len(problems)+len(more) > 0 || len(set.Off) != 1 {
				t.Errorf("%s: this does not switch the rule off:\n%s%v %v", name, advice.YAML, problems, more)
			}
		}
		if got := strings.Join(places, " "); got != c.want {
			t.Errorf("%s: the advice is for %q, want %q", name, got, c.want)
		}
	}
}

func TestAnEditedIDStaysOneValue(t *testing.T) {
	if got, want := scalar("a\nmode: observe"), `"a\nmode: observe"`; got != want {
		t.Fatalf("%s, want %s", got, want)
	}
}

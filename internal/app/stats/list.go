package stats

import (
	"fmt"
	"slices"
	"time"

	"pr-walkthrough/internal/app/queue"
)

// Listed is a pull request behind a number.
type Listed struct {
	Repository string `json:"repository"`
	Number     int    `json:"number"`
	// URL is empty for one that has had no event since an upgrade from the first release.
	URL       string `json:"url"`
	FirstSeen string `json:"first_seen"`
	// Rules are those whose questions the number counts.
	Rules []string `json:"rules"`
}

// Name is OWNER/NAME#NUMBER.
func (l Listed) Name() string { return fmt.Sprint(l.Repository, "#", l.Number) }

func listed(pull *queue.SeenPull) Listed {
	return Listed{pull.Repository, pull.Number, pull.URL, pull.FirstSeen.UTC().Format(time.DateOnly), []string{}}
}

// List holds the pull requests behind a number, newest first.
type List struct {
	Pulls []Listed `json:"pull_requests"`
}

// List returns the pull requests behind a number.
func (s Selection) List(m Measure) List {
	list := List{[]Listed{}}
	ofQuestions := slices.Contains(questionMeasures, m)
	for _, pull := range s.pulls {
		ids := []string{}
		for i := range pull.Rules {
			if question := questionOf(&pull.Pull, &pull.Rules[i]); ofQuestions && *question.of(m) > 0 {
				ids = append(ids, pull.Rules[i].ID)
			}
		}
		if len(ids) > 0 || m.holds(&pull.Pull) {
			entry := listed(pull)
			entry.Rules = ids
			list.Pulls = append(list.Pulls, entry)
		}
	}
	return list
}

// mostExamples is how many pull requests the page names behind each number.
const mostExamples = 10

// examples holds the first pull requests that each measure counts.
type examples map[Measure][]*queue.SeenPull

func (e examples) add(pull *queue.SeenPull, questions *Questions) {
	for _, m := range pullMeasures {
		if m.holds(&pull.Pull) {
			e.keep(m, pull)
		}
	}
	e.addQuestions(pull, questions)
}

func (e examples) addQuestions(pull *queue.SeenPull, questions *Questions) {
	for _, m := range questionMeasures {
		if *questions.of(m) > 0 {
			e.keep(m, pull)
		}
	}
}

func (e examples) keep(m Measure, pull *queue.SeenPull) {
	if len(e[m]) < mostExamples {
		e[m] = append(e[m], pull)
	}
}

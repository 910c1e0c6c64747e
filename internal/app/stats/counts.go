package stats

import (
	"slices"

	"pr-walkthrough/internal/app/outcome"
)

// Measure names a number of the report.
type Measure string

// The first three count pull requests, and the others questions. A rule asks one question of a pull request at most.
const (
	Seen       Measure = "seen"
	Commented  Measure = "commented"
	Off        Measure = "off"
	Asked      Measure = "asked"
	Observed   Measure = "observed"
	Answered   Measure = "answered"
	Ticked     Measure = "ticked"
	Changed    Measure = "changed"
	Wrong      Measure = "wrong"
	Dismissed  Measure = "dismissed"
	Unanswered Measure = "unanswered"
)

var (
	pullMeasures     = []Measure{Seen, Commented, Off}
	questionMeasures = []Measure{Asked, Observed, Answered, Ticked, Changed, Wrong, Dismissed, Unanswered}
)

// Measures lists them all.
func Measures() []Measure { return slices.Concat(pullMeasures, questionMeasures) }

func (m Measure) meaning() string {
	return map[Measure]string{
		Seen: "pull requests that the App looked at", Commented: "those that got a comment", Off: "those whose comment someone switched off",
		Asked: "questions that a comment showed", Observed: "questions that were raised, but kept silent by their mode",
		Answered: "answered in a reply or the description", Ticked: "ticked", Changed: "followed by a push that changed their lines",
		Wrong: "called a bad question", Dismissed: "accepted as true, and hidden", Unanswered: "merged with none of these",
	}[m]
}

// holds reports whether one of the pullMeasures counts the pull request.
func (m Measure) holds(pull *outcome.Pull) bool {
	return m == Seen || m == Commented && pull.Commented || m == Off && pull.Off
}

// Pulls counts pull requests.
type Pulls struct {
	Seen      int `json:"pull_requests"`
	Commented int `json:"commented"`
	// ObservedOnly counts those with no comment, but a question that its mode kept silent.
	ObservedOnly int `json:"observed_only"`
	Off          int `json:"off"`
}

func (p *Pulls) add(pull *outcome.Pull) {
	p.Seen++
	p.Commented += one(pull.Commented)
	p.ObservedOnly += one(!pull.Commented && slices.ContainsFunc(pull.Rules, func(r outcome.Rule) bool { return r.Observed }))
	p.Off += one(pull.Off)
}

func (p *Pulls) of(m Measure) int {
	return map[Measure]int{Seen: p.Seen, Commented: p.Commented, Off: p.Off}[m]
}

// Questions counts questions. Several things can happen to one.
type Questions struct {
	Asked      int `json:"asked"`
	Observed   int `json:"observed"`
	Answered   int `json:"answered"`
	Ticked     int `json:"ticked"`
	Changed    int `json:"changed"`
	Wrong      int `json:"wrong"`
	Dismissed  int `json:"dismissed"`
	Unanswered int `json:"unanswered"`

	// fates counts each question that was asked once, under the most telling thing that happened to it.
	fates [fateCount]int
}

type fate int

const (
	ledToChange fate = iota
	gotAnswer
	wasDismissed
	calledWrong
	mergedInSilence
	stillOpen
	fateCount
)

// questionOf counts one question.
func questionOf(pull *outcome.Pull, r *outcome.Rule) Questions {
	q := Questions{
		Asked: one(r.Asked), Observed: one(r.Observed && !r.Asked), Answered: one(r.Answered), Ticked: one(r.Ticked),
		// Lines that nobody was asked about also change, and that proves nothing.
		Changed: one(r.Changed && r.Asked), Wrong: one(len(r.Wrong) > 0), Dismissed: one(r.Dismissed != nil),
	}
	switch {
	case !r.Asked:
	case len(r.Wrong) > 0:
		q.fates[calledWrong] = 1
	case r.Changed:
		q.fates[ledToChange] = 1
	case r.Answered, r.Ticked:
		q.fates[gotAnswer] = 1
	case r.Dismissed != nil:
		q.fates[wasDismissed] = 1
	case pull.Merged:
		q.fates[mergedInSilence], q.Unanswered = 1, 1
	default:
		q.fates[stillOpen] = 1
	}
	return q
}

func (q *Questions) add(other *Questions) {
	for _, m := range questionMeasures {
		*q.of(m) += *other.of(m)
	}
	for f, n := range other.fates {
		q.fates[f] += n
	}
}

// of takes one of the questionMeasures.
func (q *Questions) of(m Measure) *int {
	fields := [...]*int{&q.Asked, &q.Observed, &q.Answered, &q.Ticked, &q.Changed, &q.Wrong, &q.Dismissed, &q.Unanswered}
	return fields[slices.Index(questionMeasures, m)]
}

// heeded counts the questions that someone took to be true.
func (q *Questions) heeded() int {
	return q.fates[ledToChange] + q.fates[gotAnswer] + q.fates[wasDismissed]
}

func one(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

// Totals are the counts of some pull requests and their questions.
type Totals struct {
	Pulls
	Questions
}

func (t *Totals) of(m Measure) int {
	if slices.Contains(pullMeasures, m) {
		return t.Pulls.of(m)
	}
	return *t.Questions.of(m)
}

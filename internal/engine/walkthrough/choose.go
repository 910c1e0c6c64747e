package walkthrough

import (
	"cmp"
	"slices"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

// tier puts questions on request last, locked ones first, a team's before the built-in ones, and within each, those with a line first.
func (q *Question) tier() int {
	tier := 0
	if q.OnRequest {
		tier += 8
	}
	if !q.locked {
		tier += 4
	}
	if q.BuiltIn {
		tier += 2
	}
	if !q.HasLine() {
		tier++
	}
	return tier
}

// choose ranks questions, merges those on the same line, and drops those that another makes needless.
func choose(all []Question) []Question {
	slices.SortStableFunc(all, func(a, b Question) int { return cmp.Or(a.tier()-b.tier(), b.Weight-a.Weight) })
	chosen := []Question{}
	for _, q := range all {
		if slices.ContainsFunc(all, func(other Question) bool { return other.makesNeedless(q) }) {
			continue
		}
		// A team wrote each of its rules in order to see it asked, so only built-in questions merge into others.
		if i := slices.IndexFunc(chosen, q.sharesLine); i >= 0 && q.BuiltIn && !q.locked {
			chosen[i].Merged = append(chosen[i].Merged, q)
		} else {
			chosen = append(chosen, q)
		}
	}
	return chosen
}

func (q *Question) sharesLine(other Question) bool {
	a, b := q.Evidence[0], other.Evidence[0]
	return q.HasLine() && q.OnRequest == other.OnRequest && a.Path == b.Path && a.Side == b.Side && a.Line == b.Line
}

// makesNeedless is never true of a question on request and one that is asked unprompted.
func (q *Question) makesNeedless(other Question) bool {
	return (!q.OnRequest || other.OnRequest) && (q.locked || !other.locked) && (q.names(other) || q.coversArea(other))
}

// names reports whether q's rule says that it replaces other's. A question with a line is replaced only in the same file.
func (q *Question) names(other Question) bool {
	return q.Rule != other.Rule && (other.BuiltIn || !q.BuiltIn) && slices.Contains(q.replaces, other.Rule) && !slices.Contains(other.replaces, q.Rule) &&
		(!other.HasLine() || q.touches(other.Evidence[0].Path))
}

// coversArea reports whether q is a built-in line question on a file of the area that other asks about.
func (q *Question) coversArea(other Question) bool {
	return q.BuiltIn && other.BuiltIn && q.HasLine() && !other.HasLine() && other.touches(q.Evidence[0].Path)
}

func (q *Question) touches(path string) bool {
	return slices.ContainsFunc(q.files, func(f *match.File) bool { return f.Path == path })
}

// withinBudget cuts ranked questions to the budget, and keeps their order. A locked question is never cut.
//
// A team's questions about paths rank high and say little. So the places go to the best line question, the best question
// of all, the other line questions, and then the rest.
func withinBudget(ranked []Question, budget int) (shown, cut []Question) {
	isFinding := func(q Question) bool { return q.HasLine() && !q.OnRequest }
	best := slices.IndexFunc(ranked, isFinding)
	kept, left := make([]bool, len(ranked)), budget
	for i, q := range ranked {
		if q.locked && !q.OnRequest {
			kept[i], left = true, left-1
		}
	}
	for _, claims := range []func(i int) bool{
		func(i int) bool { return i == best },
		func(i int) bool { return i == 0 },
		func(i int) bool { return isFinding(ranked[i]) },
		func(int) bool { return true },
	} {
		for i := range ranked {
			if left > 0 && !kept[i] && claims(i) {
				kept[i], left = true, left-1
			}
		}
	}
	shown = []Question{}
	for i, q := range ranked {
		if kept[i] {
			shown = append(shown, q)
		} else {
			cut = append(cut, q)
		}
	}
	return shown, cut
}

// waitsForRequest reports whether the question is asked only of someone who asked for the walkthrough.
func (q *Question) waitsForRequest() bool {
	pathsCount := q.threshold == rules.ThresholdAny || q.threshold == rules.ThresholdNormal
	return q.mode == rules.ModeRequest || q.BuiltIn && !q.HasLine() && !pathsCount
}

// startsComment reports whether the question alone passes the threshold.
func (q *Question) startsComment() bool {
	return !q.OnRequest && (!q.minor || q.threshold == rules.ThresholdAny)
}

// startsComment reports whether the change alone passes the threshold.
func (c *Change) startsComment(threshold rules.Threshold) bool {
	return threshold != rules.ThresholdLines && slices.Contains([]string{"endpoint", "table", "column", "job", "permission"}, c.Kind)
}

// topicOf returns the first question's topic if most of the questions share it.
func topicOf(questions []Question) string {
	questions = slices.DeleteFunc(slices.Clone(questions), func(q Question) bool { return q.OnRequest })
	if len(questions) == 0 || questions[0].topic == "" || questions[0].minor {
		return ""
	}
	first, sharing := questions[0], 0
	for _, q := range questions {
		if q.topic == first.topic {
			sharing++
		}
	}
	if 2*sharing <= len(questions) {
		return ""
	}
	return fill(first.topic, func(name string) (string, bool) { return map[string]string{"function": first.Function}[name], true })
}

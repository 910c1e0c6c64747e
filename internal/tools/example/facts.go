package example

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/walkthrough"
)

// FactFiles lists the files of facts that have samples and no rule of their name. Each stands as a rule with no condition,
// whose trials test the set's extractors.
func (s Suite) FactFiles(set *rules.Set) []*rules.Rule {
	var files []*rules.Rule
	for _, e := range set.Facts {
		id := RuleOf(rules.Source{Path: e.Origin.File})
		if s[id] != nil && set.Find(id) == nil && !slices.ContainsFunc(files, func(r *rules.Rule) bool { return r.ID == id }) {
			files = append(files, &rules.Rule{ID: id, Origin: e.Origin})
		}
	}
	return files
}

// runFacts wants each trial to give exactly the changes that it lists under "shows".
func runFacts(ctx context.Context, set *rules.Set, trials []Trial) ([]Result, error) {
	results := make([]Result, len(trials))
	for i, t := range trials {
		w, err := walkthrough.Run(ctx, t.Samples[0].Input(&rules.Set{Facts: set.Facts}))
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", t.File, t.Line, err)
		}
		r := Result{Trial: t, Sample: t.Samples[0]}
		for _, c := range w.Changes {
			r.Shown = append(r.Shown, strings.TrimSuffix(fmt.Sprintf("%s %s %s: %s", c.Change, c.Kind, c.Name, c.Detail), ": "))
		}
		switch missed := t.unmarkedChange(w.Changes); {
		case !t.NearMiss && len(t.shows) == 0:
			r.Failure = `the sample has no "-- shows --" section, and shows ` + listed(r.Shown)
		case !slices.Equal(slices.Sorted(slices.Values(r.Shown)), slices.Sorted(slices.Values(t.shows))):
			r.Failure = "shows " + listed(r.Shown)
		case missed > 0:
			r.Failure = fmt.Sprintf("did not point to line %d, which is marked", missed)
		}
		results[i] = r
	}
	return results, nil
}

// unmarkedChange returns the first marked line of the archive on which no change stands, or 0.
func (t Trial) unmarkedChange(changes []walkthrough.Change) int {
	first := 0
	for at := range t.marked {
		stands := slices.ContainsFunc(changes, func(c walkthrough.Change) bool { return place{c.Path, c.Side, c.Line} == at })
		if !stands && (first == 0 || t.lines[at] < first) {
			first = t.lines[at]
		}
	}
	return first
}

func listed(entries []string) string {
	if len(entries) == 0 {
		return "nothing"
	}
	return strings.Join(entries, " | ")
}

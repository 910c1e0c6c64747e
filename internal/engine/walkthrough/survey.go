package walkthrough

import (
	"context"
	"strings"

	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// Findings is what a change holds, whatever its ticket says.
type Findings struct {
	Choices  []Choice
	Controls []Control
	// Blanks holds, for each gap, what the change suggests for its lines for the ticket.
	Blanks map[*rules.Gap]Blanks
	// Code is the added lines of production code that are no comments.
	Code []string
}

// Choice is the way in which a change makes the decision of a gap.
type Choice struct {
	Gap    *rules.Gap
	Choice *rules.Choice
	// Chose is the choice's words with their captures filled in.
	Chose string
	// Risk is the weight that the matching case states. It is 0 for a sound choice.
	Risk     int
	Evidence []Evidence

	result match.Result
}

// Control is a guard, a test or a sign of risk that a change holds.
type Control struct {
	Control  *rules.Control
	Fact     string
	Evidence []Evidence
}

// Blanks maps the name of a blank, such as key for <key>, to masked code.
type Blanks map[string]string

// Fill completes the blanks that it has code for.
func (b Blanks) Fill(line string) string {
	var pairs []string
	for name, value := range b {
		pairs = append(pairs, "<"+name+">", "`"+value+"`")
	}
	return strings.NewReplacer(pairs...).Replace(line)
}

func productionLines(pattern *rules.Pattern) match.Query {
	kinds := []string{string(source.Source), string(source.ViewFile), string(source.Migration)}
	return match.Query{Cases: []rules.Case{{Kinds: kinds, In: []string{"code", "strings"}, Added: pattern}}}
}

// gapQueries has one query for each choice, and a last one for the blanks.
func gapQueries(gap *rules.Gap) []match.Query {
	queries := make([]match.Query, len(gap.Choices)+1)
	for i, choice := range gap.Choices {
		queries[i] = match.Query{Cases: choice.Expand(choice.Any), BuiltIn: gap.Origin.BuiltIn}
	}
	if gap.Fills != nil {
		queries[len(gap.Choices)] = productionLines(gap.Fills)
	}
	return queries
}

func controlQuery(control *rules.Control) match.Query {
	return match.Query{Cases: control.Expand(control.Any), BuiltIn: control.Origin.BuiltIn}
}

// firstChoice takes the results of gapQueries.
func firstChoice(gap *rules.Gap, results []match.Result) (Choice, bool) {
	for i := range gap.Choices {
		if result := results[i]; len(result.Hits) > 0 {
			return Choice{gap, &gap.Choices[i], speaker(result)(gap.Choices[i].Chose), result.Hits[0].Case.Weight, evidenceOf(result), result}, true
		}
	}
	return Choice{}, false
}

// blanksOf takes the results of gapQueries. The first line that has a value for a blank gives it.
func blanksOf(gap *rules.Gap, results []match.Result) Blanks {
	blanks := Blanks{}
	for _, hit := range results[len(gap.Choices)].Hits {
		for name, value := range hit.Values {
			if blanks[name] == "" && value != "" && strings.Contains(gap.Fills.String(), "<"+name+">") {
				blanks[name] = code(maskedValue(hit, name))
			}
		}
	}
	return blanks
}

// Survey finds the choices that a change makes on each of the rules' gaps, and the controls that it holds.
func Survey(ctx context.Context, input Input) (Findings, error) {
	r, err := newRun(ctx, input)
	if err != nil {
		return Findings{}, err
	}
	queries := []match.Query{productionLines(rules.NewPattern(`\S(?:.*\S)?`))}
	for _, control := range input.Rules.Controls {
		queries = append(queries, controlQuery(control))
	}
	for _, gap := range input.Rules.Gaps {
		queries = append(queries, gapQueries(gap)...)
	}
	results, err := r.subject.Search(ctx, queries)
	if err != nil {
		return Findings{}, err
	}

	found := Findings{Blanks: map[*rules.Gap]Blanks{}}
	for _, hit := range results[0].Hits {
		found.Code = append(found.Code, hit.Values["match"])
	}
	results = results[1:]
	for i, control := range input.Rules.Controls {
		if result := results[i]; len(result.Hits) > 0 {
			found.Controls = append(found.Controls, Control{control, speaker(result)(result.Hits[0].Case.Fact), evidenceOf(result)})
		}
	}
	results = results[len(input.Rules.Controls):]
	for _, gap := range input.Rules.Gaps {
		if choice, made := firstChoice(gap, results); made {
			found.Choices = append(found.Choices, choice)
		}
		found.Blanks[gap], results = blanksOf(gap, results), results[len(gap.Choices)+1:]
	}
	return found, nil
}

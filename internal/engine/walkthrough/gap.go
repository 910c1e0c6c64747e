package walkthrough

import (
	"cmp"
	"context"
	"strings"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
)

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

// Control is a guard or a test that a change holds.
type Control struct {
	Control  *rules.Control
	Fact     string
	Evidence []Evidence
}

func choiceQueries(gap *rules.Gap) []match.Query {
	queries := make([]match.Query, len(gap.Choices))
	for i, choice := range gap.Choices {
		queries[i] = match.Query{Cases: choice.Expand(choice.Any), BuiltIn: gap.Origin.BuiltIn}
	}
	return queries
}

// firstChoice takes the results of choiceQueries, and any after them.
func firstChoice(gap *rules.Gap, results []match.Result) (Choice, bool) {
	for i := range gap.Choices {
		if result := results[i]; len(result.Hits) > 0 {
			return Choice{gap, &gap.Choices[i], speaker(result)(gap.Choices[i].Chose), result.Hits[0].Case.Weight, evidenceOf(result), result}, true
		}
	}
	return Choice{}, false
}

// soundChoiceWeight ranks the question about a choice that is no hazard below most others. Alone, a built-in one starts no comment.
const soundChoiceWeight = 30

// gapQuestion ties what the ticket left open to the guess that the code made.
func gapQuestion(open match.OpenGap, choice Choice) Question {
	gap, best := open.Gap, choice.result.Hits[0]
	asked := Fill(gap.Ask, open.Values)
	text := "The ticket leaves open " + Fill(gap.Decision, open.Values) + "; these lines chose " + choice.Chose + ". Is that meant?"
	if gap.Decision == "" {
		text = asked + " These lines chose " + choice.Chose + ": is that meant?"
	}
	fact := "The ticket says only `" + code(mask.File{}.Line(open.Phrase)) + "`. " + speaker(choice.result)(best.Case.Fact)
	return Question{
		Rule: gap.ID, Part: rules.Decision, Text: text, FileCount: len(choice.result.Files),
		Evidence: append(choice.Evidence[:1:1], Evidence{Side: New, Line: open.Line, EndLine: open.Line, Excerpt: excerptLine(mask.File{}, open.Sentence)}),
		Related:  []Evidence{},
		Fact:     strings.TrimSpace(fact), Answer: "The decision, written into the ticket. " + asked, FollowUp: asked,
		Failure: gap.Failure, Function: code(best.Values["function"]), Weight: cmp.Or(choice.Risk, soundChoiceWeight),
		Fingerprint: fingerprint(gap.ID, choice.result), BuiltIn: gap.Origin.BuiltIn, files: choice.result.Files, Places: []string{gapPlace(gap.ID)},
		minor: choice.Risk == 0 && gap.Origin.BuiltIn,
	}
}

// Survey finds the choices that a change makes on each of the rules' gaps, whatever the ticket says, and the controls that it holds.
func Survey(ctx context.Context, input Input) ([]Choice, []Control, error) {
	r, err := newRun(ctx, input)
	if err != nil {
		return nil, nil, err
	}
	gaps := input.Rules.Gaps
	var queries []match.Query
	for _, control := range r.input.Rules.Controls {
		queries = append(queries, match.Query{Cases: control.Expand(control.Any), BuiltIn: control.Origin.BuiltIn})
	}
	for _, gap := range gaps {
		queries = append(queries, choiceQueries(gap)...)
	}
	results, err := r.subject.Search(ctx, queries)
	if err != nil {
		return nil, nil, err
	}

	var controls []Control
	for i, control := range r.input.Rules.Controls {
		if result := results[i]; len(result.Hits) > 0 {
			controls = append(controls, Control{control, speaker(result)(result.Hits[0].Case.Fact), evidenceOf(result)})
		}
	}
	results = results[len(r.input.Rules.Controls):]
	var choices []Choice
	for _, gap := range gaps {
		if choice, made := firstChoice(gap, results); made {
			choices = append(choices, choice)
		}
		results = results[len(gap.Choices):]
	}
	return choices, controls, nil
}

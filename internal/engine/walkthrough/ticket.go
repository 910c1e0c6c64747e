package walkthrough

import (
	"cmp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// The weights of a choice that the ticket rules out, and of the lack of what it demands.
const (
	ContradictionWeight = 90
	omissionWeight      = 80
)

// slightRisk is the weight up to which a built-in choice matters only beside a rival's.
const slightRisk = 30

// probe is something that the ticket makes us look for, and the question that the results of its queries may raise.
type probe struct {
	queries []match.Query
	ask     func([]match.Result) (Question, bool)
}

func probesOf(ticket match.Ticket, set *rules.Set) []probe {
	var probes []probe
	open := ticket.Gaps(set.Gaps)
	for _, gap := range set.Gaps {
		i := slices.IndexFunc(open, func(o match.OpenGap) bool { return o.Gap == gap })
		ruledOut := slices.ContainsFunc(gap.Choices, func(c rules.Choice) bool {
			_, found := ticket.Demands(c.Against)
			return found
		})
		if i < 0 && !ruledOut {
			continue
		}
		probes = append(probes, probe{gapQueries(gap), func(results []match.Result) (Question, bool) {
			choice, made := firstChoice(gap, results)
			if !made {
				return Question{}, false
			}
			if said, found := ticket.Demands(choice.Choice.Against); found {
				return contradiction(said, choice), true
			}
			if i < 0 || choice.Risk == 0 || gap.Origin.BuiltIn && choice.Risk <= slightRisk {
				return Question{}, false
			}
			return guess(open[i], choice, blanksOf(gap, results)), true
		}})
	}
	for _, control := range set.Controls {
		if said, found := ticket.Demands(control.Demanded); found {
			probes = append(probes, probe{[]match.Query{controlQuery(control), placeFor(control)}, func(results []match.Result) (Question, bool) {
				return omission(said, control, results[1]), len(results[0].Hits) == 0
			}})
		}
	}
	return probes
}

// placeFor finds the lines at which to ask for a control that is missing: for a test, the tests that there are.
func placeFor(control *rules.Control) match.Query {
	if control.Shows != rules.Tested {
		return match.Query{}
	}
	return match.Query{Cases: []rules.Case{{
		Kinds: []string{string(source.Test)}, In: []string{"code"},
		Added: rules.NewPattern(`\b(?:def test|func Test|function test|it ?[("']|test ?[("'])|@Test|\[(?:Fact|Test|(?:tokio::)?test)`),
	}}}
}

// QuoteTicket makes a sentence of a ticket fit to stand in a question.
func QuoteTicket(sentence string) string {
	return "`" + strings.ReplaceAll(excerptLine(mask.File{}, sentence), "`", "'") + "`"
}

// ticketQuestion stands on the result's best lines, if it has any, and on the ticket's sentence.
// Built-in ones wait for a request, as their precision on real tickets is not measured.
func ticketQuestion(id string, origin rules.Origin, said match.Quote, result match.Result) Question {
	sentence := Evidence{Side: New, Excerpt: excerptLine(mask.File{}, said.Sentence)}
	q := Question{
		Rule: id, Part: rules.Decision, FileCount: len(result.Files), Evidence: []Evidence{sentence}, Related: []Evidence{},
		Fingerprint: fingerprint(id, result), BuiltIn: origin.BuiltIn, files: result.Files, Places: []string{gapPlace(id)},
	}
	if len(result.Hits) > 0 {
		sentence.Line, sentence.EndLine = said.Line, said.Line
		q.Evidence, q.Function = []Evidence{evidenceOf(result)[0], sentence}, code(result.Hits[0].Values["function"])
	}
	if origin.BuiltIn {
		q.mode = rules.ModeRequest
	}
	return q
}

// guess ties what the ticket left open to the way in which the code decided it.
func guess(open match.OpenGap, choice Choice, blanks Blanks) Question {
	gap := open.Gap
	q := ticketQuestion(gap.ID, gap.Origin, open.Quote, choice.result)
	q.FollowUp, q.Failure, q.Weight = Fill(gap.Ask, open.Values), gap.Failure, choice.Risk
	q.Text = "The ticket leaves open " + Fill(gap.Decision, open.Values) + "; these lines chose " + choice.Chose + ". Is that meant?"
	if gap.Decision == "" {
		q.Text = q.FollowUp + " These lines chose " + choice.Chose + ": is that meant?"
	}
	q.Fact = strings.TrimSpace("The ticket says only " + QuoteTicket(open.Phrase) + ". " + speaker(choice.result)(choice.result.Hits[0].Case.Fact))
	q.Answer = "The decision, written into the ticket: " + cmp.Or(blanks.Fill(Fill(gap.TicketLine, open.Values)), q.FollowUp)
	return q
}

func contradiction(said match.Quote, choice Choice) Question {
	q := ticketQuestion(choice.Gap.ID, choice.Gap.Origin, said, choice.result)
	q.Text = "The ticket says " + QuoteTicket(said.Sentence) + "; these lines chose " + choice.Chose + ". Which of the two is right?"
	q.Answer, q.Failure, q.Weight = "A change to the code, or the reason for departing from the ticket, written there.", choice.Gap.Failure, ContradictionWeight
	return q
}

func omission(said match.Quote, control *rules.Control, place match.Result) Question {
	q := ticketQuestion(control.ID, control.Origin, said, place)
	q.Text = "The ticket says " + QuoteTicket(said.Sentence) + "; the change shows no " + Describe(control) + ". Where is it?"
	q.Part, q.Answer, q.Failure, q.Weight = rules.Outcome, "Its name, or why the ticket no longer needs it.", control.Failure, omissionWeight
	return q
}

// Describe names what a control finds, such as "test that runs calls together".
func Describe(control *rules.Control) string {
	what := "code"
	if control.Shows == rules.Tested {
		what = "test"
	}
	return what + " that " + cmp.Or(Fill(control.Fact, nil), "matches `"+control.ID+"`")
}

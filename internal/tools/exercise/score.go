package exercise

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/words"
)

// Mark is the score of one answer.
type Mark struct {
	Points, Of int
	// Basis says what the points are for.
	Basis string
}

// Score holds the four answers against the analysis. The change to the ticket counts most: it outlasts these candidates.
func Score(answers [4]string, analysis *compare.Comparison) [4]Mark {
	var failures, decisions, lines []string
	for _, c := range analysis.Candidates {
		if s := c.Suspected; s != nil && c.Rank == analysis.Candidates[len(analysis.Candidates)-1].Rank {
			failures = append(failures, s.Text+" "+s.Trigger+" "+compare.WordsFor(s.Failure))
		}
	}
	for _, g := range analysis.Gaps {
		decision := g.Question + " " + g.Decision + " " + compare.WordsFor(g.Failure)
		decisions, lines = append(decisions, decision), append(lines, decision+" "+g.TicketLine+" "+g.Acceptance)
	}
	ticket := 0.75 * cover(answers[3], lines, 2)
	if ticket > 0 && regexp.MustCompile(`(?i)\b(?:test|acceptance|assert|expect|verif|given\b)`).MatchString(answers[3]) {
		ticket += 0.25
	}
	mark := func(share float64, of, expected int, basis string) Mark {
		if expected == 0 {
			return Mark{Basis: "the analysis has nothing to hold it against"}
		}
		return Mark{int(math.Round(share * float64(of))), of, basis}
	}
	agreed, pairs := agreement(answers[0], analysis.Candidates)
	return [4]Mark{
		mark(float64(agreed)/float64(max(pairs, 1)), 15, pairs, "pairs in the order of the analysis"),
		mark(cover(answers[1], failures, 1), 25, len(failures), "the failure suspected in the last candidate"),
		mark(cover(answers[2], decisions, 2), 20, len(decisions), "two of the open decisions"),
		mark(ticket, 40, len(lines), "lines for two of them, and a test"),
	}
}

// agreement counts the pairs of unequal rank, and those that the answer names in the same order.
func agreement(answer string, ranked []compare.Candidate) (agreed, pairs int) {
	named := regexp.MustCompile(`\b[A-Z]\b`).FindAllString(answer, -1)
	if len(named) < 2 {
		named = words.Of(answer)
	}
	place := func(c compare.Candidate) int {
		return slices.IndexFunc(named, func(name string) bool { return strings.EqualFold(name, c.Name) })
	}
	for i, safer := range ranked {
		for _, other := range ranked[i+1:] {
			if safer.Rank == other.Rank {
				continue
			}
			pairs++
			if place(safer) >= 0 && place(safer) < place(other) {
				agreed++
			}
		}
	}
	return agreed, pairs
}

// cover is the share of the wanted number of points that an answer makes. Two words in common make a point, and one makes half.
// A word serves one point only.
func cover(answer string, points []string, wanted int) float64 {
	left, plain := words.Stems(answer), words.NewSet("not no any all each other more than then both there they has have will may get say ticket")
	left = slices.DeleteFunc(left, func(stem string) bool { return len(stem) < len("key") || plain[stem] })
	wanted, made := min(wanted, len(points)), 0
	for _, point := range points {
		theirs, taken := words.NewSet(point), 0
		left = slices.DeleteFunc(left, func(stem string) bool {
			if taken == 2 || !theirs[stem] {
				return false
			}
			taken++
			return true
		})
		made += taken
	}
	return min(float64(made)/float64(2*max(wanted, 1)), 1)
}

func showScore(d *document.Document, questions, answers [4]string, marks [4]Mark) {
	d.Heading("Your answers")
	points, of := 0, 0
	for i, m := range marks {
		points, of = points+m.Points, of+m.Of
		d.Item(report.Faint, questions[i])
		d.Detail(report.Plain, answers[i])
		d.Detail(report.Cyan, fmt.Sprintf("%d of %d: %s.", m.Points, m.Of, m.Basis))
	}
	d.Paragraph(report.Bold, fmt.Sprintf("Score: %d of %d.", points, of))
	d.Paragraph(report.Faint, "This is a check of form: it counts the words that your answers share with the analysis, and can't tell whether they are right.")
}

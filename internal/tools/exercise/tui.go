package exercise

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/compare"
	"pr-walkthrough/internal/tools/gaplog"
)

// Attempt is one person's go at an exercise. It reads a line for each answer, from a terminal or a pipe.
type Attempt struct {
	Exercise
	// Entries are the candidates as the person may see them.
	Entries []Entry
	// Analyse compares the entries under the labels that it is given, one for each.
	Analyse func(labels []string) (compare.Comparison, error)
	// Log adds to the gap log. The entry has no date yet.
	Log    func(gaplog.Entry) error
	Random *rand.Rand
	In     io.Reader
	Out    io.Writer

	page  *document.Document
	lines *bufio.Scanner
	err   error
}

// Entry is a candidate's name, which stays hidden until the end, and its change.
type Entry struct {
	Name   string
	Change change.Change
}

// diff leaves out the title and the description, which would tell whose change it is.
func (e *Entry) diff() string {
	var out strings.Builder
	for _, f := range e.Change.Files {
		fmt.Fprintf(&out, "── %s (%s)\n", f.Path, f.Status)
		for _, hunk := range f.Hunks {
			number := hunk.NewStart
			for _, line := range hunk.Lines {
				if line.Op == change.Remove {
					fmt.Fprintf(&out, "     - %s\n", line.Text)
					continue
				}
				fmt.Fprintf(&out, "%4d %c %s\n", number, line.Op, line.Text)
				number++
			}
		}
	}
	return out.String()
}

// ErrNoCommitment says that the input ended too soon for the analysis to be shown.
var ErrNoCommitment = errors.New("the input ended before you committed to a candidate, so the analysis stays hidden")

// Run shows the ticket and the candidates, asks, and only then reveals.
func (s *Attempt) Run() error {
	s.page, s.lines = document.New(s.Out, false), bufio.NewScanner(s.In)
	order, labels := s.Random.Perm(len(s.Entries)), make([]string, len(s.Entries))
	for place, entry := range order {
		labels[entry] = string(rune('A' + place))
	}
	analysis, err := s.Analyse(labels)
	if err != nil {
		return err
	}
	s.present(order, labels)
	questions := [4]string{
		"1. Order the candidates, safest first, and say why.",
		"2. Which failure is most likely hidden in each, and what input or timing would trigger it?",
		"3. What did the ticket fail to say?",
		"4. Which lines would you add to the ticket, acceptance tests included?",
	}
	var answers [4]string
	for i, question := range questions {
		answers[i], _ = s.ask(question)
	}
	choice, committed := s.commit(labels)
	if !committed {
		return errors.Join(s.err, ErrNoCommitment)
	}
	analysis.Show(s.page)
	showScore(s.page, questions, answers, Score(answers, &analysis))
	s.reveal(&analysis, labels, choice)
	return errors.Join(s.reflect(), s.err, s.page.Flush())
}

func (s *Attempt) present(order []int, labels []string) {
	if s.Ticket != "" {
		s.page.Heading("The ticket")
		s.page.Listing("", s.Ticket)
	}
	for _, f := range s.Base {
		s.page.Heading("Existing code: " + f.Path)
		s.page.Listing("", f.Text)
	}
	for _, entry := range order {
		s.page.Heading("Candidate " + labels[entry])
		s.page.Listing("diff", s.Entries[entry].diff())
	}
	s.page.Heading("Answer each question on one line. The analysis comes after you commit.")
}

// ask returns false once the input has ended.
func (s *Attempt) ask(question string) (string, bool) {
	s.page.Paragraph(report.Cyan, question)
	if err := s.page.Flush(); err != nil {
		s.err = err
	}
	if s.err != nil {
		return "", false
	}
	answered := s.lines.Scan()
	if err := s.lines.Err(); err != nil {
		s.err = fmt.Errorf("reading your answer, of at most 64 KB: %w", err)
	}
	return strings.TrimSpace(s.lines.Text()), answered
}

func (s *Attempt) commit(labels []string) (string, bool) {
	for {
		answer, answered := s.ask("Commit to one: which would you merge? Type " + strings.Join(slices.Sorted(slices.Values(labels)), ", ") + ".")
		if answer = strings.Trim(strings.TrimPrefix(strings.ToUpper(answer), "CANDIDATE"), " ."); !answered || slices.Contains(labels, answer) {
			return answer, answered
		}
	}
}

func (s *Attempt) reveal(analysis *compare.Comparison, labels []string, choice string) {
	s.page.Heading("Your choice")
	for _, c := range analysis.Candidates {
		if c.Name == choice {
			s.page.Paragraph(report.Bold, fmt.Sprintf("You chose %s, which has rank %d of %d.", choice, c.Rank, len(labels)))
		}
	}
	var renaming []string
	for i, e := range s.Entries {
		renaming = append(renaming, e.Name, labels[i])
		if s.Wrong == "" {
			s.page.Item(report.Plain, labels[i]+" is "+document.Code(e.Name))
		} else if e.Name == s.Wrong {
			s.page.Paragraph(report.Red, labels[i]+" is the wrong one: it alone fails this exercise's acceptance test.")
		}
	}
	if s.Debrief != "" {
		s.page.Paragraph(report.Plain, strings.NewReplacer(renaming...).Replace(s.Debrief))
	}
}

func (s *Attempt) reflect() error {
	missed, _ := s.ask("Which decision did you miss? Leave the line empty if none.")
	if missed == "" {
		return nil
	}
	if answer, _ := s.ask("Add that to the gap log? [y/N]"); !slices.Contains([]string{"y", "yes"}, strings.ToLower(answer)) {
		return nil
	}
	entry := gaplog.Entry{Ticket: s.Name, Decision: missed, Cost: "missed in an exercise"}
	entry.Guess, _ = s.ask("How was it guessed?")
	entry.Fix, _ = s.ask("What should the ticket have said?")
	return s.Log(entry)
}

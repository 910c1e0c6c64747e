package comment

import (
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
)

// Description stands for the pull request's description where a comment's id is expected.
const Description = 0

// Reply is a comment, or the description, as it is now. Whoever passes it on has checked that By may answer.
type Reply struct {
	Comment int64
	By      string
	// Body is empty for a comment that was deleted.
	Body string
}

// Answer is a statement that was read. It is remembered even when it has lapsed, or it would pass for a new one.
type Answer struct {
	Comment int64
	By      string
	Digest  string
	// Rule and Fingerprint are the question and its lines at that time. Both are empty if its number was not in use.
	Rule, Fingerprint string
}

// AnswerOf returns the latest answer to an entry's question on its present lines.
func (s *State) AnswerOf(e Entry) (Answer, bool) {
	for _, a := range slices.Backward(s.Answers) {
		if a.Rule == e.Rule && a.Fingerprint == e.Fingerprint && a.Fingerprint != "" {
			return a, true
		}
	}
	return Answer{}, false
}

func (s *State) hasRead(comment int64, digest string) bool {
	return slices.ContainsFunc(s.Answers, func(a Answer) bool { return a.Comment == comment && a.Digest == digest })
}

// HasUnread reports whether a reply holds a statement that may answer one of the questions, and that was not read yet.
func (s *State) HasUnread(reply Reply) bool {
	return slices.ContainsFunc(Statements(reply.Body), func(statement Statement) bool {
		_, found := s.Find(statement.Name)
		return (found || statement.ByNumber()) && !s.hasRead(reply.Comment, statement.digest())
	})
}

// withReplies returns the answers after reading a page's replies afresh. s is the state that their writers can have seen.
func (s *State) withReplies(page *Page) []Answer {
	answers, raised := slices.Clone(s.Answers), Raised(&page.Walkthrough)
	for _, reply := range page.Replies {
		answers = s.withReply(answers, reply, raised)
	}
	return answers
}

func (s *State) withReply(answers []Answer, reply Reply, raised map[string]walkthrough.Question) []Answer {
	statements := Statements(reply.Body)
	digests := make([]string, len(statements))
	for i, statement := range statements {
		digests[i] = statement.digest()
	}
	next := State{Answers: slices.DeleteFunc(answers, func(a Answer) bool { return a.Comment == reply.Comment && !slices.Contains(digests, a.Digest) })}
	var cited citations
	if slices.ContainsFunc(statements, func(s Statement) bool { return s.Listed }) {
		cited = citationsOf(reply.Body)
	}
	for i, statement := range statements {
		if next.hasRead(reply.Comment, digests[i]) {
			continue
		}
		e, found := s.Find(statement.Name)
		// An answer by the rule's id in the description goes with the code that it was pushed with.
		if q, stands := ruleNamed(raised, statement.Name); stands && (!found || reply.Comment == Description) {
			e, found = Entry{Rule: q.Rule, Fingerprint: q.Fingerprint}, true
		}
		if statement.ByNumber() || found && (!statement.Listed || cited.refersTo(statement, e.Rule, raised[e.Rule].Text)) {
			next.Answers = append(next.Answers, Answer{reply.Comment, reply.By, digests[i], e.Rule, e.Fingerprint})
		}
	}
	return next.Answers
}

func ruleNamed(raised map[string]walkthrough.Question, name string) (walkthrough.Question, bool) {
	for id, q := range raised {
		if strings.EqualFold(id, name) && !isNumber(name) {
			return q, true
		}
	}
	return walkthrough.Question{}, false
}

// rebind moves the answers to a question from some lines to others.
func (s *State) rebind(rule, from, to string) {
	s.Answers = slices.Clone(s.Answers)
	for i, a := range s.Answers {
		if a.Rule == rule && a.Fingerprint == from {
			s.Answers[i].Fingerprint = to
		}
	}
}

package comment

import (
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
)

// State is what a comment remembers of its pull request. The zero State is that of no comment.
type State struct {
	// Head is the commit that the comment describes, and RulesDigest stands for the rules that judged it.
	Head, RulesDigest string
	// Entries holds every question that the comment has shown, by rising number.
	Entries   []Entry
	Dismissed []Dismissal
	// Answers are in the order in which they were read.
	Answers []Answer
}

// Entry is a question's history. A rule asks at most once, so the number belongs to the rule.
type Entry struct {
	Number int
	Rule   string
	// Fingerprint is that of the lines that last raised the question.
	Fingerprint string
	Ticked      bool
	// TickedBy is empty unless an event has told who.
	TickedBy string
	// Objection is from an author who called the question wrong, and may not hide it.
	Objection Remark
	// New is set until the push after the one that brought the question.
	New bool
	// Gone is set while the question is not raised.
	Gone bool
	// Retired says that it went with a change of the rules, and not by anything that the author did.
	Retired bool
}

// Remark is who gave a command, and why. Either may be empty.
type Remark struct{ By, Reason string }

// Dismissal hides a rule's question on some lines.
type Dismissal struct {
	Rule string
	Remark
	// Wrong says that the question is bad, and not true and accepted.
	Wrong bool
	// Comment is the id of the comment that holds the command.
	Comment int64
	// Places stand for the lines that it covers: see [walkthrough.Question].
	Places []string
	// Pending says that it also covers the lines that raise the question when that is next looked at.
	Pending bool
}

// MaxDismissed is the most rules that can be dismissed on one pull request.
const MaxDismissed = 100

// Find returns the entry that a person means by a rule's id, in any letter case, or by a question's number.
func (s *State) Find(name string) (Entry, bool) {
	for _, e := range s.Entries {
		if strings.EqualFold(e.Rule, name) || strconv.Itoa(e.Number) == name {
			return e, true
		}
	}
	return Entry{}, false
}

// Apply sets boxes as people left them, in order. A tick on lines that have changed since is passed over.
// Clearing the box of an answered question opens it again.
func (s *State) Apply(ticks ...Tick) {
	for _, t := range ticks {
		if s.setBox(t) && !t.Ticked {
			s.rebind(t.Rule, t.Fingerprint, "")
		}
	}
}

func (s *State) setBox(t Tick) (found bool) {
	s.Entries = slices.Clone(s.Entries)
	e := s.entry(t.Rule)
	if e == nil || e.Fingerprint != t.Fingerprint {
		return false
	}
	e.Ticked = t.Ticked
	switch {
	case !t.Ticked:
		e.TickedBy = ""
	case e.TickedBy == "":
		e.TickedBy = t.By
	}
	return true
}

// Object notes beside a question that someone calls it wrong. The zero Remark takes that back.
func (s *State) Object(rule string, remark Remark) {
	s.Entries = slices.Clone(s.Entries)
	if e := s.entry(rule); e != nil {
		e.Objection = remark.brief()
	}
}

// Refingerprint says that a question's lines are the same under another fingerprint, as after its rule was rewritten.
// Its tick and its answers then stay.
func (s *State) Refingerprint(rule, fingerprint string) {
	s.Entries = slices.Clone(s.Entries)
	if e := s.entry(rule); e != nil {
		s.rebind(rule, e.Fingerprint, fingerprint)
		e.Fingerprint = fingerprint
	}
}

// Retire says that a question is no longer raised because the rules have changed.
func (s *State) Retire(rule string) {
	s.Entries = slices.Clone(s.Entries)
	if e := s.entry(rule); e != nil {
		e.Retired = true
	}
}

// Restore fills in what a comment's state has lost, from a copy that was stored. Otherwise the comment's own state
// holds, since it is ahead of the copy after a crash.
func (s *State) Restore(stored State) {
	if s.Head == "" && stored.Head != "" || len(s.Entries) < len(stored.Entries) {
		for _, e := range s.Entries {
			stored.setBox(e.tick())
		}
		*s = stored
		return
	}
	for _, a := range stored.Answers {
		if !s.hasRead(a.Comment, a.Digest) {
			s.Answers = append(slices.Clip(s.Answers), a)
		}
	}
}

// IsOpen reports whether nobody has ticked or answered an entry's question.
func (s *State) IsOpen(e Entry) bool {
	_, answered := s.AnswerOf(e)
	return !e.Ticked && !answered
}

func (s *State) entry(rule string) *Entry {
	for i := range s.Entries {
		if s.Entries[i].Rule == rule {
			return &s.Entries[i]
		}
	}
	return nil
}

func (s *State) isDismissed(rule string) bool {
	return slices.ContainsFunc(s.Dismissed, func(d Dismissal) bool { return d.Rule == rule })
}

// Raised returns a walkthrough's questions by rule, with those that the budget cut, a mode silenced or another stands for.
func Raised(w *walkthrough.Walkthrough) map[string]walkthrough.Question {
	raised := map[string]walkthrough.Question{}
	for _, q := range slices.Concat(w.Questions, w.Cut, w.Observed) {
		raised[q.Rule] = q
		for _, merged := range q.Merged {
			raised[merged.Rule] = merged
		}
	}
	return raised
}

// Inconclusive reports whether a rule may be silent only because something was not read.
func Inconclusive(w *walkthrough.Walkthrough, rule string) bool {
	return len(w.Unread) > 0 || slices.Contains(w.Unchecked, rule)
}

// next returns the state after a page was judged. Its new questions have no numbers yet.
func (s *State) next(page *Page) State {
	next := State{Head: page.Head, RulesDigest: page.RulesDigest, Entries: slices.Clone(s.Entries), Answers: slices.Clone(s.Answers)}
	if !isHex(next.Head) {
		next.Head = ""
	}
	if page.silenced() {
		next.RulesDigest = s.RulesDigest
	}
	for _, d := range s.Dismissed {
		d.Remark = d.brief()
		next.Dismissed = append(next.Dismissed, d)
	}
	raised := Raised(&page.Walkthrough)
	for i := range next.Entries {
		e := &next.Entries[i]
		e.New = e.New && next.Head == s.Head
		switch q, stands := raised[e.Rule]; {
		case stands:
			if e.Fingerprint != q.Fingerprint {
				e.Fingerprint, e.Ticked, e.TickedBy, e.Objection = q.Fingerprint, false, "", Remark{}
			}
			e.New = e.New || e.Gone && next.Head != s.Head
			e.Gone, e.Retired = false, false
		case !page.silenced() && (!Inconclusive(&page.Walkthrough, e.Rule) || s.isDismissed(e.Rule)):
			e.Gone = true
		}
	}
	return next
}

// number gives each question that has none the next number.
func (s *State) number(shown []walkthrough.Question, isNew bool) {
	for _, q := range shown {
		if s.entry(q.Rule) != nil {
			continue
		}
		number := 1
		if n := len(s.Entries); n > 0 {
			number = s.Entries[n-1].Number + 1
		}
		s.Entries = append(slices.Clip(s.Entries), Entry{Number: number, Rule: q.Rule, Fingerprint: q.Fingerprint, New: isNew})
	}
}

// These bounds leave most of a comment to its readers. They hold some 400 questions, 1,500 dismissed places and 150 answers.
const (
	maxEntryBytes     = 16_000
	maxDismissalBytes = 14_000
	maxAnswerBytes    = 8_000
)

// forget drops the oldest questions that are not shown, dismissals and answers, until each fit their room.
// The last entry stays, so that no number is given out twice.
func (s *State) forget(shown []walkthrough.Question) {
	s.Entries = within(s.Entries, maxEntryBytes, func(i int, e Entry) bool {
		return i == len(s.Entries)-1 || slices.ContainsFunc(shown, func(q walkthrough.Question) bool { return q.Rule == e.Rule })
	})
	s.Dismissed = within(s.Dismissed, maxDismissalBytes, func(int, Dismissal) bool { return false })
	s.Answers = within(s.Answers, maxAnswerBytes, func(_ int, a Answer) bool { return a.Rule != "" })
	s.Answers = within(s.Answers, maxAnswerBytes, func(int, Answer) bool { return false })
}

// within drops the first of the parts that are not needed, until the rest encode to at most limit bytes.
func within[T interface{ encode() string }](parts []T, limit int, needed func(int, T) bool) []T {
	over := -limit
	for _, part := range parts {
		over += len(part.encode())
	}
	var kept []T
	for i, part := range parts {
		if over > 0 && !needed(i, part) {
			over -= len(part.encode())
		} else {
			kept = append(kept, part)
		}
	}
	return kept
}

func isHex(id string) bool { return len(id) <= 64 && strings.Trim(id, "0123456789abcdef") == "" }

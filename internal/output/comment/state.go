package comment

import (
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/walkthrough"
)

// State is what a comment remembers of its pull request. The zero State is that of no comment.
type State struct {
	// Head is the commit that the comment describes.
	Head string
	// Entries holds every question that the comment has shown, by rising number.
	Entries []Entry
	// Dismissed lists the rules that were dismissed on this pull request.
	Dismissed []string
}

// Entry is a question's history. A rule asks at most once, so the number belongs to the rule.
type Entry struct {
	Number int
	Rule   string
	// Fingerprint is that of the lines that last raised the question.
	Fingerprint string
	Ticked      bool
	// New is set until the push after the one that brought the question.
	New bool
	// Gone is set while the question is not raised.
	Gone bool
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

// Dismiss adds a rule to Dismissed. It reports false if the list is full, or the id too long to be one.
func (s *State) Dismiss(rule string) bool {
	if slices.Contains(s.Dismissed, rule) {
		return true
	}
	if len(s.Dismissed) >= MaxDismissed || rule == "" || len(rule) > maxName {
		return false
	}
	s.Dismissed = append(slices.Clip(s.Dismissed), rule)
	return true
}

// Apply sets boxes as people left them, in order. A tick on lines that have changed since is passed over.
func (s *State) Apply(ticks ...Tick) {
	s.Entries = slices.Clone(s.Entries)
	for _, t := range ticks {
		if e := s.entry(t.Rule); e != nil && e.Fingerprint == t.Fingerprint {
			e.Ticked = t.Ticked
		}
	}
}

func (s *State) entry(rule string) *Entry {
	for i := range s.Entries {
		if s.Entries[i].Rule == rule {
			return &s.Entries[i]
		}
	}
	return nil
}

// next returns the state after showing some of a page's questions.
func (s *State) next(page *Page, shown []walkthrough.Question) State {
	next := State{Head: page.Head, Entries: slices.Clone(s.Entries), Dismissed: s.Dismissed}
	if !isHex(next.Head) {
		next.Head = ""
	}
	// A question that the budget cut, or that another stands for, is still raised.
	raised := map[string]string{}
	for _, q := range slices.Concat(page.Walkthrough.Questions, page.Walkthrough.Cut, page.Walkthrough.Observed) {
		raised[q.Rule] = q.Fingerprint
		for _, merged := range q.Merged {
			raised[merged.Rule] = merged.Fingerprint
		}
	}
	number := 0
	for i := range next.Entries {
		e := &next.Entries[i]
		number = max(number, e.Number)
		e.New = e.New && next.Head == s.Head
		if page.silenced() {
			continue // the rules did not speak, so nothing is known to be gone
		}
		fingerprint, stands := raised[e.Rule]
		if stands {
			e.Ticked = e.Ticked && e.Fingerprint == fingerprint
			e.New = e.New || e.Gone && next.Head != s.Head
			e.Fingerprint = fingerprint
		}
		e.Gone = !stands
	}
	for _, q := range shown {
		if next.entry(q.Rule) == nil {
			number++
			next.Entries = append(next.Entries, Entry{Number: number, Rule: q.Rule, Fingerprint: q.Fingerprint, New: s.Head != ""})
		}
	}
	next.forget(shown)
	return next
}

// maxStateBytes leaves most of a comment to its readers. It holds some 400 questions.
const maxStateBytes = 16_000

// forget drops the oldest questions that are not shown, and then the oldest dismissals, until the state fits its room.
// The last entry stays, so that no number is given out twice.
func (s *State) forget(shown []walkthrough.Question) {
	over := len(s.encode()) - maxStateBytes
	if over <= 0 {
		return
	}
	var kept []Entry
	for i, e := range s.Entries {
		if over > 0 && i < len(s.Entries)-1 && !slices.ContainsFunc(shown, func(q walkthrough.Question) bool { return q.Rule == e.Rule }) {
			over -= len(e.encode())
		} else {
			kept = append(kept, e)
		}
	}
	s.Entries = kept
	for len(s.Dismissed) > 0 && len(encodeDismissed(s.Dismissed)) > maxStateBytes {
		s.Dismissed = s.Dismissed[1:]
	}
}

func isHex(id string) bool { return len(id) <= 64 && strings.Trim(id, "0123456789abcdef") == "" }

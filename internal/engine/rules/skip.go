package rules

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Skip says which pull requests the App leaves alone.
//
// Each layer adds to the lists. Letter case does not count, * stands for any text,
// and an entry that starts with ! takes back earlier ones.
type Skip struct {
	// Drafts is true unless a layer says otherwise.
	Drafts  *bool    `yaml:"drafts,omitempty"`
	Authors []string `yaml:"authors,omitempty"`
	Labels  []string `yaml:"labels,omitempty"`
	// Titles are whole words anywhere in the title, or after a ^, at its start.
	Titles       []string `yaml:"titles,omitempty"`
	BaseBranches []string `yaml:"base_branches,omitempty"`
	HeadBranches []string `yaml:"head_branches,omitempty"`
}

// PullFacts is what skips look at. Base and Head are names of branches.
type PullFacts struct {
	Draft  bool
	Author string
	Labels []string
	Title  string
	Base   string
	Head   string
}

func (s Skip) with(later Skip) Skip {
	return Skip{
		Drafts:  cmp.Or(later.Drafts, s.Drafts),
		Authors: slices.Concat(s.Authors, later.Authors), Labels: slices.Concat(s.Labels, later.Labels),
		Titles:       slices.Concat(s.Titles, later.Titles),
		BaseBranches: slices.Concat(s.BaseBranches, later.BaseBranches), HeadBranches: slices.Concat(s.HeadBranches, later.HeadBranches),
	}
}

// Skips says why a pull request is left alone, in words that follow "skipped because". It is empty if it is not.
// The reason quotes the rules file, and must be escaped like any text from there.
func (s *Set) Skips(p PullFacts) (reason string) {
	if p.Draft && (s.Skip.Drafts == nil || *s.Skip.Drafts) {
		return "it is a draft"
	}
	for _, test := range []struct {
		what    string
		entries []string
		values  []string
		match   func(entry, value string) bool
	}{
		{"its author matches ", s.Skip.Authors, []string{p.Author}, matchAuthor},
		{"a label matches ", s.Skip.Labels, p.Labels, matchWildcard},
		{"its title matches ", s.Skip.Titles, []string{p.Title}, matchTitle},
		{"its base branch matches ", s.Skip.BaseBranches, []string{p.Base}, matchWildcard},
		{"its head branch matches ", s.Skip.HeadBranches, []string{p.Head}, matchWildcard},
	} {
		for _, value := range test.values {
			if entry := lastMatch(test.entries, value, test.match); entry != "" {
				return test.what + quote(entry)
			}
		}
	}
	return ""
}

// lastMatch returns the entry that selects value, or "".
func lastMatch(entries []string, value string, match func(entry, value string) bool) string {
	for _, entry := range slices.Backward(entries) {
		text, negated := strings.CutPrefix(entry, "!")
		if text != "" && value != "" && match(strings.ToLower(text), strings.ToLower(value)) {
			if negated {
				return ""
			}
			return entry
		}
	}
	return ""
}

// Wildcards selects names. Letter case does not count, * stands for any text, and an entry that starts with ! is an exception.
type Wildcards []string

// Hold reports whether one of the names is selected, and none is an exception. With only exceptions, the second is enough.
func (w Wildcards) Hold(names ...string) bool {
	selects, selected := false, false
	for _, entry := range w {
		entry, excepts := strings.CutPrefix(strings.ToLower(entry), "!")
		matches := slices.ContainsFunc(names, func(name string) bool { return name != "" && matchAuthor(entry, strings.ToLower(name)) })
		if excepts && matches {
			return false
		}
		selects, selected = selects || !excepts, selected || matches
	}
	return selected || !selects
}

// matchAuthor takes a login as GitHub's pages show it too: after an @, and without [bot].
func matchAuthor(entry, login string) bool {
	entry = strings.TrimPrefix(entry, "@")
	return matchWildcard(entry, login) || matchWildcard(entry, strings.TrimSuffix(login, "[bot]"))
}

// matchWildcard knows only *, since brackets are common in logins and labels.
func matchWildcard(entry, value string) bool {
	parts := strings.Split(entry, "*")
	rest, ok := strings.CutPrefix(value, parts[0])
	if len(parts) == 1 {
		return ok && rest == ""
	}
	for _, part := range parts[1 : len(parts)-1] {
		if ok {
			_, rest, ok = strings.Cut(rest, part)
		}
	}
	return ok && strings.HasSuffix(rest, parts[len(parts)-1])
}

// matchTitle finds whole words, so that WIP is not in "swipe".
func matchTitle(entry, title string) bool {
	entry, atStart := strings.CutPrefix(entry, "^")
	if strings.Contains(entry, "*") {
		return matchWildcard(entry, title)
	}
	for i := range title {
		if strings.HasPrefix(title[i:], entry) && !splitsWord(title, i) && !splitsWord(title, i+len(entry)) {
			return true
		}
		if atStart {
			break
		}
	}
	return false
}

func splitsWord(text string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(text[at:])
	return unicode.In(before, unicode.Letter, unicode.Digit) && unicode.In(after, unicode.Letter, unicode.Digit)
}

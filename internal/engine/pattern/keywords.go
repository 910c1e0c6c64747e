package pattern

import (
	"bytes"
	"regexp"
	resyntax "regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// Filter is the words that a text must have for a rule to match in it: one of each group.
type Filter [][]Keyword

// Keyword is a piece of text.
type Keyword struct {
	Text string
	// AnyCase is set if its letter case does not count. Text is then ASCII, in lower case.
	AnyCase bool
}

// MayMatch is false if no node of the text can match.
func (f Filter) MayMatch(src []byte) bool {
	for _, group := range f {
		if !slices.ContainsFunc(group, func(k Keyword) bool { return k.in(src) }) {
			return false
		}
	}
	return true
}

func (k Keyword) in(src []byte) bool {
	text := []byte(k.Text)
	if !k.AnyCase {
		return bytes.Contains(src, text)
	}
	for _, first := range []byte{text[0], byte(unicode.ToUpper(rune(text[0])))} {
		for rest := src; ; rest = rest[1:] {
			at := bytes.IndexByte(rest, first)
			if at < 0 || len(rest)-at < len(text) {
				break
			}
			rest = rest[at:]
			if bytes.EqualFold(rest[:len(text)], text) {
				return true
			}
		}
	}
	return false
}

// Keywords derives a rule's Filter from its patterns and regexes. It parses no pattern, so it is cheap.
func Keywords(r *Rule, utils Utils) Filter {
	return (&keywordFinder{utils, map[string]Filter{}}).rule(r)
}

type keywordFinder struct {
	utils Utils
	known map[string]Filter
}

// maxGroups keeps utils that repeat each other from multiplying a filter.
const maxGroups = 8

var patternWord = regexp.MustCompile(`\w{2,}`)

func (k *keywordFinder) rule(r *Rule) Filter {
	if r == nil {
		return nil
	}
	var f Filter
	// With a selector, the words of the context need not be in the code.
	if r.Pattern != nil && r.Pattern.Selector == "" {
		code := strings.TrimPrefix(strings.TrimSpace(r.Pattern.Context), "<?php")
		for _, w := range patternWord.FindAllString(variable.ReplaceAllString(code, " "), -1) {
			f = append(f, []Keyword{{Text: w}})
		}
	}
	if r.Regex != "" {
		f = append(f, RegexKeywords(r.Regex)...)
	}
	for _, part := range r.All {
		f = append(f, k.rule(part)...)
	}
	var options []Filter
	for _, part := range r.Any {
		options = append(options, k.rule(part))
	}
	f = append(f, either(options)...)
	if r.Matches != "" {
		f = append(f, k.util(r.Matches)...)
	}
	for _, rel := range r.nearby() {
		f = append(f, k.rule(&rel.Rule)...)
	}
	// A constraint holds if nothing was captured under its name, so it counts only for a name of the rule's own pattern.
	if r.Pattern != nil && r.Pattern.Selector == "" && len(r.Constraints) > 0 {
		for _, name := range CaptureNames(&Rule{Pattern: r.Pattern}, nil) {
			f = append(f, k.rule(r.Constraints[name])...)
		}
	}
	slices.SortStableFunc(f, rarerFirst)
	return f[:min(len(f), maxGroups)]
}

func (k *keywordFinder) util(name string) Filter {
	if _, ok := k.known[name]; !ok {
		k.known[name] = nil // while it refers to itself
		k.known[name] = k.rule(k.utils[name])
	}
	return k.known[name]
}

// rarerFirst takes a group whose shortest word is longer to be in fewer files.
func rarerFirst(a, b []Keyword) int { return shortest(b) - shortest(a) }

func shortest(group []Keyword) int {
	return len(slices.MinFunc(group, func(a, b Keyword) int { return len(a.Text) - len(b.Text) }).Text)
}

// either gives a filter that passes what any of the options does.
func either(options []Filter) Filter {
	var group []Keyword
	for _, option := range options {
		if len(option) == 0 {
			return nil
		}
		for _, k := range slices.MinFunc(option, rarerFirst) {
			if !slices.Contains(group, k) {
				group = append(group, k)
			}
		}
	}
	if len(group) == 0 {
		return nil
	}
	return Filter{group}
}

// RegexKeywords gives the Filter of a regex, which may hold ${NAME}.
func RegexKeywords(regex string) Filter {
	parsed, err := resyntax.Parse(reference.ReplaceAllString(regex, "(?:.*)"), resyntax.Perl)
	if err != nil {
		return nil
	}
	return regexFilter(parsed, Keyword{})
}

// regexFilter is given the literal that stands right before re, as the parser turns get|give into g(?:et|ive).
func regexFilter(re *resyntax.Regexp, before Keyword) Filter {
	switch re.Op {
	case resyntax.OpLiteral:
		if k := before.followedBy(re); k.Text != "" {
			return Filter{{k}}
		}
	case resyntax.OpCapture, resyntax.OpPlus:
		return regexFilter(re.Sub[0], before)
	case resyntax.OpRepeat:
		if re.Min > 0 {
			return regexFilter(re.Sub[0], before)
		}
	case resyntax.OpAlternate:
		var options []Filter
		for _, sub := range re.Sub {
			options = append(options, regexFilter(sub, before))
		}
		return either(options)
	case resyntax.OpConcat:
		var f Filter
		for _, sub := range re.Sub {
			f = append(f, regexFilter(sub, before)...)
			before = before.followedBy(sub)
		}
		return f
	}
	if before.Text != "" {
		return Filter{{before}}
	}
	return nil
}

// followedBy is empty unless re is a literal that can be searched for.
func (k Keyword) followedBy(re *resyntax.Regexp) Keyword {
	if re.Op != resyntax.OpLiteral || slices.Max(re.Rune) > unicode.MaxASCII {
		return Keyword{}
	}
	k.Text += string(re.Rune)
	if k.AnyCase || re.Flags&resyntax.FoldCase != 0 {
		return Keyword{strings.ToLower(k.Text), true}
	}
	return k
}

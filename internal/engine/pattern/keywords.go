package pattern

import (
	"regexp"
	"strings"

	"pr-walkthrough/internal/engine/keyword"
)

// Keywords derives the words that a text must hold for a rule to match in it. It parses no pattern, so it is cheap.
func Keywords(r *Rule, utils Utils) keyword.Keywords {
	return (&keywordFinder{utils, map[string]keyword.Keywords{}}).rule(r)
}

type keywordFinder struct {
	utils Utils
	known map[string]keyword.Keywords
}

var patternWord = regexp.MustCompile(`\w{2,}`)

func (k *keywordFinder) rule(r *Rule) keyword.Keywords {
	if r == nil {
		return keyword.Keywords{}
	}
	var needs, options []keyword.Keywords
	// With a selector, the words of the context need not be in the code.
	if r.Pattern != nil && r.Pattern.Selector == "" {
		code := strings.TrimPrefix(strings.TrimSpace(r.Pattern.Context), "<?php")
		for _, w := range patternWord.FindAllString(variable.ReplaceAllString(code, " "), -1) {
			needs = append(needs, keyword.Word(w))
		}
		// A constraint holds if nothing was captured under its name, so it counts only for a name of the rule's own pattern.
		for _, name := range CaptureNames(&Rule{Pattern: r.Pattern}, nil) {
			needs = append(needs, k.rule(r.Constraints[name]))
		}
	}
	if r.Regex != "" {
		needs = append(needs, *RegexKeywords(r.Regex))
	}
	for _, part := range r.All {
		needs = append(needs, k.rule(part))
	}
	for _, part := range r.Any {
		options = append(options, k.rule(part))
	}
	if r.Matches != "" {
		needs = append(needs, k.util(r.Matches))
	}
	for _, rel := range r.nearby() {
		needs = append(needs, k.rule(&rel.Rule))
	}
	return keyword.All(append(needs, keyword.Any(options...))...)
}

func (k *keywordFinder) util(name string) keyword.Keywords {
	if _, ok := k.known[name]; !ok {
		k.known[name] = keyword.Keywords{} // while it refers to itself
		k.known[name] = k.rule(k.utils[name])
	}
	return k.known[name]
}

var regexKeywords memo[string, *keyword.Keywords]

// RegexKeywords gives the keywords of a regex, which may hold ${NAME}.
func RegexKeywords(regex string) *keyword.Keywords {
	k, _ := regexKeywords.get(regex, func() (*keyword.Keywords, error) {
		return new(keyword.OfRegex(reference.ReplaceAllString(regex, "(?:.*)"))), nil
	})
	return k
}

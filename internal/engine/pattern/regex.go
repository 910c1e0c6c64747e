package pattern

import (
	"fmt"
	"regexp"
	resyntax "regexp/syntax"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/syntax"
)

// maxFilled bounds a regex with its captures filled in. A longer one matches nothing.
const maxFilled = 16 << 10

var regexes memo[string, *regexp.Regexp]

func compileRegex(regex string) (*regexp.Regexp, error) {
	return regexes.get(regex, func() (*regexp.Regexp, error) {
		// The library tries ^a|^b at every place of a long node, but ^(?:^a|^b) only at its start.
		if parsed, err := resyntax.Parse(regex, resyntax.Perl); err == nil && isAnchored(parsed) && !strings.Contains(regex, `\Q`) {
			return regexp.Compile("^(?:" + regex + ")")
		}
		return regexp.Compile(regex)
	})
}

func isAnchored(re *resyntax.Regexp) bool {
	switch re.Op {
	case resyntax.OpConcat, resyntax.OpCapture:
		return isAnchored(re.Sub[0])
	case resyntax.OpAlternate:
		return !slices.ContainsFunc(re.Sub, func(option *resyntax.Regexp) bool { return !isAnchored(option) })
	default:
		return re.Op == resyntax.OpBeginText
	}
}

// checkRegex compiles a regex as it is with no captures.
func (c *compiler) checkRegex(regex string, path []string) *regexp.Regexp {
	compiled, err := compileRegex(Fill(regex, Captures{}))
	if err != nil {
		c.fail(path, "the regex is not valid: "+strings.TrimPrefix(err.Error(), "error parsing regexp: "),
			"Regexes are RE2, with no look-ahead or back-reference. Put a \\ before a ( or [ that stands for itself.")
	}
	return compiled
}

func (c *compiler) regex(t *test, regex string, path []string) {
	fixed := c.checkRegex(regex, path)
	if fixed == nil {
		return
	}
	references := reference.FindAllStringSubmatch(regex, -1)
	hasGroups := slices.ContainsFunc(fixed.SubexpNames(), func(name string) bool { return name != "" })

	keywords := RegexKeywords(regex)
	failure := fmt.Sprintf("does not match `%s`", excerpt(regex, 80))
	t.add(path, nil, failure, func(r *run, n syntax.Node, f found) (found, verdict) {
		if n.Valid() {
			if words := n.Words(); !keywords.In(&words) {
				r.spend(len(n.Text()) / bytesPerStep)
				return f, no
			}
		}
		compiled := fixed
		if len(references) > 0 {
			if r.guessed {
				return f, maybe
			}
			compiled = r.filled(regex, f.captures)
		}
		text := r.textOf(n)
		if compiled == nil || !r.spend(len(text)/bytesPerStep) {
			return f, no
		}
		at := search(compiled, n, text, hasGroups)
		if at == nil || !hasGroups {
			return f, verdictOf(at != nil)
		}
		captures, ok := r.bindGroups(compiled, text, at, f.captures)
		return found{captures, f.related}, verdictOf(ok)
	})
}

// longText is the length past which a node's match is remembered: every candidate in a function may ask about that function.
const longText = 120

// search gives the places of a match's groups, or nil if there is none. Without groups, a match is an empty list.
func search(regex *regexp.Regexp, n syntax.Node, text string, withGroups bool) []int {
	match := func() []int {
		switch {
		case !regex.MatchString(text):
			return nil
		case withGroups:
			return regex.FindStringSubmatchIndex(text)
		}
		return []int{}
	}
	if !n.Valid() || len(text) < longText {
		return match()
	}
	return n.Remember(regex, match)
}

// filled gives the regex with the captures in it. A search tries the same one on many nodes, so the last is kept.
func (r *run) filled(regex string, c Captures) *regexp.Regexp {
	last := &r.lastFilled
	if last.regex != regex || last.captures != c {
		*last = filledRegex{regex: regex, captures: c}
		if text := Fill(regex, c); r.spend(len(text)) && len(text) <= maxFilled {
			last.compiled, _ = compileRegex(text) // It was checked, so only its size can fail it.
		}
	}
	return last.compiled
}

type filledRegex struct {
	regex    string
	captures Captures
	compiled *regexp.Regexp
}

func (r *run) bindGroups(regex *regexp.Regexp, text string, at []int, c Captures) (Captures, bool) {
	ok := true
	for i, name := range regex.SubexpNames() {
		if ok && name != "" && at[2*i] >= 0 {
			c, ok = r.bind(c, capture{name: name, text: text[at[2*i]:at[2*i+1]]})
		}
	}
	return c, ok
}

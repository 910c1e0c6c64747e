package rules

import (
	"regexp/syntax"
	"slices"
	"strings"
	"unicode"
)

// Keywords is a condition on a text that holds wherever a pattern can match. Testing it is some
// tens of times cheaper than the pattern, and needs no compiling. The zero Keywords always holds.
type Keywords struct {
	// words and either are alternatives, of which one must hold. Each of all must hold.
	words  []string
	either []Keywords
	all    []Keywords
	rare   []string
}

// In reports whether the pattern may match a text.
func (k *Keywords) In(text *Haystack) bool {
	for i := range k.all {
		if !k.all[i].In(text) {
			return false
		}
	}
	for _, word := range k.words {
		if text.has(word) {
			return true
		}
	}
	for i := range k.either {
		if k.either[i].In(text) {
			return true
		}
	}
	return len(k.words)+len(k.either) == 0
}

// Rarest returns words of which every match holds one, choosing long and few ones. It is nil if there are none.
func (k *Keywords) Rarest() []string { return k.rare }

func (k *Keywords) rarest() []string {
	var best []string
	for i := range k.all {
		if words := k.all[i].rarest(); best == nil || words != nil && commonness(words) < commonness(best) {
			best = words
		}
	}
	if len(k.all) > 0 {
		return best
	}
	best = k.words[:len(k.words):len(k.words)]
	for i := range k.either {
		best = append(best, k.either[i].rarest()...)
	}
	return best
}

// commonness guesses how often one of the words stands in a line.
func commonness(words []string) float64 {
	sum := 0.0
	for _, word := range words {
		sum += 1 / float64(uint(1)<<(2*min(len(word), 8)))
	}
	return sum
}

func (k *Keywords) always() bool { return len(k.words)+len(k.either)+len(k.all) == 0 }

func keywordsOf(pattern string) Keywords {
	tree, err := syntax.Parse(pattern, syntax.Perl)
	if err != nil {
		return Keywords{}
	}
	k := analyse(tree).keywords()
	k.rare = k.rarest()
	return k
}

// maxSpellings bounds the list of all the texts that a part of a pattern matches.
const maxSpellings = 48

// shape is what is known of a part of a pattern: every text that it matches, or else what those contain.
type shape struct {
	spellings []string
	needs     Keywords
}

func (s shape) keywords() Keywords {
	switch {
	case s.spellings == nil:
		return s.needs
	case slices.Contains(s.spellings, ""):
		return Keywords{}
	}
	return Keywords{words: s.spellings}
}

func analyse(re *syntax.Regexp) shape {
	switch re.Op {
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText,
		syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return shape{spellings: []string{""}}
	case syntax.OpLiteral:
		return literal(re.Rune)
	case syntax.OpCharClass:
		return class(re.Rune)
	case syntax.OpCapture:
		return analyse(re.Sub[0])
	case syntax.OpQuest:
		if sub := analyse(re.Sub[0]); sub.spellings != nil {
			return shape{spellings: append(sub.spellings, "")}
		}
	case syntax.OpPlus, syntax.OpRepeat:
		if re.Op == syntax.OpPlus || re.Min > 0 {
			return shape{needs: analyse(re.Sub[0]).keywords()}
		}
	case syntax.OpConcat:
		return sequence(re.Sub)
	case syntax.OpAlternate:
		return choice(re.Sub)
	default:
	}
	return shape{}
}

// plain excludes spaces, which a view may have put in place of other text, and letters that fold beyond ASCII.
func plain(r rune) bool { return r > ' ' && r < unicode.MaxASCII }

func literal(runes []rune) shape {
	text := string(runes)
	words := strings.FieldsFunc(text, func(r rune) bool { return !plain(r) })
	if len(words) == 1 && words[0] == text {
		return shape{spellings: []string{strings.ToLower(text)}}
	}
	var needs Keywords
	for _, word := range words {
		needs.all = append(needs.all, Keywords{words: []string{strings.ToLower(word)}})
	}
	return shape{needs: needs}
}

func class(ranges []rune) shape {
	var spellings []string
	for i := 0; i < len(ranges); i += 2 {
		for r := ranges[i]; r <= ranges[i+1]; r++ {
			if !plain(r) || len(spellings) > 3 {
				return shape{}
			}
			if s := string(unicode.ToLower(r)); !slices.Contains(spellings, s) {
				spellings = append(spellings, s)
			}
		}
	}
	return shape{spellings: spellings}
}

func sequence(parts []*syntax.Regexp) shape {
	var needs Keywords
	require := func(s shape) {
		if k := s.keywords(); !k.always() {
			needs.all = append(needs.all, k)
		}
	}
	run, whole := []string{""}, true
	for _, part := range parts {
		next := analyse(part)
		// An optional part only multiplies the spellings of a run that is long enough already.
		dilutes := len(run[0]) > 3 && slices.Contains(next.spellings, "") && len(next.spellings) > 1
		if next.spellings != nil && !dilutes && (len(run)*len(next.spellings) <= maxSpellings || len(run) == 1) {
			run = product(run, next.spellings)
			continue
		}
		require(shape{spellings: run})
		run, whole = next.spellings, false
		if run == nil || dilutes {
			require(next)
			run = []string{""}
		}
	}
	if whole {
		return shape{spellings: run}
	}
	require(shape{spellings: run})
	slices.SortStableFunc(needs.all, func(a, b Keywords) int { return len(a.words) + len(a.either) - len(b.words) - len(b.either) })
	return shape{needs: needs}
}

func product(heads, tails []string) []string {
	all := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

func choice(parts []*syntax.Regexp) shape {
	var needs Keywords
	for _, part := range parts {
		switch s := analyse(part); {
		case s.spellings != nil:
			needs.words = append(needs.words, s.spellings...)
		case s.needs.always():
			return shape{}
		default:
			needs.either = append(needs.either, s.needs)
		}
	}
	switch {
	case len(needs.either) == 0:
		return shape{spellings: needs.words}
	case slices.Contains(needs.words, ""):
		return shape{}
	}
	return shape{needs: needs}
}

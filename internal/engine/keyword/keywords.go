// Package keyword says which words a text must hold for a pattern to match it, and looks for them quickly.
// Most rules are ruled out this way, before their patterns are compiled or a file is parsed.
package keyword

import (
	"cmp"
	"slices"
)

// Keywords is a condition on a text that holds wherever a pattern can match. Testing it is some
// tens of times cheaper than the pattern, and needs no compiling. The zero Keywords always holds.
type Keywords struct {
	// NeedsWholeText is set for a regex that speaks of the text's start or end, or whose dot crosses lines.
	NeedsWholeText bool

	// words and either are alternatives, of which one must hold. Each of all must hold.
	words  []string
	either []Keywords
	all    []Keywords
	rare   []string
	// size grows with the cost of a test.
	size int
}

// maxSize keeps patterns that repeat each other from multiplying their keywords. Past it, the keywords ask for less.
const maxSize = 20_000

// Word holds where a word stands.
func Word(word string) Keywords {
	words := []string{string(AppendLower(nil, word))}
	return Keywords{words: words, rare: words, size: len(word)}
}

// All holds where each of the parts does.
func All(parts ...Keywords) Keywords {
	var k Keywords
	for _, part := range parts {
		if !part.always() && k.size+part.size <= maxSize {
			k.all, k.size = append(k.all, part), k.size+part.size
		}
	}
	slices.SortStableFunc(k.all, func(a, b Keywords) int { return cmp.Compare(commonness(a.rare), commonness(b.rare)) })
	if len(k.all) > 0 {
		k.rare = k.all[0].rare
	}
	return k
}

// Any holds where one of the options does.
func Any(options ...Keywords) Keywords {
	k := Keywords{either: options}
	for _, option := range options {
		k.rare, k.size = append(k.rare, option.rare...), k.size+option.size
		if option.always() || k.size > maxSize {
			return Keywords{}
		}
	}
	return k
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

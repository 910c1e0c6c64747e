package rules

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

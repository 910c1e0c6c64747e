package compare

import (
	"strings"

	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/tools/words"
)

// codeWords splits names such as tenantId into their words.
func codeWords(lines []string) words.Set {
	var all []string
	for _, line := range lines {
		all = append(all, source.Words(line)...)
	}
	return words.NewSet(strings.Join(all, " "))
}

// likeness is the share of the words that all its rivals' code has in common which a candidate's code has too.
// One that is written in another way may well guard in another way, so what it seems to lack says less.
func (s *scale) likeness(self int) float64 {
	common, shared := 0, 0
	for word := range s.rivals[(self+1)%len(s.rivals)].words {
		if _, share := s.others(self, func(r *Rival) bool { return r.words[word] }); share < 1 {
			continue
		}
		common++
		if s.rivals[self].words[word] {
			shared++
		}
	}
	if len(s.rivals) < 3 || common == 0 {
		return 1
	}
	return float64(shared) / float64(common)
}

package surface

import (
	"slices"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// maxCompared is how many settings are each compared with all the others.
const maxCompared = 500

// closestNames gives a removed and an added setting the same sign if they have one file and one default, and each is most like the other.
func closestNames(changes []Change) map[*fact]string {
	if len(changes) > maxCompared {
		return nil
	}
	words, uses := map[*fact][]string{}, map[string]int{}
	for _, c := range changes {
		words[c.fact] = appendNew(nil, source.Words(c.Name)...)
		for _, word := range words[c.fact] {
			uses[c.Is+word]++
		}
	}
	signs, best := map[*fact]string{}, map[*fact]float64{}
	for _, was := range changes {
		for _, now := range changes {
			value := was.Old[defaultValue]
			if was.Is != rules.WhenRemoved || now.Is != rules.WhenAdded || was.Side.Of != now.Side.Of || value != now.New[defaultValue] {
				continue
			}
			score := likeness(words[was.fact], words[now.fact], uses, value)
			for _, f := range []*fact{was.fact, now.fact} {
				if score >= best[f] {
					signs[f], best[f] = sign(score > best[f] && score >= 0.5, was.Name, now.Name), score
				}
			}
		}
	}
	return signs
}

// likeness is the share of their words that two names have in common. A word counts the less, the more names use it.
func likeness(was, now []string, uses map[string]int, value string) float64 {
	common := func(a, b []string) []string {
		return slices.DeleteFunc(slices.Clone(a), func(word string) bool { return !slices.Contains(b, word) })
	}
	weight := func(words []string) (sum float64) {
		for _, word := range words {
			sum += 1 / float64(max(uses[rules.WhenRemoved+word], uses[rules.WhenAdded+word]))
		}
		return sum
	}
	shared := common(was, now)
	// Another word in the same place mostly names another thing, as in shop.fax.port and shop.chat.port.
	reordered := !slices.Equal(shared, common(now, was))
	grown := len(shared) == min(len(was), len(now)) && !commonDefault.MatchString(value)
	if len(shared) < 3 || !reordered && !grown {
		return 0
	}
	return 2 * weight(shared) / (weight(was) + weight(now))
}

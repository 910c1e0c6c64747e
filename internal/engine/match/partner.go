package match

import (
	"slices"

	"pr-walkthrough/internal/engine/source"
)

const (
	// alike is the likeness from which one line counts as an edit of another.
	alike = 0.55
	// alikeInPlace is enough when one line stands in the place of one line.
	alikeInPlace = 0.35
	// partnerReach is how many lines either way a partner is looked for.
	partnerReach = 25
	// maxTokens and maxCompared, in bytes, bound the cost of comparing two lines.
	maxTokens   = 80
	maxCompared = 4000
)

// partner returns the changed line on the other side that p is an edit of, or -1. Each must be the other's closest.
func (p place) partner() int {
	closest := p.closest()
	if closest < 0 || (place{p.other(), closest}).closest() != p.at {
		return -1
	}
	return closest
}

// closest returns the changed line of the other side, in the same region, that is most like p, or -1.
func (p place) closest() int {
	if found, known := p.partners[p.at]; known {
		return found
	}
	found := -1
	if p.info[p.at].changed && p.file.Additions > 0 && p.file.Deletions > 0 {
		found = p.searchClosest()
	}
	if p.partners == nil {
		p.partners = map[int]int{}
	}
	p.partners[p.at] = found
	return found
}

func (p place) searchClosest() int {
	other := p.other()
	here, there := p.regions[p.info[p.at].region], other.regions[p.info[p.at].region]
	middle := there.First + (p.at-here.First)*(there.Last-there.First+1)/(here.Last-here.First+1)
	mine, best, bestScore := source.Tokens(p.text()), -1, 0.0
	if here.Last-here.First == there.Last-there.First && other.info[middle].changed && differInOneName(mine, source.Tokens(place{other, middle}.text())) {
		return middle // this spares a rename through many lines the search
	}
	// Nearest first, so that of equal lines the one in the same position wins.
	for step := 0; step <= 2*partnerReach && bestScore < 1; step++ {
		i := middle + (step+1)/2*(1-2*(step%2))
		if i < there.First || i > there.Last || !other.info[i].changed {
			continue
		}
		candidate, needed := place{other, i}, alike
		if p.standsAlone() && candidate.standsAlone() && p.facing(i) {
			needed = alikeInPlace
		}
		if score := likeness(mine, source.Tokens(candidate.text())); score >= needed && score > bestScore {
			best, bestScore = i, score
		}
	}
	return best
}

// text is what a line is compared by: its code, or all of it if it has none.
func (p place) text() string {
	text := p.line().In(source.Program)
	if text == "" {
		text = p.line().Text
	}
	return text[:min(len(text), maxCompared)]
}

// differInOneName reports whether two lines of some length are the same but for one name, wherever it stands.
func differInOneName(a, b []source.Token) bool {
	const fewest = 5
	if len(a) != len(b) || len(a) < fewest {
		return false
	}
	var first swap
	for i := range a {
		switch found := (swap{a[i].Text, b[i].Text}); {
		case found.from == found.to, found == first:
		case first == swap{} && a[i].IsName() && b[i].IsName():
			first = found
		default:
			return false
		}
	}
	return first != swap{}
}

func (p place) standsAlone() bool {
	return (p.at == 0 || !p.info[p.at-1].changed) && (p.at == len(p.lines)-1 || !p.info[p.at+1].changed)
}

// facing reports whether line i of the other side is directly above or below p in the diff.
func (p place) facing(i int) bool {
	across := int(p.info[p.at].across)
	return i == across || i == across-1
}

// likeness is the share of two lines that they have in common, from 0 to 1. Names count more than marks.
func likeness(a, b []source.Token) float64 {
	a, b = a[:min(len(a), maxTokens)], b[:min(len(b), maxTokens)]
	var used [maxTokens]bool
	shared, total := 0, 0
	for _, token := range b {
		total += tokenWeight(token)
	}
	for _, token := range a {
		total += tokenWeight(token)
		for j := range b {
			if !used[j] && b[j].Text == token.Text {
				used[j], shared = true, shared+2*tokenWeight(token)
				break
			}
		}
	}
	return float64(shared) / float64(max(1, total))
}

func tokenWeight(t source.Token) int {
	if t.IsName() {
		return min(len(t.Text), 6)
	}
	return 1
}

// stretch is a range of bytes. An empty one is the point where something was taken out or put in.
type stretch struct{ start, end int }

func (s stretch) of(text string) string { return text[s.start:s.end] }

func (s stretch) touches(start, end int) bool {
	if s.start == s.end {
		return start <= s.start && s.start <= end
	}
	return start < s.end && s.start < end
}

// difference returns what is left of each text when the tokens that they share at both ends are taken away.
func difference(old, now string) (lost, gained stretch) {
	a, b := withoutLayout(source.Tokens(old)), withoutLayout(source.Tokens(now))
	same := func(x, y source.Token) bool { return x.Text == y.Text || isQuote(x.Text) && isQuote(y.Text) }
	head, tail := 0, 0
	for head < min(len(a), len(b)) && same(a[head], b[head]) {
		head++
	}
	for head+tail < min(len(a), len(b)) && same(a[len(a)-1-tail], b[len(b)-1-tail]) {
		tail++
	}
	middle := func(tokens []source.Token) stretch {
		switch {
		case head+tail < len(tokens):
			return stretch{tokens[head].Start, tokens[len(tokens)-1-tail].End()}
		case head > 0:
			return stretch{tokens[head-1].End(), tokens[head-1].End()}
		case len(tokens) > 0:
			return stretch{tokens[0].Start, tokens[0].Start}
		}
		return stretch{}
	}
	return middle(a), middle(b)
}

func isQuote(text string) bool { return text == `"` || text == `'` }

func withoutLayout(tokens []source.Token) []source.Token {
	return slices.DeleteFunc(tokens, func(t source.Token) bool { return isLayout(t.Text[0]) })
}

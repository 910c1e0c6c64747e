package keyword

import (
	"regexp/syntax"
	"slices"
	"strings"
)

// maxSpellings bounds the list of all the texts that a part of a pattern matches.
const maxSpellings = 48

// OfRegex derives the keywords of a regex. One that does not parse has none.
func OfRegex(regex string) Keywords {
	parsed, err := syntax.Parse(regex, syntax.Perl)
	if err != nil {
		return Keywords{}
	}
	k := shapeOf(parsed).keywords()
	k.rare, k.size, k.NeedsWholeText = k.rarest(), len(regex), needsWholeText(parsed)
	return k
}

func needsWholeText(re *syntax.Regexp) bool {
	return re.Op == syntax.OpBeginText || re.Op == syntax.OpEndText || re.Op == syntax.OpAnyChar || slices.ContainsFunc(re.Sub, needsWholeText)
}

func shapeOf(re *syntax.Regexp) shape {
	parts := make([]shape, len(re.Sub))
	for i, sub := range re.Sub {
		parts[i] = shapeOf(sub)
	}
	switch re.Op {
	case syntax.OpLiteral:
		return literal(re.Rune)
	case syntax.OpCharClass:
		return class(re.Rune)
	case syntax.OpEmptyMatch, syntax.OpBeginLine, syntax.OpEndLine, syntax.OpBeginText, syntax.OpEndText, syntax.OpWordBoundary, syntax.OpNoWordBoundary:
		return shape{spellings: []string{""}}
	case syntax.OpConcat, syntax.OpCapture:
		return sequence(parts)
	case syntax.OpAlternate:
		return choice(parts)
	case syntax.OpQuest:
		if parts[0].spellings != nil {
			return shape{spellings: append(slices.Clip(parts[0].spellings), "")}
		}
	case syntax.OpPlus, syntax.OpRepeat:
		if re.Op == syntax.OpPlus || re.Min > 0 {
			return shape{needs: parts[0].keywords()}
		}
	default:
	}
	return shape{}
}

// isPlain excludes spaces, which a view may have put in place of other text, and letters that fold beyond ASCII.
func isPlain(r rune) bool { return r > ' ' && r < 0x7f }

func literal(runes []rune) shape {
	var parts []shape
	for len(runes) > 0 {
		end := slices.IndexFunc(runes, func(r rune) bool { return !isPlain(r) })
		switch end {
		case 0:
			parts, runes = append(parts, shape{}), runes[1:]
			continue
		case -1:
			end = len(runes)
		}
		parts, runes = append(parts, shape{spellings: []string{strings.ToLower(string(runes[:end]))}}), runes[end:]
	}
	return sequence(parts)
}

// class gives the spellings of a class of a few plain characters. ranges holds the first and the last of each range.
func class(ranges []rune) shape {
	const few = 4
	var spellings []string
	for bounds := range slices.Chunk(ranges, 2) {
		for r := bounds[0]; r <= bounds[1]; r++ {
			if !isPlain(r) || len(spellings) > few {
				return shape{}
			}
			if letter := strings.ToLower(string(r)); !slices.Contains(spellings, letter) {
				spellings = append(spellings, letter)
			}
		}
	}
	return shape{spellings: spellings}
}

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

// sequence is the shape of parts that follow each other.
func sequence(parts []shape) shape {
	if len(parts) == 1 {
		return parts[0]
	}
	var needs Keywords
	require := func(s shape) {
		if k := s.keywords(); !k.always() {
			needs.all = append(needs.all, k)
		}
	}
	empty := []string{""}
	run, whole := empty, true
	for _, next := range parts {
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
			run = empty
		}
	}
	if whole {
		return shape{spellings: run}
	}
	require(shape{spellings: run})
	if len(needs.all) == 1 {
		return shape{needs: needs.all[0]}
	}
	slices.SortStableFunc(needs.all, func(a, b Keywords) int { return len(a.words) + len(a.either) - len(b.words) - len(b.either) })
	return shape{needs: needs}
}

func product(heads, tails []string) []string {
	switch {
	case len(heads) == 1 && heads[0] == "":
		return tails
	case len(tails) == 1 && tails[0] == "":
		return heads
	}
	all := make([]string, 0, len(heads)*len(tails))
	for _, head := range heads {
		for _, tail := range tails {
			all = append(all, head+tail)
		}
	}
	return all
}

// choice is the shape of alternatives.
func choice(parts []shape) shape {
	if len(parts) == 1 {
		return parts[0]
	}
	var needs Keywords
	for _, s := range parts {
		switch {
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

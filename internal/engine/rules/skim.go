package rules

import (
	"slices"
	"strings"
)

// keywordsOf derives keywords from the text of a valid pattern. It reads only as much of RE2 as that takes:
// regexp/syntax on hundreds of patterns would be a third of an ordinary run.
func keywordsOf(pattern string) Keywords {
	s := skimmer{rest: pattern}
	k := s.alternatives().keywords()
	if s.lost || s.rest != "" {
		return Keywords{}
	}
	k.rare = k.rarest()
	return k
}

type skimmer struct {
	rest string
	// stack holds the parts of the sequences and alternatives that are being read.
	stack []shape
	// lost is set by syntax that the skimmer does not follow. The pattern then has no keywords.
	lost bool
}

func (s *skimmer) take(prefix string) bool {
	var found bool
	s.rest, found = strings.CutPrefix(s.rest, prefix)
	return found
}

// collapse replaces the stack's parts from base on by their combination.
func (s *skimmer) collapse(base int, combine func([]shape) shape) shape {
	combined := combine(s.stack[base:])
	s.stack = s.stack[:base]
	return combined
}

func (s *skimmer) alternatives() shape {
	base := len(s.stack)
	for more := true; more; more = s.take("|") {
		start := len(s.stack)
		for s.rest != "" && s.rest[0] != '|' && s.rest[0] != ')' && !s.lost {
			part := s.repeated(s.atom())
			s.stack = append(s.stack, part)
		}
		one := s.collapse(start, sequence)
		s.stack = append(s.stack, one)
	}
	return s.collapse(base, choice)
}

func (s *skimmer) repeated(atom shape) shape {
	least, once := 0, false
	switch bounds, isCount := cutCount(s.rest); {
	case s.take("*"):
	case s.take("?"):
		once = true
	case s.take("+"):
		least = 1
	case isCount:
		s.rest, least = s.rest[len(bounds):], int(bounds[1]-'0')
	default:
		return atom
	}
	s.take("?")
	switch {
	case least > 0:
		return shape{needs: atom.keywords()}
	case once && atom.spellings != nil:
		return shape{spellings: append(slices.Clip(atom.spellings), "")}
	}
	return shape{}
}

// cutCount returns a repeat such as {2,5} at the start of text.
func cutCount(text string) (string, bool) {
	if len(text) < 3 || text[0] != '{' || text[1] < '0' || text[1] > '9' {
		return "", false
	}
	end := len(text) - len(strings.TrimLeft(text[1:], "0123456789,"))
	if end == len(text) || text[end] != '}' {
		return "", false
	}
	return text[:end+1], true
}

func (s *skimmer) atom() shape {
	if word := s.word(); word != "" {
		return shape{spellings: []string{strings.ToLower(word)}}
	}
	switch {
	case s.take("${"): // a reference, which can be any text
		_, s.rest, _ = strings.Cut(s.rest, "}")
	case s.take("^"), s.take("$"), s.take(`\b`), s.take(`\B`), s.take(`\A`), s.take(`\z`):
		return shape{spellings: []string{""}}
	case s.take("("):
		return s.group()
	case s.take("["):
		return s.class()
	case s.take(`\`):
		s.lost = s.lost || s.rest == "" || strings.IndexByte("wWsSdDnrtfv ", s.rest[0]) < 0
		s.rest = s.rest[min(1, len(s.rest)):]
	default:
		s.rest = s.rest[1:]
	}
	return shape{}
}

// plain excludes spaces, which a view may have put in place of other text, and letters that fold beyond ASCII.
func plain(c byte) bool { return c > ' ' && c < 0x7f }

func isPunctuation(c byte) bool {
	return plain(c) && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z')
}

// word reads literal characters, and leaves the last of several if a repeat follows it.
func (s *skimmer) word() string {
	word := make([]byte, 0, 32)
	for s.rest != "" {
		c, width := s.rest[0], 1
		if c == '\\' && len(s.rest) > 1 && isPunctuation(s.rest[1]) {
			c, width = s.rest[1], 2
		} else if !plain(c) || strings.IndexByte(`\.^$|()[*+?{`, c) >= 0 {
			break
		}
		repeats := width < len(s.rest) && strings.IndexByte("*+?{", s.rest[width]) >= 0
		if repeats && len(word) > 0 {
			break
		}
		word, s.rest = append(word, c), s.rest[width:]
	}
	return string(word)
}

func (s *skimmer) group() shape {
	if s.take("?") {
		end := strings.IndexAny(s.rest, ":>)")
		if end < 0 {
			s.lost = true
			return shape{}
		}
		flagsOnly := s.rest[end] == ')'
		if s.rest = s.rest[end+1:]; flagsOnly {
			// A repeat after flags applies to what stood before them.
			s.lost = s.lost || s.rest != "" && strings.IndexByte("*+?{", s.rest[0]) >= 0
			return shape{spellings: []string{""}}
		}
	}
	inner := s.alternatives()
	s.lost = !s.take(")") || s.lost
	return inner
}

// class gives the spellings of a class of a few plain characters.
func (s *skimmer) class() shape {
	var spellings []string
	simple := !s.take("^")
	for first := true; first || !s.take("]"); first = false {
		if s.rest == "" || strings.HasPrefix(s.rest, "[:") {
			s.lost = true
			return shape{}
		}
		escaped := s.take(`\`) && s.rest != ""
		c := s.rest[:min(1, len(s.rest))]
		s.rest = s.rest[len(c):]
		isRange := c == "-" && !escaped && !first && !strings.HasPrefix(s.rest, "]")
		simple = simple && c != "" && plain(c[0]) && !isRange && (!escaped || isPunctuation(c[0])) && len(spellings) < 4
		if c = strings.ToLower(c); simple && !slices.Contains(spellings, c) {
			spellings = append(spellings, c)
		}
	}
	if !simple {
		return shape{}
	}
	return shape{spellings: spellings}
}

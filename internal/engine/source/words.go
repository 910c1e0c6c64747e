package source

import (
	"strings"
	"unicode"
)

// Words splits a path or a name into lower-case words: at punctuation, at digits and in camelCase.
func Words(name string) []string {
	var words []string
	runes := []rune(name)
	start := 0
	cut := func(end, next int) {
		if end > start {
			words = append(words, strings.ToLower(string(runes[start:end])))
		}
		start = next
	}
	for i, r := range runes {
		switch {
		case !unicode.IsLetter(r):
			cut(i, i+1)
		case i > start && unicode.IsUpper(r) && (unicode.IsLower(runes[i-1]) || startsWordAfterAcronym(runes[i:])):
			cut(i, i)
		}
	}
	cut(len(runes), 0)
	return words
}

// startsWordAfterAcronym is true at the C of APIClient, but not at the I of APIs.
func startsWordAfterAcronym(rest []rune) bool {
	if len(rest) < 2 || !unicode.IsLower(rest[1]) {
		return false
	}
	return rest[1] != 's' || len(rest) > 2 && unicode.IsLower(rest[2])
}

// SameWord reports whether found is word or its plural. Both are in lower case.
func SameWord(found, word string) bool {
	if found == "" || word == "" || found[0] != word[0] {
		return false
	}
	if rest, ok := strings.CutPrefix(found, word); ok {
		return rest == "" || rest == "s" || rest == "es" && hasSuffix(word, "s", "x", "ch", "sh")
	}
	stem, ok := strings.CutSuffix(found, "ies")
	return ok && len(word) == len(stem)+1 && strings.HasPrefix(word, stem) && strings.HasSuffix(word, "y")
}

// Tokens splits a line into names, numbers and operators, which are substrings of it.
func Tokens(line string) []Token {
	tokens := make([]Token, 0, len(line)/3)
	for i := 0; i < len(line); {
		start, c := i, line[i]
		i++
		switch {
		case c <= ' ':
			continue
		case IsNameByte(c):
			for i < len(line) && (IsNameByte(line[i]) || isDigit(c) && line[i] == '.' && i+1 < len(line) && isDigit(line[i+1])) {
				i++
			}
		case i < len(line) && isOperator(line[start:i+1]):
			for i++; i < len(line) && line[i] == '='; {
				i++
			}
		}
		tokens = append(tokens, Token{line[start:i], start})
	}
	return tokens
}

// Token is a piece of a line and its offset.
type Token struct {
	Text  string
	Start int
}

// End is the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsName reports whether the token is a name, and not a number or an operator.
func (t Token) IsName() bool { return IsNameByte(t.Text[0]) && !isDigit(t.Text[0]) }

// IsNameByte reports whether c can be part of a name.
func IsNameByte(c byte) bool {
	return c|0x20 >= 'a' && c|0x20 <= 'z' || isDigit(c) || c == '_' || c >= 0x80
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isOperator(pair string) bool {
	switch pair {
	case "<=", ">=", "==", "!=", "&&", "||", "??", "->", "=>", "::", ":=", "<>", "+=", "-=":
		return true
	}
	return false
}

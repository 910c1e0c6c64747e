package source

import (
	"regexp"
	"strings"
)

// Mend makes a hunk fit for a parser: it opens or blanks the brackets whose start is cut off, and closes those whose
// end is on one more line. Each line of the result ends in a line feed, and the scanned lines keep their numbers.
func Mend(language Language, lines []Line) string {
	var (
		text strings.Builder
		// open holds the closer of each open bracket, with 'e' for Ruby's end.
		open []byte
	)
	for i := range lines {
		line, code := []byte(lines[i].Text), lines[i].code
		closes := func(closer byte) bool {
			fits := len(open) > 0 && open[len(open)-1] == closer
			if fits {
				open = open[:len(open)-1]
			}
			return fits
		}
		margin, prefix := lines[i].Margin(), ""
		if language == Ruby && rubyEnd.MatchString(code) && !closes('e') {
			blank(line[margin : margin+len("end")])
		}
		if len(open) == 0 {
			prefix = lostOpener(language, strings.TrimSpace(code))
			open = append(open, map[byte][]byte{'{': []byte("}"), ';': []byte("e")}[lastByte(prefix)]...)
		}
		for j := range len(code) {
			if k := strings.IndexByte("([{", code[j]); k >= 0 {
				open = append(open, ")]}"[k])
			} else if strings.IndexByte(")]}", code[j]) >= 0 && !closes(code[j]) {
				line[j] = ' '
			}
		}
		if language == Ruby && rubyOpener.MatchString(code) && !strings.HasSuffix(code, " end") {
			open = append(open, 'e')
		}
		text.WriteString(prefix)
		text.Write(line)
		text.WriteByte('\n')
	}
	for i := len(open) - 1; i >= 0; i-- {
		text.WriteString(strings.ReplaceAll(string(open[i]), "e", "end; "))
	}
	return text.String() + "\n"
}

var (
	// scriptMethod is the header of a method, which outside a class reads as a call.
	scriptMethod = regexp.MustCompile(`^(public|private|protected|static|override) |^async #?\w+[<(]|^#?\w+\([^()]*\)(: [^=]+)? \{$`)
	rubyEnd      = regexp.MustCompile(`^\s*end\b`)
	rubyOpener   = regexp.MustCompile(`(^\s*|= )(class|module|if|unless|case|begin|while|until)( |$)|^\s*(private )?def [^=]*(=\(.*|\(.*\))?$| do( \|.*\|)?$`)
)

// lostOpener is the code that a clause such as catch needs before it, where the hunk does not show that.
func lostOpener(language Language, code string) string {
	switch {
	case language == Ruby && hasPrefix(code, "rescue", "ensure"):
		return "begin earlier;"
	case language == Ruby && hasPrefix(code, "else", "elsif "):
		return "if earlier;"
	case (language == TypeScript || language == JavaScript) && scriptMethod.MatchString(code) && !isControl(code) && !strings.HasPrefix(code, "async function"),
		language == PHP && hasPrefix(code, "public ", "protected ", "private "):
		return "class Earlier {"
	case hasPrefix(code, "} catch", "} finally"):
		return "try {"
	case strings.HasPrefix(code, "} else"):
		return "if (earlier) {"
	case language != Ruby && language != Python && hasPrefix(code, "catch (", "catch("):
		return "try {}"
	}
	return ""
}

func lastByte(text string) byte {
	if text == "" {
		return 0
	}
	return text[len(text)-1]
}

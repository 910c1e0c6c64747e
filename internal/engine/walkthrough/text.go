package walkthrough

import (
	"fmt"
	"strings"
	"unicode"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/rules"
)

const (
	// maxCapture is the longest capture in a sentence, in characters.
	maxCapture = 70
	// maxListed is how many names a list gives before "and N more".
	maxListed = 2
	// thisCode stands for a function whose name can't be seen.
	thisCode = "this code"
)

// Fill completes a template from a rules file. Each value, which is taken for prose, becomes a piece of code.
func Fill(template string, values map[string]string) string {
	return fill(template, func(name string) (string, bool) { return mask.File{}.Line(values[name]), true })
}

// fill completes a template. value says what a name stands for, and whether that is code.
// Between the template's own backticks it is code anyway.
func fill(template string, value func(name string) (text string, isCode bool)) string {
	pieces := strings.Split(strings.Join(strings.Fields(template), " "), "`")
	if n := len(pieces); n%2 == 0 { // a backtick without a partner
		pieces = append(pieces[:n-2], pieces[n-2]+"'"+pieces[n-1])
	}
	for i, piece := range pieces {
		pieces[i] = rules.Substitute(printable(piece), func(r rules.Reference) string {
			text, isCode := value(r.Name)
			switch {
			case strings.TrimSpace(text) == "" && r.Fallback == "" && r.Name == "function":
				return thisCode
			case strings.TrimSpace(text) == "":
				return r.Fallback
			case i%2 == 1:
				return code(text)
			case isCode:
				return "`" + code(text) + "`"
			}
			return text
		})
	}
	if rest, opens := strings.CutPrefix(pieces[0], thisCode); opens {
		pieces[0] = "This code" + rest
	}
	return strings.Join(pieces, "`")
}

// code makes masked text from a change fit to stand between backticks in a sentence.
func code(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	return shorten(printable(strings.ReplaceAll(text, "`", "'")), maxCapture)
}

// printable replaces control characters, marks of direction and invalid bytes.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

func shorten(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// listOf writes the first of total names as code: "`a`, `b` and 3 more".
func listOf(names []string, total int) string {
	var items []string
	for _, name := range names[:min(len(names), maxListed)] {
		items = append(items, "`"+code(name)+"`")
	}
	if total > len(items) {
		items = append(items, fmt.Sprintf("%d more", total-len(items)))
	}
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

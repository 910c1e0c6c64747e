package walkthrough

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

const (
	mask = "****"
	// shortestKey is the length from which a text without digits or an assignment can be a key.
	shortestKey = 15
)

// secretShapes find secrets by their form or by what they are assigned to. The first group that matched is masked.
var secretShapes = sync.OnceValue(func() *regexp.Regexp {
	const name = `(?i:secret|passw(?:or)?d|pwd|passphrase|token|api_?-?key|(?:private|access|signing|encryption|auth)_?-?key|credential)\w*`
	return regexp.MustCompile(strings.Join([]string{
		`\b((?:gh[pousr]_|github_pat_|glpat-|xox[abprs]-|[sr]k_(?:live|test)_|sk-|whsec_|npm_|AIza|SG\.|eyJ)[\w.+/=-]{12,}|(?:AKIA|ASIA)[A-Z0-9]{12,})`,
		`-----BEGIN [A-Z ]*PRIVATE KEY-----(.+)`,
		`://[^\s:/@]*:([^\s@/]+)@`,
		`\b(?:Bearer|Basic) ([\w.+/=~-]{12,})`,
		`hooks\.slack\.com/services/([\w/]+)`,
		name + `["'\]]*(?:\s*:\s*\w+|\s+string)?\s*(?:[:=]=?|=>|===|!==?)\s*[a-z]?(?:"([^"]{4,})|'([^']{4,})|` + "`([^`]{4,}))",
		`^\s*(?:export |ENV |- )?[\w.-]*` + name + `(?:=|: +)([^\s"'$(){}<\[,;]{6,})\s*$`,
		`[?&;]` + name + `=([^\s&;"'${}]{4,})`,
	}, "|"))
})

// MaskSecrets hides whatever looks like a secret in a line of code: everyone can read a comment's edit history.
func MaskSecrets(line string) string {
	if !strings.ContainsAny(line, "=:0123456789") && len(line) < shortestKey {
		return line // most names; it spares most runs the compiling
	}
	var out strings.Builder
	at := 0
	for _, match := range secretShapes().FindAllStringSubmatchIndex(line, -1) {
		for group := 2; group < len(match); group += 2 {
			if start := match[group]; start >= 0 {
				out.WriteString(line[at:start] + mask)
				at = match[group+1]
				break
			}
		}
	}
	return maskRandom(out.String() + line[at:])
}

// maskRandom hides long runs that change between letters and digits too often to be names.
func maskRandom(line string) string {
	const shortest, switches = 24, 6
	isPart := func(r rune) bool {
		return r < unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r) || r == '+' || r == '/')
	}
	for _, run := range strings.FieldsFunc(line, func(r rune) bool { return !isPart(r) }) {
		changes := 0
		for i := 1; i < len(run); i++ {
			if unicode.IsDigit(rune(run[i])) != unicode.IsDigit(rune(run[i-1])) {
				changes++
			}
		}
		if len(run) >= shortest && changes >= switches {
			line = strings.Replace(line, run, mask, 1)
		}
	}
	return line
}

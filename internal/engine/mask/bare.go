package mask

import "strings"

// setting is the sort of text that stands outside quotes.
type setting int

const (
	// program text is names, unless the line lies inside a long string.
	program setting = iota
	// data is a configuration file or a script, whose values need no quotes.
	data
	prose
)

// word is a run of bare text, and what stands next to it.
type word struct {
	span
	text string
	// previous is the word before, and gap what separates the two. next is the rest of the line.
	previous, gap, next string
}

func (w word) isAssigned() bool {
	return strings.ContainsAny(w.gap, "=>") || strings.HasSuffix(w.previous, ":")
}

// bare judges the words of text that is not quoted.
func (m *masker) bare(start, end int, in setting, credential bool) {
	if start >= end {
		return
	}
	var w word
	at, subject := start, ""
	for _, found := range wordPattern().FindAllStringIndex(m.line[start:end], -1) {
		s := span{start + found[0], start + found[1]}
		w = word{span: s, text: m.line[s.start:s.end], previous: w.text, gap: m.line[at:s.start], next: m.line[s.end:]}
		// In "the password is x" and "identified by x", x follows the word that counts.
		if in == program || w.previous != "is" && w.previous != "by" {
			subject = w.previous
		}
		at = s.end
		switch {
		case isReference(w.text):
		case in != program && secretAfterColon(w.text) > 0:
			m.hide(s.start+secretAfterColon(w.text), s.end)
		case m.isSecret(w, subject, in, credential):
			m.hide(s.start, s.end)
		case strings.Contains(w.text, "://") || in != program && strings.ContainsAny(w.text, "/@"):
			m.path(s.start, s.end)
		case in != program && attachedPassword().MatchString(w.text):
			m.hide(s.start+len("-p"), s.end)
		case in != program && !isWordy(w.text) && !isNumber(w.text), isRandom(w.text):
			m.hide(s.start, s.end)
		}
	}
}

// isSecret judges a word by its place alone. subject is the word that it may be the value of.
func (m *masker) isSecret(w word, subject string, in setting, credential bool) bool {
	isKey := strings.HasSuffix(w.text, ":") || strings.HasPrefix(strings.TrimLeft(w.next, " "), "=") || strings.HasSuffix(w.gap, "<")
	named := isCredential(strings.TrimRight(subject, ":"))
	switch {
	case isKeyword(w.text) && (in == program || !named || len(w.text) <= len("false")), w.text[0] == '-' && in != program:
		return false
	case named && strings.HasPrefix(subject, "--"), isAuthScheme(subject) && (in != program || !isWordy(w.text)):
		return true
	case in == program:
		return m.isSecretInProgram(w, named, credential)
	case named && (w.isAssigned() || subject != w.previous):
		return !strings.HasSuffix(w.text, ":")
	case isKey:
		return false
	case isPasswordFlag(w.previous):
		return !isPath(w.text) && !isNumber(w.text)
	case in == prose:
		return false
	case w.isAssigned() && isIn(strings.ToLower(strings.TrimRight(w.previous, ":")), "value default"):
		return !isNumber(w.text) && !isPath(w.text)
	}
	isFirst := strings.Trim(m.line[max(0, w.start-maxBefore):w.start], " \t-") == ""
	return credential && !isFirst && !isConstant(w.text) && !isCredential(w.text) && !isPath(w.text)
}

// isSecretInProgram spares whatever is used as code.
func (m *masker) isSecretInProgram(w word, named, credential bool) bool {
	switch {
	case !credential && !named, strings.HasPrefix(w.next, "("), strings.HasPrefix(w.next, "["):
		return false
	case named && w.isAssigned() && isNumber(w.text):
		return len(w.text) >= 4 && !strings.ContainsAny(w.gap, "<") && w.gap != " > "
	case named && w.gap == "=" && isConstant(w.previous):
		return true
	case named && w.isAssigned() && m.Declares != nil && m.Language.IsProgram():
		for _, name := range namePattern().FindAllString(strings.ReplaceAll(w.text, ".", " "), -1) {
			if !m.Declares(name) {
				return true // the line lies inside a long string
			}
		}
	}
	return !isWordy(w.text) && !isNumber(w.text)
}

// secretAfterColon returns where the value starts in password:x or in the shell's DB_PASS:-x. It is 0 for other words.
func secretAfterColon(word string) int {
	name, value, _ := strings.Cut(word, ":")
	if value == "" || !isCredential(name) {
		return 0
	}
	return len(word) - len(strings.TrimPrefix(value, "-"))
}

func isAuthScheme(word string) bool { return word == "Bearer" || word == "Basic" }

// isPasswordFlag knows the short options of mysql, sshpass, redis-cli, curl, ldapsearch and the like.
func isPasswordFlag(word string) bool { return isIn(word, "-p -P -a -u -w --user") }

package mask

import (
	"strings"

	"pr-walkthrough/internal/engine/source"
)

// literal judges the inside of a pair of quotes.
func (m *masker) literal(l span, around surroundings) {
	text := m.line[l.start:l.end]
	fixed := strings.TrimSpace(placeholder().ReplaceAllString(text, " "))
	before := strings.TrimRight(m.line[max(0, l.start-1-maxBefore):l.start-1], " \t")
	switch {
	case !strings.ContainsFunc(fixed, isAlphanumeric) && (len(fixed) < 4 || !around.credential):
	case isName(strings.ReplaceAll(text, ",", "-")) && m.standsForName(l, before, around):
	case m.Schema && strings.HasSuffix(before, "model_name="): // Django runs a model's words together
	case guard().MatchString(text):
	case m.Language == source.Go && m.line[l.start-1] == '`' && structTags().MatchString(text):
		m.code(l.start, l.end)
	case property().MatchString(text):
		m.property(l)
	case m.Language == source.Go && structTag().MatchString(text):
	case isCredential(assignee(before)):
		m.hideFixed(l)
	case sqlPattern().MatchString(text):
		m.sql(l)
	case isPath(placeholder().ReplaceAllString(withoutMethod(text), "x")) && (!around.credential || isRoute(withoutMethod(text))):
		m.path(l.start, l.end)
	case len(fixed) <= 2, isKeyword(fixed) && (fixed == strings.ToUpper(fixed) || fixed == "true" || fixed == "false"):
	case around.credential:
		m.hideFixed(l)
	case isNumber(fixed), isKeyword(fixed), sqlType().MatchString(fixed), isCompound(fixed), isName(fixed) && m.declares(fixed):
	case isProse(fixed):
		m.bare(l.start, l.end, prose, false)
	default:
		m.hideFixed(l)
	}
}

// property judges the default in ${name:default}.
func (m *masker) property(l span) {
	name, value, _ := strings.Cut(m.line[l.start:l.end-1], ":")
	if isCredential(name) || !isNumber(value) && !isKeyword(value) {
		m.hide(l.end-1-len(value), l.end-1)
	}
}

// maxBefore is how much of the text before a literal can say what it is for.
const maxBefore = 200

// hideFixed leaves the placeholders, which are code.
func (m *masker) hideFixed(l span) {
	at := l.start
	hide := func(end int) {
		piece := m.line[at:end]
		start := at + len(piece) - len(strings.TrimLeft(piece, " "))
		m.hide(start, at+len(strings.TrimRight(piece, " ")))
	}
	for _, found := range interpolation().FindAllStringIndex(m.line[l.start:l.end], -1) {
		hide(l.start + found[0])
		at = l.start + found[1]
	}
	hide(l.end)
}

// standsForName reports whether a literal stands where code puts a name: a key, a setting, a table or column, a role.
func (m *masker) standsForName(l span, before string, around surroundings) bool {
	after := strings.TrimLeft(m.line[min(l.end+1, len(m.line)):], " \t")
	switch target := assignee(before); {
	case strings.HasPrefix(after, "=>"), strings.HasPrefix(after, ":") && (before == "" || strings.ContainsAny(before[len(before)-1:], "{(,")):
		return true
	case strings.HasPrefix(after, "]") && subscript().MatchString(before):
		return true
	case m.Language == source.SQL && m.line[l.start-1] == '"':
		return !isCredential(lastName(before)) && !strings.EqualFold(lastName(before), "by")
	case m.line[l.start-1] == '"' && isIn(lastName(strings.TrimRight(before, `"\ `)), beforeSQLName):
		return true
	case target != "":
		words := source.Words(target)
		return len(words) > 0 && isIn(words[len(words)-1], nameKeys) && !isCredential(target)
	}
	// The name just before a first argument is what is called.
	callee := lastName(strings.TrimRight(before, "([ "))
	if isCredential(callee) {
		return false
	}
	isSetting := callee != "" && strings.HasPrefix(after, ",") && isCompound(m.line[l.start:l.end])
	return isSetting || hasWord(callee, lookupWords) || around.schema && !hasWord(callee, "default value") && !m.setsValue(l)
}

// setsValue reports whether a literal on a line about a schema is a value for a credential, as in where(password, "…").
func (m *masker) setsValue(l span) bool {
	earlier := strings.TrimRight(m.line[max(0, l.start-1-maxBefore):l.start-1], ` ,"'`)
	return isCredential(lastName(earlier))
}

// sql hides the quoted values in a statement, or in a piece of one.
func (m *masker) sql(l span) {
	text, at := m.line[l.start:l.end], l.start
	for _, found := range sqlValue().FindAllStringSubmatchIndex(text, -1) {
		start, end := l.start+max(found[2], found[4]), l.start+max(found[3], found[5])
		m.bare(at, start, program, false)
		at = end
		value := m.line[start:end]
		fixed := strings.TrimSpace(placeholder().ReplaceAllString(value, " "))
		isQuotedName := found[4] >= 0 && isName(value) && !strings.HasSuffix(strings.TrimRight(m.line[l.start:start], `\" `), "=")
		isHarmless := isQuotedName || isNumber(fixed) || sqlPattern().MatchString(value) && strings.HasPrefix(value, " ")
		secret := isCredential(lastName(strings.TrimRight(m.line[max(l.start, start-maxBefore):start], `\"'= `)))
		if strings.ContainsFunc(fixed, isAlphanumeric) && (!isHarmless || secret) {
			m.hideFixed(span{start, end})
		}
	}
	m.bare(at, l.end, program, false)
}

// path hides what is no plain word in a path or an address: a user and password, the values of a query, an id.
func (m *masker) path(start, end int) {
	text := m.line[start:end]
	if at := strings.LastIndexByte(text, '@'); at >= 0 {
		from := strings.Index(text[:at], "://")
		if from >= 0 || strings.Contains(text[:at], ":") {
			from = strings.IndexByte(text[:from+1], ':') + 1
			from += len(text[from:]) - len(strings.TrimLeft(text[from:], "/"))
			m.hideFixed(span{start + from, start + at})
			start, text = start+at, text[at:]
		}
	}
	for _, found := range pathPiece().FindAllStringIndex(text, -1) {
		piece := text[found[0]:found[1]]
		isValue := found[0] > 0 && text[found[0]-1] == '='
		if isValue && !isKeyword(piece) && !isShortNumber(piece) || !isWordy(placeholder().ReplaceAllString(piece, "-")) {
			m.hideFixed(span{start + found[0], start + found[1]})
		}
	}
}

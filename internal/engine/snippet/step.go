package snippet

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// The steps that need more than one value in hand.
const (
	joinedStep = "joined"
	stringStep = "string"
)

type step func(Value) []Value

var steps = map[string]step{
	"args": func(v Value) []Value {
		inner, found := within(v, "(")
		if !found {
			return nil
		}
		return []Value{inner}
	},
	"each":     positional,
	"rest":     func(v Value) []Value { return between(positional(v), 1, 0) },
	"middle":   func(v Value) []Value { return between(positional(v), 1, 1) },
	"last":     func(v Value) []Value { return between(positional(v), len(positional(v))-1, 0) },
	"items":    items,
	"params":   parameters,
	"route":    route,
	"types":    types,
	"keys":     keys,
	"verb":     mapped(func(text string) string { return strings.ToUpper(strings.TrimPrefix(text, "Method")) }),
	"stem":     mapped(func(text string) string { return strings.TrimSuffix(text, "Controller") }),
	"unmarked": mapped(func(text string) string { return strings.TrimPrefix(text, "@") }),
	"guards":   guards,
	"bare":     mapped(Unquote),
	"word":     mapped(lastWord),
	"label":    mapped(label),
	"column":   mapped(column),
	"upper":    mapped(strings.ToUpper),
	"lower":    mapped(strings.ToLower),
	"dotted":   mapped(dotted),
	"rooted":   mapped(rooted),
	"leaves":   leaves,
	"called":   called,
	"one":      mapped(singular),
	"unregex":  mapped(routeOfRegex),
}

// Steps lists the steps that have names.
func Steps() []string {
	names := slices.AppendSeq([]string{joinedStep, stringStep}, maps.Keys(steps))
	slices.Sort(names)
	return names
}

func stepNamed(name string) step {
	key, isKey := strings.CutPrefix(name, "@")
	if isKey {
		return func(v Value) []Value { return named(v, key) }
	}
	if function, isCall := strings.CutSuffix(name, "()"); isCall {
		return func(v Value) []Value { return calls(v, function) }
	}
	place, err := strconv.Atoi(name)
	if err != nil || place < 1 {
		return steps[name]
	}
	return func(v Value) []Value {
		list := positional(v)
		return between(list, place-1, max(0, len(list)-place))
	}
}

func (s Scope) apply(name string, values []Value) []Value {
	if name == joinedStep && len(values) > 0 {
		texts := make([]string, len(values))
		for i, v := range values {
			texts[i] = v.Text
		}
		return []Value{{strings.Join(texts, ", "), values[0].At}}
	}
	take := stepNamed(name)
	if name == stringStep {
		take = mapped(s.String)
	}
	var results []Value
	for _, v := range values {
		results = append(results, take(v)...)
	}
	return results
}

func mapped(change func(string) string) step {
	return func(v Value) []Value { return []Value{{change(v.Text), v.At}} }
}

// between leaves so many values off the start and the end.
func between(list []Value, start, end int) []Value {
	if start < 0 || start+end >= len(list) {
		return nil
	}
	return list[start : len(list)-end]
}

var (
	word       = regexp.MustCompile(`\w+`)
	keyName    = regexp.MustCompile(`(\w+):`)
	typeHint   = regexp.MustCompile(`^(?:[^$=]*(\$\w+)|(\*{0,2}\w+)\s*:[^=]+)\s*`)
	regexGroup = regexp.MustCompile(`\(\?P<(\w+)>(?:[^()]|\([^()]*\))*\)`)

	guardName = regexp.MustCompile(`(?i)auth(?:[^o]|ori[sz]|$)|log(?:ged_?)?in_?(?:req|check)|logged_?in|signed_?in|permi(?:t|ss)|\brole|role(?:s|$|_)|` +
		`admin|staff|superuser|scope|jwt|guard|^can\b|abilit|polic(?:y|ies)|protected|secured|api_?key|current_?(?:active_?)?user|` +
		`(?:require|verify|ensure|check)\w*(?:user|login|session|token|owner|member|access|mfa|otp|2fa|two_?factor)|^verified$|allow_?an(?:y|on)`)
	notGuardName = regexp.MustCompile(`(?i)limit|throttl|logg(?:er|ing)|enabled|authenticity|schema|validat|(?-i:Redirect|Refresher|TenantId$|^(?:\w+::)*(?:Json|Form|Query|Path)\w*<)`)
	// proofCheck is a guard although it validates.
	proofCheck = regexp.MustCompile(`(?i)^validate_?\w*(?:token|otp|mfa|session|webauthn)$`)
	goMap      = regexp.MustCompile(`^map\[string\](?:interface\{\}|[\w.\[\]]+)\{`)
)

func lastWord(text string) string {
	words := word.FindAllString(text, -1)
	if len(words) == 0 {
		return ""
	}
	return words[len(words)-1]
}

// dotted is a Python file's module.
func dotted(file string) string {
	return strings.ReplaceAll(strings.TrimSuffix(file, "/__init__"), "/", ".")
}

// rooted marks a path that starts with a slash as one that takes no prefix.
func rooted(route string) string {
	if strings.HasPrefix(route, "/") {
		return "~" + route
	}
	return route
}

func called(v Value) []Value {
	if !strings.HasSuffix(v.Text, ")") {
		return nil
	}
	return []Value{v}
}

// maxMapDepth is how many maps deep leaves looks.
const maxMapDepth = 16

// leaves lists the innermost entries of a Go map as two arguments: the keys, joined by dots, and the value.
func leaves(v Value) []Value { return leavesUnder("", v, 0) }

func leavesUnder(prefix string, v Value, depth int) []Value {
	open := len(goMap.FindString(v.Text)) - 1
	if open < 0 || depth >= maxMapDepth {
		return nil
	}
	var list []Value
	for _, entry := range split(v.cut(open+1, Closing(v.Text, open)), isComma) {
		key, value, ok := keyed(entry)
		switch {
		case !ok || entry.Text[0] != '"':
		case goMap.MatchString(value.Text):
			list = append(list, leavesUnder(prefix+key+".", value, depth+1)...)
		default:
			list = append(list, Value{prefix + key + ", " + value.Text, entry.At})
		}
	}
	return list
}

// label is the text of a literal, or the last name of a constant.
func label(code string) string {
	if text, isLiteral := literal(code); isLiteral {
		return text
	}
	return lastWord(code)
}

// column is the name in an entry of an SQL index, without its quotes and its order. An expression stays as it is.
func column(entry string) string {
	if strings.Contains(entry, "(") {
		return entry
	}
	return word.FindString(entry)
}

// singular undoes the regular English plurals.
func singular(noun string) string {
	for _, ending := range [][2]string{{"ies", "y"}, {"xes", "x"}, {"ches", "ch"}, {"sses", "ss"}, {"ss", "ss"}, {"us", "us"}, {"s", ""}} {
		stem, found := strings.CutSuffix(noun, ending[0])
		if found {
			return stem + ending[1]
		}
	}
	return noun
}

// routeOfRegex writes a route's regular expression as a path.
func routeOfRegex(text string) string {
	text = regexGroup.ReplaceAllString(text, "<$1>")
	return strings.NewReplacer("^", "", "$", "", `\.`, ".", `\-`, "-", "/?", "/").Replace(text)
}

// parameters lists a function's parameters without their types.
func parameters(v Value) []Value {
	var list []Value
	for _, p := range split(v, isComma) {
		if !strings.HasSuffix(p.Text, ":") && (strings.Contains(p.Text, "$") || !strings.Contains(v.Text+",", ":,")) {
			p.Text = typeHint.ReplaceAllString(p.Text, "$1$2")
		}
		if p.Text != "self" && p.Text != "*" {
			list = append(list, p)
		}
	}
	return list
}

// route is the paths that an annotation is given: its first argument, or the one named path or value.
func route(arguments Value) []Value {
	given := slices.Concat(named(arguments, "path"), named(arguments, "value"), positional(arguments))
	if len(given) == 0 {
		return nil
	}
	return items(given[0])
}

// types lists the types of parameters that are written as name: type.
func types(v Value) []Value {
	var list []Value
	for _, p := range split(v, isComma) {
		if _, value, ok := keyed(p); ok {
			list = append(list, value)
		}
	}
	return list
}

// keys lists the names that stand before a colon.
func keys(v Value) []Value {
	var list []Value
	for _, m := range keyName.FindAllStringSubmatch(v.Text, -1) {
		list = append(list, Value{m[1], v.At})
	}
	return list
}

// guards keeps the items whose names say that they decide who is let in.
func guards(v Value) []Value {
	var kept []Value
	for _, item := range items(v) {
		item.Text = Unquote(item.Text)
		name, _, _ := strings.Cut(item.Text, "(")
		if proofCheck.MatchString(name) || !strings.ContainsAny(name, "{ \n") && guardName.MatchString(lastName(name)) && !notGuardName.MatchString(name) {
			kept = append(kept, item)
		}
	}
	return kept
}

// lastName drops a receiver, such as admin in admin.list, unless it is all that there is to go by, as in auth.Required.
func lastName(name string) string {
	receiver, last, found := strings.Cut(name, ".")
	if !found || strings.EqualFold(receiver, "auth") {
		return name
	}
	return last
}

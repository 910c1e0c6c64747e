package surface

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/snippet"
	"pr-walkthrough/internal/engine/source"
)

// The longest value and the longest name in a detail, in characters.
const (
	maxValue = 60
	maxName  = 200
)

// Detail says more of a change in a few words, with code between backticks. It may be empty.
func (c *Change) Detail() string {
	var parts []string
	if subject := c.Notes[subjectValue]; subject != "" {
		on := "on " + code(subject)
		if others := c.Notes["others"]; others != "" && others != "0" {
			on += " and " + others + " more"
		}
		parts = append(parts, on)
	}
	switch c.Is {
	case rules.WhenAdded:
		for _, name := range inReadingOrder(slices.Collect(maps.Keys(c.New))) {
			parts = appendNew(parts, stated(name, c.shown(name, c.New)))
		}
	case rules.WhenChanged:
		for _, name := range inReadingOrder(slices.Clone(c.Differs)) {
			parts = appendNew(parts, contrasted(name, c.shown(name, c.Old), c.shown(name, c.New)))
		}
	default:
		if count := c.Old["tests"]; count != "" {
			parts = append(parts, "the whole file, "+count)
		}
	}
	if c.Unchecked {
		parts = append(parts, "judging by the changed files alone")
	}
	return strings.Join(parts, ", ")
}

var enumMembers = regexp.MustCompile(`(?i)\benum\d*\s*\([^()]*\)|\badd\s+value\b.*`)

// shown is a value for the detail. A column's quoted default is judged as if it were assigned to the column, on its line.
func (c *Change) shown(name string, values Values) string {
	value := values[name]
	text := snippet.Unquote(value)
	if c.Kind != Column || name != defaultValue || text == value {
		return value
	}
	file, whole := c.fact.file.Text, c.fact.whole
	isMember := func(word string) bool {
		return slices.ContainsFunc(enumMembers.FindAllString(string(file), -1), func(list string) bool { return strings.Contains(list, "'"+word+"'") })
	}
	assignment := c.Name + " = " + value
	switch {
	case (mask.File{Language: source.Python, Declares: isMember}).Line(assignment) != assignment:
		return mask.Stars
	case Masked(value) == value:
		return value
	case mask.SpeaksOfCredential(lastLine(file[:whole.start]) + c.fact.code() + firstLine(file[whole.end:])):
		return mask.Stars
	}
	return text // a name, which needs no quotes
}

func inReadingOrder(names []string) []string {
	early := []string{"nullable", "type", nameValue}
	slices.Sort(names)
	slices.SortStableFunc(names, func(a, b string) int { return slices.Index(early, b) - slices.Index(early, a) })
	return names
}

func stated(name, value string) string {
	switch name {
	case "arguments":
		if value == "()" {
			return ""
		}
	case defaultValue:
		if value == mask.Stars {
			return "with a default"
		}
	case "type":
		return code(strings.ReplaceAll(value, `"`, ""))
	case "nullable":
		return map[string]string{"yes": "nullable", "no": "not null"}[value]
	case index:
		return "with " + article(value)
	case guardValue:
		return "behind " + code(value)
	case openValue:
		return "open to all"
	case "task", "request", "response", parametersValue:
		return ""
	}
	return strings.ReplaceAll(name, "_", " ") + " " + code(value)
}

func contrasted(name, before, now string) string {
	label := strings.ReplaceAll(name, "_", " ")
	switch {
	case name == nameValue:
		return "renamed to " + codeUpTo(maxName, now)
	case name == rebuiltValue:
		return "dropped and made again"
	case name == redefinedValue:
		return "redefines its " + now
	case name == defaultValue && (before == mask.Stars || now == mask.Stars):
		return "the default changes"
	case name == skipsValue:
		return "now skipped"
	case name == assertionsValue:
		return "assertions " + before + " → " + now
	case name == guardValue && before == "":
		return "now " + stated(name, now)
	case name == guardValue:
		return "was " + code(before)
	case name == "nullable" && now != "":
		return "now " + stated(name, now)
	case name == index && now == "":
		return "loses " + article(before)
	case name == index:
		return "gets " + article(now)
	case name == parametersValue || name == "only" || name == "except":
		return label + " " + listChange(before, now)
	case before == "" && now == "":
		return "another " + label
	case before == "":
		return label + " now " + code(now)
	case now == "":
		return "no more " + label + " " + code(before)
	}
	return label + " " + code(before) + " → " + code(now)
}

// listChange names the items that a list gained and lost.
func listChange(before, now string) string {
	lists := [2][]string{strings.Split(now, ", "), strings.Split(before, ", ")}
	var parts []string
	for i, verb := range []string{"with ", "without "} {
		own := slices.DeleteFunc(slices.Clone(lists[i]), func(item string) bool { return item == "" || slices.Contains(lists[1-i], item) })
		if len(own) > 0 {
			parts = append(parts, verb+code(strings.Join(own, ", ")))
		}
	}
	return "now " + cmp.Or(strings.Join(parts, " and "), "in another order")
}

func article(noun string) string {
	if strings.HasPrefix(noun, "i") {
		return "an " + noun
	}
	return "a " + noun
}

// roleNames matches guards whose strings name roles. These speak of credentials, and are none.
var roleNames = regexp.MustCompile(`^(?:(?:@?[\w.]+|@?[\w.]*(?i:guard|authorize|role|permission|scope|granted|authority)\w*\([^()]*\))(?:, |$))+$`)

// Masked hides what could be a secret in a fact's name or value. These come from any language, and are judged as a program's.
func Masked(text string) string {
	if roleNames.MatchString(text) {
		return text
	}
	return mask.File{Language: source.Python}.Line(text)
}

func code(text string) string { return codeUpTo(maxValue, text) }

func codeUpTo(limit int, text string) string {
	letters := []rune(strings.ReplaceAll(Masked(text), "`", "'"))
	if len(letters) > limit {
		letters = append(letters[:limit-1], '…')
	}
	return "`" + string(letters) + "`"
}

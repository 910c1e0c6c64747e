package surface

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// handlerNote is the code that serves an endpoint or a job, which stays when the name changes.
const handlerNote = "handler"

// Shown makes one entry, under the old name, of a thing that went and the one that it became.
// Rules see both halves, since the old name is gone for all who use it.
func Shown(changes []Change) []Change {
	renamed := map[*fact]bool{}
	shown := withSwappedGuards(changes)
	for i, now := range shown {
		if now.was == nil {
			continue
		}
		c := *now.was
		renamed[c.fact] = true
		c.Is, c.Old, c.New = rules.WhenChanged, joined(c.Old, Values{nameValue: c.Name}), joined(now.New, Values{nameValue: now.Name})
		c.Differs = slices.DeleteFunc(differing(c.Old, c.New), func(name string) bool {
			// A procedure that shows no guard is declared in another file.
			isElsewhere := (name == guardValue || name == openValue) && procedure.MatchString(c.Name) && c.New[guardValue]+c.New[openValue] == ""
			return isElsewhere || name == defaultValue && (c.Old[name] == "" || c.New[name] == "")
		})
		shown[i] = c
	}
	return inOrder(slices.DeleteFunc(shown, func(c Change) bool { return c.Is == rules.WhenRemoved && renamed[c.fact] }))
}

// findRenames links each added thing to the removed one that alone shares a sign with it.
// Signs are compared by their place in the list, the surest first; an empty one says nothing.
func findRenames(changes []Change, kind string, signs func(*Change) []string) {
	var levels []map[string][]*Change
	for i := range changes {
		c := &changes[i]
		if c.Kind != kind || c.Is == rules.WhenChanged {
			continue
		}
		for level, sign := range signs(c) {
			if level == len(levels) {
				levels = append(levels, map[string][]*Change{})
			}
			levels[level][sign] = append(levels[level][sign], c)
		}
	}
	taken := map[*Change]bool{}
	for _, level := range levels {
		for sign, all := range level {
			all = slices.DeleteFunc(all, func(c *Change) bool { return taken[c] })
			if sign == "" || len(all) != 2 || all[0].Is == all[1].Is {
				continue
			}
			slices.SortFunc(all, func(a, b *Change) int { return a.urgency() - b.urgency() })
			all[1].was, taken[all[0]], taken[all[1]] = new(*all[0]), true, true
		}
	}
}

// sign joins its parts if it holds.
func sign(holds bool, parts ...string) string {
	if !holds {
		return ""
	}
	return strings.Join(parts, "\n")
}

// spelling is the same for names that differ in their punctuation, their capitals or the order of their words.
func spelling(name string) string {
	return string(slices.Sorted(slices.Values([]rune(strings.Join(source.Words(name), "")))))
}

// place is the same in both versions for a line that the change kept, and for lines of which one replaces the other.
func (f *fact) place() (place string, kept bool) {
	side, line := f.file.side, f.line
	if block, changed := side.BlockAt(line); changed {
		return fmt.Sprint(side.Of.Path, block), false
	}
	if side.Version == edit.Before {
		line = side.Across(line)
	}
	return fmt.Sprint(side.Of.Path, " ", line), true
}

func (f *fact) text() []byte { return f.file.Text[f.whole.start:f.whole.end] }

func (f *fact) code() string { return oneLine(string(f.text())) }

func endpointSigns(c *Change) []string {
	f, file := c.fact, c.Side.Of.Path
	method, _ := splitRoute(c.Name)
	return []string{
		sign(f.notes[handlerNote] != "", file, method, f.notes[handlerNote]),
		sign(f.notes[handlerNote] != "", file, f.notes[handlerNote]),
		sign(true, file, f.site.name, f.function, f.code()), // only a prefix differs
		spelling(strings.ReplaceAll(routeShape(c.Name), "{}", " parameter ")),
	}
}

func jobSigns(c *Change) []string {
	place, kept := c.fact.place()
	handler := c.fact.notes[handlerNote]
	signs := []string{spelling(c.Name), sign(handler != "", c.Side.Of.Path, handler)}
	words := source.Words(strings.TrimSuffix(lastName(c.Name), "Job"))
	if !kept || len(words) == 0 {
		return signs
	}
	place += c.fact.values[argumentsValue]
	return append(signs, sign(true, place, words[0]), sign(true, place, words[len(words)-1]))
}

var (
	// commonEnd ends the settings of many a service, of which one may well take the place of another.
	commonEnd     = regexp.MustCompile(`^(?:api|client|access|secret|base|webhook) \w+$`)
	commonDefault = regexp.MustCompile(`(?i)^(?:true|false|0|1|)$`)
	takesValue    = regexp.MustCompile(`\w["']?\s*(?::?=|:)|\)\s*\w`)
)

func settingSigns(c *Change, closest string) []string {
	// In words.
	const longName, longestEnd = 4, 8
	f, words, value := c.fact, source.Words(c.Name), c.fact.values[defaultValue]
	place, kept := f.place()
	before, after := f.file.Text[:f.whole.start], f.file.Text[f.whole.end:]
	around := oneLine(lastLine(before) + " " + firstLine(after))
	signs := []string{
		spelling(c.Name),
		sign(kept, place), // the prefix stands elsewhere
		sign(f.file.Kind == source.Source && takesValue.MatchString(around), c.Side.Of.Path, around),
		closest,
	}
	for n := longestEnd; n >= 2; n-- {
		end := strings.Join(words[max(0, len(words)-n):], " ")
		signs = append(signs,
			sign(n <= len(words) && !commonEnd.MatchString(end), end, c.Side.Of.Path, value),
			sign(n <= len(words) && n > 2, end))
	}
	if len(words) < 2 {
		return signs
	}
	last := words[len(words)-1]
	return append(signs,
		sign(len(words) >= longName, place, words[0], words[1], last),
		sign(!commonDefault.MatchString(value), place, value, last),
		sign(!commonDefault.MatchString(value), place, value, words[0], words[1]))
}

func lastLine(text []byte) string { return string(text[bytes.LastIndexByte(text, '\n')+1:]) }

func firstLine(text []byte) string {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	return string(line)
}

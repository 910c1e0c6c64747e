package surface

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/rules"
)

// subjectValue is the note that says what a guard stands on. A role or a scope that is only declared has none.
const subjectValue = "subject"

func (c *comparison) permissions() []Change {
	var changes []Change
	all := pairs(c.facts(Permission), func(f fact) string { return unqualified(f.name) + " " + f.notes[subjectValue] })
	came, went := map[string]bool{}, map[string]bool{}
	keyCame, keyWent := map[string]bool{}, map[string]bool{}
	for _, p := range all {
		if f := p[edit.After]; p[edit.Before] == nil {
			came[f.name], keyCame[f.placeInList()] = true, true
		} else if f := p[edit.Before]; p[edit.After] == nil {
			went[f.name], keyWent[f.placeInList()] = true, true
		}
	}
	for _, p := range all {
		change, f := p.change(), p[edit.After]
		if f == nil {
			f = p[edit.Before]
		}
		// A listed name that keeps its key, or nearly its spelling, is the same permission.
		if f.notes[keyNote] != "" && keyCame[f.placeInList()] && keyWent[f.placeInList()] || f.notes[subjectValue] == "" && f.isRespelled() {
			continue
		}
		// A check that leaves one function and comes to another has mostly moved to a helper.
		if f.notes["movable"] != "" && came[f.name] && went[f.name] {
			continue
		}
		if change.Is != rules.WhenChanged && f.notes[subjectValue] != "" && c.across(f.file).checksInCode(f.name) {
			continue
		}
		// A guard that comes or goes together with what it guards changes nobody's access.
		other := f.file.side.Other()
		if subject := f.notes[subjectValue]; subject == "" || other != nil && (!other.Whole || hasWord(string(other.Text), subject[strings.LastIndexByte(subject, ':')+1:])) {
			changes = append(changes, change)
		}
	}
	return changes
}

// keyNote is what the code calls a permission whose name is a string.
const keyNote = "key"

func (f *fact) placeInList() string { return f.file.side.Of.Path + " " + f.notes[keyNote] }

// isRespelled reports whether the lines that a name replaces, or is replaced by, have one like it that its own version lacks.
func (f *fact) isRespelled() bool {
	other := f.file.side.Other()
	block, changed := f.file.side.BlockAt(f.line)
	if other == nil || !changed || block[other.Version].Empty() {
		return false
	}
	lines, span := strings.Split(string(other.Text), "\n"), block[other.Version]
	names := listedName.FindAllString(strings.Join(lines[span.First-1:min(span.Last, len(lines))], "\n"), -1)
	return slices.ContainsFunc(names, func(name string) bool { return oneSlipApart(name, f.name) && !hasWord(string(f.file.Text), name) })
}

// oneSlipApart holds for names that differ by one letter, by two that changed places, or as a plural in -ies does.
func oneSlipApart(a, b string) bool {
	for a != "" && b != "" && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for a != "" && b != "" && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	if len(a) > len(b) {
		a, b = b, a
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return len(b) == 1 || swapped || strings.EqualFold(a+" "+b, "y ies") || a == "" && strings.EqualFold(b, "es")
}

var (
	listedName = regexp.MustCompile(`\w[\w:.-]{3,}`)
	qualifier  = regexp.MustCompile(`^(?:\w+(?:\.|::))+`)
	guardWord  = regexp.MustCompile(`\w[\w:-]*`)
	// namesOnly is a line that imports or declares a name.
	namesOnly = regexp.MustCompile(`^\s*(?:(?:import|from|use|using|def|func|fn|class)\b|//|#|\w+,?\s*$)`)
)

// unqualified leaves out the package that a guard is taken from.
func unqualified(guard string) string { return qualifier.ReplaceAllString(guard, "") }

// checksInCode reports whether a changed line that declares no guard names what a guard asks for.
// The check has then only moved, as between a handler's body and its decorator.
func (f *scanned) checksInCode(guard string) bool {
	words := guardWord.FindAllString(guard, -1)
	if f == nil || len(words) == 0 {
		return false
	}
	word := words[len(words)-1]
	if f.checks == nil {
		f.checks = f.wordsInChangedCode()
	}
	return f.checks[word]
}

func (f *scanned) wordsInChangedCode() map[string]bool {
	declares := map[int]bool{}
	for _, s := range slices.Concat(f.facts, f.groups) {
		if s.form.Kind != Permission && len(s.values[guardValue]) == 0 {
			continue
		}
		last := s.span.Last
		if s.form.Reach == rules.ReachInside {
			last = s.line
		}
		for line := s.span.First; line <= last; line++ {
			declares[line] = true
		}
	}
	words := map[string]bool{}
	for i, line := range strings.Split(string(f.Text), "\n") {
		if f.side.Changed(i+1) && !declares[i+1] && !namesOnly.MatchString(line) {
			for _, word := range guardWord.FindAllString(line, -1) {
				words[word] = true
			}
		}
	}
	return words
}

// joinPermissions makes one change of a guard that came to, or went from, many things, and of one that took another's place.
func joinPermissions(changes []Change) []Change {
	var kept []Change
	places, subjects := map[string]int{}, map[int][]string{}
	for _, c := range changes {
		if c.Kind != Permission || c.Notes[subjectValue] == "" {
			kept = append(kept, c)
			continue
		}
		if c.Is == rules.WhenRemoved && unqualified(c.Name) == "AllowAny" {
			continue // it guarded nothing
		}
		// A guard is found both on an endpoint and on its handler.
		key := c.Is + " " + c.Name + " " + c.Old[guardValue]
		if _, again := places[key]; !again {
			places[key], kept = len(kept), append(kept, c)
		}
		i := places[key]
		kept[i].parts = append(kept[i].parts, c)
		if _, route := splitRoute(kept[i].Notes[subjectValue]); route == "" || strings.Contains(c.Notes[subjectValue], "/") {
			subjects[i] = appendNew(subjects[i], c.Notes[subjectValue])
		}
	}
	for i, list := range subjects {
		kept[i].Notes = Values{subjectValue: list[0], "others": strconv.Itoa(len(list) - 1)}
	}
	return joinReplaced(kept)
}

func joinReplaced(changes []Change) []Change {
	byPlace := map[string][]int{}
	for i, c := range changes {
		if c.Kind == Permission && c.Notes[subjectValue] != "" {
			byPlace[c.Notes.String()] = append(byPlace[c.Notes.String()], i)
		}
	}
	for _, both := range byPlace {
		if len(both) != 2 {
			continue
		}
		now, before := &changes[both[0]], &changes[both[1]]
		if now.Is == rules.WhenRemoved {
			now, before = before, now
		}
		if now.Is == rules.WhenAdded && before.Is == rules.WhenRemoved {
			now.replaces(before)
			before.Kind = ""
		}
	}
	return slices.DeleteFunc(changes, func(c Change) bool { return c.Kind == "" })
}

func (c *Change) replaces(before *Change) {
	c.Is, c.Differs, c.Old, c.New = rules.WhenChanged, []string{guardValue}, Values{guardValue: before.Name}, Values{guardValue: c.Name}
	c.was, c.parts = nil, nil
}

// withSwappedGuards joins the permissions anew, after pairing on each handler the guard that went with the one that came.
func withSwappedGuards(changes []Change) []Change {
	var others, parts []Change
	for _, c := range changes {
		if len(c.parts) == 0 {
			others = append(others, c)
		}
		parts = append(parts, c.parts...)
	}
	findRenames(parts, Permission, func(c *Change) []string {
		place, _ := c.fact.place()
		actions := c.Notes[subjectValue] + " " + joined(c.Old, c.New).String()
		return []string{actions + place, actions}
	})
	swapped := map[[2]string]bool{}
	for i, now := range parts {
		if now.was != nil {
			swapped[[2]string{now.was.Name, now.was.Notes[subjectValue]}] = true
			parts[i].replaces(now.was)
		}
	}
	return append(others, joinPermissions(slices.DeleteFunc(parts, func(c Change) bool {
		return c.Is == rules.WhenRemoved && swapped[[2]string{c.Name, c.Notes[subjectValue]}]
	}))...)
}

package surface

import (
	"path"
	"regexp"
	"slices"
	"strconv"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
)

// The counts of a test.
const (
	assertionsValue = "assertions"
	skipsValue      = "skips"
	// suiteValue is given by a group that skips all its tests.
	suiteValue = "suite"
)

const (
	// alikeTests is the share of its words that a test keeps when it is only renamed or moved.
	alikeTests = 0.6
	// maxComparedTests is how many new tests are compared with one that went.
	maxComparedTests = 500
)

// tests keeps the tests that are deleted, skipped or left with fewer assertions.
func (c *comparison) tests() []Change {
	facts := c.facts(Test)
	all := pairs(facts, func(f fact) string { return f.file.side.Of.Path + " " + f.name })
	var arrivals []arrival
	for _, p := range all {
		if p[edit.Before] == nil && len(arrivals) < maxComparedTests {
			arrivals = append(arrivals, arrival{p[edit.After], p[edit.After].words()})
		}
	}
	var changes []Change
	for _, p := range all {
		now, before := p[edit.After], p[edit.Before]
		switch {
		case before == nil:
		case now != nil && now.values[suiteValue] != "" && before.values[suiteValue] == "":
			changes = append(changes, p.changeOf(skipsValue))
		case now == nil:
			if !before.livesOn(arrivals) {
				changes = append(changes, p.change())
			}
		case now.values[skipsValue] == "" || before.values[skipsValue] == "": // it was not edited
		case now.count(skipsValue) > before.count(skipsValue):
			changes = append(changes, p.changeOf(skipsValue))
		case now.count(assertionsValue) < before.count(assertionsValue) && now.onlyLost():
			changes = append(changes, p.changeOf(assertionsValue))
		}
	}
	return byDeletedFile(changes)
}

// onlyLost reports whether the change took lines from a test and put in few, and its file gained no helper with those assertions.
func (f *fact) onlyLost() bool {
	const few = 2
	side, added := f.file.side, 0
	for line := f.span.First; line <= f.span.Last; line++ {
		if side.Changed(line) {
			added++
		}
	}
	gained := 0
	for _, hunk := range side.Of.Hunks {
		gained += countIn(f.form, assertionsValue, hunk.NewText()) - countIn(f.form, assertionsValue, hunk.OldText())
	}
	return added <= few && gained < 0
}

func (p pair) changeOf(value string) Change {
	c := p.change()
	c.Differs = []string{value}
	return c
}

func (f *fact) count(name string) int {
	count, _ := strconv.Atoi(f.values[name])
	return count
}

// arrival is a test that only the head has.
type arrival struct {
	*fact
	words map[string]bool
}

var testWord = regexp.MustCompile(`\w{2,}`)

func (f *fact) words() map[string]bool {
	words := map[string]bool{}
	for _, word := range testWord.FindAll(f.file.Text[f.whole.start:f.whole.end], -1) {
		words[string(word)] = true
	}
	return words
}

// livesOn reports whether a new test has the name, the place or most of the words of one that went.
func (f *fact) livesOn(arrivals []arrival) bool {
	block, replaced := f.file.side.BlockAt(f.line)
	words := f.words()
	return slices.ContainsFunc(arrivals, func(a arrival) bool {
		place := block[edit.After]
		if a.name == f.name || replaced && a.file.side.Of == f.file.side.Of && place.First <= a.line && a.line <= place.Last {
			return true
		}
		shared := 0
		for word := range words {
			if a.words[word] {
				shared++
			}
		}
		return float64(shared) >= alikeTests*float64(len(words))
	})
}

// byDeletedFile names a deleted file in place of its tests.
func byDeletedFile(changes []Change) []Change {
	var kept []Change
	counts, places := map[*edit.Side]int{}, map[*edit.Side]int{}
	for _, c := range changes {
		if c.Is == rules.WhenRemoved {
			c.Old = nil
		}
		counts[c.Side]++
		if c.Side.Other() != nil || counts[c.Side] == 1 {
			places[c.Side], kept = len(kept), append(kept, c)
		}
		if c.Side.Other() == nil {
			kept[places[c.Side]].Name, kept[places[c.Side]].Old = path.Base(c.Side.Path), Values{"tests": plaintext.Count(counts[c.Side], "test")}
		}
	}
	return kept
}

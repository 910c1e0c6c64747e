package surface

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"pr-walkthrough/internal/engine/edit"
	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/engine/source"
)

// The counts of a test.
const (
	assertionsValue = "assertions"
	skipsValue      = "skips"
	exactValue      = "exact_assertions"
	looseValue      = "loose_assertions"
	// suiteValue is given by a group that skips all its tests.
	suiteValue = "suite"
)

const (
	// alikeTests is the share of its words that a test keeps when it is only renamed or moved.
	alikeTests = 0.6
	// alikeInPlace is enough for a test that stands where the old one stood.
	alikeInPlace = 0.4
	// alikeTitles is the share of its title's words by which a test that is written anew in its place is known.
	alikeTitles = 0.75
	// wholeTest is what a test must hold of a second one to have taken it in.
	wholeTest = 0.85
	// maxComparedTests is how many new tests are compared with one that went.
	maxComparedTests = 500
)

// tests keeps the tests that are deleted, skipped or left with fewer assertions.
func (c *comparison) tests() []Change {
	facts := c.facts(Test)
	all := pairs(facts, func(f fact) string { return f.file.side.Of.Path + " " + f.notes["class"] + " " + f.name })
	findSuccessors(all)
	moved := c.movedFiles()
	remains := sync.OnceValue(func() *remains { return c.remains(facts) })
	var changes []Change
	for _, p := range all {
		now, before := p[edit.After], p[edit.Before]
		switch {
		case before == nil:
		case now != nil && now.values[suiteValue] != "" && before.values[suiteValue] == "":
			changes = append(changes, p.changeOf(skipsValue))
		case now == nil:
			if !moved[before.file] && !remains().hold(before) {
				changes = append(changes, p.change())
			}
		case now.values[skipsValue] == "" || before.values[skipsValue] == "": // it was not edited
		case now.count(skipsValue) > before.count(skipsValue):
			changes = append(changes, p.changeOf(skipsValue))
		case now.count(assertionsValue) < before.count(assertionsValue) && now.onlyLost():
			changes = append(changes, p.changeOf(assertionsValue))
		case now.count(exactValue) < before.count(exactValue) && now.count(looseValue) > before.count(looseValue):
			changes = append(changes, p.changeOf(exactValue))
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
	// What takes the place of all assertions is a helper that makes them.
	return added <= few && gained < 0 && (added == 0 || f.count(assertionsValue) > 0)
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

var testWord = regexp.MustCompile(`\w{2,}`)

type wordSet map[string]bool

func wordsOf(text []byte) wordSet {
	words := wordSet{}
	for _, word := range testWord.FindAll(text, -1) {
		words[string(word)] = true
	}
	return words
}

func (f *fact) words() wordSet { return wordsOf(f.text()) }

func (f *fact) titleWords() wordSet {
	return wordsOf([]byte(strings.TrimPrefix(strings.Join(source.Words(f.name), " "), "test ")))
}

// shareIn is the share of the words that another set has too.
func (w wordSet) shareIn(other wordSet) float64 {
	shared := 0
	for word := range w {
		if other[word] {
			shared++
		}
	}
	return float64(shared) / float64(max(1, len(w)))
}

// findSuccessors pairs each test that went with a new one that has its name, its place or most of its words.
// The most alike go first, and a new test succeeds a second one only if it holds nearly all of it.
func findSuccessors(all []pair) {
	var arrivals []*fact
	var words, titles []wordSet
	byName := map[string]*fact{}
	for _, p := range all {
		if p[edit.Before] != nil {
			continue
		}
		byName[p[edit.After].name] = p[edit.After]
		if len(arrivals) < maxComparedTests {
			arrivals, words = append(arrivals, p[edit.After]), append(words, p[edit.After].words())
			titles = append(titles, p[edit.After].titleWords())
		}
	}
	type candidate struct {
		gone  *pair
		now   *fact
		share float64
	}
	var candidates []candidate
	for i, p := range all {
		before := p[edit.Before]
		if p[edit.After] != nil {
			continue
		}
		if now := byName[before.name]; now != nil {
			candidates = append(candidates, candidate{&all[i], now, 2})
			continue
		}
		block, replaced := before.file.side.BlockAt(before.line)
		own, title, place := before.words(), before.titleWords(), block[edit.After]
		for j, now := range arrivals {
			inPlace := replaced && now.file.side.Of == before.file.side.Of && place.First <= now.line && now.line <= place.Last
			retitled := inPlace && max(title.shareIn(titles[j]), titles[j].shareIn(title)) >= alikeTitles
			if share := own.shareIn(words[j]); share >= alikeTests || inPlace && share >= alikeInPlace || retitled {
				candidates = append(candidates, candidate{&all[i], now, share})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.share, a.share) })
	taken := map[*fact]bool{}
	for _, c := range candidates {
		if c.gone[edit.After] == nil && (!taken[c.now] || c.share >= wholeTest) {
			c.gone[edit.After], taken[c.now] = c.now, true
		}
	}
}

// remains is where a test without a successor may live on.
type remains struct {
	// twins holds the head's tests by their file, name and body.
	twins map[[3]string]bool
	// gained counts by body the tests of the head, less those of the base.
	gained map[string]int
	// lines holds all that the change adds, since a shared harness need not look like a test.
	lines map[string]bool
}

func (c *comparison) remains(facts [2][]fact) *remains {
	r := &remains{twins: map[[3]string]bool{}, gained: map[string]int{}, lines: map[string]bool{}}
	for _, f := range facts[edit.After] {
		body := f.body()
		r.twins[[3]string{f.file.side.Of.Path, f.name, body}] = true
		r.gained[body]++
	}
	for _, f := range facts[edit.Before] {
		r.gained[f.body()]--
	}
	for _, file := range c.sides[edit.After] {
		for i, line := range strings.Split(string(file.Text), "\n") {
			if file.side.Changed(i + 1) {
				r.lines[oneLine(line)] = true
			}
		}
	}
	return r
}

// hold reports a test that has a twin in its file, that has only a new title, or most of whose lines were added elsewhere.
func (r *remains) hold(gone *fact) bool {
	// Shorter lines, and fewer, are alike by chance.
	const tellingLine, fewestLines = 12, 2
	if body := gone.body(); r.twins[[3]string{gone.file.side.Of.Path, gone.name, body}] || r.gained[body] >= 0 {
		return true
	}
	telling, moved := 0, 0
	for _, line := range strings.Split(string(gone.text()), "\n") {
		if line = oneLine(line); len(line) >= tellingLine && !strings.Contains(line, gone.name) {
			telling++
			if r.lines[line] {
				moved++
			}
		}
	}
	return moved >= fewestLines && float64(moved) >= alikeTests*float64(telling)
}

// body is what follows a test's name.
func (f *fact) body() string {
	text := f.code()
	if _, body, found := strings.Cut(text, f.name); found {
		return body
	}
	return text
}

// movedFiles finds the deleted files of tests of which a new one has most of the words, and no fewer tests.
func (c *comparison) movedFiles() map[*scanned]bool {
	isLone := func(f *scanned) bool { return f.side.Other() == nil && f.Kind == source.Test && len(f.facts) > 0 }
	added := map[*scanned]wordSet{}
	for _, f := range c.sides[edit.After] {
		if isLone(f) && len(added) < maxComparedTests {
			added[f] = wordsOf(f.Text)
		}
	}
	moved := map[*scanned]bool{}
	for _, gone := range c.sides[edit.Before] {
		if !isLone(gone) || len(added) == 0 {
			continue
		}
		own := wordsOf(gone.Text)
		for f, words := range added {
			moved[gone] = moved[gone] || len(f.facts) >= len(gone.facts) && own.shareIn(words) >= alikeTests
		}
	}
	return moved
}

var unescape = strings.NewReplacer(`\'`, `'`, `\"`, `"`)

// byDeletedFile names a deleted file in place of its tests.
func byDeletedFile(changes []Change) []Change {
	var kept []Change
	counts, places := map[*edit.Side]int{}, map[*edit.Side]int{}
	for _, c := range changes {
		if c.Is == rules.WhenRemoved {
			c.Old = nil
		}
		c.Name = unescape.Replace(strings.Join(strings.Fields(c.fact.spelt), " "))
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

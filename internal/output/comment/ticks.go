package comment

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Tick is how a person left the box of one question, on the lines that Fingerprint stands for.
type Tick struct {
	Rule        string
	Fingerprint string
	Ticked      bool
	// By is empty where the person is not known.
	By string
}

// Edited returns the boxes that an edit ticked or unticked. Where the body before it is not known,
// pass "": then every ticked box counts as ticked now, and none as unticked.
func Edited(before, after string) []Tick {
	was := map[Tick]bool{}
	for _, box := range boxes(before) {
		was[box.tick()] = true
	}
	var changed []Tick
	for _, box := range boxes(after) {
		now := box.tick()
		ticked := Tick{Rule: now.Rule, Fingerprint: now.Fingerprint, Ticked: true}
		if now.Ticked != was[ticked] && !slices.Contains(changed, now) {
			changed = append(changed, now)
		}
	}
	return changed
}

func (e Entry) tick() Tick { return Tick{e.Rule, e.Fingerprint, e.Ticked, e.TickedBy} }

// boxLine matches a question's first line. Code from the change can't forge one: excerpts are indented,
// and nothing but our own mark ends such a line.
var boxLine = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[-*+] \[ ?([xX]?) ?\] [*~]*(\d*).*<!-- q:([^\s:]+):([^\s:]*) -->`)
})

// boxes returns the questions that a body shows.
func boxes(body string) []Entry {
	var found []Entry
	for line := range strings.Lines(body) {
		if m := boxLine().FindStringSubmatch(line); m != nil && len(found) < maxEntries {
			number, _ := strconv.Atoi(m[2]) // 0 if someone removed it
			found = append(found, Entry{Number: number, Rule: unescape(m[3]), Fingerprint: unescape(m[4]), Ticked: m[1] != ""})
		}
	}
	return found
}

func (e Entry) mark() string {
	return "<!-- q:" + escape(e.Rule) + ":" + escape(e.Fingerprint) + " -->"
}

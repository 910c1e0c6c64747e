package match

import (
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/source"
)

// moves knows every changed line by its text without white space, so that a line which left one place
// and came to another is known for the same.
type moves [2]map[uint64]origin

// origin is a line in the change's own hunks.
type origin struct{ file, hunk, line int32 }

func (s *Subject) findMoves() *moves {
	added, removed := 0, 0
	for _, f := range s.Files {
		added, removed = added+f.Additions, removed+f.Deletions
	}
	if added == 0 || removed == 0 {
		return &moves{}
	}
	m := &moves{make(map[uint64]origin, added/2), make(map[uint64]origin, removed/2)}
	for i, f := range s.Files {
		if f.Kind == source.Lock || f.Kind == source.Docs {
			continue
		}
		for j, hunk := range f.hunks {
			for k, line := range hunk.Lines {
				switch line.Op {
				case change.Add:
					m[after][lineKey(line.Text)] = origin{int32(i), int32(j), int32(k)}
				case change.Remove:
					m[before][lineKey(line.Text)] = origin{int32(i), int32(j), int32(k)}
				case change.Keep:
				}
			}
		}
	}
	return m
}

// isLayout reports the bytes that a formatter adds and takes away.
func isLayout(c byte) bool { return c <= ' ' || c == ',' || c == ';' }

// lineKey is the FNV-1a hash of a line without its layout, and with one kind of quote.
func lineKey(text string) uint64 { return extendKey(14695981039346656037, readable(text)) }

func extendKey(key uint64, text string) uint64 {
	for i := range len(text) {
		if c := text[i]; !isLayout(c) {
			if c == '\'' {
				c = '"'
			}
			key = (key ^ uint64(c)) * 1099511628211
		}
	}
	return key
}

// Squeeze returns text without its layout, and with one kind of quote.
func Squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\'':
			return '"'
		case r < 0x80 && isLayout(byte(r)):
			return -1
		}
		return r
	}, text)
}

// movedFrom finds the same line among the changed lines of the other version, in any file.
func (p place) movedFrom() (origin, bool) {
	o, found := p.file.subject.moves()[p.version.opposite()][lineKey(p.line().Text)]
	return o, found
}

// distinctive is the length from which a line seldom stands twice by chance.
const distinctive = 16

// textBeforeMove finds the text that a line had before it was both moved and edited: its neighbours show where it came from.
func (p place) textBeforeMove() (string, bool) {
	const reach = 4
	mine, best, bestScore := source.Tokens(p.line().Text), "", alike
	for i := max(0, p.at-reach); i <= min(len(p.lines)-1, p.at+reach); i++ {
		neighbour := place{p.side, i}
		if i == p.at || !p.info[i].changed || len(neighbour.code()) < distinctive {
			continue
		}
		o, moved := neighbour.movedFrom()
		if !moved {
			continue
		}
		lines := p.file.subject.Files[o.file].hunks[o.hunk].Lines
		there := int(o.line) + p.at - i
		for j := max(0, there-2); j <= min(len(lines)-1, there+2); j++ {
			if lines[j].Op != p.version.opposite().op() {
				continue
			}
			if score := likeness(mine, source.Tokens(readable(lines[j].Text))); score >= bestScore {
				best, bestScore = readable(lines[j].Text), score
			}
		}
	}
	return best, best != ""
}

// swap is a name and the name that took its place.
type swap struct{ from, to string }

// swaps lists the names in which two lines differ. It is nil if they differ in anything else, or not at all.
func swaps(old, now *source.Line) []swap {
	a, b := source.Tokens(old.In(source.Program)), source.Tokens(now.In(source.Program))
	if len(a) != len(b) {
		return nil
	}
	var found []swap
	code := now.In(source.Code)
	for i := range a {
		if a[i].Text == b[i].Text {
			continue
		}
		if !a[i].IsName() || !b[i].IsName() || isValue(a[i].Text) || isValue(b[i].Text) || b[i].Start >= len(code) || code[b[i].Start] == ' ' {
			return nil
		}
		found = append(found, swap{a[i].Text, b[i].Text})
	}
	return found
}

func isValue(name string) bool {
	switch strings.ToLower(name) {
	case "true", "false", "nil", "null", "none", "undefined", "and", "or", "if", "unless", "asc", "desc":
		return true
	}
	return false
}

// maxRenameFiles bounds the search for renames. One that runs through more files shows in these already.
const maxRenameFiles = 200

// findRenames counts the different lines on which each swap is made.
func (s *Subject) findRenames() map[swap]int {
	counts, seen := map[swap]int{}, map[uint64]bool{}
	for _, f := range s.Files[:min(len(s.Files), maxRenameFiles)] {
		if f.Additions != f.Deletions {
			continue
		}
		// A copy, because the file itself may be in the hands of its scan.
		now := (&File{File: f.File, Language: f.Language, subject: s, hunks: f.hunks}).side(after)
		for i := range now.lines {
			p := place{now, i}
			if key := lineKey(p.line().Text); now.info[i].changed && !seen[key] {
				seen[key] = true
				for _, found := range p.swapsFromPartner() {
					counts[found]++
				}
			}
		}
	}
	return counts
}

func (p place) swapsFromPartner() []swap {
	partner := p.partner()
	switch {
	case partner < 0:
		return nil
	case p.version == before:
		return swaps(p.line(), &p.other().lines[partner])
	}
	return swaps(&p.other().lines[partner], p.line())
}

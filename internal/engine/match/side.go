package match

import (
	"strings"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/source"
)

// version is the file after or before the change.
type version int

const (
	after version = iota
	before
)

func (v version) opposite() version { return 1 - v }

// op marks the lines that only this version has.
func (v version) op() change.Op {
	if v == before {
		return change.Remove
	}
	return change.Add
}

// side is all that can be seen of one version of a file.
type side struct {
	file    *File
	version version
	lines   []source.Line
	info    []lineInfo
	runs    []source.Range
	// regions are the stretches of changed lines, with little between them. Both sides have the same number.
	regions []source.Range
	// testsFrom is the line where the tests begin, in a language that keeps them in the source file.
	testsFrom int

	outlined   *source.Outline
	statements map[statementKey]*unit
	partners   map[int]int
	regionText map[int]string
	spellings  map[spellingsKey]map[string]int
}

type lineInfo struct {
	number int32
	// across is the same place on the other side.
	across  int32
	region  int32
	changed bool
}

// regionGap is the most unchanged lines inside a region. It is git's, so a region is a hunk of the usual diff.
const regionGap = 6

func (f *File) side(v version) *side {
	if f.sides[v] == nil {
		f.sides[v] = newSide(f, v)
	}
	return f.sides[v]
}

func newSide(f *File, v version) *side {
	size := 0
	for _, hunk := range f.hunks {
		size += len(hunk.Lines)
	}
	s := &side{file: f, version: v, lines: make([]source.Line, 0, size), info: make([]lineInfo, 0, size)}
	across := int32(0)
	for _, hunk := range f.hunks {
		first, start, quiet := len(s.lines), hunk.NewStart, regionGap+1
		if v == before {
			start = hunk.OldStart
		}
		for _, line := range hunk.Lines {
			if line.Op != change.Keep && quiet > regionGap {
				s.regions = append(s.regions, source.Range{First: len(s.lines)})
			}
			if line.Op != v.opposite().op() {
				number := int32(start + len(s.lines) - first)
				s.lines = append(s.lines, source.Line{Text: readable(line.Text)})
				s.info = append(s.info, lineInfo{number, across, int32(len(s.regions) - 1), line.Op != change.Keep})
			}
			if line.Op != v.op() {
				across++
			}
			if quiet++; line.Op != change.Keep {
				quiet, s.regions[len(s.regions)-1].Last = 0, len(s.lines)-1
			}
		}
		if len(s.lines) > first {
			s.runs = append(s.runs, source.Range{First: first, Last: len(s.lines) - 1})
			source.Scan(f.Language, s.lines[first:], start <= 1)
		}
	}
	s.testsFrom = s.findTests()
	return s
}

func (s *side) findTests() int {
	if s.file.Language == source.Rust {
		for i := range s.lines {
			code := strings.TrimSpace(s.lines[i].In(source.Code))
			if strings.HasPrefix(code, "mod test") || strings.HasPrefix(code, "#[") && strings.HasSuffix(code, "test]") {
				return i
			}
		}
	}
	return len(s.lines)
}

func (s *side) kindAt(i int) source.Kind {
	if i >= s.testsFrom && s.file.Kind == source.Source {
		return source.Test
	}
	return s.file.Kind
}

func (s *side) other() *side { return s.file.side(s.version.opposite()) }

func (s *side) outline() *source.Outline {
	if s.outlined == nil {
		s.outlined = source.NewOutline(s.file.Path, s.lines, s.runs)
	}
	return s.outlined
}

// seesFunction reports whether the function around line i can be seen from start to end.
func (s *side) seesFunction(i int) bool {
	if s.file.whole {
		return true
	}
	function, run := s.outline().Function(i), s.outline().Run(i)
	if function.Name == "" || function.Body.First == run.First {
		return false
	}
	for j := function.Body.Last + 1; j <= run.Last; j++ {
		if !s.lines[j].IsBlank() {
			return true
		}
	}
	return false
}

// place is a line of a side.
type place struct {
	*side
	at int
}

func (p place) line() *source.Line { return &p.lines[p.at] }

func (p place) number() int { return int(p.info[p.at].number) }

func (p place) code() string { return strings.TrimSpace(p.line().In(source.Program)) }

// on returns the place that stands for p in a version of the file. It is false if that version has no lines.
func (p place) on(v version) (place, bool) {
	if v == p.version {
		return p, true
	}
	other := p.other()
	if len(other.lines) == 0 {
		return place{}, false
	}
	at := p.at
	if p.info[at].changed {
		if partner := p.partner(); partner >= 0 {
			return place{other, partner}, true
		}
		// A line that both sides have, in the same statement or else the same function, leads to the right place.
		if at = p.nearestKept(p.outline().Statement(p.at)); at == p.at {
			at = p.nearestKept(p.outline().Function(p.at).Body)
		}
	}
	return place{other, min(int(p.info[at].across), len(other.lines)-1)}, true
}

func (p place) nearestKept(r source.Range) int {
	for distance := 1; distance <= maxReach && (p.at-distance >= r.First || p.at+distance <= r.Last); distance++ {
		for _, i := range [2]int{p.at - distance, p.at + distance} {
			if i >= r.First && i <= r.Last && !p.info[i].changed && !p.lines[i].IsBlank() {
				return i
			}
		}
	}
	return p.at
}

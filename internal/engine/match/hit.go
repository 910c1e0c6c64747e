package match

import (
	"path"
	"slices"
	"strconv"

	"pr-walkthrough/internal/engine/rules"
)

// Hit is a place where all of a case's conditions hold.
type Hit struct {
	Case *rules.Case
	// Weight is the case's, less doubt if a control could stand in lines that were not seen.
	Weight int
	// File is nil if only the title or the description matched.
	File *File
	// Old is set for a removed line. Line is 0 for a case about whole files.
	Old           bool
	Line, EndLine int
	// Shown are the lines that raised the hit, in order.
	Shown []Shown
	// Related are lines of the head that the change did not touch, but that the hit is about.
	Related []Related
	// Fact is the name of the entry of "What this changes" that the hit is on. It is empty for other hits.
	Fact string
	// Values holds the captures, and the names that the engine provides.
	Values map[string]string
}

// Related is a run of lines in any file of the head. Shown is not empty.
type Related struct {
	Path  string
	Shown []Shown
}

// Shown is a line that raised a hit.
type Shown struct {
	Number int
	Text   string
}

const (
	doubt = 10
	// maxSpan is the longest range of a hit, and maxShown the most lines that it shows.
	maxSpan  = 10
	maxShown = 3
)

func (c *candidate) hit(v verdict) Hit {
	h := Hit{Case: c.plan.Case, Weight: weightOf(c.plan.Case), File: c.file, Fact: c.fact, Values: map[string]string{}}
	if v.unsure {
		h.Weight = max(1, h.Weight-doubt)
	}
	if c.file != nil {
		h.Values["file"] = path.Base(c.file.Path)
	}
	p := c.place
	var shown []int
	if p.side != nil {
		h.Old, h.Line, shown = p.version == before, p.number(), []int{p.at}
		h.Values["line"], h.Values["code"] = strconv.Itoa(h.Line), p.code()
		if c.endLine == 0 {
			h.Values["function"] = p.outline().Function(p.at).Name // find has bound it already
		}
	}
	h.Related = v.bindings.related()
	if len(h.Related) > 0 {
		h.Values["related"] = h.Related[0].Path
	}
	for _, b := range v.bindings {
		if b.line.side == nil {
			h.Values[b.name] = b.text
			continue
		}
		h.Values[b.name+"_line"] = strconv.Itoa(b.line.number())
		if b.line.side == p.side && len(shown) < maxShown && !slices.Contains(shown, b.line.at) {
			shown = append(shown, b.line.at)
		}
	}
	if p.side != nil {
		h.EndLine, h.Shown = p.extent(shown)
		h.EndLine = max(h.EndLine, c.endLine)
	}
	return h
}

// extent returns where the range of a hit ends, and the lines to show: those that conditions named, or else the statement.
func (p place) extent(shown []int) (int, []Shown) {
	last := p.at
	for last < min(p.outline().Statement(p.at).Last, p.at+maxShown-1) && p.info[last+1].changed {
		last++
	}
	if len(shown) == 1 {
		for i := p.at + 1; i <= last; i++ {
			shown = append(shown, i)
		}
	}
	slices.Sort(shown)
	end := int(p.info[last].number)
	lines := make([]Shown, len(shown))
	for i, at := range shown {
		lines[i] = Shown{int(p.info[at].number), p.lines[at].Text}
		if lines[i].Number < p.number()+maxSpan {
			end = max(end, lines[i].Number)
		}
	}
	return end, lines
}

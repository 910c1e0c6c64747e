package match

import (
	"strings"

	"pr-walkthrough/internal/change"
)

// index finds the plans whose keywords stand in a line. It is a table from three bytes to the keywords that
// start with them: unlike an automaton it takes no time to build, which is most of the work on a small change.
type index struct {
	buckets [indexSize][]keyword
	// everywhere holds the plans that have a keyword too short for the table, or none.
	everywhere []int
}

const indexSize = 1 << 12

type keyword struct {
	text string
	plan int
}

func bucketOf(text string) uint32 {
	return (uint32(text[0])<<16 | uint32(text[1])<<8 | uint32(text[2])) * 2654435761 >> 20
}

func (x *index) add(plan int, words []string) {
	for _, word := range words {
		if len(word) < 3 {
			words = nil
		}
	}
	if words == nil {
		x.everywhere = append(x.everywhere, plan)
	}
	for _, word := range words {
		bucket := &x.buckets[bucketOf(word)]
		*bucket = append(*bucket, keyword{word, plan})
	}
}

// each calls try for every plan that may match a lower-case line, some more than once.
func (x *index) each(lower string, try func(plan int)) {
	for _, plan := range x.everywhere {
		try(plan)
	}
	for rest := lower; len(rest) >= 3; rest = rest[1:] {
		for _, k := range x.buckets[bucketOf(rest)] {
			if strings.HasPrefix(rest, k.text) {
				try(k.plan)
			}
		}
	}
}

// changedLines calls visit with each changed line of a version, in lower case, and its index on that side.
func (f *File) changedLines(v version, visit func(at int, lower string)) {
	size := 0
	for _, hunk := range f.hunks {
		for _, line := range hunk.Lines {
			if line.Op == v.op() {
				size += len(readable(line.Text))
			}
		}
	}
	buffer := make([]byte, 0, size)
	for _, hunk := range f.hunks {
		for _, line := range hunk.Lines {
			if line.Op == v.op() {
				buffer = appendLower(buffer, readable(line.Text))
			}
		}
	}
	rest, at := string(buffer), 0
	for _, hunk := range f.hunks {
		for _, line := range hunk.Lines {
			if line.Op == v.op() {
				n := len(readable(line.Text))
				visit(at, rest[:n])
				rest = rest[n:]
			}
			if line.Op == v.op() || line.Op == change.Keep {
				at++
			}
		}
	}
}

package match

import (
	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/keyword"
)

// index finds the plans whose keywords stand in a line. It is a table from three bytes to the keywords that
// start with them: unlike an automaton it takes next to no time to build, which matters on a small change.
type index struct {
	// buckets holds the first entry of each chain, counted from 1. Its length is a power of two.
	buckets []int32
	entries []indexWord
	// everywhere holds the plans that have a keyword too short for the table, or none.
	everywhere []int
}

type indexWord struct {
	text       string
	plan, next int32
}

func (x *index) bucket(a, b, c byte) *int32 {
	return &x.buckets[keyword.Trigram(a, b, c)&uint32(len(x.buckets)-1)]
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
		bucket := x.bucket(word[0], word[1], word[2])
		x.entries = append(x.entries, indexWord{word, int32(plan), *bucket})
		*bucket = int32(len(x.entries))
	}
}

// find appends the plans that may match a lower-case line and are wanted, some more than once.
func (x *index) find(plans []int, lower []byte, states []planState) []int {
	for _, plan := range x.everywhere {
		if states[plan].wanted() {
			plans = append(plans, plan)
		}
	}
	for rest := lower; len(rest) >= 3; rest = rest[1:] {
		for next := *x.bucket(rest[0], rest[1], rest[2]); next > 0; {
			k := &x.entries[next-1]
			if states[k.plan].wanted() && len(rest) >= len(k.text) && string(rest[:len(k.text)]) == k.text {
				plans = append(plans, int(k.plan))
			}
			next = k.next
		}
	}
	return plans
}

// changedLines calls visit with each changed line of a version, and its index on that side.
// The haystack holds only until visit returns.
func (f *File) changedLines(v version, visit func(at int, line *keyword.Haystack)) {
	var haystack keyword.Haystack
	at := 0
	for _, hunk := range f.hunks {
		for _, line := range hunk.Lines {
			if line.Op == v.op() {
				haystack.Reset(readable(line.Text))
				visit(at, &haystack)
			}
			if line.Op == v.op() || line.Op == change.Keep {
				at++
			}
		}
	}
}

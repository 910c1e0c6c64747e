package change

import "slices"

// script is a file's change from its first line on. After its last step the file is unchanged.
type script []step

// step is one line of a hunk, or a run of unchanged lines that no hunk shows.
type step struct {
	Line
	unseen int
}

func newScript(hunks []Hunk) script {
	var s script
	next := 1 // the first old line that s does not cover
	for _, h := range hunks {
		start, count := h.OldStart, 0
		for _, line := range h.Lines {
			if line.Op != Add {
				count++
			}
		}
		if count == 0 {
			start++ // an empty range names the line before it
		}
		if start > next {
			s = append(s, step{Line{Op: Keep}, start - next})
		}
		for _, line := range h.Lines {
			s = append(s, step{Line: line})
		}
		next = max(next, start) + count
	}
	return s
}

// then returns the script that does s and then t. It uses up both.
func (s script) then(t script) script {
	out := make(script, 0, len(s)+len(t))
	for len(s) > 0 && len(t) > 0 {
		a, b := s[0], t[0]
		switch {
		case a.Op == Remove:
			out, s = append(out, a), s[1:]
			continue
		case b.Op == Add:
			out, t = append(out, b), t[1:]
			continue
		}
		// From here on, a and b speak of the same lines of the file in between.
		n := min(max(a.unseen, 1), max(b.unseen, 1))
		switch {
		case a.unseen > 0 && b.unseen > 0:
			out = append(out, step{Line{Op: Keep}, n})
		case a.Op == Add && b.Op == Remove: // never seen outside the series
		case a.Op == Add, b.unseen > 0:
			out = append(out, a)
		default:
			out = append(out, b)
		}
		s, t = s.skip(n), t.skip(n)
	}
	return append(append(out, s...), t...)
}

func (s script) skip(n int) script {
	if s[0].unseen > n {
		s[0].unseen -= n
		return s
	}
	return s[1:]
}

// hunks writes the script as hunks again, one for each run of seen lines that changes something.
func (s script) hunks() []Hunk {
	var hunks []Hunk
	oldLine, newLine := 1, 1
	for len(s) > 0 {
		if s[0].unseen > 0 {
			oldLine, newLine, s = oldLine+s[0].unseen, newLine+s[0].unseen, s[1:]
			continue
		}
		h := Hunk{OldStart: oldLine, NewStart: newLine}
		for len(s) > 0 && s[0].unseen == 0 {
			h.Lines, s = s.takeRun(h.Lines)
		}
		changed := false
		for _, line := range h.Lines {
			if line.Op != Add {
				oldLine++
			}
			if line.Op != Remove {
				newLine++
			}
			changed = changed || line.Op != Keep
		}
		h.OldStart, h.NewStart = min(h.OldStart, oldLine-1), min(h.NewStart, newLine-1)
		if changed {
			hunks = append(hunks, h)
		}
	}
	return hunks
}

// takeRun appends one unchanged line, or one run of changed lines in the order that git writes them.
// Lines at either end of the run that were removed and later put back are unchanged.
func (s script) takeRun(lines []Line) ([]Line, script) {
	if s[0].Op == Keep {
		return append(lines, s[0].Line), s[1:]
	}
	var removed, added, tail []Line
	for ; len(s) > 0 && s[0].Op != Keep; s = s[1:] {
		if s[0].Op == Remove {
			removed = append(removed, s[0].Line)
		} else {
			added = append(added, s[0].Line)
		}
	}
	for len(removed) > 0 && len(added) > 0 && removed[0].Text == added[0].Text {
		lines, removed, added = append(lines, Line{Keep, added[0].Text}), removed[1:], added[1:]
	}
	for len(removed) > 0 && len(added) > 0 && removed[len(removed)-1].Text == added[len(added)-1].Text {
		tail = append(tail, Line{Keep, added[len(added)-1].Text})
		removed, added = removed[:len(removed)-1], added[:len(added)-1]
	}
	slices.Reverse(tail)
	return append(lines, slices.Concat(removed, added, tail)...), s
}

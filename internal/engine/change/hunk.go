package change

import (
	"fmt"
	"strconv"
	"strings"
)

// lines walks through a text.
type lines struct {
	rest string
	// number is that of the line last taken.
	number int
}

func (l *lines) done() bool { return l.rest == "" }

func (l *lines) at(prefix string) bool { return strings.HasPrefix(l.rest, prefix) }

// next takes a line without its end. A CRLF file's diff that was saved on Windows has two carriage returns.
func (l *lines) next() string {
	line, rest, _ := strings.Cut(l.rest, "\n")
	l.rest = rest
	l.number++
	return strings.TrimRight(line, "\r")
}

// hunks adds to f the hunks that stand next, if any.
func (l *lines) hunks(f *File) error {
	for l.at("@@ ") {
		if err := l.hunk(f); err != nil {
			return err
		}
		if l.at("+") || l.at("-") && !l.at("--") {
			return fmt.Errorf("line %d: the hunk has more lines than its @@ header counts; was the diff edited?", l.number+1)
		}
		for l.at("\n") || l.at("\r\n") {
			l.next()
		}
	}
	return nil
}

func (l *lines) hunk(f *File) error {
	h, oldLeft, newLeft, ok := parseHunkHeader(l.next())
	start := l.number
	if !ok {
		return fmt.Errorf("line %d: expected a hunk header such as @@ -1,3 +1,4 @@", start)
	}
	// The header is not trusted with more memory than the rest of the text could fill.
	h.Lines = make([]Line, 0, min(max(oldLeft, newLeft)+min(oldLeft, newLeft)/4, len(l.rest)/2))
	for oldLeft > 0 || newLeft > 0 {
		if l.done() {
			return fmt.Errorf("line %d: the diff ends inside this hunk; was it cut short?", start)
		}
		line := Line{Op: Keep} // editors and mailers strip the space of an empty context line
		if text := l.next(); text != "" {
			line = Line{Op(text[0]), text[1:]}
		}
		switch {
		case line.Op == '\\': // no newline at the end of the file
			continue
		case line.Op == Keep && oldLeft > 0 && newLeft > 0:
			oldLeft, newLeft = oldLeft-1, newLeft-1
		case line.Op == Add && newLeft > 0:
			newLeft--
			f.Additions++
		case line.Op == Remove && oldLeft > 0:
			oldLeft--
			f.Deletions++
		default:
			return fmt.Errorf("line %d does not fit the hunk that starts on line %d; was the diff edited or wrapped?", l.number, start)
		}
		h.Lines = append(h.Lines, line)
	}
	if l.at(`\`) {
		l.next()
	}
	if len(h.Lines) > 0 {
		f.Hunks = append(f.Hunks, h)
	}
	return nil
}

func parseHunkHeader(line string) (h Hunk, oldCount, newCount int, ok bool) {
	ranges, _, closed := strings.Cut(strings.TrimPrefix(line, "@@ -"), " @@")
	before, after, _ := strings.Cut(ranges, " +")
	var oldOK, newOK bool
	h.OldStart, oldCount, oldOK = parseRange(before)
	h.NewStart, newCount, newOK = parseRange(after)
	return h, oldCount, newCount, closed && oldOK && newOK
}

func parseRange(text string) (start, count int, ok bool) {
	first, second, counted := strings.Cut(text, ",")
	if !counted {
		second = "1"
	}
	const bits = 30
	s, startErr := strconv.ParseUint(first, 10, bits)
	n, countErr := strconv.ParseUint(second, 10, bits)
	return int(s), int(n), startErr == nil && countErr == nil && (s > 0 || n == 0)
}

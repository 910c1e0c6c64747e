package change

import (
	"regexp"
	"strconv"
	"strings"
	"sync"
)

const devNull = "/dev/null"

// unquote undoes the C-style quoting that git and diff give to unusual names.
func unquote(name string) string {
	if strings.HasPrefix(name, `"`) {
		if plain, err := strconv.Unquote(name); err == nil {
			return plain
		}
	}
	return name
}

var spacedTime = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(` +\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\S*( [-+]\d{4})?$`)
})

var submoduleLog = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(.+) [0-9a-f]{7,}\.\.\.?[0-9a-f]{7,}\b`)
})

// fileName takes the name from a --- or +++ line. A time may follow it, after a tab that an editor may have expanded.
func fileName(field string) string {
	name, _, tabbed := strings.Cut(field, "\t")
	if !tabbed {
		// Git puts a tab after a name with spaces, so these came with copying from a terminal.
		if name = strings.TrimRight(name, " "); strings.Contains(name, ":") {
			name = spacedTime().ReplaceAllLiteralString(name, "")
		}
	}
	return unquote(name)
}

// samePath returns the path from the names on a "diff --git" line if they name one file, and else "".
// Such a line is ambiguous where names hold spaces, but two names of one file split near the middle.
func samePath(names string) string {
	const slack = 16 // for prefixes of different lengths
	for at := max(len(names)/2-slack, 0); at < min(len(names)/2+slack, len(names)); at++ {
		if names[at] != ' ' {
			continue
		}
		before, after := unquote(names[:at]), unquote(names[at+1:])
		if before != after { // they are equal under git diff --no-prefix
			_, before, _ = strings.Cut(before, "/")
			_, after, _ = strings.Cut(after, "/")
		}
		if before == after && after != "" {
			return after
		}
	}
	return ""
}

// lastPath is the best guess at the second of two different names on a "diff --git" line.
func lastPath(names string) string {
	if at := strings.LastIndex(names, ` "`); at >= 0 && strings.HasSuffix(names, `"`) {
		return strings.TrimPrefix(unquote(names[at+1:]), "b/")
	}
	_, after, _ := strings.Cut(names, " b/")
	return after
}

// plainPath returns a file's path from its names in two trees: old/src/a.go and new/src/a.go give src/a.go.
func plainPath(before, after string) string {
	before, after = strings.TrimPrefix(before, "./"), strings.TrimPrefix(after, "./")
	switch {
	case before == devNull:
		return strings.TrimPrefix(after, "b/")
	case after == devNull:
		return strings.TrimPrefix(before, "a/")
	}
	left, right := strings.Split(before, "/"), strings.Split(after, "/")
	alike, shared := len(left) == len(right) && (left[0] == "") == (right[0] == ""), 0
	for alike && shared < len(left) && left[len(left)-1-shared] == right[len(right)-1-shared] {
		shared++
	}
	switch {
	case shared > 0:
		return strings.Join(right[len(right)-shared:], "/")
	case left[0] == "a":
		return strings.TrimPrefix(after, "b/")
	}
	return after
}

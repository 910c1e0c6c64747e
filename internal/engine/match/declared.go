package match

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"pr-walkthrough/internal/engine/change"
	"pr-walkthrough/internal/engine/source"
)

// Declares reports whether the file's code, outside its strings and comments, holds a name, in any letter case and with any separators.
func (f *File) Declares(name string) bool {
	if f.declared == nil {
		f.declared = map[string]bool{}
		for _, v := range []version{after, before} {
			for _, line := range f.side(v).lines {
				for _, token := range source.Tokens(line.In(source.Code)) {
					f.declared[token.Text] = true
				}
			}
		}
		for _, spelled := range slices.Collect(maps.Keys(f.declared)) {
			f.declared[plainName(spelled)] = true
		}
	}
	return f.declared[plainName(name)]
}

func plainName(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '_' || r == '-' {
			return -1
		}
		return unicode.ToLower(r)
	}, name)
}

// LineWith finds a line that holds text: in the file, and else in the rest of the change. Changed lines come first.
func (f *File) LineWith(text string) (line string, in *File) {
	for _, file := range slices.Concat([]*File{f}, f.subject.Files) {
		for _, wantChanged := range []bool{true, false} {
			for _, hunk := range file.hunks {
				for _, l := range hunk.Lines {
					if (l.Op != change.Keep) == wantChanged && strings.Contains(l.Text, text) {
						return l.Text, file
					}
				}
			}
		}
	}
	return "", nil
}

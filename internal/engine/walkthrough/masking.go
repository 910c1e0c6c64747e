package walkthrough

import (
	"strings"

	"pr-walkthrough/internal/engine/mask"
	"pr-walkthrough/internal/engine/match"
	"pr-walkthrough/internal/engine/source"
	"pr-walkthrough/internal/engine/surface"
)

// maskOf takes nil for text that comes from no file.
func maskOf(f *match.File) mask.File {
	if f == nil {
		return mask.File{}
	}
	return mask.File{Language: f.Language, Schema: f.Kind == source.Migration, Declares: f.Declares}
}

func maskOfPath(path string) mask.File { return mask.File{Language: source.LanguageOf(path)} }

// maskedValue returns one of a hit's values. A capture may be the inside of a literal, so it is judged on the line that it was cut from.
func maskedValue(hit match.Hit, name string) string {
	value := hit.Values[name]
	if name == "function" || name == "file" || name == "related" || isLineNumber(name) || value == "" {
		return value
	}
	// "What this changes" shows the same name.
	if strings.Contains(surface.Masked(hit.Fact), value) {
		return value
	}
	for _, shown := range hit.Shown {
		if masked, found := maskedIn(maskOf(hit.File), shown.Text, value); found {
			return masked
		}
	}
	for _, related := range hit.Related {
		if masked, found := maskedIn(maskOfPath(related.Path), related.Shown[0].Text, value); found {
			return masked
		}
	}
	if hit.File != nil {
		line, file := hit.File.LineWith(value)
		if masked, found := maskedIn(maskOf(file), line, value); found {
			return masked
		}
	}
	// It spans several lines, and so brings its own quotes.
	lines := strings.Split(value, "\n")
	for i, line := range lines {
		lines[i] = maskOf(hit.File).Line(line)
	}
	return strings.Join(lines, "\n")
}

// maskedIn takes the place where value stands as a whole word, if there is one.
func maskedIn(m mask.File, line, value string) (string, bool) {
	first := strings.Index(line, value)
	if first < 0 {
		return "", false
	}
	// In title="{title}" the name is code only between the braces.
	if at := strings.Index(line, "{"+value+"}"); at >= 0 {
		return m.Part(line, at+1, at+1+len(value)), true
	}
	for at := first; ; {
		end := at + len(value)
		if (at == 0 || !source.IsNameByte(line[at-1])) && (end == len(line) || !source.IsNameByte(line[end])) {
			return m.Part(line, at, end), true
		}
		next := strings.Index(line[end:], value)
		if next < 0 {
			break
		}
		at = end + next
	}
	return m.Part(line, first, first+len(value)), true
}

func isLineNumber(name string) bool { return name == "line" || strings.HasSuffix(name, "_line") }

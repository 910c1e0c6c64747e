package rules

import (
	"slices"
	"strconv"
	"strings"
)

// maxAttributeLines is how many lines of .gitattributes that speak of generated or vendored files are read.
const maxAttributeLines = 5000

// attribute is what one line of .gitattributes says about one attribute. A nil value takes back earlier lines.
type attribute struct {
	glob  string
	value *bool
}

// ParseAttributes reads linguist-generated and linguist-vendored from a repository's top-level .gitattributes.
// The function that it returns gives nil for an attribute that the file leaves open. Like git, it passes over bad lines.
func ParseAttributes(data []byte) func(path string) (generated, vendored *bool) {
	var generated, vendored []attribute
	for line := range strings.Lines(plainText(data)) {
		glob, settings := splitAttributeLine(strings.TrimSpace(line))
		if !strings.Contains(settings, "linguist-") || strings.ContainsAny(glob[:1], "#!") || checkGlob(glob) != nil {
			continue
		}
		for setting := range strings.FieldsSeq(settings) {
			name, text, _ := strings.Cut(setting, "=")
			a := attribute{glob, new(name[:min(1, len(name))] != "-" && !strings.EqualFold(text, "false"))}
			if strings.HasPrefix(name, "!") {
				a.value = nil
			}
			switch strings.TrimLeft(name, "-!") {
			case "linguist-generated":
				generated = append(generated, a)
			case "linguist-vendored":
				vendored = append(vendored, a)
			}
		}
		if len(generated)+len(vendored) >= maxAttributeLines {
			break
		}
	}
	return func(path string) (*bool, *bool) { return lookUp(generated, path), lookUp(vendored, path) }
}

func splitAttributeLine(line string) (glob, settings string) {
	if quoted, err := strconv.QuotedPrefix(line); err == nil && line[0] == '"' && len(quoted) > 2 {
		glob, _ = strconv.Unquote(quoted)
		return glob, line[len(quoted):]
	}
	if end := strings.IndexAny(line, " \t"); end > 0 {
		return strings.ReplaceAll(line[:end], "[[:space:]]", "[ \t]"), line[end:]
	}
	return line, ""
}

func lookUp(attributes []attribute, path string) *bool {
	for _, a := range slices.Backward(attributes) {
		// Unlike in .gitignore, a folder's name says nothing about the files in it.
		if matchGlob(a.glob, path, false) {
			return a.value
		}
	}
	return nil
}

package report

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"unicode"
)

// JSON writes a value as indented JSON that is safe to show in a terminal or a job's log.
func JSON[T any](out io.Writer, value T) error {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(value); err != nil {
		return fmt.Errorf("encoding JSON: %w", err)
	}
	// What is escaped here can stand only inside a string, so the value stays the same.
	var safe strings.Builder
	safe.Grow(text.Len())
	for _, r := range strings.ReplaceAll(text.String(), "##[", `##\u005b`) {
		if r >= unicode.MaxASCII && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	if _, err := io.WriteString(out, safe.String()); err != nil {
		return fmt.Errorf("writing the output: %w", err)
	}
	return nil
}

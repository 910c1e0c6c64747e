// Package textfile reads text that a person has saved.
package textfile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"pr-walkthrough/internal/engine/plaintext"
)

// MaxBytes is the size of the largest text.
const MaxBytes = 1 << 20

// The ways in which a text can be unfit. Each completes a sentence that starts with what was read.
var (
	ErrTooLarge = fmt.Errorf("is larger than the limit of %d MiB", MaxBytes>>20)
	ErrNotText  = errors.New("is not text: save it as Markdown or plain text, in UTF-8")
)

// Read returns the text as UTF-8 with LF line ends.
func Read(saved io.Reader) (string, error) {
	data, err := io.ReadAll(io.LimitReader(plaintext.Decoder(saved), MaxBytes+1))
	text := string(data)
	switch {
	case err != nil:
		return "", fmt.Errorf("can't be read: %w", err)
	case len(text) > MaxBytes:
		return "", ErrTooLarge
	case strings.Contains(text, "\x00"):
		return "", ErrNotText
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), nil
}

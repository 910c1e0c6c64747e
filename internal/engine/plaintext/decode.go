package plaintext

import (
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decoder reads saved text as UTF-8: a byte order mark goes, and says if the text is UTF-16. Other bytes pass as they are.
func Decoder(saved io.Reader) io.Reader { return transform.NewReader(saved, decoding()) }

// Decode is Decoder for text in memory.
func Decode(saved []byte) string {
	text, _, _ := transform.Bytes(decoding(), saved) // a broken character is replaced, and is no error
	return string(text)
}

func decoding() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

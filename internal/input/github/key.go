package github

import (
	"crypto/rsa"
	"encoding/base64"
	"errors"
	"strings"

	"github.com/golang-jwt/jwt/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ParseKey reads an App's private key: PEM, PEM on one line with \n escapes, or PEM in base64.
func ParseKey(data []byte) (*rsa.PrivateKey, error) {
	text := strings.Trim(string(plainText(data)), "\"' \t\r\n")
	if decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil {
		text = string(plainText(decoded))
	}
	text = strings.NewReplacer(`\r`, "", `\n`, "\n").Replace(text)
	key, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(text))
	if err != nil {
		// The parser's own words could quote the key.
		return nil, errors.New(`the private key is no RSA key in PEM form; give the .pem file that GitHub offers under "Private keys", as it is or in base64`)
	}
	return key, nil
}

// plainText undoes a byte order mark and the encoding that it announces.
func plainText(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // bad text fails where it is parsed
	return text
}

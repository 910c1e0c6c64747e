package github

import (
	"crypto/rsa"
	"encoding/base64"
	"errors"
	"strings"

	"github.com/golang-jwt/jwt/v4"

	"pr-walkthrough/internal/engine/plaintext"
)

// ParseKey reads an App's private key: PEM, PEM on one line with \n escapes, or PEM in base64.
func ParseKey(data []byte) (*rsa.PrivateKey, error) {
	text := strings.Trim(plaintext.Decode(data), "\"' \t\r\n")
	if decoded, err := base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), "")); err == nil {
		text = plaintext.Decode(decoded)
	}
	text = strings.NewReplacer(`\r`, "", `\n`, "\n").Replace(text)
	key, err := jwt.ParseRSAPrivateKeyFromPEM([]byte(text))
	if err != nil {
		// The parser's own words could quote the key.
		return nil, errors.New(`the private key is no RSA key in PEM form; give the .pem file that GitHub offers under "Private keys", as it is or in base64`)
	}
	return key, nil
}

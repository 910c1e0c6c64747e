package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/plaintext"
)

// settings are flags that fall back on the environment: --database-url on WALKTHROUGH_DATABASE_URL.
// They collect their mistakes, so that all are reported at once.
type settings struct {
	cmd      *cobra.Command
	names    []string
	mistakes []error
}

func (s *settings) add(name, usage string) {
	s.names = append(s.names, name)
	s.cmd.Flags().String(name, "", usage+" ["+variableOf(name)+"]")
}

// text drops the white space that a file of variables, or a mounted secret, leaves around a value.
func (s *settings) text(name string) string {
	return cmp.Or(strings.TrimSpace(s.cmd.Flags().Lookup(name).Value.String()), strings.TrimSpace(os.Getenv(variableOf(name))))
}

func (s *settings) mistake(name, format string, args ...any) {
	s.mistakes = append(s.mistakes, fmt.Errorf("%s (--%s): %s", variableOf(name), name, fmt.Sprintf(format, args...)))
}

// number is 0 if the setting is empty.
func (s *settings) number(name string, most int64) int64 {
	text := s.text(name)
	n, err := strconv.ParseInt(cmp.Or(text, "0"), 10, 64)
	if text != "" && (err != nil || n < 1 || n > most) {
		s.mistake(name, "%.40q is not a whole number from 1 to %d", text, most)
		return 0
	}
	return n
}

// choice is the first of choices if the setting is empty.
func (s *settings) choice(name string, choices ...string) string {
	text := s.text(name)
	for _, choice := range choices {
		if text == "" || strings.EqualFold(text, choice) {
			return choice
		}
	}
	s.mistake(name, "%.40q is not one of %s", text, strings.Join(choices, ", "))
	return choices[0]
}

// secret is the setting itself, or the text of the file that NAME-file names. A flag wins over either variable.
func (s *settings) secret(name string) string {
	const largest = 64 << 10
	fileName := name + "-file"
	value, path := s.text(name), s.text(fileName)
	switch byFlag, fileByFlag := s.cmd.Flags().Changed(name), s.cmd.Flags().Changed(fileName); {
	case path == "" || byFlag && !fileByFlag:
		return value
	case value != "" && byFlag == fileByFlag:
		s.mistake(name, "%s is set too; keep one", variableOf(fileName))
		return ""
	case strings.Contains(path, "-----BEGIN") || len(path) > 1024: // the error of opening it would print the secret
		s.mistake(fileName, "this takes a file's path; the value itself goes in %s", variableOf(name))
		return ""
	}
	file, err := os.Open(path)
	if err != nil {
		s.mistake(fileName, "%v", err)
		return ""
	}
	defer func() { _ = file.Close() }()
	content, err := io.ReadAll(io.LimitReader(plaintext.Decoder(file), largest+1))
	text := strings.TrimSpace(string(content))
	switch {
	case err != nil:
		s.mistake(fileName, "%v", err)
	case len(content) > largest:
		s.mistake(fileName, "%s is over %d KiB", path, largest>>10)
	case text == "":
		s.mistake(fileName, "%s is empty", path)
	default:
		return text
	}
	return ""
}

// err returns the mistakes so far, and forgets them.
func (s *settings) err() error {
	err := errors.Join(s.mistakes...)
	s.mistakes = nil
	return err
}

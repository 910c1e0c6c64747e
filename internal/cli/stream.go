package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// openInput opens a file, or standard input if name is "-", and says what to call it.
func openInput(cmd *cobra.Command, name string) (file io.ReadCloser, title string, err error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), "standard input", nil
	}
	file, err = os.Open(name)
	return file, name, err
}

const maxTextBytes = 1 << 20

func readTicket(cmd *cobra.Command, name string) (string, error) {
	return readText(cmd, name, "the ticket")
}

// readText reads a file, or standard input if name is "-", as UTF-8 with LF line ends. what names it in errors.
func readText(cmd *cobra.Command, name, what string) (string, error) {
	file, title, err := openInput(cmd, name)
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", what, err)
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(unicode.UTF8.NewDecoder())), maxTextBytes+1))
	switch {
	case err != nil:
		return "", fmt.Errorf("reading %s: %w", what, err)
	case len(text) > maxTextBytes:
		return "", fmt.Errorf("%s: %s is larger than the limit of %d MiB", title, what, maxTextBytes>>20)
	case strings.Contains(string(text), "\x00"):
		return "", fmt.Errorf("%s: %s is not text: save it as Markdown or plain text, in UTF-8", title, what)
	}
	return strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), nil
}

// isTerminal takes a reader or a writer.
func isTerminal[S any](stream S) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

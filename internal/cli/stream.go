package cli

import (
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"pr-walkthrough/internal/input/textfile"
)

// openInput opens a file, or standard input if name is "-", and says what to call it.
func openInput(cmd *cobra.Command, name string) (file io.ReadCloser, title string, err error) {
	if name == "-" {
		return io.NopCloser(cmd.InOrStdin()), "standard input", nil
	}
	file, err = os.Open(name)
	return file, name, err
}

func readTicket(cmd *cobra.Command, name string) (string, error) {
	if isAddress(name) {
		return readIssue(cmd, name)
	}
	return readText(cmd, name, "the ticket")
}

// readText reads a file, or standard input if name is "-", as UTF-8 with LF line ends. what names it in errors.
func readText(cmd *cobra.Command, name, what string) (string, error) {
	file, title, err := openInput(cmd, name)
	if err != nil {
		return "", fmt.Errorf("reading %s: %w", what, err)
	}
	defer func() { _ = file.Close() }()
	text, err := textfile.Read(file)
	if err != nil {
		return "", fmt.Errorf("%s: %s %w", title, what, err)
	}
	return text, nil
}

// isTerminal takes a reader or a writer.
func isTerminal[S any](stream S) bool {
	f, ok := any(stream).(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

// statInput describes the file that openInput would open. It is nil if there is none.
func statInput(cmd *cobra.Command, name string) os.FileInfo {
	info, _ := os.Stat(name)
	if stdin, isFile := cmd.InOrStdin().(*os.File); name == "-" && isFile {
		info, _ = stdin.Stat()
	}
	return info
}

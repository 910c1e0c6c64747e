//go:build unix

package cli_test

import (
	"io"
	"strings"
	"testing"

	"github.com/creack/pty"

	"pr-walkthrough/internal/cli"
)

func TestRulesReplayShowsProgressOnlyInATerminal(t *testing.T) {
	args := []string{"rules", "replay", "-C", newTunedRepo(t).repo.Dir}
	var piped strings.Builder
	if status := cli.Run(args, nil, io.Discard, &piped); status != 0 || piped.Len() > 0 {
		t.Errorf("in a pipe: exit %d, %q", status, piped.String())
	}
	screen, terminal, err := pty.Open()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = screen.Close() }()
	shown := make(chan []byte)
	go func() {
		text, _ := io.ReadAll(screen) // a terminal that closes gives an error in place of an end
		shown <- text
	}()
	status := cli.Run(args, nil, io.Discard, terminal)
	_ = terminal.Close()
	if text := string(<-shown); status != 0 || !strings.Contains(text, "··· 0/3\r") || !strings.HasSuffix(text, "   \r") {
		t.Errorf("want a bar that is wiped at the end; got exit %d, %q", status, text)
	}
}

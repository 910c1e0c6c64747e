package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"
)

// format is the value of --format.
type format string

const (
	formatText     format = "text"
	formatMarkdown format = "markdown"
	formatJSON     format = "json"
)

func (f *format) register(cmd *cobra.Command) {
	*f = formatText
	cmd.Flags().Var(f, "format", "print as text, markdown or json")
	choices := []string{string(formatText), string(formatMarkdown), string(formatJSON)}
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

func (f *format) String() string { return string(*f) }

func (f *format) Type() string { return "FORMAT" }

func (f *format) Set(value string) error {
	switch chosen := format(strings.ToLower(value)); chosen {
	case formatText, formatMarkdown, formatJSON:
		*f = chosen
		return nil
	}
	return errors.New("choose text, markdown or json")
}

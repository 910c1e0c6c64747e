package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/output/report"
)

// format is the value of --format.
type format string

const (
	formatText     format = "text"
	formatMarkdown format = "markdown"
	formatJSON     format = "json"
	formatLine     format = "line"
	formatSARIF    format = "sarif"
)

// register adds --format with the choices that most commands have.
func (f *format) register(cmd *cobra.Command) {
	f.registerOnly(cmd, formatText, formatMarkdown, formatJSON)
}

// registerOnly adds --format with two or more choices, of which the first is the default.
func (f *format) registerOnly(cmd *cobra.Command, choices ...format) {
	*f = choices[0]
	flag := formatFlag{chosen: f}
	for _, choice := range choices {
		flag.choices = append(flag.choices, string(choice))
	}
	cmd.Flags().Var(flag, "format", "print as "+flag.offer())
	_ = cmd.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(flag.choices, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
}

type formatFlag struct {
	chosen  *format
	choices []string
}

func (f formatFlag) offer() string {
	last := len(f.choices) - 1
	return strings.Join(f.choices[:last], ", ") + " or " + f.choices[last]
}

func (f formatFlag) String() string { return string(*f.chosen) }

func (f formatFlag) Type() string { return "FORMAT" }

func (f formatFlag) Set(value string) error {
	if value = strings.ToLower(value); !slices.Contains(f.choices, value) {
		return errors.New("choose " + f.offer())
	}
	*f.chosen = format(value)
	return nil
}

// showResult prints a result as JSON, or as the document that show describes.
func showResult[T any](cmd *cobra.Command, output format, result T, show func(*document.Document)) error {
	if output == formatJSON {
		return report.JSON(cmd.OutOrStdout(), result)
	}
	d := document.New(cmd.OutOrStdout(), output == formatMarkdown)
	show(d)
	return d.Flush()
}

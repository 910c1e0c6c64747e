package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/output/document"
	"pr-walkthrough/internal/tools/ticket"
)

func gapsCommand() *cobra.Command {
	var layers layerFlags
	var output format
	var all bool
	cmd := &cobra.Command{
		Use:   "gaps FILE|ADDRESS|-",
		Short: "Ask for the decisions that a ticket leaves open",
		Long: `Finds the phrases in a ticket, such as "handle retries", that hide a decision, and asks for the weightiest that the
ticket does not make elsewhere. To tie a gap to the lines that guessed it, run pr-walkthrough --ticket FILE.`,
		Example: `  pr-walkthrough gaps ticket.md
  pr-walkthrough gaps https://github.com/acme/shop/issues/212`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) != 1 {
				return badUsage(errors.New("gaps takes one ticket: a file's name, an issue's address, or - for standard input"))
			}
			text, err := readTicket(cmd, args[0])
			if name := meantCommand(cmd, args[0]); errors.Is(err, fs.ErrNotExist) && name != "" && filepath.Ext(args[0]) == "" {
				return fmt.Errorf("%w; did you mean gaps %s?", err, name)
			} else if err != nil {
				return err
			}
			known, err := layers.loadRules(cmd.Context())
			if err != nil {
				return err
			}
			warn(cmd, describeProblems(known.problems)...)
			find := ticket.Pressing
			if all {
				find = ticket.Open
			}
			gaps := find(text, known.set.Gaps)
			if len(gaps) == 0 && output != formatJSON {
				if !all && len(ticket.Open(text, known.set.Gaps)) > 0 {
					return note(cmd, "The rules find no open decision that presses. --all shows the lesser ones.")
				}
				return note(cmd, "The rules find no open decision.")
			}
			return showResult(cmd, output, map[string][]ticket.Gap{"gaps": gaps}, func(d *document.Document) { ticket.Show(d, gaps) })
		},
	}
	cmd.Flags().BoolVar(&all, "all", false, "ask the lesser questions too, and those on side remarks")
	layers.register(cmd)
	output.register(cmd)
	cmd.AddCommand(gapsLogCommand(), gapsReportCommand())
	return cmd
}

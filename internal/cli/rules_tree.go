package cli

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/pattern"
	"pr-walkthrough/internal/engine/syntax"
)

func rulesTreeCommand() *cobra.Command {
	var name string
	cmd := &cobra.Command{
		Use:   "tree FILE|-",
		Short: "Print the syntax tree of some code, with the kinds and fields that find can name",
		Example: `  pr-walkthrough rules tree billing/refund.py
  echo 'gateway.charge(card, key=k)' | pr-walkthrough rules tree --language python -`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			language, known := syntax.LanguageOf(args[0])
			if name != "" {
				language, known = syntax.LanguageNamed(name)
			}
			if !known {
				return badUsage(fmt.Errorf("give --language as one of %s or tsx", strings.Join(syntax.Names(), ", ")))
			}
			code, err := readText(cmd, args[0], "code")
			if err != nil {
				return err
			}
			tree, err := syntax.Parse(cmd.Context(), language, []byte(code))
			if err != nil {
				return fmt.Errorf("the code has no tree: %w", err)
			}
			_, err = io.WriteString(cmd.OutOrStdout(), pattern.Dump(tree))
			return err
		},
	}
	cmd.Flags().StringVarP(&name, "language", "l", "", "the code's language, if the file's name does not tell")
	return cmd
}

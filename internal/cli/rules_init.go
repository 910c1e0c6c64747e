package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/report"
	"pr-walkthrough/internal/tools/starter"
)

func rulesInitCommand() *cobra.Command {
	var dir string
	var printOnly bool
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Write a starter rules file, fitted to this repository",
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			repo, paths, err := local.Paths(cmd.Context(), dir)
			switch {
			case err != nil:
				return err
			case printOnly:
				_, err = io.WriteString(cmd.OutOrStdout(), starter.File(paths))
				return err
			case repo == nil || repo.WorkTree == "":
				return errors.New("not in a git repository's working copy: run this inside one, name one with -C DIR, or pass --print")
			}
			if err := writeStarter(repo.WorkTree, starter.File(paths)); err != nil {
				return err
			}
			p := report.NewPrinter(cmd.OutOrStdout())
			p.Line("Wrote ", p.Paint(report.Cyan, rules.FilePath), ". Edit it, and then:")
			p.Line("  pr-walkthrough rules test      runs each rule's examples")
			p.Line("  pr-walkthrough rules replay    shows what the rules would have asked of past changes")
			p.Line("The App uses the file once it is on a pull request's base branch.")
			return p.Flush()
		},
	}
	registerDirectory(cmd, &dir)
	cmd.Flags().BoolVar(&printOnly, "print", false, "print the file and write nothing")
	return cmd
}

// writeStarter never replaces a file, and follows no link out of the working copy.
func writeStarter(top, text string) error {
	if existing, err := config.FromWorkingCopy(top); err != nil {
		return err
	} else if len(existing.Sources) > 0 && existing.Name() != rules.FolderPath {
		return fmt.Errorf("%s exists already, and is left as it is: --print shows the starter file", existing.Name())
	}
	name := rules.FilePath
	root, err := os.OpenRoot(top)
	if err != nil {
		return fmt.Errorf("writing %s: %w", name, err)
	}
	defer func() { _ = root.Close() }()
	if err = root.MkdirAll(path.Dir(name), 0o755); err == nil {
		err = root.WriteFile(name, []byte(text), 0o644)
	}
	if err != nil {
		return fmt.Errorf("writing %s: %w", name, err)
	}
	return nil
}

package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/plaintext"
	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/output/report"
)

func rulesCheckCommand() *cobra.Command {
	var flags layerFlags
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Find the mistakes in a rules file",
		Long: `Reports every mistake as file:line:column, and warns of globs that match no file of the repository.
Under GitHub Actions it also writes annotations. It exits with 1 on a mistake, and with 0 on warnings alone.

If the file names rules of the owner's file, pass that one with --owner-rules.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := flags.loadFile(cmd.Context(), args, true)
			if err != nil {
				return err
			}
			repo, paths, err := local.Paths(cmd.Context(), flags.dir)
			if err != nil {
				return err
			}
			if len(paths) > 0 {
				s.problems = append(s.problems, s.own.Unmatched(paths)...)
			}
			if repo != nil && repo.WorkTree != "" && flags.rules == "" {
				s.problems = append(s.problems, shadowed(repo.WorkTree, s.own.Name)...)
			}
			if err := showProblems(cmd, s.problems); err != nil {
				return err
			}
			before, _ := rules.Combine(s.builtIn, s.owner)
			p := report.NewPrinter(cmd.OutOrStdout())
			p.Wrap("", p.Paint(report.Green, s.own.Name+" is valid. ")+describeDifference(rules.Compare(before, s.set)))
			return p.Flush()
		},
	}
	flags.register(cmd)
	return cmd
}

// shadowed warns of a file under the other spelling, which is not read.
func shadowed(top, name string) []rules.Problem {
	other := rules.FilePaths()[1]
	if _, err := os.Stat(filepath.Join(top, other)); err != nil || name == other {
		return nil
	}
	return []rules.Problem{{File: other, Line: 1, Column: 1, Message: "this file is not read, because " + name + " exists", Warning: true}}
}

// showProblems prints problems in the order of their lines, and fails if one is a mistake.
func showProblems(cmd *cobra.Command, problems []rules.Problem) error {
	slices.SortStableFunc(problems, func(a, b rules.Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	p := report.NewPrinter(cmd.OutOrStdout())
	mistakes := 0
	for _, problem := range problems {
		style := report.Yellow
		if !problem.Warning {
			style, mistakes = report.Red, mistakes+1
		}
		place := fmt.Sprintf("%s:%d:%d:", problem.File, problem.Line, problem.Column)
		p.Line(p.Paint(style, place), p.Paint(report.Plain, strings.TrimPrefix(problem.String(), place)))
	}
	if err := p.Flush(); err != nil {
		return err
	}
	if os.Getenv("GITHUB_ACTIONS") == "true" {
		for _, problem := range problems {
			if _, err := fmt.Fprintln(cmd.OutOrStdout(), annotation(problem)); err != nil {
				return fmt.Errorf("writing the output: %w", err)
			}
		}
	}
	if mistakes > 0 {
		return fmt.Errorf("%s in the rules", plaintext.Count(mistakes, "mistake"))
	}
	return nil
}

// annotation words a problem as the workflow command that makes GitHub show it on its line.
func annotation(p rules.Problem) string {
	level := "error"
	if p.Warning {
		level = "warning"
	}
	data := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	file := strings.NewReplacer(":", "%3A", ",", "%2C").Replace(data.Replace(filepath.ToSlash(filepath.Clean(p.File))))
	return fmt.Sprintf("::%s file=%s,line=%d,col=%d::%s", level, file, p.Line, p.Column, data.Replace(p.Message))
}

func describeDifference(d rules.Difference) string {
	var parts []string
	verbs := []string{"adds ", "changes ", "switches off ", "sets "}
	for i, ids := range [][]string{d.Added, d.Changed, d.Off, d.Settings} {
		if len(ids) > 0 {
			parts = append(parts, verbs[i]+plaintext.Clip(strings.Join(ids, ", "), 300))
		}
	}
	return "It " + cmp.Or(strings.Join(parts, "; "), "changes nothing") + "."
}

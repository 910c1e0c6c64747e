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
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/input/local"
	"pr-walkthrough/internal/input/pull"
	"pr-walkthrough/internal/output/report"
)

func rulesCheckCommand() *cobra.Command {
	flags := layerFlags{checks: func(rules.Source) bool { return true }}
	cmd := &cobra.Command{
		Use:   "check [FILE]",
		Short: "Find the mistakes in the rules files",
		Long: `Reports every mistake as file:line:column, and warns of unknown ids, of globs that match no file,
and of rules files that stand where none is read.
Under GitHub Actions it also writes annotations. It exits with 1 on a mistake, and with 0 on warnings alone.

If the files name rules of the owner's layer, pass that one with --owner-rules.
What --owner-rules and --builtin name is checked too, also where the repository has no rules.`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			s, err := flags.loadFile(cmd.Context(), args, false)
			if err != nil {
				return err
			}
			repo, paths, err := local.Paths(cmd.Context(), flags.dir)
			if err != nil {
				return err
			}
			own := s.loaded.Own
			// The owner's globs are about other repositories' files.
			if own != nil && len(paths) > 0 && repo.Name(cmd.Context()) != cmp.Or(os.Getenv(variableOf("owner-repository")), pull.DefaultOwnerRepository) {
				s.problems = append(s.problems, own.Unmatched(paths)...)
			}
			if repo != nil && repo.WorkTree != "" && flags.rules == "" {
				s.problems = append(s.problems, config.Strays(repo.WorkTree, paths, s.loaded.From.Own)...)
			}
			if err := showProblems(cmd, s.problems); err != nil {
				return err
			}
			name, difference, err := flags.lastLayer(&s)
			if err != nil {
				return err
			}
			p := report.NewPrinter(cmd.OutOrStdout())
			p.Wrap("", p.Paint(report.Green, name+" is valid. ")+difference)
			return p.Flush()
		},
	}
	flags.register(cmd)
	return cmd
}

// lastLayer names the last layer that was read from files, and says what it does to those before it.
func (f *layerFlags) lastLayer(s *ruleSet) (name, difference string, err error) {
	earlier := s.loaded.From
	var last config.Files
	switch {
	case s.loaded.Own != nil:
		last, earlier.Own = earlier.Own, config.Files{}
	case s.loaded.Owner != nil:
		last, earlier.Owner = earlier.Owner, config.Files{}
	case f.builtIn != "":
		return "The built-in layer", "It has " + plaintext.Count(len(s.set.IDs()), "rule") + ".", nil
	default:
		return "", "", errNoRules
	}
	name = last.Name()
	if more := len(last.Sources) - 1; more > 0 && !strings.HasSuffix(name, rules.Folder) {
		name += ", with " + plaintext.Count(more, "file") + " below " + rules.Folder + "/,"
	}
	return name, describeDifference(rules.Compare(f.loader.Load(earlier).Set, s.set)), nil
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

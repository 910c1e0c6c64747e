package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"pr-walkthrough/internal/engine/rules"
	"pr-walkthrough/internal/input/config"
	"pr-walkthrough/internal/tools/schema"
)

func rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "rules",
		Short: "Write, check and try out rules",
		Long: "A repository tunes its questions in " + rules.FilePath + ", and in every *.yaml below the folder\n" +
			rules.Folder + "/ beside it. These commands read the working copy's files, committed or not.",
		Example: `  pr-walkthrough rules init      write a starter file
  pr-walkthrough rules check     find its mistakes
  pr-walkthrough rules test      run its examples
  pr-walkthrough rules replay    see what it would have asked of past changes`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return cmd.Help()
			}
			return badUsage(fmt.Errorf("rules has no command %q: choose %s", args[0], strings.Join(commandNames(cmd), ", ")))
		},
	}
	cmd.AddCommand(rulesInitCommand(), rulesCheckCommand(), rulesTestCommand(), rulesListCommand(),
		rulesExplainCommand(), rulesReplayCommand(), rulesTreeCommand(), rulesSchemaCommand())
	return cmd
}

func rulesSchemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "schema",
		Short:   "Print the JSON Schema of a rules file, for editors",
		Example: "  pr-walkthrough rules schema > .github/pr-walkthrough/schema.json",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			text, err := schema.JSON()
			if err == nil {
				_, err = cmd.OutOrStdout().Write(text)
			}
			return err
		},
	}
}

var errNoRules = errors.New("found no " + rules.FilePath + ": name a file, or write one with pr-walkthrough rules init")

// loadFile loads the rules with the file that args names, or else the repository's, which must exist if needed is set.
func (f *layerFlags) loadFile(ctx context.Context, args []string, needed bool) (ruleSet, error) {
	if len(args) > 0 {
		if f.rules != "" {
			return ruleSet{}, badUsage(errors.New("FILE and --rules mean the same: give one"))
		}
		f.rules = config.LayerOf(args[0])
	}
	s, err := f.loadRules(ctx)
	if err == nil && s.loaded.Own == nil && needed {
		err = errNoRules
	}
	return s, err
}

// findRule finds a rule, in force or off, or says which was probably meant.
func findRule(set *rules.Set, id string) (*rules.Rule, error) {
	if r := set.Find(id); r != nil {
		return r, nil
	}
	if slices.ContainsFunc(set.Gaps, func(g *rules.Gap) bool { return strings.EqualFold(g.ID, id) }) {
		return nil, fmt.Errorf("%s is a gap, not a rule: try it on a ticket with pr-walkthrough gaps FILE", id)
	}
	if near := rules.Closest(id, set.IDs()); near != "" {
		return nil, fmt.Errorf("unknown rule %q: did you mean %s?", id, near)
	}
	return nil, fmt.Errorf("unknown rule %q: pr-walkthrough rules list shows the ids", id)
}

// completeRule offers the ids of rules to the shell.
func (f *layerFlags) completeRule(cmd *cobra.Command, _ []string, _ string) ([]string, cobra.ShellCompDirective) {
	s, err := f.loadRules(cmd.Context())
	if err != nil {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	return s.set.IDs(), cobra.ShellCompDirectiveNoFileComp
}

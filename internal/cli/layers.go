package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"github.com/spf13/cobra"

	prwalkthrough "pr-walkthrough"
	"pr-walkthrough/internal/engine/rules"
)

// layerFlags say where the repository and the rules are.
type layerFlags struct {
	dir, rules, ownerRules, builtIn string
	// checks picks the files of --builtin that get the slow checks. It is nil for none.
	checks func(rules.Source) bool
	// tuning is set by a command that is about the rules themselves: the working copy's file then always applies.
	tuning bool
}

// register adds -C, --rules and --owner-rules.
func (f *layerFlags) register(cmd *cobra.Command) {
	registerDirectory(cmd, &f.dir)
	cmd.Flags().StringVar(&f.rules, "rules", "", "use the rules in `FILE` in place of the repository's")
	cmd.Flags().StringVar(&f.ownerRules, "owner-rules", "", "use the rules in `FILE` as the owner's layer")
	cmd.Flags().StringVar(&f.builtIn, "builtin", "", "use the rules.yaml and rules folder in `DIR` in place of the built-in rules")
}

func registerDirectory(cmd *cobra.Command, dir *string) {
	cmd.Flags().StringVarP(dir, "directory", "C", "", "use the repository that holds `DIR`")
	_ = cmd.MarkFlagDirname("directory") // the flag exists
}

// ruleSet is the rules in force, and how they came about.
type ruleSet struct {
	set *rules.Set
	// The owner's layer and the repository's own may be nil.
	builtIn, owner, own *rules.Layer
	// layers names those that applied, with where each was read.
	layers   []string
	problems []rules.Problem
}

// startBuiltIn parses the built-in rules while git works, and returns a function that waits for them.
func startBuiltIn() func() *rules.Layer {
	parse := sync.OnceValue(func() *rules.Layer {
		layer, _ := rules.ParseBuiltIn(prwalkthrough.Rules()) // a test keeps them free of problems
		return layer
	})
	go parse()
	return parse
}

// loadRules is for a command that reads no range of commits. It takes the working copy's file, in a repository or not.
func (f *layerFlags) loadRules(ctx context.Context) (ruleSet, error) {
	builtIn := startBuiltIn()
	files, err := f.localFiles(ctx)
	if err != nil {
		return ruleSet{}, err
	}
	return f.stack(builtIn, files)
}

// stack layers a repository's files on the built-in rules. A file named by a flag takes the place of its layer.
func (f *layerFlags) stack(builtIn func() *rules.Layer, found repositoryFiles) (ruleSet, error) {
	ownerFile, ownerErr := namedLayer(f.ownerRules, found.owner)
	ownFile, ownErr := namedLayer(f.rules, found.rules)
	if err := cmp.Or(ownerErr, ownErr); err != nil {
		return ruleSet{}, fmt.Errorf("reading the rules: %w", err)
	}
	owner, ownerProblems := ownerFile.parse()
	own, ownProblems := ownFile.parse()
	if !own.Inherits() {
		ownerProblems = nil
	}
	s := ruleSet{builtIn: builtIn(), owner: owner, own: own}
	if f.builtIn != "" {
		sources, err := rules.ReadLayer(os.DirFS(f.builtIn), "")
		if err != nil || len(sources) == 0 {
			return s, cmp.Or(err, fmt.Errorf("%s holds no rules.yaml", f.builtIn))
		}
		var problems []rules.Problem
		s.builtIn, problems = rules.CheckBuiltIn(sources, func(s rules.Source) bool { return f.checks != nil && f.checks(s) })
		ownerProblems = append(problems, ownerProblems...)
	}
	s.set, s.problems = rules.Combine(s.builtIn, owner, own)
	s.problems = slices.Concat(ownerProblems, ownProblems, s.problems)
	s.layers = slices.Clone(s.set.Layers)
	if ownFile != nil && ownFile.from != "" {
		s.layers[len(s.layers)-1] += " (" + ownFile.from + ")"
	}
	return s, nil
}

// edit says what a change's own rules file would do in place of the one that it started from.
func (s *ruleSet) edit(proposed *proposedRules) *rules.Proposal {
	before, _ := rules.Parse(proposed.after.name, proposed.before)
	after, problems := rules.Parse(proposed.after.name, proposed.after.data)
	old, _ := rules.Combine(s.builtIn, s.owner, before)
	set, layering := rules.Combine(s.builtIn, s.owner, after)
	layering = slices.DeleteFunc(layering, func(p rules.Problem) bool { return p.File != proposed.after.name })
	return &rules.Proposal{Path: proposed.after.name, Difference: rules.Compare(old, set), Problems: append(problems, layering...)}
}

// describeProblems words problems for warn, which says "warning" itself.
func describeProblems(problems []rules.Problem) []string {
	lines := make([]string, len(problems))
	for i, p := range problems {
		p.Warning = false
		lines[i] = p.String()
	}
	return lines
}

// archives reads the files of samples. Those of the built-in rules count if these are on disk, or asked for.
func (f *layerFlags) archives(_ *ruleSet, builtIn bool) ([]rules.Source, error) {
	if f.builtIn != "" {
		return rules.ReadSamples(os.DirFS(f.builtIn), "")
	} else if builtIn {
		return rules.ReadSamples(prwalkthrough.Rules(), "")
	}
	return nil, nil
}
